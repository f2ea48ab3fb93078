import { equal } from 'node:assert/strict';
import { query } from 'bitecs';
import { Destroy, GameObject, Transform } from 'playerloop';
import { startPlayerloop } from '../../engines/playerloop.js';
import { Mover, positionsOf } from '../script-move/playerloop.js';
import { scatter } from './scatter.js';
import { turnover } from './turnover.js';

export default function setUp({ count, scattered, stopsAfter, linked }) {
  const { world, step } = startPlayerloop();
  const stepAndQuery = () => {
    step();
    equal(query(world.bitecs, [Transform, Mover]).length, count);
  };
  const movers = {
    create: () => new GameObject('mover', Mover),
    destroy: (object) => Destroy(object),
    step: linked ? stepAndQuery : step,
    positions: () => positionsOf(Mover),
  };
  return scattered ? scatter(count, movers, stopsAfter) : turnover(count, movers);
}
