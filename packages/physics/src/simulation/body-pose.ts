import { Frame } from '#ecs-core';
import { Mathf, Quaternion, type ReadonlyQuaternion, Vector3 } from '#math';
import { isUsable, isUsableRotation } from '../checks.js';
import type { Body } from './body.js';
import { angleAboutZ, type Pose } from './dimension.js';

/** A body's pose in Rapier, and the copying in both directions between that and its transform. */
export class BodyPose implements Pose {
  readonly position = new Vector3();
  readonly rotation = Quaternion.identity;
  /** In 2D, the rotation in degrees, with its whole turns. */
  degrees = 0;
  /** How many times it has read its pose from Rapier: once for each step in which it was awake. */
  reads = 0;
  readonly #body: Body;
  /**
   * Its position and rotation before the last step, and then `travel` and `squaredTurn`. They are in one array, which
   * takes two cache lines, because V8 allocates each fractional field of an object separately.
   */
  readonly #last = [-0, 0, 0, 0, 0, 0, 1, 0, 0];
  /** The transform's world pose as this last wrote or read it. Any difference is a script's doing. */
  readonly #seen = [Number.NaN, 0, 0, Number.NaN, 0, 0, 0];
  /** In 2D, what the transform's rotation has beyond the turn about z. */
  #tilt: Quaternion | undefined;
  #lastDegrees = 0;
  #isBroken = false;
  /** Whether a script has set the body's own pose, which the transform has yet to show. */
  #isAhead = false;

  constructor(body: Body) {
    this.#body = body;
  }

  get lastPosition(): Vector3 {
    return new Vector3(this.#last[0], this.#last[1], this.#last[2]);
  }

  get lastRotation(): Quaternion {
    return new Quaternion(this.#last[3], this.#last[4], this.#last[5], this.#last[6]);
  }

  /** How far it went in the last step. */
  get travel(): number {
    return this.#last[7];
  }

  /** The squared distance between its quaternions before and after the last step, with q and -q counted as equal. */
  get squaredTurn(): number {
    return this.#last[8];
  }

  /** Whether its pose after a step differs from the transform's by more than float32 rounding. */
  get hasMoved(): boolean {
    const { position, lastPosition } = this;
    const isShifted = position.sub(lastPosition).sqrMagnitude > 1e-13 * position.sqrMagnitude;
    return this.#isAhead || isShifted || this.squaredTurn > 1e-12;
  }

  /** Whether a script has changed the transform since `pull`. */
  get isBehindTransform(): boolean {
    return this.#readTransform([]).some((part, i) => part !== this.#seen[i]);
  }

  /** What the transform does not show. */
  get state(): object {
    const { position, rotation, degrees } = this;
    const isOwn = this.#isAhead || this.#body.settings.interpolation !== 0;
    return { pose: isOwn ? { position, rotation } : null, turns: Math.trunc(degrees / 360) };
  }

  /** Copies to Rapier only what a script changed, so that turning an interpolated body does not reset its position. */
  pull(): void {
    const { simulation, entity, owner } = this.#body;
    const { engine, dimension } = simulation;
    simulation.watch.watch(entity);
    const before = this.#seen.slice();
    const [x, y, z, ...turn] = this.#readTransform();
    const moved = x !== before[0] || y !== before[1] || z !== before[2];
    const turned = turn.some((part, i) => part !== before[3 + i]);
    if (!moved && !turned) return;
    const { position, rotation } = dimension.placementOf(engine, entity);
    const wasBroken = this.#isBroken;
    this.#isBroken = !isUsable(position) || !isUsableRotation(rotation);
    if (this.#isBroken) {
      const advice = 'which is not finite or is far too large. Look for a division by zero in what moves it.';
      if (!wasBroken) engine.log.error(`${owner} ignores the pose ${position}, ${rotation}, ${advice}`, owner);
      return;
    }
    const wasAhead = this.#isAhead;
    this.#body.teleport(
      moved || wasBroken ? position : undefined,
      turned || wasBroken ? rotation.normalized : undefined,
    );
    this.#isAhead = wasAhead;
    if (!dimension.isFlat || !(turned || wasBroken)) return;
    const isUpright = turn[0] === 0 && turn[1] === 0;
    this.#tilt = isUpright ? undefined : Quaternion.Inverse(rotation).mul(new Quaternion(...turn));
  }

  jump(position: Vector3 | undefined, rotation: ReadonlyQuaternion | undefined): void {
    this.#isAhead = true;
    if (position) this.position.copy(position);
    if (rotation) this.rotation.copy(rotation);
    if (position) this.#keepPosition();
    if (rotation) this.#keepRotation();
    if (rotation && this.#body.simulation.dimension.isFlat) this.degrees = angleAboutZ(rotation) * Mathf.Rad2Deg;
  }

  /** Takes Rapier's pose after a step. */
  read(): void {
    const { raw, simulation } = this.#body;
    this.reads++;
    this.#keepPosition();
    this.#keepRotation();
    const { position: p, rotation: q } = this;
    raw.translation(p);
    simulation.dimension.readRotation(raw, q);
    const last = this.#last;
    last[7] = Math.sqrt((p.x - last[0]) ** 2 + (p.y - last[1]) ** 2 + (p.z - last[2]) ** 2);
    const sign = q.x * last[3] + q.y * last[4] + q.z * last[5] + q.w * last[6] < 0 ? -1 : 1;
    last[8] =
      (sign * q.x - last[3]) ** 2 +
      (sign * q.y - last[4]) ** 2 +
      (sign * q.z - last[5]) ** 2 +
      (sign * q.w - last[6]) ** 2;
    if (!simulation.dimension.isFlat) return;
    this.#lastDegrees = this.degrees;
    if (last[8] > 0) this.countTurns(0);
  }

  /** Corrects the result of a step by a move and a turn. The turn is an axis whose length is the angle in radians. */
  correct(move: Vector3, turn?: Vector3): void {
    const { raw, simulation, fixtures } = this.#body;
    const { position, rotation } = this;
    if (turn && turn.sqrMagnitude > 0) {
      const more = Quaternion.AngleAxis(turn.magnitude * Mathf.Rad2Deg, turn.div(turn.magnitude));
      const arm = rotation.mul(Vector3.from(raw.localCom()));
      position.copy(position.add(arm.sub(more.mul(arm))));
      raw.setRotation(simulation.dimension.rawRotation(rotation.copy(more.mul(rotation).normalized)), false);
      if (simulation.dimension.isFlat) this.countTurns(this.degrees - this.#lastDegrees);
    }
    raw.setTranslation(position.copy(position.add(move)), false);
    this.#body.isCutShort = true;
    for (const fixture of fixtures) fixture.noteMoved();
  }

  /** Brings `degrees` up to date, after a step in which it turned by about so many. */
  countTurns(turned: number): void {
    const expected = this.#lastDegrees + turned;
    this.degrees = expected + Mathf.DeltaAngle(expected, angleAboutZ(this.rotation) * Mathf.Rad2Deg);
  }

  /** Sets the transform, and deals with the bodies and colliders below it. */
  publish(pose: Pose = this): void {
    this.show(pose);
    this.#body.simulation.watch.carryChildren(this.#body);
  }

  /** Publishes the pose at a fraction of the last step; beyond 1 it goes on in the same way. */
  publishAt(fraction: number): void {
    this.publish({
      position: Vector3.LerpUnclamped(this.lastPosition, this.position, fraction),
      rotation: Quaternion.SlerpUnclamped(this.lastRotation, this.rotation, fraction),
    });
  }

  show(pose: Pose): void {
    this.#isAhead = false;
    const { simulation, entity } = this.#body;
    simulation.watch.write(entity, simulation.dimension.isFlat ? this.#withDepth(pose) : pose);
    this.#readTransform();
  }

  #keepPosition(): void {
    const { x, y, z } = this.position;
    this.#last[0] = x;
    this.#last[1] = y;
    this.#last[2] = z;
  }

  #keepRotation(): void {
    const { x, y, z, w } = this.rotation;
    this.#last[3] = x;
    this.#last[4] = y;
    this.#last[5] = z;
    this.#last[6] = w;
  }

  #withDepth({ position, rotation }: Pose): Pose {
    const depth = this.#readTransform()[2];
    return {
      position: new Vector3(position.x, position.y, Number.isFinite(depth) ? depth : 0),
      rotation: this.#tilt ? rotation.mul(this.#tilt) : rotation,
    };
  }

  #readTransform(seen = this.#seen): number[] {
    const { simulation, entity } = this.#body;
    const { hierarchy, poses, core } = simulation.engine;
    if (hierarchy.parent[entity] > 0) {
      const at = core.worldPoses.resolve(entity) + Frame.position;
      // The rotation follows the position in a frame.
      for (let i = 0; i < 7; i++) seen[i] = core.worldPoses.frames[at + i];
      return seen;
    }
    const lanes = poses.lanesOf(entity);
    seen[0] = lanes.px[entity];
    seen[1] = lanes.py[entity];
    seen[2] = lanes.pz[entity];
    seen[3] = lanes.qx[entity];
    seen[4] = lanes.qy[entity];
    seen[5] = lanes.qz[entity];
    seen[6] = lanes.qw[entity];
    return seen;
  }
}
