import { Destroy, GameObject } from 'playerloop';
import { startPlayerloop } from '../../engines/playerloop.js';
import { Mover, positionsOf } from '../script-move/playerloop.js';
import { scatter } from './scatter.js';
import { turnover } from './turnover.js';

export default function setUp({ count, scattered, stopsAfter }) {
  const { step } = startPlayerloop();
  const movers = {
    create: () => new GameObject('mover', Mover),
    destroy: (object) => Destroy(object),
    step,
    positions: () => positionsOf(Mover),
  };
  return scattered ? scatter(count, movers, stopsAfter) : turnover(count, movers);
}
