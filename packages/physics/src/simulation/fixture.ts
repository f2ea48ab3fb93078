import { entityOf } from '#facade';
import { Quaternion, Vector3 } from '#math';
import { isUsable, isUsableRotation } from '../checks.js';
import type { RawBody, RawCollider } from '../rapier.js';
import type { Body } from './body.js';
import { offsetBetween, type Placement, type Pose } from './dimension.js';
import { BadShape, Box, compose, type Geometry, relativeTo } from './geometry.js';
import type { ColliderOwner } from './owners.js';
import type { Link } from './pose-watch.js';
import type { Simulation } from './simulation.js';
import type { Touch } from './touches.js';

/** An enabled collider on an active object, and its twin in Rapier. Any change but a move makes a new twin. */
export class Fixture implements Link {
  readonly entity: number;
  readonly id: number;
  /** Null while it has no usable shape or pose. */
  raw: RawCollider | null = null;
  geometry: Geometry | null = null;
  body: Body | undefined;
  isTrigger = false;
  layer = 0;
  /** Its own and its body's overrides of the collision matrix. */
  includeLayers = 0;
  excludeLayers = 0;
  touches: Map<number, Touch> | undefined;
  /** The shape's pose in its body, or in the world if it has none. */
  #pose: Pose = { position: Vector3.zero, rotation: Quaternion.identity };
  #scale = Vector3.one;
  /** Its bounds, while it has been moved since Rapier last indexed it and a query has asked. */
  #box: Box | undefined;
  /** Rapier pairs no two colliders that both lack a body, so a character gets this one. */
  #carrier: RawBody | undefined;
  #isOutdated = true;
  #hasComplained = false;

  constructor(
    readonly simulation: Simulation,
    readonly owner: ColliderOwner,
  ) {
    this.entity = entityOf(owner);
    this.id = owner.GetInstanceID();
    simulation.fixtures.add(this);
    simulation.watch.add(this);
    this.disturb();
  }

  /** Where its shape is in the world. */
  get worldPose(): Pose {
    return this.body ? compose(this.body.pose, this.#pose) : this.#pose;
  }

  disturb(): void {
    this.simulation.staleFixtures.add(this);
  }

  carry(by: Link): void {
    if (by !== this.body) this.disturb();
  }

  /** Call when a property has changed. */
  invalidate(): void {
    this.#isOutdated = true;
    this.disturb();
  }

  refresh(): void {
    const { simulation, entity, owner } = this;
    simulation.watch.watch(entity);
    try {
      this.#follow(simulation.dimension.placementOf(simulation.engine, entity), simulation.bodyAbove(entity));
      this.#hasComplained = false;
    } catch (error) {
      this.leave();
      if (!(error instanceof BadShape)) simulation.engine.log.exception(error, owner);
      else if (!this.#hasComplained)
        simulation.engine.log.error(`${owner} is left out, because ${error.message}`, owner);
      this.#hasComplained = true;
    }
  }

  /** Rapier's index of colliders knows of a move only after a step. Until then, queries test it by itself. */
  noteMoved(): void {
    this.#box = undefined;
    this.simulation.unindexed.add(this);
  }

  /** The bounds of one that is unindexed. It brings the twin up to date with its body too, which a step would. */
  place(): Box {
    if (this.#box) return this.#box;
    const pose = this.worldPose;
    if (this.body) this.#setWorldPose(pose);
    this.#box = Box.around(this.geometry as Geometry, pose);
    return this.#box;
  }

  /** Takes the twin out of Rapier. Its touches last if the next step finds them again. */
  leave(): void {
    const { simulation, raw, body } = this;
    this.invalidate();
    if (!raw) return;
    simulation.touches.doubt(this);
    simulation.byHandle.delete(raw.handle);
    simulation.unindexed.delete(this);
    simulation.world.removeCollider(raw, true);
    if (this.#carrier) simulation.world.removeRigidBody(this.#carrier);
    simulation.hasChanged = true;
    body?.fixtures.delete(this);
    if (body) simulation.unweighed.add(body);
    this.raw = this.geometry = null;
    this.body = this.#carrier = undefined;
  }

  dispose(): void {
    const { simulation } = this;
    this.leave();
    simulation.staleFixtures.delete(this);
    simulation.fixtures.delete(this);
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
    const needsTwin = this.#isOutdated || !this.raw || isResized || body !== this.body || layer !== this.layer;
    if (needsTwin) {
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
    if (!needsTwin && isSamePose(pose, this.#pose, body !== undefined)) return;
    this.#pose = pose;
    if (needsTwin) this.#join(this.geometry, body);
    else this.#move();
    this.noteMoved();
    if (body) simulation.unweighed.add(body);
  }

  #poseIn(body: Body | undefined, placement: Placement, geometry: Geometry): Pose {
    if (body?.entity === this.entity) return geometry;
    if (!body) return compose(placement, geometry);
    const { dimension, engine } = this.simulation;
    const position = dimension.point(offsetBetween(engine, body.entity, this.entity));
    const frame = { position: Vector3.zero, rotation: dimension.placementOf(engine, body.entity).rotation };
    return relativeTo(frame, compose({ position, rotation: placement.rotation }, geometry));
  }

  #join({ shape }: Geometry, body: Body | undefined): void {
    const { simulation, owner } = this;
    const { rapier, world } = simulation;
    const { friction, frictionRule, bounciness, bounceRule } = owner.$surface();
    this.isTrigger = owner.isTrigger;
    this.includeLayers = owner.includeLayers.value | (body?.owner.includeLayers.value ?? 0);
    this.excludeLayers = owner.excludeLayers.value | (body?.owner.excludeLayers.value ?? 0);
    // Rapier's groups have 16 bits for Unity's 32 layers. A hook decides instead, but only where something is ignored.
    const isChoosy =
      (simulation.settings.ignoredLayers[this.layer] | this.excludeLayers) !== 0 || owner.$ignored !== null;
    const meetsAll = this.isTrigger || body?.settings.reportsAllContacts;
    const { ActiveCollisionTypes: Types, ActiveHooks: Hooks } = rapier;
    const description = new rapier.ColliderDesc(shape)
      .setSensor(this.isTrigger)
      .setDensity(0)
      .setFriction(friction)
      .setFrictionCombineRule(frictionRule)
      .setRestitution(bounciness)
      .setRestitutionCombineRule(bounceRule)
      .setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS)
      .setActiveHooks(isChoosy ? Hooks.FILTER_CONTACT_PAIRS | Hooks.FILTER_INTERSECTION_PAIRS : Hooks.NONE)
      .setActiveCollisionTypes(
        meetsAll ? Types.DEFAULT | Types.KINEMATIC_FIXED | Types.KINEMATIC_KINEMATIC : Types.DEFAULT,
      );
    const isCarried = !body && owner.$isCharacter;
    if (isCarried) this.#carrier = world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased());
    else {
      description.translation = this.#pose.position;
      description.rotation = simulation.dimension.rawRotation(this.#pose.rotation);
    }
    this.raw = createCollider(() => world.createCollider(description, body?.raw ?? this.#carrier));
    this.body = body;
    body?.fixtures.add(this);
    simulation.byHandle.set(this.raw.handle, this);
    if (isCarried) this.#move();
  }

  #move(): void {
    const raw = this.raw as RawCollider;
    const { position, rotation } = this.#pose;
    const turn = this.simulation.dimension.rawRotation(rotation);
    if (this.body) {
      raw.setTranslationWrtParent(position);
      raw.setRotationWrtParent(turn);
      return;
    }
    this.#carrier?.setTranslation(position, true);
    this.#carrier?.setRotation(turn, true);
    this.#setWorldPose(this.#pose);
  }

  #setWorldPose({ position, rotation }: Pose): void {
    this.raw?.setTranslation(position);
    this.raw?.setRotation(this.simulation.dimension.rawRotation(rotation));
  }
}

/** Rapier's bindings throw, with no reason given, when points have no hull. */
function createCollider(create: () => RawCollider): RawCollider {
  try {
    return create();
  } catch (cause) {
    throw new BadShape('its points make no shape. Give it some that do not lie on one line.', { cause });
  }
}

/** Within what composing the same local poses in another order may change. */
function isSamePose(a: Pose, b: Pose, isInBody: boolean): boolean {
  const [p, q] = [a.rotation, b.rotation];
  const turn = Math.abs(p.x - q.x) + Math.abs(p.y - q.y) + Math.abs(p.z - q.z) + Math.abs(p.w - q.w);
  const reach = isInBody ? a.position.magnitude : 0;
  return turn < 1e-6 && Vector3.Distance(a.position, b.position) < 1e-6 * (1 + reach);
}
