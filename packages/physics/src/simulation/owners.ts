/* What the simulation asks of the public components, in either dimension. */
import type { Component } from '#facade';
import type { ReadonlyLayerMask, Vector3 } from '#math';
import type { Body } from './body.js';
import type { Fixture } from './fixture.js';
import type { Geometry } from './geometry.js';
import type { Surface } from './surface.js';

/** Bodies and colliders wake before any script, so that an Awake finds them in the simulation. */
export const beforeScripts = -1e9;

interface LayerOverrides {
  readonly includeLayers: ReadonlyLayerMask;
  readonly excludeLayers: ReadonlyLayerMask;
}

export interface ColliderOwner extends Component, LayerOverrides {
  readonly isTrigger: boolean;
  readonly sharedMaterial: object | null;
  readonly density?: number;
  readonly contactOffset?: number;
  /** Set while it is enabled and active. */
  $fixture: Fixture | null;
  /** The colliders that `IgnoreCollision` has paired it with. */
  $ignored: Set<ColliderOwner> | null;
  /** The collider that it is merged into, which decides whether it is a trigger. */
  readonly $composite?: ColliderOwner | null;
  /** Whether it sets off triggers without a body. */
  readonly $isCharacter?: boolean;
  /** Null if it has nothing to collide with. It throws a `BadShape`. */
  $geometry(scale: Vector3, isOnDynamicBody: boolean): Geometry | null;
  $surface(): Surface;
}

/** Rapier's `RigidBodyType`. */
export const Motion = { dynamic: 0, fixed: 1, kinematicByPosition: 2, kinematicByVelocity: 3 } as const;

export interface BodySettings {
  readonly motion: number;
  /** Undefined leaves it to the colliders' densities. */
  readonly mass: number | undefined;
  readonly centerOfMass: Vector3 | null;
  readonly inertia: Vector3 | null;
  /** As Rapier applies them: a step of dt divides the speed by 1 + dt * damping. */
  readonly linearDamping: number;
  readonly angularDamping: number;
  readonly gravityScale: number;
  /** 1 for each axis that is free, and 0 for each that is frozen. Moves go by the world's axes, and turns by its own. */
  readonly freeAxes: Vector3;
  readonly freeTurns: Vector3;
  readonly maxSpeed: number;
  readonly maxSpin: number;
  /** How fast it leaves scenery that a script has moved it into. */
  readonly maxDepenetrationSpeed: number;
  readonly sleepThreshold: number;
  readonly isContinuous: boolean;
  /** 0 for none, 1 to interpolate, 2 to extrapolate. */
  readonly interpolation: number;
  readonly isSimulated: boolean;
  readonly collides: boolean;
  /** Whether a kinematic body reports contacts with kinematic and static ones. */
  readonly reportsAllContacts: boolean;
}

export interface BodyOwner extends Component, LayerOverrides {
  readonly sharedMaterial?: object | null;
  /** Set while its object is active. */
  $body: Body | null;
  $settings(stepLength: number): BodySettings;
}
