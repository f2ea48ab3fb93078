import { TwinRandom } from '../random.js';
import { identities, lookRotation } from '../rotations.js';
import { fieldOf, positionsOf } from '../tally.js';

const WAYPOINTS = 4;
const WALKING = -1;
const direction = new Float64Array(3);

function walk({ count, position, rotation, waypoints, visited, wakeAt }, dt, time) {
  const step = 3 * dt;
  for (let i = 0; i < count; i++) {
    if (wakeAt[i] > time) continue;
    const p = i * 3;
    const w = (i * WAYPOINTS + (visited[i] % WAYPOINTS)) * 3;
    const dx = waypoints[w] - position[p];
    const dy = waypoints[w + 1] - position[p + 1];
    const dz = waypoints[w + 2] - position[p + 2];
    if (wakeAt[i] !== WALKING) {
      wakeAt[i] = WALKING;
      direction[0] = dx;
      direction[1] = dy;
      direction[2] = dz;
      lookRotation(direction, rotation, i * 4);
    }
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (distance > 0.01) {
      const share = Math.min(step / distance, 1);
      position[p] += dx * share;
      position[p + 1] += dy * share;
      position[p + 2] += dz * share;
    } else {
      visited[i]++;
      wakeAt[i] = time + 0.25;
    }
  }
}

function follow({ count, position, rotation, drone, velocity, smoothTime }, dt) {
  for (let i = 0; i < count; i++) {
    const p = i * 3;
    const x = rotation[i * 4];
    const y = rotation[i * 4 + 1];
    const z = rotation[i * 4 + 2];
    const w = rotation[i * 4 + 3];
    // Two units along the guard's y axis, and one and a half back along its z axis.
    const goalX = position[p] + 4 * (x * y - w * z) - 3 * (x * z + w * y);
    const goalY = position[p + 1] + 2 - 4 * (x * x + z * z) - 3 * (y * z - w * x);
    const goalZ = position[p + 2] + 4 * (y * z + w * x) - 1.5 + 3 * (x * x + y * y);

    const frequency = 2 / smoothTime[i];
    const t = frequency * dt;
    const decay = 1 / (1 + t * (1 + t * (0.48 + t * 0.235)));
    const awayX = drone[p] - goalX;
    const awayY = drone[p + 1] - goalY;
    const awayZ = drone[p + 2] - goalZ;
    const pushX = (velocity[p] + awayX * frequency) * dt;
    const pushY = (velocity[p + 1] + awayY * frequency) * dt;
    const pushZ = (velocity[p + 2] + awayZ * frequency) * dt;
    const overshoots = awayX * (awayX + pushX) + awayY * (awayY + pushY) + awayZ * (awayZ + pushZ) < 0;
    const left = overshoots ? 0 : decay;
    velocity[p] = (velocity[p] - pushX * frequency) * left;
    velocity[p + 1] = (velocity[p + 1] - pushY * frequency) * left;
    velocity[p + 2] = (velocity[p + 2] - pushZ * frequency) * left;
    drone[p] = goalX + (awayX + pushX) * left;
    drone[p + 1] = goalY + (awayY + pushY) * left;
    drone[p + 2] = goalZ + (awayZ + pushZ) * left;
  }
}

export function createTwin(objects) {
  const random = new TwinRandom();
  const count = Math.ceil(objects / 2);
  const guards = {
    count,
    position: new Float32Array(count * 3),
    rotation: identities(count),
    waypoints: new Float32Array(count * WAYPOINTS * 3),
    visited: new Int32Array(count),
    wakeAt: new Float32Array(count),
    drone: new Float32Array(count * 3),
    velocity: new Float32Array(count * 3),
    smoothTime: new Float32Array(count).fill(0.3),
  };
  const { position, visited, drone } = guards;
  for (let i = 0; i < count; i++) {
    const [x, z] = [random.range(-100, 100), random.range(-100, 100)];
    position.set([x, 0, z], i * 3);
    for (let w = i * WAYPOINTS; w < (i + 1) * WAYPOINTS; w++) {
      guards.waypoints.set([x + random.range(-5, 5), 0, z + random.range(-5, 5)], w * 3);
    }
  }
  drone.set(position);
  return {
    frame(dt, time) {
      walk(guards, dt, time);
      follow(guards, dt);
    },
    tally: () => ({ position, visited, drone }),
  };
}

export function tallyScripts(all) {
  const guards = all('Guard');
  return { position: positionsOf(guards), visited: fieldOf(guards, 'visited'), drone: positionsOf(all('Drone')) };
}
