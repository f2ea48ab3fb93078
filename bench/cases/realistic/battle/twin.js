import { TwinRandom } from '../random.js';
import { forwardsOf, identities, lookRotation } from '../rotations.js';
import { fieldOf, headingsOf, positionsOf } from '../tally.js';

const SQUAD = 5;
const RANGE = 6;
const direction = new Float64Array(3);

function squaredDistance(position, a, b) {
  const dx = position[b * 3] - position[a * 3];
  const dy = position[b * 3 + 1] - position[a * 3 + 1];
  const dz = position[b * 3 + 2] - position[a * 3 + 2];
  return dx * dx + dy * dy + dz * dz;
}

function nearestEnemy({ position, health }, i) {
  const first = (((i / SQUAD) | 0) ^ 1) * SQUAD;
  let nearest = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let enemy = first; enemy < first + SQUAD; enemy++) {
    if (health[enemy] <= 0) continue;
    const distance = squaredDistance(position, i, enemy);
    if (distance < least) {
      nearest = enemy;
      least = distance;
    }
  }
  return nearest;
}

function advance({ count, position, rotation, health, target }, dt) {
  for (let i = 0; i < count; i++) {
    if (health[i] <= 0 || target[i] < 0) continue;
    const p = i * 3;
    const t = target[i] * 3;
    const dx = position[t] - position[p];
    const dy = position[t + 1] - position[p + 1];
    const dz = position[t + 2] - position[p + 2];
    direction[0] = dx;
    direction[1] = dy;
    direction[2] = dz;
    lookRotation(direction, rotation, i * 4);
    const squared = dx * dx + dy * dy + dz * dz;
    if (squared <= (RANGE / 2) ** 2) continue;
    const step = (2 * dt) / Math.sqrt(squared);
    position[p] += dx * step;
    position[p + 1] += dy * step;
    position[p + 2] += dz * step;
  }
}

/** Shots that have landed are closed over, so the rest keep their order. */
function flyShots(battle, dt, time) {
  const { position, health, deaths, respawnAt, shotPosition, shotTarget, shotCount } = battle;
  const step = 30 * dt;
  let kept = 0;
  for (let shot = 0; shot < shotCount; shot++) {
    const victim = shotTarget[shot];
    const s = shot * 3;
    const dx = position[victim * 3] - shotPosition[s];
    const dy = position[victim * 3 + 1] + 1 - shotPosition[s + 1];
    const dz = position[victim * 3 + 2] - shotPosition[s + 2];
    const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (distance - step >= 0.2) {
      const share = step / distance;
      shotPosition[kept * 3] = shotPosition[s] + dx * share;
      shotPosition[kept * 3 + 1] = shotPosition[s + 1] + dy * share;
      shotPosition[kept * 3 + 2] = shotPosition[s + 2] + dz * share;
      shotTarget[kept++] = victim;
    } else if (health[victim] > 0) {
      health[victim] -= 25;
      if (health[victim] > 0) continue;
      deaths[victim]++;
      respawnAt[victim] = time + 0.5;
    }
  }
  battle.shotCount = kept;
}

function fight(battle, time) {
  const { count, position, rotation, health, target, thinkAt, shots, shotPosition, shotTarget } = battle;
  for (let i = 0; i < count; i++) {
    if (thinkAt[i] > time) continue;
    thinkAt[i] = time + 1;
    target[i] = nearestEnemy(battle, i);
    if (health[i] <= 0 || target[i] < 0 || squaredDistance(position, i, target[i]) >= RANGE * RANGE) continue;
    const x = rotation[i * 4];
    const y = rotation[i * 4 + 1];
    const z = rotation[i * 4 + 2];
    const w = rotation[i * 4 + 3];
    const shot = battle.shotCount++;
    shotPosition[shot * 3] = position[i * 3] + (x * z + w * y);
    shotPosition[shot * 3 + 1] = position[i * 3 + 1] + (y * z - w * x) + 1;
    shotPosition[shot * 3 + 2] = position[i * 3 + 2] + 0.5 - (x * x + y * y);
    shotTarget[shot] = target[i];
    shots[i]++;
  }
}

function respawn({ count, position, spawnPoint, health, respawnAt }, time) {
  for (let i = 0; i < count; i++) {
    if (health[i] > 0 || respawnAt[i] > time) continue;
    health[i] = 100;
    for (let at = i * 3; at < i * 3 + 3; at++) position[at] = spawnPoint[at];
  }
}

export function createTwin(wanted) {
  const count = Math.ceil(wanted / (2 * SQUAD)) * 2 * SQUAD;
  const random = new TwinRandom();
  const battle = {
    count,
    position: new Float32Array(count * 3),
    rotation: identities(count),
    spawnPoint: new Float32Array(count * 3),
    health: new Float32Array(count),
    deaths: new Int32Array(count),
    respawnAt: new Float32Array(count),
    target: new Int32Array(count),
    thinkAt: new Float32Array(count),
    shots: new Int32Array(count),
    // A shot lands before its soldier has reloaded.
    shotPosition: new Float32Array(count * 3),
    shotTarget: new Int32Array(count),
    shotCount: 0,
  };
  const { position, health, deaths, shots } = battle;
  for (let first = 0; first < count; first += 2 * SQUAD) {
    const [x, z] = [random.range(-100, 100), random.range(-100, 100)];
    for (let i = first; i < first + 2 * SQUAD; i++) {
      position[i * 3] = x + (i < first + SQUAD ? -3 : 3) + random.range(-2, 2);
      position[i * 3 + 2] = z + random.range(-4, 4);
      health[i] = random.range(1, 100);
    }
  }
  battle.spawnPoint.set(position);
  for (let i = 0; i < count; i++) {
    battle.target[i] = nearestEnemy(battle, i);
    battle.thinkAt[i] = random.range(0, 1);
  }
  return {
    frame(dt, time) {
      advance(battle, dt);
      flyShots(battle, dt, time);
      fight(battle, time);
      respawn(battle, time);
    },
    tally: () => ({ position, heading: forwardsOf(battle.rotation), health, deaths, shots }),
  };
}

export function tallyScripts(all) {
  const [soldiers, healths] = [all('Soldier'), all('Health')];
  return {
    position: positionsOf(soldiers),
    heading: headingsOf(soldiers),
    health: fieldOf(healths, 'current'),
    deaths: fieldOf(healths, 'deaths'),
    shots: fieldOf(soldiers, 'shots'),
  };
}
