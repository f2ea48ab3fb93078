/*
 * Gravity, forces and damping.
 *
 * Unity changes a body's velocity, damps it, and then moves the body. Rapier spreads a force over the step and damps
 * afterwards, so a body would not travel the distance that its velocity implies. The velocity is therefore changed here,
 * before the step. Only a body in contact gets its load as a Rapier force, as the solver holds a steady load best.
 */
import { Vector3 } from '#math';
import { largest } from '../checks.js';
import type { Body } from './body.js';
import { applyInertia } from './mass.js';

/** Damping that removes less than this fraction in a step is left to Rapier, as the order then hardly matters. */
const negligibleDamping = 0.002;

export class Acceleration {
  readonly #body: Body;
  /** The fractions of velocity and spin that remain after a step's damping; 1 where Rapier does the damping. */
  #linear = 1;
  #angular = 1;
  #rawGravity = Number.NaN;
  /** Whether Rapier applies all of its gravity, as it does for a body that rests on something. */
  #hasFullGravity = false;

  constructor(body: Body) {
    this.#body = body;
  }

  /** The gravity that Rapier applies. */
  get fall(): Vector3 {
    return this.#body.simulation.settings.gravity.mul(this.#rawGravity);
  }

  /** Reads the body's damping settings. */
  configure(): void {
    this.#body.isCalm = false;
    const { raw, settings, simulation, isDynamic } = this.#body;
    const left = (damping: number) => {
      const share = damping * simulation.stepLength;
      return isDynamic && share > negligibleDamping ? 1 / (1 + share) : 1;
    };
    this.#linear = left(settings.linearDamping);
    this.#angular = left(settings.angularDamping);
    raw.setLinearDamping(this.#linear < 1 || !isDynamic ? 0 : settings.linearDamping);
    raw.setAngularDamping(this.#angular < 1 || !isDynamic ? 0 : settings.angularDamping);
    this.setRawGravity(settings.gravityScale * this.#linear);
  }

  /** Sets the share of gravity that Rapier applies. */
  setRawGravity(scale: number): void {
    if (scale !== this.#rawGravity) this.#body.raw.setGravityScale(scale, false);
    this.#rawGravity = scale;
    this.#hasFullGravity = scale === this.#body.settings.gravityScale;
  }

  /** Whether `coast` does nothing while the body touches something. */
  get isIdle(): boolean {
    return this.#linear === 1 && this.#angular === 1 && this.#hasFullGravity;
  }

  /** Call as a step begins, for a body that no script drives. */
  coast(dt: number): void {
    this.push(dt);
    this.turn(dt);
  }

  /** Call as a step begins. It wakes nothing. */
  push(dt: number, force?: Vector3): void {
    const body = this.#body;
    const { raw, settings, simulation } = body;
    const left = this.#linear;
    const isFree = body.solidTouches === 0;
    this.setRawGravity(isFree ? 0 : settings.gravityScale * left);
    if (!force && left === 1 && (!isFree || settings.gravityScale === 0)) return;
    const mass = force || !isFree ? raw.mass() : 1;
    const pushed = force ? bounded(force, mass).mul((left * dt) / mass) : Vector3.zero;
    const gain = simulation.settings.gravity.mul(settings.gravityScale * left * dt).add(pushed);
    const { velocity } = body;
    const ahead = isFree ? gain : dampingOffset(gain, velocity, left);
    raw.setLinvel(
      Vector3.ClampMagnitude(body.allowedVelocity(velocity.mul(left).add(ahead)), settings.maxSpeed),
      false,
    );
    if (isFree) return;
    raw.addForce(pushed.sub(ahead).mul(mass / dt), false);
    simulation.forced.add(body);
  }

  /** The same for its spin. */
  turn(dt: number, torque?: Vector3): void {
    const body = this.#body;
    const left = this.#angular;
    if (!torque && left === 1) return;
    const { raw, settings, simulation, spin } = body;
    const { rawSpin } = simulation.dimension;
    const gain = torque ? applyInertia(body, bounded(torque, raw.mass()), -1).mul(left * dt) : Vector3.zero;
    const ahead = body.solidTouches === 0 ? gain : dampingOffset(gain, spin, left);
    raw.setAngvel(
      rawSpin(Vector3.ClampMagnitude(body.allowedSpin(spin.mul(left).add(ahead)), settings.maxSpin)),
      false,
    );
    if (!torque || ahead === gain) return;
    raw.addTorque(rawSpin(applyInertia(body, gain.sub(ahead), 1).div(dt)), false);
    simulation.forced.add(body);
  }

  /** Call after the step. */
  resetForces(): void {
    this.#body.raw.resetForces(false);
    this.#body.raw.resetTorques(false);
  }
}

/** A huge force on a tiny mass would overflow. */
function bounded(force: Vector3, mass: number): Vector3 {
  return Vector3.ClampMagnitude(force, largest * Math.min(mass, 1));
}

/** The part of a velocity gain that just offsets damping, so that a steady speed is steady within the step too. */
function dampingOffset(gain: Vector3, velocity: Vector3, left: number): Vector3 {
  const { sqrMagnitude } = velocity;
  if (sqrMagnitude < 1e-12) return Vector3.zero;
  return velocity.mul(Math.min(Math.max(Vector3.Dot(gain, velocity) / sqrMagnitude, 0), 1 - left));
}
