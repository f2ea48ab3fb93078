// The rule that the flock follows at all four steps: keep apart, fly alike, stay together, and do not stray.
import { Random, type ReadonlyVector3, Vector3 } from 'playerloop';

/** How far a boid sees. */
export const sight = 2;
const speed = 3;
const separation = 4;
const alignment = 2;
const cohesion = 1;
const homing = 2;

/** The radius of a flock in which a boid sees about eight others. */
export const rangeFor = (count: number) => Math.cbrt(count);
export const randomPosition = (range: number) => Random.insideUnitSphere.mul(range);

export function randomVelocity(): Vector3 {
  const { x, y, z } = Random.onUnitSphere;
  return cruising(x, y, z);
}

/** What one boid makes of the others that it sees. */
export class Steering {
  x = 0;
  y = 0;
  z = 0;
  seen = 0;

  /** Takes in another boid by its offset and its velocity. */
  see(dx: number, dy: number, dz: number, vx: number, vy: number, vz: number): void {
    const pull = cohesion - separation / (dx * dx + dy * dy + dz * dz + 0.01);
    this.x += dx * pull + vx * alignment;
    this.y += dy * pull + vy * alignment;
    this.z += dz * pull + vz * alignment;
    this.seen++;
  }

  /** The boid's next velocity. */
  turn(position: ReadonlyVector3, velocity: ReadonlyVector3, range: number, deltaTime: number): Vector3 {
    const flock = deltaTime / Math.max(this.seen, 1);
    const home = position.sqrMagnitude > range * range ? (homing * speed * deltaTime) / range : 0;
    return cruising(
      velocity.x + this.x * flock - position.x * home,
      velocity.y + this.y * flock - position.y * home,
      velocity.z + this.z * flock - position.z * home,
    );
  }
}

function cruising(x: number, y: number, z: number): Vector3 {
  const scale = speed / (Math.sqrt(x * x + y * y + z * z) || 1);
  return new Vector3(x * scale, y * scale, z * scale);
}
