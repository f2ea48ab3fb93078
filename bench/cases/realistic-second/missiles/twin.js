import { TwinRandom } from '../../realistic/random.js';
import { forwardsOf, lookRotation } from '../../realistic/rotations.js';
import { fieldOf, headingsOf, positionsOf } from '../../realistic/tally.js';

const RADIANS = Math.PI / 180;
const FIRST_SALVO = 8;
const INTERVAL = 0.25;
const FUEL = 3;
const direction = new Float64Array(3);

function cruise({ shipPosition, shipVelocity, turnTimer }, dt) {
  for (let ship = 0; ship < turnTimer.length; ship++) {
    turnTimer[ship] += dt;
    const turns = turnTimer[ship] > 4;
    if (turns) turnTimer[ship] = 0;
    for (let at = ship * 3; at < ship * 3 + 3; at++) {
      if (turns) shipVelocity[at] = -shipVelocity[at];
      shipPosition[at] += shipVelocity[at] * dt;
    }
  }
}

/** Missiles that are gone are closed over, so the rest keep their order. */
function fly(sky, dt) {
  const { shipPosition, shipVelocity, hits, position, rotation, target, speed, fuel, flying } = sky;
  const maxTurn = 150 * RADIANS * dt;
  let kept = 0;
  for (let i = 0; i < flying; i++) {
    const p = i * 3;
    const t = target[i] * 3;
    let aimX = shipPosition[t] - position[p];
    let aimY = shipPosition[t + 1] - position[p + 1];
    let aimZ = shipPosition[t + 2] - position[p + 2];
    const distance = Math.sqrt(aimX * aimX + aimY * aimY + aimZ * aimZ);
    if (distance < 2) hits[target[i]]++;
    if (distance < 2 || fuel[i] <= dt) continue;
    const lead = distance / speed[i];
    aimX += shipVelocity[t] * lead;
    aimY += shipVelocity[t + 1] * lead;
    aimZ += shipVelocity[t + 2] * lead;

    let x = rotation[i * 4];
    let y = rotation[i * 4 + 1];
    let z = rotation[i * 4 + 2];
    let w = rotation[i * 4 + 3];
    const forwardX = 2 * (x * z + w * y);
    const forwardY = 2 * (y * z - w * x);
    const forwardZ = 1 - 2 * (x * x + y * y);
    const unit = 1 / Math.sqrt(aimX * aimX + aimY * aimY + aimZ * aimZ);
    const angle = Math.acos(Math.min((forwardX * aimX + forwardY * aimY + forwardZ * aimZ) * unit, 1));
    const from = angle > maxTurn ? Math.sin(angle - maxTurn) : 0;
    const to = angle > maxTurn ? Math.sin(maxTurn) * unit : unit;
    direction[0] = forwardX * from + aimX * to;
    direction[1] = forwardY * from + aimY * to;
    direction[2] = forwardZ * from + aimZ * to;
    lookRotation(direction, rotation, kept * 4);

    x = rotation[kept * 4];
    y = rotation[kept * 4 + 1];
    z = rotation[kept * 4 + 2];
    w = rotation[kept * 4 + 3];
    speed[kept] = Math.min(speed[i] + 10 * dt, 25);
    const step = speed[kept] * dt;
    position[kept * 3] = position[p] + 2 * (x * z + w * y) * step;
    position[kept * 3 + 1] = position[p + 1] + 2 * (y * z - w * x) * step;
    position[kept * 3 + 2] = position[p + 2] + (1 - 2 * (x * x + y * y)) * step;
    fuel[kept] = fuel[i] - dt;
    target[kept++] = target[i];
  }
  sky.flying = kept;
}

function launch(sky, launcher) {
  const { random, site, position, rotation } = sky;
  const i = sky.flying++;
  const halfPitch = (-45 * RADIANS) / 2;
  const halfYaw = (random.range(-60, 60) * RADIANS) / 2;
  const sin = Math.sin(halfYaw);
  const cos = Math.cos(halfYaw);
  rotation[i * 4] = cos * Math.sin(halfPitch);
  rotation[i * 4 + 1] = sin * Math.cos(halfPitch);
  rotation[i * 4 + 2] = -sin * Math.sin(halfPitch);
  rotation[i * 4 + 3] = cos * Math.cos(halfPitch);
  for (let axis = 0; axis < 3; axis++) position[i * 3 + axis] = site[launcher * 3 + axis];
  sky.target[i] = launcher;
  sky.speed[i] = 12;
  sky.fuel[i] = FUEL;
  return i;
}

function reload(sky, dt) {
  const { cooldown } = sky;
  for (let launcher = 0; launcher < cooldown.length; launcher++) {
    cooldown[launcher] -= dt;
    if (cooldown[launcher] > 0) continue;
    cooldown[launcher] += INTERVAL;
    launch(sky, launcher);
  }
}

export function createTwin(wanted) {
  const sites = Math.ceil(wanted / 10);
  const most = sites * (FIRST_SALVO + FUEL / INTERVAL + 1);
  const random = new TwinRandom();
  const sky = {
    random,
    site: new Float32Array(sites * 3),
    cooldown: new Float32Array(sites),
    shipPosition: new Float32Array(sites * 3),
    shipVelocity: new Float32Array(sites * 3),
    turnTimer: new Float32Array(sites),
    hits: new Int32Array(sites),
    position: new Float32Array(most * 3),
    rotation: new Float32Array(most * 4),
    target: new Int32Array(most),
    speed: new Float32Array(most),
    fuel: new Float32Array(most),
    flying: 0,
  };
  for (let i = 0; i < sites; i++) {
    const [x, z] = [random.range(-100, 100), random.range(-100, 100)];
    sky.site.set([x, 0, z], i * 3);
    sky.shipPosition.set([x, 15, z + 40], i * 3);
    sky.shipVelocity.set([random.range(-4, 4), 0, random.range(-2, 2)], i * 3);
    sky.turnTimer[i] = random.range(0, 4);
    sky.cooldown[i] = random.range(0, INTERVAL);
    for (let j = 0; j < FIRST_SALVO; j++) sky.position.set([x, 1.5 * j, z + 4 * j], launch(sky, i) * 3);
  }
  return {
    frame(dt) {
      cruise(sky, dt);
      fly(sky, dt);
      reload(sky, dt);
    },
    tally: () => ({
      airship: sky.shipPosition,
      hits: sky.hits,
      position: sky.position.subarray(0, sky.flying * 3),
      heading: forwardsOf(sky.rotation.subarray(0, sky.flying * 4)),
    }),
  };
}

export function tallyScripts(all) {
  const [airships, missiles] = [all('Airship'), all('Missile')];
  return {
    airship: positionsOf(airships),
    hits: fieldOf(airships, 'hits'),
    position: positionsOf(missiles),
    heading: headingsOf(missiles),
  };
}
