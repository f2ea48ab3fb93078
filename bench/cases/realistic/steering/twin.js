import { TwinRandom } from '../random.js';
import { forwardsOf, identities, lookRotation } from '../rotations.js';
import { fieldOf, headingsOf, positionsOf } from '../tally.js';

const [RESTING, WANDERING, FLEEING] = [0, 1, 2];
const direction = new Float64Array(3);
const look = new Float64Array(4);

function pickDestination({ random, home, destination, patience, state }, i) {
  random.inSphere(10, destination, i * 3);
  for (let at = i * 3; at < i * 3 + 3; at++) destination[at] += home[at];
  patience[i] = random.range(2, 6);
  if (state[i] === RESTING) state[i] = WANDERING;
}

function moveSharks({ sharks, sharkPosition, sharkYaw }, dt) {
  for (let i = 0; i < sharks; i++) {
    sharkYaw[i] += (40 * dt * Math.PI) / 180;
    sharkPosition[i * 3] += Math.sin(sharkYaw[i]) * 4 * dt;
    sharkPosition[i * 3 + 2] += Math.cos(sharkYaw[i]) * 4 * dt;
  }
}

function moveFish(sea, dt) {
  const { fish, sharkOf, sharkPosition, position, rotation, destination, patience, state } = sea;
  const turn = Math.min(4 * dt, 1);
  for (let i = 0; i < fish; i++) {
    patience[i] -= dt;
    if (patience[i] <= 0) pickDestination(sea, i);

    const p = i * 3;
    const s = sharkOf[i] * 3;
    const awayX = position[p] - sharkPosition[s];
    const awayY = position[p + 1] - sharkPosition[s + 1];
    const awayZ = position[p + 2] - sharkPosition[s + 2];
    const away = awayX * awayX + awayY * awayY + awayZ * awayZ;
    if (away < 16) state[i] = FLEEING;
    if (state[i] === RESTING) continue;

    const fleeing = state[i] === FLEEING;
    direction[0] = fleeing ? awayX : destination[p] - position[p];
    direction[1] = fleeing ? awayY : destination[p + 1] - position[p + 1];
    direction[2] = fleeing ? awayZ : destination[p + 2] - position[p + 2];
    lookRotation(direction, look, 0);

    const r = i * 4;
    const dot =
      rotation[r] * look[0] + rotation[r + 1] * look[1] + rotation[r + 2] * look[2] + rotation[r + 3] * look[3];
    let from = 1 - turn;
    let to = turn;
    if (Math.abs(dot) < 0.9999) {
      const arc = Math.acos(Math.abs(dot));
      from = Math.sin(from * arc);
      to = Math.sin(to * arc);
    }
    if (dot < 0) to = -to;
    let x = rotation[r] * from + look[0] * to;
    let y = rotation[r + 1] * from + look[1] * to;
    let z = rotation[r + 2] * from + look[2] * to;
    let w = rotation[r + 3] * from + look[3] * to;
    const unit = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    rotation[r] = x *= unit;
    rotation[r + 1] = y *= unit;
    rotation[r + 2] = z *= unit;
    rotation[r + 3] = w *= unit;

    const step = (fleeing ? 4 : 2) * dt;
    position[p] += 2 * (x * z + w * y) * step;
    position[p + 1] += 2 * (y * z - w * x) * step;
    position[p + 2] += (1 - 2 * (x * x + y * y)) * step;

    if (fleeing) {
      if (away > 36) state[i] = WANDERING;
    } else {
      const dx = destination[p] - position[p];
      const dy = destination[p + 1] - position[p + 1];
      const dz = destination[p + 2] - position[p + 2];
      if (dx * dx + dy * dy + dz * dz < 1) state[i] = RESTING;
    }
  }
}

export function createTwin(count) {
  const sharks = Math.ceil(count / 100);
  const fish = count - sharks;
  const sea = {
    random: new TwinRandom(),
    sharks,
    sharkPosition: new Float32Array(sharks * 3),
    sharkYaw: new Float32Array(sharks),
    fish,
    sharkOf: new Int32Array(fish).map((_, i) => i % sharks),
    position: new Float32Array(fish * 3),
    rotation: identities(fish),
    home: new Float32Array(fish * 3),
    destination: new Float32Array(fish * 3),
    patience: new Float32Array(fish),
    state: new Uint8Array(fish).fill(WANDERING),
  };
  const { random, sharkPosition, sharkOf, position } = sea;
  for (let i = 0; i < sharks; i++) random.inSphere(100, sharkPosition, i * 3);
  for (let i = 0; i < fish; i++) {
    random.inSphere(10, position, i * 3);
    for (let axis = 0; axis < 3; axis++) position[i * 3 + axis] += sharkPosition[sharkOf[i] * 3 + axis];
  }
  sea.home.set(position);
  for (let i = 0; i < fish; i++) {
    pickDestination(sea, i);
    sea.patience[i] = random.range(0, 4);
  }
  return {
    frame(dt) {
      moveSharks(sea, dt);
      moveFish(sea, dt);
    },
    tally: () => ({ position, heading: forwardsOf(sea.rotation), state: sea.state }),
  };
}

export function tallyScripts(all) {
  const fish = all('Fish');
  return { position: positionsOf(fish), heading: headingsOf(fish), state: fieldOf(fish, 'state') };
}
