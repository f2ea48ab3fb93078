import { addComponent, query, removeComponent } from 'bitecs';
import { DELTA_TIME, positionsIn } from '../motion.js';
import { addMover, createMoverWorld, moveEach, resetMover } from '../script-move/bitecs.js';

/** bitecs with a pool: an entity is never removed, and rests by losing a tag that the query asks for. */
export function createPooledMovers(capacity) {
  const world = createMoverWorld(capacity);
  const Active = {};
  const terms = [world.Transform, world.Velocity, Active];
  const resting = [];
  const setActive = (entity, active) => (active ? addComponent : removeComponent)(world, entity, Active);
  return {
    setActive,
    create() {
      const entity = resting.length > 0 ? resetMover(world, resting.pop()) : addMover(world);
      setActive(entity, true);
      return entity;
    },
    destroy(entity) {
      setActive(entity, false);
      resting.push(entity);
    },
    step: () => moveEach(world, query(world, terms), DELTA_TIME),
    positions: (entities = query(world, terms)) => positionsIn(world.Transform, entities),
  };
}
