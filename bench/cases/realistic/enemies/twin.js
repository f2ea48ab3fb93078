import { TwinRandom } from '../random.js';
import { forwardsOf, identities, lookRotation } from '../rotations.js';
import { fieldOf, headingsOf, positionsOf } from '../tally.js';

const [CHASER, CIRCLER, ARCHER] = [0, 1, 2];
const direction = new Float64Array(3);

function steer({ count, player, kind, position, velocity, rotation, maxSpeed, charge }, dt) {
  const playerX = player[0];
  const playerY = player[1];
  const playerZ = player[2];
  for (let i = 0; i < count; i++) {
    const p = i * 3;
    let dx = playerX - position[p];
    const dy = playerY - position[p + 1];
    let dz = playerZ - position[p + 2];
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (kind[i] === CHASER) {
      const lead = Math.min(distance / maxSpeed[i], 2);
      dx += player[3] * lead;
      dz += player[5] * lead;
    }
    const speed = maxSpeed[i] / Math.sqrt(dx * dx + dz * dz);
    let wantX = dx * speed;
    let wantZ = dz * speed;
    if (kind[i] === CIRCLER) {
      const inward = Math.max(0, Math.min((distance - 20) / 20, 1));
      const aroundX = wantZ;
      const aroundZ = -wantX;
      wantX = aroundX + (wantX - aroundX) * inward;
      wantZ = aroundZ + (wantZ - aroundZ) * inward;
    } else if (kind[i] === ARCHER) {
      const urge = Math.max(-1, Math.min(distance - 24, 1));
      wantX *= urge;
      wantZ *= urge;
    }

    const forceX = (wantX - velocity[p]) * 4;
    const forceY = -velocity[p + 1] * 4;
    const forceZ = (wantZ - velocity[p + 2]) * 4;
    const force = forceX * forceX + forceY * forceY + forceZ * forceZ;
    const push = force > 64 ? (8 * dt) / Math.sqrt(force) : dt;
    const vx = velocity[p] + forceX * push;
    const vy = velocity[p + 1] + forceY * push;
    const vz = velocity[p + 2] + forceZ * push;
    direction[0] = velocity[p] = vx;
    direction[1] = velocity[p + 1] = vy;
    direction[2] = velocity[p + 2] = vz;
    position[p] += vx * dt;
    position[p + 1] += vy * dt;
    position[p + 2] += vz * dt;
    if (vx * vx + vy * vy + vz * vz > 0.01) lookRotation(direction, rotation, i * 4);

    if (kind[i] !== ARCHER) continue;
    const x = playerX - position[p];
    const y = playerY - position[p + 1];
    const z = playerZ - position[p + 2];
    if (x * x + y * y + z * z < 900) charge[i] += dt;
  }
}

export function createTwin(count) {
  const random = new TwinRandom();
  const arena = {
    count,
    // Its position, then its velocity.
    player: new Float32Array(6),
    kind: new Uint8Array(count).map((_, i) => i % 3),
    position: new Float32Array(count * 3),
    velocity: new Float32Array(count * 3),
    rotation: identities(count),
    maxSpeed: new Float32Array(count),
    charge: new Float32Array(count),
  };
  const { player, kind, position } = arena;
  for (let i = 0; i < count; i++) {
    position.set([random.range(-60, 60), 0, random.range(-60, 60)], i * 3);
    arena.maxSpeed[i] = random.range(3, 5);
  }
  return {
    frame(dt, time) {
      player[3] = Math.cos(time) * 5;
      player[5] = Math.sin(time) * 5;
      player[0] += player[3] * dt;
      player[2] += player[5] * dt;
      steer(arena, dt);
    },
    tally: () => ({
      position,
      heading: forwardsOf(arena.rotation),
      charge: arena.charge.filter((_, i) => kind[i] === ARCHER),
    }),
  };
}

export function tallyScripts(all) {
  const enemies = all('Enemy');
  return { position: positionsOf(enemies), heading: headingsOf(enemies), charge: fieldOf(all('Archer'), 'charge') };
}
