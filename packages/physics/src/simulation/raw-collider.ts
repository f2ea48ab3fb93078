/* Describes a collider to Rapier. */
import type { RawBody, RawCollider } from '../rapier.js';
import type { Pose } from './dimension.js';
import type { Fixture } from './fixture.js';
import { BadShape, compose, type Geometry } from './geometry.js';
import { Motion } from './owners.js';
import { Part } from './part.js';
import { hasStaticFriction } from './surface.js';

export interface RawColliders {
  /** The whole shape, which queries see. */
  readonly raw: RawCollider;
  readonly parts: readonly Part[];
}

/** Call once the fixture has its body, geometry, layers and surface. */
export function createRawCollider(fixture: Fixture, pose: Pose, parent: RawBody | undefined): RawColliders {
  const geometry = fixture.geometry as Geometry;
  const raw = createCollider(fixture, geometry, pose, parent);
  if (!geometry.pieces || fixture.isTrigger || fixture.body?.isDynamic) return { raw, parts: [new Part(fixture, raw)] };
  raw.setCollisionGroups(0);
  const parts = geometry.pieces.map(
    (piece) => new Part(fixture, createCollider(fixture, piece, compose(pose, piece), parent), piece),
  );
  return { raw, parts };
}

/** Rapier's groups have 16 bits for Unity's 32 layers. A hook decides instead, but only where something is ignored. */
export function hooksOf({ simulation, layer, excludeLayers, owner, surface, body, isMovedStatic }: Fixture): number {
  const { ActiveHooks } = simulation.rapier;
  const needsFilter = (simulation.settings.ignoredLayers[layer] | excludeLayers) !== 0 || owner.$ignored !== null;
  if (needsFilter) return ActiveHooks.FILTER_CONTACT_PAIRS | ActiveHooks.FILTER_INTERSECTION_PAIRS;
  // Without a hook, Rapier reuses the contacts of a pair that hardly moves apart, which steadies stacks. They would keep
  // their old friction, the old place of a lift, and the old direction of a turntable.
  const isKinematic = body !== undefined && !body.isDynamic && body.settings.motion !== Motion.fixed;
  return hasStaticFriction(surface) || isMovedStatic || isKinematic
    ? ActiveHooks.FILTER_CONTACT_PAIRS
    : ActiveHooks.NONE;
}

function createCollider(fixture: Fixture, { shape }: Geometry, pose: Pose, parent: RawBody | undefined): RawCollider {
  const { simulation, isTrigger, body, surface } = fixture;
  const { rapier, world, dimension } = simulation;
  const Types = rapier.ActiveCollisionTypes;
  const meetsAll = isTrigger || body?.settings.reportsAllContacts;
  const description = new rapier.ColliderDesc(shape)
    .setSensor(isTrigger)
    .setDensity(0)
    .setFriction(surface.friction)
    .setFrictionCombineRule(surface.frictionRule)
    .setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS)
    .setActiveHooks(hooksOf(fixture))
    .setActiveCollisionTypes(
      meetsAll ? Types.DEFAULT | Types.KINEMATIC_FIXED | Types.KINEMATIC_KINEMATIC : Types.DEFAULT,
    );
  description.translation = pose.position;
  description.rotation = dimension.rawRotation(pose.rotation);
  try {
    return world.createCollider(description, parent);
  } catch (cause) {
    // Rapier's bindings throw, with no reason given, when points have no hull.
    throw new BadShape('its points make no shape. Give it some that do not lie on one line.', { cause });
  }
}
