import { equal } from 'node:assert/strict';
import { query } from 'bitecs';
import { definePrefab, Transform, World } from 'playerloop';
import { checkMoved, DELTA_TIME } from '../motion.js';
import { addMover, Mover, moveSystem, positionsOf } from '../system-move/playerloop.js';

export default function setUp({ count, linked = false }) {
  let world;
  let matches;
  return {
    frame() {
      world?.dispose();
      world = new World();
      // A query that exists from the start has to follow every entity that is made.
      if (linked) matches = query(world.bitecs, [Transform, Mover]);
      world.addSystem(moveSystem);
      world.spawn(definePrefab('mover', addMover), count);
      world.step(DELTA_TIME);
    },
    check() {
      checkMoved(positionsOf(world), count, 1);
      if (linked) equal(matches.length, count);
    },
  };
}
