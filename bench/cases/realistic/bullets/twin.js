import { TwinRandom } from '../random.js';
import { fieldOf } from '../tally.js';

const LIFE = 2;
const INTERVAL = 0.0195;
// A bullet is x, y, their velocities, the z and w of its rotation, and its life, side by side.
const BULLET = 7;

function fire(turrets, bullets, turret, life) {
  turrets.angle[turret] = (turrets.angle[turret] + 37) % 360;
  const radians = (turrets.angle[turret] * Math.PI) / 180;
  const at = bullets.count * BULLET;
  bullets.data[at] = turrets.position[turret * 2];
  bullets.data[at + 1] = turrets.position[turret * 2 + 1];
  bullets.data[at + 2] = Math.cos(radians) * 8;
  bullets.data[at + 3] = Math.sin(radians) * 8;
  bullets.data[at + 6] = life;
  bullets.owner[bullets.count++] = turret;
}

/** The last bullet takes the place of one that is released. */
function fly({ target, hits }, bullets, dt) {
  const { data, owner } = bullets;
  for (let i = bullets.count - 1; i >= 0; i--) {
    const at = i * BULLET;
    data[at + 3] -= 3 * dt;
    data[at] += data[at + 2] * dt;
    data[at + 1] += data[at + 3] * dt;
    if (Math.abs(data[at]) > 50 && data[at] * data[at + 2] > 0) data[at + 2] *= -1;
    const half = Math.atan2(data[at + 3], data[at + 2]) / 2;
    data[at + 4] = Math.sin(half);
    data[at + 5] = Math.cos(half);

    data[at + 6] -= dt;
    const dx = data[at] - target[owner[i] * 2];
    const dy = data[at + 1] - target[owner[i] * 2 + 1];
    if (dx * dx + dy * dy < 0.25) hits[owner[i]]++;
    else if (data[at + 6] > 0) continue;
    const last = --bullets.count;
    for (let k = 0; k < BULLET; k++) data[at + k] = data[last * BULLET + k];
    owner[i] = owner[last];
  }
}

function reload(turrets, bullets, dt) {
  const { cooldown } = turrets;
  for (let i = 0; i < cooldown.length; i++) {
    for (cooldown[i] -= dt; cooldown[i] <= 0; cooldown[i] += INTERVAL) fire(turrets, bullets, i, LIFE);
  }
}

/** Bullets have no identity, so this gives each turret's number of them, and their mean position and heading. */
function summarize(turretCount, bullets) {
  const flying = new Array(turretCount).fill(0);
  const means = new Array(turretCount * 3).fill(0);
  for (const { turret } of bullets) flying[turret]++;
  for (const { turret, x, y, z, w, isNew } of bullets) {
    means[turret * 3] += x / flying[turret];
    means[turret * 3 + 1] += y / flying[turret];
    // A new bullet still has the rotation of its last flight.
    if (!isNew) means[turret * 3 + 2] += (2 * z * w) / flying[turret];
  }
  return { flying, means };
}

export function createTwin(count) {
  const random = new TwinRandom();
  const turretCount = Math.ceil(count / 100);
  const turrets = {
    position: new Float32Array(turretCount * 2),
    target: new Float32Array(turretCount * 2),
    angle: new Float32Array(turretCount),
    cooldown: new Float32Array(turretCount),
    hits: new Int32Array(turretCount),
  };
  const room = turretCount * 110;
  const bullets = { count: 0, data: new Float32Array(room * BULLET), owner: new Int32Array(room) };
  for (let i = 0; i < turretCount; i++) {
    const [x, y] = [random.range(-50, 50), random.range(-50, 50)];
    turrets.position.set([x, y], i * 2);
    turrets.target.set([x + random.range(-5, 5), y - 4], i * 2);
    turrets.angle[i] = random.range(0, 360);
    for (let n = 1; n <= 100; n++) fire(turrets, bullets, i, LIFE * (n / 100) - 0.001);
  }
  const describe = (_, i) => {
    const [x, y, , , z, w, life] = bullets.data.subarray(i * BULLET, (i + 1) * BULLET);
    return { turret: bullets.owner[i], x, y, z, w, isNew: life === LIFE };
  };
  return {
    frame(dt) {
      fly(turrets, bullets, dt);
      reload(turrets, bullets, dt);
    },
    tally: () => ({ hits: turrets.hits, ...summarize(turretCount, Array.from({ length: bullets.count }, describe)) }),
  };
}

export function tallyScripts(all) {
  const turrets = all('Turret');
  const bullets = all('Bullet').map(({ owner, life, transform: { position, rotation } }) => ({
    turret: turrets.indexOf(owner),
    x: position.x,
    y: position.y,
    z: rotation.z,
    w: rotation.w,
    isNew: life === LIFE,
  }));
  return { hits: fieldOf(turrets, 'hits'), ...summarize(turrets.length, bullets) };
}
