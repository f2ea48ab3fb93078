import { TwinRandom } from '../../realistic/random.js';
import { forwardsOf, identities } from '../../realistic/rotations.js';
import { headingsOf, positionsOf, xyz } from '../../realistic/tally.js';
import { perlinNoise } from './noise.js';

const HALF_RADIANS = Math.PI / 360;
/** For each wave: the x and z of its direction, its amplitude, frequency and speed. */
const WAVES = new Float64Array([1, 0, 0.6, 0.3, 1.5, 0.6, 0.8, 0.25, 0.8, 2.5]);
const MOORING = 1.5;
const sample = new Float64Array(3);

function float({ anchor, buoyancy, position, velocity }, dt, time) {
  const keep = 1 - 0.8 * dt;
  for (let i = 0; i < buoyancy.length; i++) {
    const p = i * 3;
    const x = position[p];
    const y = position[p + 1];
    const z = position[p + 2];
    let height = 0;
    for (let w = 0; w < WAVES.length; w += 5) {
      height += WAVES[w + 2] * Math.sin((WAVES[w] * x + WAVES[w + 1] * z) * WAVES[w + 3] + time * WAVES[w + 4]);
    }
    sample[0] = x * 0.05 + time;
    sample[1] = z * 0.05;
    perlinNoise(sample);
    const gust = sample[2];
    velocity[p] = (velocity[p] + (3 * gust + (anchor[p] - x) * MOORING) * dt) * keep;
    velocity[p + 1] = (velocity[p + 1] + ((height - y) * buoyancy[i] + (anchor[p + 1] - y) * MOORING) * dt) * keep;
    velocity[p + 2] = (velocity[p + 2] + (2 * gust + (anchor[p + 2] - z) * MOORING) * dt) * keep;
    position[p] = x + velocity[p] * dt;
    position[p + 1] = y + velocity[p + 1] * dt;
    position[p + 2] = z + velocity[p + 2] * dt;
  }
}

function lean({ heading, velocity, rotation }) {
  for (let i = 0; i < heading.length; i++) {
    const pitch = velocity[i * 3 + 2] * 20 * HALF_RADIANS;
    const yaw = heading[i] * HALF_RADIANS;
    const roll = -velocity[i * 3] * 20 * HALF_RADIANS;
    const sinX = Math.sin(pitch);
    const cosX = Math.cos(pitch);
    const sinY = Math.sin(yaw);
    const cosY = Math.cos(yaw);
    const sinZ = Math.sin(roll);
    const cosZ = Math.cos(roll);
    rotation[i * 4] = cosY * sinX * cosZ + sinY * cosX * sinZ;
    rotation[i * 4 + 1] = sinY * cosX * cosZ - cosY * sinX * sinZ;
    rotation[i * 4 + 2] = cosY * cosX * sinZ - sinY * sinX * cosZ;
    rotation[i * 4 + 3] = cosY * cosX * cosZ + sinY * sinX * sinZ;
  }
}

export function createTwin(count) {
  const random = new TwinRandom();
  const [position, velocity] = [new Float32Array(count * 3), new Float32Array(count * 3)];
  const [buoyancy, heading] = [new Float32Array(count), new Float32Array(count)];
  for (let i = 0; i < count; i++) {
    position.set([random.range(0, 200), 0, random.range(0, 200)], i * 3);
    buoyancy[i] = random.range(8, 16);
    heading[i] = random.range(0, 360);
  }
  const buoys = { anchor: position.slice(), buoyancy, heading, position, velocity, rotation: identities(count) };
  return {
    frame(dt, time) {
      float(buoys, dt, time);
      lean(buoys);
    },
    tally: () => ({ position, heading: forwardsOf(buoys.rotation), velocity }),
  };
}

export function tallyScripts(all) {
  const buoys = all('Buoy');
  return {
    position: positionsOf(buoys),
    heading: headingsOf(buoys),
    velocity: buoys.flatMap(({ velocity }) => xyz(velocity)),
  };
}
