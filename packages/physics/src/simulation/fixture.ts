import { entityOf } from '#facade';
import { Quaternion, Vector3 } from '#math';
import { isUsable, isUsableRotation } from '../checks.js';
import type { RawBody, RawCollider, RawRotation } from '../rapier.js';
import type { Body } from './body.js';
import { offsetBetween, type Placement, type Pose } from './dimension.js';
import { BadShape, Box, compose, type Geometry, relativeTo } from './geometry.js';
import type { ColliderOwner } from './owners.js';
import type { Part } from './part.js';
import type { PoseFollower } from './pose-watch.js';
import { createRawCollider, hooksOf } from './raw-collider.js';
import { isScenery } from './scenery.js';
import type { Simulation } from './simulation.js';
import { hasStaticFriction, type Surface } from './surface.js';
import { type Touch, touchesOf } from './touches.js';

/** An enabled collider on an active object, in the simulation. Any change but a move makes a new Rapier collider. */
export class Fixture implements PoseFollower {
  readonly entity: number;
  readonly id: number;
  /** Null while it has no usable shape or pose. */
  raw: RawCollider | null = null;
  parts: readonly Part[] = [];
  geometry: Geometry | null = null;
  /** Set while `raw` is. */
  surface!: Surface;
  body: Body | undefined;
  isTrigger = false;
  layer = 0;
  /** Its own and its body's overrides of the collision matrix. */
  includeLayers = 0;
  excludeLayers = 0;
  touches: Map<number, Touch> | undefined;
  /** How many of those are collisions, with no trigger on either side. */
  solidTouches = 0;
  /** The step before which a script last moved it. */
  movedStep = -1;
  /** Whether it is static, and a script has moved it all the same. */
  isMovedStatic = false;
  #moves = 0;
  #isScenery = false;
  /** The shape's pose in its body, or in the world if it has none. */
  #pose: Pose = { position: Vector3.zero, rotation: Quaternion.identity };
  #scale = Vector3.one;
  /** Its bounds, while it has been moved since Rapier last indexed it and a query has asked. */
  #box: Box | undefined;
  /** Rapier pairs no two colliders that both lack a body, so a character gets this one. */
  #carrier: RawBody | undefined;
  #isOutdated = true;
  #hasLoggedError = false;

  constructor(
    readonly simulation: Simulation,
    readonly owner: ColliderOwner,
  ) {
    this.entity = entityOf(owner);
    this.id = owner.GetInstanceID();
    simulation.fixtures.add(this);
    simulation.watch.add(this);
    this.invalidate();
  }

  /** The colliders that scripts have been told it touches. */
  get touching(): ColliderOwner[] {
    return touchesOf([this]).map(({ other }) => other.owner);
  }

  /** Where its shape is in the world. */
  get worldPose(): Pose {
    return this.body ? compose(this.body.pose, this.#pose) : this.#pose;
  }

  get localPose(): Pose {
    return this.#pose;
  }

  /** Changes whenever `worldPose` may have. */
  get version(): number {
    return this.#moves + (this.body?.pose.reads ?? 0);
  }

  /** How far its shape reaches from its body's origin. */
  get reach(): number {
    const { position, rotation } = this.#pose;
    const { corners, margin } = this.geometry as Geometry;
    return margin + corners.reduce((most, corner) => Math.max(most, position.add(rotation.mul(corner)).magnitude), 0);
  }

  countTouch(change: 1 | -1): void {
    this.solidTouches += change;
    if (this.body) this.body.solidTouches += change;
  }

  markStale(): void {
    this.simulation.staleFixtures.add(this);
  }

  carry(by: PoseFollower): void {
    if (by !== this.body) this.markStale();
  }

  /** Call when a property has changed. */
  invalidate(): void {
    this.#isOutdated = true;
    this.simulation.columnWrites.note(this.owner);
    this.markStale();
  }

  refresh(): void {
    const { simulation, entity, owner } = this;
    simulation.watch.watch(entity);
    try {
      this.#follow(simulation.dimension.placementOf(simulation.engine, entity), simulation.bodyAbove(entity));
      this.#hasLoggedError = false;
    } catch (error) {
      this.leave();
      if (!(error instanceof BadShape)) simulation.engine.log.exception(error, owner);
      else if (!this.#hasLoggedError)
        simulation.engine.log.error(`${owner} is left out, because ${error.message}`, owner);
      this.#hasLoggedError = true;
    }
  }

  /** Rapier's index of colliders knows of a move only after a step. Until then, queries test it by itself. */
  noteMoved(): void {
    this.#box = undefined;
    this.#moves++;
    this.movedStep = this.simulation.steps + 1;
    if (this.#isScenery) this.simulation.scenery.changedStep = this.movedStep;
    this.simulation.unindexed.add(this);
  }

  /** Returns the bounds of an unindexed fixture, and moves its Rapier collider to its body's pose, as a step would. */
  place(): Box {
    if (this.#box) return this.#box;
    const pose = this.worldPose;
    if (this.body) this.#setPoses(pose, setWorldPose);
    this.#box = Box.around(this.geometry as Geometry, pose);
    return this.#box;
  }

  /** Removes the collider from Rapier. Its touches continue if the next step finds them again. */
  leave(): void {
    const { simulation, raw, body } = this;
    this.invalidate();
    if (!raw) return;
    simulation.touches.endUnlessRenewed(this);
    this.#count(-1);
    simulation.byHandle.delete(raw.handle);
    simulation.unindexed.delete(this);
    for (const part of this.parts) {
      simulation.parts.delete(part.raw.handle);
      if (part.piece) simulation.world.removeCollider(part.raw, true);
    }
    simulation.world.removeCollider(raw, true);
    if (this.#carrier) simulation.world.removeRigidBody(this.#carrier);
    simulation.hasChanged = true;
    body?.fixtures.delete(this);
    if (body) simulation.staleMasses.add(body);
    this.parts = [];
    this.raw = this.geometry = null;
    this.body = this.#carrier = undefined;
  }

  dispose(): void {
    const { simulation } = this;
    this.leave();
    simulation.staleFixtures.delete(this);
    simulation.fixtures.delete(this);
    simulation.columnWrites.forget(this.owner);
    simulation.watch.remove(this);
    simulation.touches.end(this);
  }

  #follow(placement: Placement, body: Body | undefined): void {
    const { simulation, entity } = this;
    const { position, rotation, scale } = placement;
    if (!isUsable(position) || !isUsableRotation(rotation) || !isUsable(scale))
      throw new BadShape(
        'its position, rotation or scale is not finite or is far too large. Look for a division by zero.',
      );
    const layer = simulation.engine.registry.layers[entity];
    const isResized = scale.sub(this.#scale).sqrMagnitude > 1e-10 * scale.sqrMagnitude;
    const needsRebuild = this.#isOutdated || !this.raw || isResized || body !== this.body || layer !== this.layer;
    if (needsRebuild) {
      this.leave();
      simulation.staleFixtures.delete(this);
      this.#isOutdated = false;
      this.#scale = scale;
      this.layer = layer;
      this.geometry = body?.settings.collides === false ? null : this.owner.$geometry(scale, body?.isDynamic ?? false);
    }
    if (!this.geometry) return;
    const pose = this.#poseIn(body, placement, this.geometry);
    if (!isUsable(pose.position)) throw new BadShape(`its centre is at ${pose.position}. Give it a finite one.`);
    if (!needsRebuild && isSamePose(pose, this.#pose, body !== undefined)) return;
    this.#pose = pose;
    if (needsRebuild) this.#join(body);
    else this.#move();
    this.noteMoved();
    if (body) simulation.staleMasses.add(body);
  }

  #poseIn(body: Body | undefined, placement: Placement, geometry: Geometry): Pose {
    if (body?.entity === this.entity) return geometry;
    if (!body) return compose(placement, geometry);
    const { dimension, engine } = this.simulation;
    const position = dimension.point(offsetBetween(engine, body.entity, this.entity));
    const frame = { position: Vector3.zero, rotation: dimension.placementOf(engine, body.entity).rotation };
    return relativeTo(frame, compose({ position, rotation: placement.rotation }, geometry));
  }

  #join(body: Body | undefined): void {
    const { simulation, owner } = this;
    const { rapier, world } = simulation;
    this.body = body;
    this.surface = owner.$surface();
    this.isTrigger = (owner.$composite ?? owner).isTrigger;
    this.includeLayers = owner.includeLayers.value | (body?.owner.includeLayers.value ?? 0);
    this.excludeLayers = owner.excludeLayers.value | (body?.owner.excludeLayers.value ?? 0);
    const isCarried = !body && owner.$isCharacter;
    if (isCarried) this.#carrier = world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased());
    try {
      Object.assign(this, createRawCollider(this, isCarried ? origin : this.#pose, body?.raw ?? this.#carrier));
    } finally {
      if (!this.raw) this.body = undefined;
    }
    this.#isScenery = isScenery(this);
    this.#count(1);
    body?.fixtures.add(this);
    simulation.byHandle.set((this.raw as RawCollider).handle, this);
    for (const part of this.parts) simulation.parts.set(part.raw.handle, part);
    if (isCarried) this.#move();
  }

  /** Adds the fixture to the counts that let a step skip work, or subtracts it. */
  #count(change: 1 | -1): void {
    const { simulation, body, surface } = this;
    if (body) body.solidTouches += change * this.solidTouches;
    if (this.#isScenery) {
      for (const part of this.parts) simulation.scenery.parts[change > 0 ? 'add' : 'delete'](part);
      simulation.scenery.changedStep = simulation.steps + 1;
    }
    if (surface.bounciness > 0) simulation.bouncyFixtures += change;
    if (hasStaticFriction(surface)) simulation.staticFrictionCount += change;
  }

  #move(): void {
    if (this.body) {
      this.#setPoses(this.#pose, (raw, position, turn) => {
        raw.setTranslationWrtParent(position);
        raw.setRotationWrtParent(turn);
      });
      return;
    }
    this.#carrier?.setTranslation(this.#pose.position, true);
    this.#carrier?.setRotation(this.simulation.dimension.rawRotation(this.#pose.rotation), true);
    this.#setPoses(this.#pose, setWorldPose);
    if (this.isMovedStatic || this.isTrigger) return;
    this.isMovedStatic = true;
    for (const { raw } of this.parts) raw.setActiveHooks(hooksOf(this));
  }

  #setPoses(pose: Pose, set: typeof setWorldPose): void {
    const { rawRotation } = this.simulation.dimension;
    if (this.raw) set(this.raw, pose.position, rawRotation(pose.rotation));
    for (const { raw, piece } of this.parts) {
      const placed = piece && compose(pose, piece);
      if (placed) set(raw, placed.position, rawRotation(placed.rotation));
    }
  }
}

const origin: Pose = { position: Vector3.zero, rotation: Quaternion.identity };

function setWorldPose(raw: RawCollider, position: Vector3, rotation: RawRotation): void {
  raw.setTranslation(position);
  raw.setRotation(rotation);
}

/** Within what composing the same local poses in another order may change. */
function isSamePose(a: Pose, b: Pose, isInBody: boolean): boolean {
  const [p, q] = [a.rotation, b.rotation];
  const turn = Math.abs(p.x - q.x) + Math.abs(p.y - q.y) + Math.abs(p.z - q.z) + Math.abs(p.w - q.w);
  const reach = isInBody ? a.position.magnitude : 0;
  return turn < 1e-6 && Vector3.Distance(a.position, b.position) < 1e-6 * (1 + reach);
}
