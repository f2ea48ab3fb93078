import { TwinRandom } from '../random.js';
import { fieldOf, positionsOf, xyz } from '../tally.js';

const HOT = new Float32Array([1, 235 / 255, 4 / 255, 1]);
const COLD = new Float32Array([0.5, 0, 0, 0]);

function launch({ random, position, velocity, age, lifetime }, i) {
  position[i * 3] = position[i * 3 + 1] = position[i * 3 + 2] = 0;
  random.onSphere(5, velocity, i * 3);
  velocity[i * 3 + 1] += 3;
  lifetime[i] = random.range(1, 3);
  age[i] = 0;
}

function burn(sparks, dt) {
  const { count, position, velocity, scale, color, age, lifetime } = sparks;
  const drag = 1 - 0.2 * dt;
  for (let i = 0; i < count; i++) {
    age[i] += dt;
    if (age[i] >= lifetime[i]) launch(sparks, i);

    const p = i * 3;
    let vx = velocity[p] * drag;
    let vy = (velocity[p + 1] - 9.81 * dt) * drag;
    let vz = velocity[p + 2] * drag;
    let x = position[p] + vx * dt;
    let y = position[p + 1] + vy * dt;
    let z = position[p + 2] + vz * dt;
    if (Math.abs(x) > 4 || Math.abs(y) > 3 || Math.abs(z) > 4) {
      const nx = Math.max(-4, Math.min(x, 4)) - x;
      const ny = Math.max(-3, Math.min(y, 3)) - y;
      const nz = Math.max(-4, Math.min(z, 4)) - z;
      const depth = (2 * (vx * nx + vy * ny + vz * nz)) / (nx * nx + ny * ny + nz * nz);
      vx = (vx - nx * depth) * 0.6;
      vy = (vy - ny * depth) * 0.6;
      vz = (vz - nz * depth) * 0.6;
      x += nx;
      y += ny;
      z += nz;
    }
    velocity[p] = vx;
    velocity[p + 1] = vy;
    velocity[p + 2] = vz;
    position[p] = x;
    position[p + 1] = y;
    position[p + 2] = z;

    const t = age[i] / lifetime[i];
    color[i * 4] = HOT[0] + (COLD[0] - HOT[0]) * t;
    color[i * 4 + 1] = HOT[1] + (COLD[1] - HOT[1]) * t;
    color[i * 4 + 2] = HOT[2] + (COLD[2] - HOT[2]) * t;
    color[i * 4 + 3] = HOT[3] + (COLD[3] - HOT[3]) * t;
    scale[p] = scale[p + 1] = scale[p + 2] = 1 - 0.8 * t;
  }
}

export function createTwin(count) {
  const sparks = {
    count,
    random: new TwinRandom(),
    position: new Float32Array(count * 3),
    velocity: new Float32Array(count * 3),
    scale: new Float32Array(count * 3),
    color: new Float32Array(count * 4),
    age: new Float32Array(count),
    lifetime: new Float32Array(count),
  };
  const { random, position, scale, color } = sparks;
  for (let i = 0; i < count; i++) {
    launch(sparks, i);
    sparks.age[i] = random.range(0, sparks.lifetime[i]);
    random.inSphere(3, position, i * 3);
  }
  return { frame: (dt) => burn(sparks, dt), tally: () => ({ position, scale, color }) };
}

export function tallyScripts(all) {
  const sparks = all('Spark');
  return {
    position: positionsOf(sparks),
    scale: sparks.flatMap(({ transform }) => xyz(transform.localScale)),
    color: fieldOf(sparks, 'color').flatMap(({ r, g, b, a }) => [r, g, b, a]),
  };
}
