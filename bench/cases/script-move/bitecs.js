import { addComponent, addEntity, createWorld, query } from 'bitecs';
import { checkMoved, DELTA_TIME, positionsIn, VELOCITY } from '../motion.js';

/** A world with stores for `capacity` entities. Its Transform holds what ours does: position, rotation and scale. */
export function createMoverWorld(capacity) {
  // Entity ids start at 1.
  const store = (...fields) => Object.fromEntries(fields.map((field) => [field, new Float32Array(capacity + 1)]));
  return createWorld({
    Transform: store('x', 'y', 'z', 'qx', 'qy', 'qz', 'qw', 'sx', 'sy', 'sz'),
    Velocity: store('x', 'y', 'z'),
  });
}

export function addMover(world) {
  const e = addEntity(world);
  addComponent(world, e, world.Transform);
  addComponent(world, e, world.Velocity);
  return resetMover(world, e);
}

export function resetMover({ Transform, Velocity }, e) {
  Transform.x[e] = Transform.y[e] = Transform.z[e] = 0;
  Transform.qx[e] = Transform.qy[e] = Transform.qz[e] = 0;
  Transform.qw[e] = Transform.sx[e] = Transform.sy[e] = Transform.sz[e] = 1;
  Velocity.x[e] = VELOCITY.x;
  Velocity.y[e] = VELOCITY.y;
  Velocity.z[e] = VELOCITY.z;
  return e;
}

export function move(world, deltaTime) {
  moveEach(world, query(world, [world.Transform, world.Velocity]), deltaTime);
}

export function moveEach({ Transform, Velocity }, entities, deltaTime) {
  const { x, y, z } = Transform;
  const { x: vx, y: vy, z: vz } = Velocity;
  for (let i = 0; i < entities.length; i++) {
    const e = entities[i];
    x[e] += vx[e] * deltaTime;
    y[e] += vy[e] * deltaTime;
    z[e] += vz[e] * deltaTime;
  }
}

export const positionsOf = (world) => positionsIn(world.Transform, query(world, [world.Transform, world.Velocity]));

export default function setUp({ count }) {
  const world = createMoverWorld(count);
  for (let i = 0; i < count; i++) addMover(world);
  return { frame: () => move(world, DELTA_TIME), check: (frames) => checkMoved(positionsOf(world), count, frames) };
}
