import type { Vector2Like } from '#math';
import type { LayerMaskLike } from '../queries/results.js';
import type { Collider2D } from './collider-2d.js';
import type { ContactPoint2D } from './collision-2d.js';
import type { RaycastHit2D } from './raycast-hit-2d.js';
import type { MaybeFiltered, Surroundings, TouchQuestion } from './surroundings.js';

/** The queries that a Collider2D makes for itself, and a Rigidbody2D for all of its colliders. */
export abstract class OwnQueries {
  /** Whether it touched a collider, or any that passes a filter, in the last step. */
  IsTouching(...question: TouchQuestion): boolean {
    return this.$around('IsTouching', question).isTouching(question);
  }

  /** Whether it touched a collider of these layers in the last step. */
  IsTouchingLayers(layerMask: LayerMaskLike = -1): boolean {
    return this.$around('IsTouchingLayers', []).isTouchingLayers(Number(layerMask));
  }

  /** The points at which it touched others in the last step. Gives their number. */
  GetContacts(...query: MaybeFiltered<ContactPoint2D>): number {
    return this.$around('GetContacts', query).contactPoints();
  }

  /** The colliders that it touched in the last step: Unity's other `GetContacts`. Gives their number. */
  GetContactColliders(...query: MaybeFiltered<Collider2D>): number {
    return this.$around('GetContactColliders', query).contactColliders();
  }

  /** The colliders that it overlaps now. Gives their number. */
  Overlap(...query: MaybeFiltered<Collider2D>): number {
    return this.$around('Overlap', query).overlap();
  }

  /** `Overlap`, as it was called before Unity 6. */
  OverlapCollider(...query: MaybeFiltered<Collider2D>): number {
    return this.Overlap(...query);
  }

  /** What it would hit on a move, its own body's colliders aside, nearest first. Gives the number of hits. */
  Cast(direction: Vector2Like, ...query: [...MaybeFiltered<RaycastHit2D>, distance?: number]): number {
    return this.$around('Cast', query).cast(direction);
  }

  abstract $around(query: string, values: readonly unknown[]): Surroundings;
}

/** A subclass with the methods of OwnQueries. The two that need them have different bases. */
export function withOwnQueries<Base extends abstract new () => object>(
  base: Base,
): Omit<Base, 'prototype'> & (abstract new () => InstanceType<Base> & OwnQueries) {
  const type = class extends (base as unknown as new () => object) {};
  const { constructor: _, ...methods } = Object.getOwnPropertyDescriptors(OwnQueries.prototype);
  Object.defineProperties(type.prototype, methods as PropertyDescriptorMap);
  return type as never;
}
