import { TwinRandom } from '../random.js';
import { fieldOf, xyz } from '../tally.js';

const HALF_DEGREE = Math.PI / 360;
// A pose is a position, a rotation and a uniform scale, side by side.
const POSE = 8;

function spin({ count, local, speed }, dt) {
  for (let i = 0; i < count; i++) {
    const r = i * POSE + 3;
    const sin = Math.sin(speed[i] * dt * HALF_DEGREE);
    const cos = Math.cos(speed[i] * dt * HALF_DEGREE);
    const x = local[r] * cos - local[r + 2] * sin;
    const y = local[r + 1] * cos + local[r + 3] * sin;
    const z = local[r + 2] * cos + local[r] * sin;
    const w = local[r + 3] * cos - local[r + 1] * sin;
    const unit = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    local[r] = x * unit;
    local[r + 1] = y * unit;
    local[r + 2] = z * unit;
    local[r + 3] = w * unit;
  }
}

/** Parents come before their children. */
function placeInWorld({ count, parent, local, world }) {
  for (let i = 0; i < count; i++) {
    const at = i * POSE;
    if (parent[i] < 0) {
      for (let k = at; k < at + POSE; k++) world[k] = local[k];
      continue;
    }
    const up = parent[i] * POSE;
    const x = world[up + 3];
    const y = world[up + 4];
    const z = world[up + 5];
    const w = world[up + 6];
    const scale = world[up + 7];
    const px = local[at] * scale;
    const py = local[at + 1] * scale;
    const pz = local[at + 2] * scale;
    const tx = 2 * (y * pz - z * py);
    const ty = 2 * (z * px - x * pz);
    const tz = 2 * (x * py - y * px);
    world[at] = world[up] + px + w * tx + y * tz - z * ty;
    world[at + 1] = world[up + 1] + py + w * ty + z * tx - x * tz;
    world[at + 2] = world[up + 2] + pz + w * tz + x * ty - y * tx;
    const bx = local[at + 3];
    const by = local[at + 4];
    const bz = local[at + 5];
    const bw = local[at + 6];
    world[at + 3] = w * bx + x * bw + y * bz - z * by;
    world[at + 4] = w * by + y * bw + z * bx - x * bz;
    world[at + 5] = w * bz + z * bw + x * by - y * bx;
    world[at + 6] = w * bw - x * bx - y * by - z * bz;
    world[at + 7] = scale * local[at + 7];
  }
}

function track({ body, sun, last, velocity, travelled, daylight }, world, dt) {
  const perSecond = 1 / dt;
  for (let i = 0; i < body.length; i++) {
    const at = body[i] * POSE;
    const m = i * 3;
    const dx = world[at] - last[m];
    const dy = world[at + 1] - last[m + 1];
    const dz = world[at + 2] - last[m + 2];
    velocity[m] = dx * perSecond;
    velocity[m + 1] = dy * perSecond;
    velocity[m + 2] = dz * perSecond;
    travelled[i] += Math.sqrt(dx * dx + dy * dy + dz * dz);
    last[m] = world[at];
    last[m + 1] = world[at + 1];
    last[m + 2] = world[at + 2];

    const sx = world[sun[i] * POSE] - world[at];
    const sy = world[sun[i] * POSE + 1] - world[at + 1];
    const sz = world[sun[i] * POSE + 2] - world[at + 2];
    const x = world[at + 3];
    const y = world[at + 4];
    const z = world[at + 5];
    const w = world[at + 6];
    const facing = 2 * (x * z + w * y) * sx + 2 * (y * z - w * x) * sy + (1 - 2 * (x * x + y * y)) * sz;
    if (facing > 0) daylight[i] += (facing / Math.sqrt(sx * sx + sy * sy + sz * sz)) * dt;
  }
}

export function createTwin(wanted) {
  const random = new TwinRandom();
  const suns = Math.ceil(wanted / 10);
  const bodies = {
    count: 0,
    parent: new Int32Array(suns * 10),
    speed: new Float32Array(suns * 10),
    local: new Float32Array(suns * 10 * POSE),
    world: new Float32Array(suns * 10 * POSE),
  };
  const moons = {
    body: new Int32Array(suns * 6),
    sun: new Int32Array(suns * 6),
    last: new Float32Array(suns * 6 * 3),
    velocity: new Float32Array(suns * 6 * 3),
    travelled: new Float32Array(suns * 6),
    daylight: new Float32Array(suns * 6),
  };
  const add = (parent, position, scale) => {
    const tilt = random.range(-30, 30) * HALF_DEGREE;
    bodies.local.set([...position, Math.sin(tilt), 0, 0, Math.cos(tilt), scale], bodies.count * POSE);
    bodies.parent[bodies.count] = parent;
    bodies.speed[bodies.count] = random.range(20, 90);
    return bodies.count++;
  };
  const centre = new Float32Array(3);
  for (let moon = 0; moon < moons.body.length; ) {
    random.inSphere(100, centre, 0);
    const sun = add(-1, centre, 1);
    for (let p = 1; p <= 3; p++) {
      const planet = add(sun, [p * 4, 0, 0], 0.5);
      for (let m = 1; m <= 2; m++, moon++) {
        moons.body[moon] = add(planet, [0, 0, m * 1.5], 1);
        moons.sun[moon] = sun;
      }
    }
  }
  placeInWorld(bodies);
  for (const [i, body] of moons.body.entries())
    moons.last.set(bodies.world.subarray(body * POSE, body * POSE + 3), i * 3);
  const { last, velocity, travelled, daylight } = moons;
  return {
    frame(dt) {
      spin(bodies, dt);
      placeInWorld(bodies);
      track(moons, bodies.world, dt);
    },
    tally: () => ({ last, velocity, travelled, daylight }),
  };
}

export function tallyScripts(all) {
  const moons = all('Moon');
  return {
    last: fieldOf(moons, 'lastPosition').flatMap(xyz),
    velocity: fieldOf(moons, 'velocity').flatMap(xyz),
    travelled: fieldOf(moons, 'travelled'),
    daylight: fieldOf(moons, 'daylight'),
  };
}
