import { TwinRandom } from '../../realistic/random.js';
import { positionsOf } from '../../realistic/tally.js';

const KNOTS = 10;
const LINK = 0.5;
const DAMPING = 0.98;

function fall({ phase, pinned, position, previous }, dt, time) {
  for (let rope = 0; rope < phase.length; rope++) {
    const wind = Math.sin(time * 2 + phase[rope]) * 4;
    for (let i = rope * KNOTS; i < (rope + 1) * KNOTS; i++) {
      if (pinned[i]) continue;
      const p = i * 3;
      const x = position[p];
      const y = position[p + 1];
      const z = position[p + 2];
      position[p] = x + (x - previous[p]) * DAMPING + wind * dt * dt;
      position[p + 1] = y + (y - previous[p + 1]) * DAMPING - 9.81 * dt * dt;
      position[p + 2] = z + (z - previous[p + 2]) * DAMPING + dt * dt;
      previous[p] = x;
      previous[p + 1] = y;
      previous[p + 2] = z;
    }
  }
}

function tighten({ pinned, position }) {
  for (let first = 0; first < pinned.length; first += KNOTS) {
    for (let pass = 0; pass < 3; pass++) {
      for (let i = first; i < first + KNOTS - 1; i++) {
        const a = i * 3;
        const b = a + 3;
        const dx = position[b] - position[a];
        const dy = position[b + 1] - position[a + 1];
        const dz = position[b + 2] - position[a + 2];
        const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
        let share = (length - LINK) / length;
        if (!pinned[i]) {
          share *= 0.5;
          position[a] += dx * share;
          position[a + 1] += dy * share;
          position[a + 2] += dz * share;
        }
        position[b] -= dx * share;
        position[b + 1] -= dy * share;
        position[b + 2] -= dz * share;
      }
    }
  }
}

export function createTwin(wanted) {
  const count = Math.ceil(wanted / (KNOTS + 1));
  const random = new TwinRandom();
  const phase = new Float32Array(count);
  const pinned = new Uint8Array(count * KNOTS);
  const position = new Float32Array(count * KNOTS * 3);
  for (let rope = 0; rope < count; rope++) {
    phase[rope] = random.range(0, 6);
    pinned[rope * KNOTS] = 1;
    const [x, z] = [random.range(-20, 20), random.range(-20, 20)];
    const [slantX, slantZ] = [random.range(-1, 1), random.range(-1, 1)];
    for (let knot = 0; knot < KNOTS; knot++) {
      const drop = (knot * LINK) / Math.hypot(slantX, 1, slantZ);
      position.set([x + slantX * drop, 10 - drop, z + slantZ * drop], (rope * KNOTS + knot) * 3);
    }
  }
  const ropes = { phase, pinned, position, previous: position.slice() };
  return {
    frame(dt, time) {
      fall(ropes, dt, time);
      tighten(ropes);
    },
    tally: () => ({ position }),
  };
}

export const tallyScripts = (all) => ({ position: positionsOf(all('Knot')) });
