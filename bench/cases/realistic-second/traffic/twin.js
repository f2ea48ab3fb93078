import { TwinRandom } from '../../realistic/random.js';
import { forwardsOf, identities, lookRotation } from '../../realistic/rotations.js';
import { fieldOf, headingsOf, positionsOf } from '../../realistic/tally.js';

const CARS = 19;
const POINTS = 16;
const direction = new Float64Array(3);

function place({ points, segmentLength, distance, position, rotation }, lane, i) {
  const p = i * 3;
  // The car's own point, and then the one that it looks at.
  for (let ahead = 0; ahead <= 4; ahead += 4) {
    const along = (distance[i] + ahead) / segmentLength[lane];
    const index = Math.floor(along) | 0;
    const from = (lane * POINTS + (index % POINTS)) * 3;
    const to = (lane * POINTS + ((index + 1) % POINTS)) * 3;
    const share = along - index;
    const x = points[from] + (points[to] - points[from]) * share;
    const y = points[from + 1] + (points[to + 1] - points[from + 1]) * share;
    const z = points[from + 2] + (points[to + 2] - points[from + 2]) * share;
    if (ahead === 0) {
      position[p] = x;
      position[p + 1] = y;
      position[p + 2] = z;
    } else {
      direction[0] = x - position[p];
      direction[1] = y - position[p + 1];
      direction[2] = z - position[p + 2];
    }
  }
  lookRotation(direction, rotation, i * 4);
}

function switchLights({ lightTimer, isRed }, dt) {
  for (let lane = 0; lane < isRed.length; lane++) {
    lightTimer[lane] += dt;
    if (lightTimer[lane] < 3) continue;
    lightTimer[lane] = 0;
    isRed[lane] ^= 1;
  }
}

function drive(roads, dt) {
  const { segmentLength, isRed, laneOf, carInFront, distance, speed, maxSpeed, position, rotation } = roads;
  for (let i = 0; i < speed.length; i++) {
    const lane = laneOf[i];
    const length = segmentLength[lane] * POINTS;
    const p = i * 3;
    const front = carInFront[i] * 3;
    const x = rotation[i * 4];
    const y = rotation[i * 4 + 1];
    const z = rotation[i * 4 + 2];
    const w = rotation[i * 4 + 3];
    let gap =
      (position[front] - position[p]) * 2 * (x * z + w * y) +
      (position[front + 1] - position[p + 1]) * 2 * (y * z - w * x) +
      (position[front + 2] - position[p + 2]) * (1 - 2 * (x * x + y * y));
    if (isRed[lane]) gap = Math.min(gap, length - distance[i]);
    const wanted = maxSpeed[i] * Math.max(0, Math.min(1, (gap - 4) / 10));
    speed[i] = wanted < speed[i] ? Math.max(wanted, speed[i] - 10 * dt) : Math.min(wanted, speed[i] + 4 * dt);
    const travelled = distance[i] + speed[i] * dt;
    distance[i] = travelled - Math.floor(travelled / length) * length;
    place(roads, lane, i);
  }
}

export function createTwin(wanted) {
  const lanes = Math.ceil(wanted / (CARS + 1));
  const count = lanes * CARS;
  const random = new TwinRandom();
  const roads = {
    points: new Float32Array(lanes * POINTS * 3),
    segmentLength: new Float32Array(lanes).fill(80 * Math.sin(Math.PI / POINTS)),
    lightTimer: new Float32Array(lanes),
    isRed: new Uint8Array(lanes),
    laneOf: new Int32Array(count),
    carInFront: new Int32Array(count),
    distance: new Float32Array(count),
    speed: new Float32Array(count).fill(5),
    maxSpeed: new Float32Array(count),
    position: new Float32Array(count * 3),
    rotation: identities(count),
  };
  for (let lane = 0; lane < lanes; lane++) {
    const [x, z] = [random.range(-100, 100), random.range(-100, 100)];
    for (let point = 0; point < POINTS; point++) {
      const angle = (point * 2 * Math.PI) / POINTS;
      roads.points.set([x + 40 * Math.sin(angle), 0, z + 40 * Math.cos(angle)], (lane * POINTS + point) * 3);
    }
    roads.lightTimer[lane] = random.range(0, 3);
    for (let car = 0; car < CARS; car++) {
      const i = lane * CARS + car;
      roads.laneOf[i] = lane;
      roads.carInFront[i] = lane * CARS + ((car + 1) % CARS);
      roads.distance[i] = car * 13 + random.range(0, 5);
      roads.maxSpeed[i] = random.range(8, 14);
      place(roads, lane, i);
    }
  }
  return {
    frame(dt) {
      switchLights(roads, dt);
      drive(roads, dt);
    },
    tally: () => ({ position: roads.position, heading: forwardsOf(roads.rotation), speed: roads.speed }),
  };
}

export function tallyScripts(all) {
  const cars = all('Car');
  return { position: positionsOf(cars), heading: headingsOf(cars), speed: fieldOf(cars, 'speed') };
}
