import { TwinRandom } from '../../realistic/random.js';
import { forwardsOf, identities, lookRotation } from '../../realistic/rotations.js';
import { fieldOf, headingsOf, positionsOf, xyz } from '../../realistic/tally.js';

const RADIANS = Math.PI / 180;
const BURST = 3;
const [RELOADING, AIMING, FIRING] = [0, 1, 2];
const direction = new Float64Array(3);
const look = new Float64Array(4);

function circle({ centre, degreesPerSecond, position, rotation }, dt) {
  for (let i = 0; i < degreesPerSecond.length; i++) {
    const half = (degreesPerSecond[i] * dt * RADIANS) / 2;
    const sin = Math.sin(half);
    const cos = Math.cos(half);
    const p = i * 3;
    const dx = position[p] - centre[p];
    const dz = position[p + 2] - centre[p + 2];
    position[p] = centre[p] + dx * (1 - 2 * sin * sin) + dz * 2 * sin * cos;
    position[p + 2] = centre[p + 2] + dz * (1 - 2 * sin * sin) - dx * 2 * sin * cos;
    const r = i * 4;
    const x = rotation[r];
    const y = rotation[r + 1];
    const z = rotation[r + 2];
    const w = rotation[r + 3];
    rotation[r] = cos * x + sin * z;
    rotation[r + 1] = cos * y + sin * w;
    rotation[r + 2] = cos * z - sin * x;
    rotation[r + 3] = cos * w - sin * y;
  }
}

function findDirection({ position, target, headPosition }, i) {
  const t = target[i] * 3;
  direction[0] = position[t] - headPosition[i * 3];
  direction[1] = position[t + 1] - headPosition[i * 3 + 1];
  direction[2] = position[t + 2] - headPosition[i * 3 + 2];
}

function track(field, dt) {
  const { target, head } = field;
  const halfStep = (180 * dt * RADIANS) / 2;
  for (let i = 0; i < target.length; i++) {
    findDirection(field, i);
    lookRotation(direction, look, 0);
    const r = i * 4;
    const dot = head[r] * look[0] + head[r + 1] * look[1] + head[r + 2] * look[2] + head[r + 3] * look[3];
    const arc = Math.acos(Math.min(Math.abs(dot), 1));
    let from = 0;
    let to = 1;
    if (arc > halfStep) {
      const scale = 1 / Math.sin(arc);
      from = Math.sin(arc - halfStep) * scale;
      to = Math.sin(halfStep) * (dot < 0 ? -scale : scale);
    }
    for (let part = 0; part < 4; part++) head[r + part] = head[r + part] * from + look[part] * to;
  }
}

function isAimed(field, i) {
  const { head } = field;
  findDirection(field, i);
  const x = head[i * 4];
  const y = head[i * 4 + 1];
  const z = head[i * 4 + 2];
  const w = head[i * 4 + 3];
  const dx = direction[0];
  const dy = direction[1];
  const dz = direction[2];
  const dot = dx * 2 * (x * z + w * y) + dy * 2 * (y * z - w * x) + dz * (1 - 2 * (x * x + y * y));
  return Math.acos(Math.min(dot / Math.sqrt(dx * dx + dy * dy + dz * dz), 1)) < 3 * RADIANS;
}

function fire(field, time) {
  const { target, state, wakeAt, reloadTime, fired, hits } = field;
  for (let i = 0; i < target.length; i++) {
    if (wakeAt[i] > time) continue;
    if (state[i] === RELOADING) {
      // `WaitUntil` lets a frame pass, even if the turret has aimed.
      state[i] = AIMING;
      continue;
    }
    if (state[i] === AIMING) {
      if (!isAimed(field, i)) continue;
      state[i] = FIRING;
      fired[i] = 0;
    }
    if (fired[i]++ < BURST) {
      if (isAimed(field, i)) hits[target[i]]++;
      wakeAt[i] = time + 0.125;
    } else {
      target[i] ^= 1;
      state[i] = RELOADING;
      wakeAt[i] = time + reloadTime[i];
    }
  }
}

export function createTwin(wanted) {
  const turrets = Math.ceil(wanted / 4);
  const drones = turrets * 2;
  const random = new TwinRandom();
  const field = {
    centre: new Float32Array(drones * 3),
    degreesPerSecond: new Float32Array(drones),
    position: new Float32Array(drones * 3),
    rotation: identities(drones),
    hits: new Int32Array(drones),
    // A turret's base never moves, so its head's pose is kept in world space.
    headPosition: new Float32Array(turrets * 3),
    head: new Float32Array(turrets * 4),
    target: new Int32Array(turrets),
    state: new Uint8Array(turrets),
    fired: new Uint8Array(turrets),
    reloadTime: new Float32Array(turrets),
    wakeAt: new Float32Array(turrets),
  };
  const { position, rotation, head, hits } = field;
  for (let i = 0; i < turrets; i++) {
    const [x, z] = [random.range(-100, 100), random.range(-100, 100)];
    for (const drone of [i * 2, i * 2 + 1]) {
      field.centre.set([x, 0, z], drone * 3);
      position.set([x + random.range(-15, 15), random.range(4, 8), z + random.range(-15, 15)], drone * 3);
      field.degreesPerSecond[drone] = random.range(20, 60);
    }
    const halfYaw = (random.range(0, 360) * RADIANS) / 2;
    field.headPosition.set([x, 1.5, z], i * 3);
    head.set([0, Math.sin(halfYaw), 0, Math.cos(halfYaw)], i * 4);
    field.target[i] = i * 2;
    field.reloadTime[i] = random.range(0.2, 0.8);
  }
  field.wakeAt.set(field.reloadTime);
  return {
    frame(dt, time) {
      circle(field, dt);
      track(field, dt);
      fire(field, time);
    },
    tally: () => ({ position, heading: forwardsOf(rotation), aim: forwardsOf(head), hits }),
  };
}

export function tallyScripts(all) {
  const drones = all('Drone');
  return {
    position: positionsOf(drones),
    heading: headingsOf(drones),
    aim: all('Turret').flatMap(({ head }) => xyz(head.forward)),
    hits: fieldOf(drones, 'hits'),
  };
}
