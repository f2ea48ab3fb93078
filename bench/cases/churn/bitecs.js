import { removeEntity } from 'bitecs';
import { DELTA_TIME } from '../motion.js';
import { addMover, createMoverWorld, move, positionsOf } from '../script-move/bitecs.js';
import { createPooledMovers } from './pool.js';
import { scatter } from './scatter.js';
import { turnover } from './turnover.js';

function createMovers(count) {
  const world = createMoverWorld(count);
  return {
    create: () => addMover(world),
    destroy: (entity) => removeEntity(world, entity),
    step: () => move(world, DELTA_TIME),
    positions: () => positionsOf(world),
  };
}

export default function setUp({ count, pooled, scattered, stopsAfter }) {
  const movers = pooled ? createPooledMovers(count) : createMovers(count);
  return scattered ? scatter(count, movers, stopsAfter) : turnover(count, movers);
}
