// The script's Update and LateUpdate as loops over columns. Step 3 calls them as systems, step 4 as jobs.
import { type SystemContext, Vector3 } from 'playerloop';
import type { Flock, query } from './flock.js';
import { Steering, sight } from './rule.js';

const near = new Int32Array(256);
const offsets = new Float64Array(3 * near.length);
// Vectors round each step to a float. Doing so here too gives the script's flock to the last bit.
const { fround } = Math;

// It reads its neighbours' velocities, so it must write to another column: a neighbour may be on another thread.
export function steer({ entities, count, deltaTime, boid, transform, params }: SystemContext<typeof query, Flock>) {
  const { x, y, z } = transform.localPosition;
  const { x: vx, y: vy, z: vz } = boid.velocity;
  for (let i = 0; i < count; i++) {
    const e = entities[i];
    const position = new Vector3(x[e], y[e], z[e]);
    const steering = new Steering();
    const found = params.index.withinRadius(position, sight, near, offsets);
    for (let j = 0; j < found; j++) {
      const n = near[j];
      if (n === e) continue;
      steering.see(fround(offsets[3 * j]), fround(offsets[3 * j + 1]), fround(offsets[3 * j + 2]), vx[n], vy[n], vz[n]);
    }
    const next = steering.turn(position, new Vector3(vx[e], vy[e], vz[e]), params.range, deltaTime);
    boid.nextVelocity.x[e] = next.x;
    boid.nextVelocity.y[e] = next.y;
    boid.nextVelocity.z[e] = next.z;
  }
}

export function fly({ entities, count, deltaTime, boid, transform }: SystemContext<typeof query>) {
  for (const axis of ['x', 'y', 'z'] as const) {
    const position = transform.localPosition[axis];
    const velocity = boid.velocity[axis];
    const next = boid.nextVelocity[axis];
    for (let i = 0; i < count; i++) {
      const e = entities[i];
      velocity[e] = next[e];
      position[e] += fround(velocity[e] * fround(deltaTime));
    }
  }
}
