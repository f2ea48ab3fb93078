import { CellGrid } from '../cell-grid.js';
import { TwinRandom } from '../random.js';
import { positionsOf } from '../tally.js';

const SIGHT = 2;
const MAX_SPEED = 2;

/** In the order of the cells, where one sheep's neighbours are the next one's too. */
function look({ grid, position, velocity, steering }) {
  const { side, starts, members } = grid;
  for (let own = 0; own < members.length; own++) {
    const p = members[own] * 3;
    const column = grid.lineOf(position[p]);
    const row = grid.lineOf(position[p + 2]);
    let x = 0;
    let y = 0;
    let z = 0;
    for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, side - 1); r++) {
      const end = starts[r * side + Math.min(column + 2, side)];
      for (let slot = starts[r * side + Math.max(column - 1, 0)]; slot < end; slot++) {
        const o = members[slot] * 3;
        const dx = position[p] - position[o];
        const dy = position[p + 1] - position[o + 1];
        const dz = position[p + 2] - position[o + 2];
        const squared = dx * dx + dy * dy + dz * dz;
        if (squared > SIGHT * SIGHT || slot === own) continue;
        const closeness = 1 - Math.sqrt(squared) / SIGHT;
        x += (3 * dx + velocity[o] - velocity[p]) * closeness;
        y += (3 * dy + velocity[o + 1] - velocity[p + 1]) * closeness;
        z += (3 * dz + velocity[o + 2] - velocity[p + 2]) * closeness;
      }
    }
    steering[p] = x;
    steering[p + 1] = y;
    steering[p + 2] = z;
  }
}

function walk({ position, velocity, steering }, dt) {
  for (let p = 0; p < position.length; p += 3) {
    const x = velocity[p] + steering[p] * dt;
    const y = velocity[p + 1] + steering[p + 1] * dt;
    const z = velocity[p + 2] + steering[p + 2] * dt;
    const squared = x * x + y * y + z * z;
    const scale = squared > MAX_SPEED * MAX_SPEED ? MAX_SPEED / Math.sqrt(squared) : 1;
    velocity[p] = x * scale;
    velocity[p + 1] = y * scale;
    velocity[p + 2] = z * scale;
    position[p] += velocity[p] * dt;
    position[p + 1] += velocity[p + 1] * dt;
    position[p + 2] += velocity[p + 2] * dt;
  }
}

export function createTwin(count) {
  const random = new TwinRandom();
  const size = Math.sqrt(count * 4);
  const [position, velocity, steering] = Array.from({ length: 3 }, () => new Float32Array(count * 3));
  const herd = { grid: new CellGrid(count, size, SIGHT), position, velocity, steering };
  for (let i = 0; i < count; i++) {
    position.set([random.range(0, size), 0, random.range(0, size)], i * 3);
    velocity.set([random.range(-2, 2), 0, random.range(-2, 2)], i * 3);
  }
  return {
    frame(dt) {
      herd.grid.fill(position);
      look(herd);
      walk(herd, dt);
    },
    tally: () => ({ position }),
  };
}

export const tallyScripts = (all) => ({ position: positionsOf(all('Sheep')) });
