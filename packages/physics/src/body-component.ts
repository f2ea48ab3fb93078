import { Component, engineOf } from '#facade';
import type { Vector3 } from '#math';
import { builtIn, float } from '#schema';
import { amount, layerOverrides } from './checks.js';
import { currentBody } from './simulation/attachment.js';
import type { Body } from './simulation/body.js';
import { type BodySettings, beforeScripts } from './simulation/owners.js';

/** What Rigidbody and Rigidbody2D share. As in Unity, an object has one of the two at most. */
export abstract class BodyComponent extends builtIn(Component, {
  name: 'BodyComponent',
  disallowMultiple: true,
  properties: {
    ...layerOverrides,
    /** How quickly it slows. A step of dt multiplies its speed by 1 - dt * this in 3D, and divides it by 1 + dt * this in 2D. */
    linearDamping: amount(0).savedAs('m_LinearDamping', 'm_LinearDrag', 'm_Drag'),
    /** The same for its spin. */
    angularDamping: amount(0.05).savedAs('m_AngularDamping', 'm_AngularDrag'),
    /** `linearDamping`, as it was called before Unity 6. */
    drag: float().sameAs('linearDamping'),
    /** `angularDamping`, as it was called before Unity 6. */
    angularDrag: float().sameAs('angularDamping'),
  },
  fields: { $centerOfMass: null, $inertia: null },
}) {
  /** @internal */
  static readonly executionOrder = beforeScripts - 1;

  /** Null while it follows from the colliders. */
  declare $centerOfMass: Vector3 | null;
  /** Null while it follows from the colliders. */
  declare $inertia: Vector3 | null;
  $body: Body | null = null;
  static readonly $notState = ['$body'];

  get $extraState(): object | undefined {
    return this.$body?.state;
  }

  /** Whether it has come to rest, and so costs nothing. */
  IsSleeping(): boolean {
    return currentBody(this)?.isAsleep ?? true;
  }

  /** Stops it until something disturbs it. */
  Sleep(): void {
    currentBody(this)?.sleep();
  }

  /** Ends its sleep. */
  WakeUp(): void {
    currentBody(this)?.wake();
  }

  abstract $settings(stepLength: number): BodySettings;

  $changed(property = ''): void {
    engineOf(this);
    this.$body?.configure();
    if (property in layerOverrides || property === 'sharedMaterial') this.$body?.rebuildFixtures();
  }

  /** @internal */
  OnDisable(): void {
    const body = this.$body;
    this.$body = null;
    body?.dispose();
  }
}
