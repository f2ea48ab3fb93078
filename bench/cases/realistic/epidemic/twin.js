import { CellGrid } from '../cell-grid.js';
import { TwinRandom } from '../random.js';
import { fieldOf, positionsOf } from '../tally.js';

const [HEALTHY, SICK, IMMUNE] = [0, 1, 2];

function countSickNear({ grid, position, condition }, i) {
  const { side, starts, members } = grid;
  const x = position[i * 3];
  const y = position[i * 3 + 1];
  const z = position[i * 3 + 2];
  const column = grid.lineOf(x);
  const row = grid.lineOf(z);
  let sick = 0;
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, side - 1); r++) {
    const end = starts[r * side + Math.min(column + 2, side)];
    for (let slot = starts[r * side + Math.max(column - 1, 0)]; slot < end; slot++) {
      const other = members[slot];
      if (condition[other] !== SICK) continue;
      const dx = position[other * 3] - x;
      const dy = position[other * 3 + 1] - y;
      const dz = position[other * 3 + 2] - z;
      if (dx * dx + dy * dy + dz * dz < 4) sick++;
    }
  }
  return sick;
}

function live(city, dt) {
  const { count, size, position, velocity, condition, resistance, exposure, timer } = city;
  for (let i = 0; i < count; i++) {
    const p = i * 3;
    position[p] += velocity[p] * dt;
    position[p + 1] += velocity[p + 1] * dt;
    position[p + 2] += velocity[p + 2] * dt;
    if (position[p] < 0 || position[p] > size) velocity[p] *= -1;
    if (position[p + 2] < 0 || position[p + 2] > size) velocity[p + 2] *= -1;

    if (condition[i] === HEALTHY) {
      exposure[i] += countSickNear(city, i) * dt;
      if (exposure[i] <= resistance[i]) continue;
      condition[i] = SICK;
      timer[i] = 2;
      exposure[i] = 0;
    } else {
      timer[i] -= dt;
      if (timer[i] > 0) continue;
      timer[i] = condition[i] === SICK ? 4 : 0;
      condition[i] = condition[i] === SICK ? IMMUNE : HEALTHY;
    }
  }
}

export function createTwin(count) {
  const random = new TwinRandom();
  const size = Math.sqrt(count * 4);
  const city = {
    count,
    size,
    grid: new CellGrid(count, size, 2),
    position: new Float32Array(count * 3),
    velocity: new Float32Array(count * 3),
    condition: new Uint8Array(count),
    resistance: new Float32Array(count),
    exposure: new Float32Array(count),
    timer: new Float32Array(count),
  };
  const { position, condition, exposure, timer } = city;
  for (let i = 0; i < count; i++) {
    position.set([random.range(0, size), 0, random.range(0, size)], i * 3);
    city.velocity.set([random.range(-2, 2), 0, random.range(-2, 2)], i * 3);
    city.resistance[i] = random.range(0.1, 4);
    if (i % 5 >= 3) continue;
    condition[i] = i % 5 === 0 ? SICK : IMMUNE;
    timer[i] = random.range(0, condition[i] === SICK ? 2 : 4);
  }
  return {
    frame(dt) {
      city.grid.fill(position);
      live(city, dt);
    },
    tally: () => ({ position, condition, exposure, timer }),
  };
}

export function tallyScripts(all) {
  const people = all('Person');
  return {
    position: positionsOf(people),
    condition: fieldOf(people, 'condition'),
    exposure: fieldOf(people, 'exposure'),
    timer: fieldOf(people, 'timer'),
  };
}
