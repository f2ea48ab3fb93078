/* The contact, overlap and cast queries that a Collider2D makes for itself, and a Rigidbody2D for all of its colliders. */
import type { Results } from '#facade';
import { type Vector2Like, Vector3 } from '#math';
import { Arguments } from '../queries/arguments.js';
import { store } from '../queries/results.js';
import { overlaps, placedGeometryOf } from '../queries/search.js';
import { sweepColliders } from '../queries/sweep.js';
import { collisionDataOf, reversed } from '../simulation/contacts.js';
import { mayCollide } from '../simulation/filter.js';
import type { Fixture } from '../simulation/fixture.js';
import { type Touch, touchesOf } from '../simulation/touches.js';
import type { Collider2D } from './collider-2d.js';
import { Collision2D, type ContactPoint2D } from './collision-2d.js';
import { ContactFilter2D, filterOf } from './contact-filter-2d.js';
import { type RaycastHit2D, toRaycastHit2D } from './raycast-hit-2d.js';

/** Where to put results, with or without a filter before it. */
export type MaybeFiltered<T> = [results: Results<T>] | [contactFilter: ContactFilter2D, results: Results<T>];
/** What to look for among the colliders that touch: one of them, those that pass a filter, or any. */
export type TouchQuestion =
  [] | [collider: Collider2D, contactFilter?: ContactFilter2D] | [contactFilter: ContactFilter2D];

export class Surroundings {
  readonly #fixtures: readonly Fixture[];
  readonly #given: Arguments;
  readonly #filter: ContactFilter2D;

  constructor(fixtures: Iterable<Fixture | null>, name: string, values: readonly unknown[]) {
    this.#fixtures = [...fixtures].filter((fixture) => fixture !== null);
    this.#given = new Arguments(name, values);
    const useTriggers = this.#fixtures[0]?.simulation.refresh().settings.queriesHitTriggers ?? true;
    this.#filter = this.#given.any(ContactFilter2D) ?? Object.assign(new ContactFilter2D(), { useTriggers });
  }

  /** As of the last step. */
  isTouching(question: TouchQuestion): boolean {
    const collider = question.find((value) => !(value instanceof ContactFilter2D));
    const isFiltered = question.some((value) => value instanceof ContactFilter2D);
    return (isFiltered ? this.#touches() : touchesOf(this.#fixtures)).some(
      ({ other }) => collider === undefined || other.owner === collider,
    );
  }

  isTouchingLayers(mask: number): boolean {
    return touchesOf(this.#fixtures).some(({ other }) => (mask & (1 << other.layer)) !== 0);
  }

  contactPoints(): number {
    const points = this.#touches().flatMap(({ own, touch }) => pointsOf(own, touch));
    return store(
      points.filter(({ normal }) => !this.#filter.IsFilteringNormalAngle(normal)),
      this.#given.results(),
    );
  }

  contactColliders(): number {
    return store([...new Set(this.#touches().map(({ other }) => other.owner))], this.#given.results());
  }

  overlap(): number {
    const passes = filterOf(this.#filter);
    const found = this.#fixtures.flatMap((own) =>
      overlaps(
        own.simulation,
        placedGeometryOf(own),
        (other) => !this.#fixtures.includes(other) && passes(other) && this.#mayCollide(own, other),
      ),
    );
    return store(
      [...new Set(found)].map(({ owner }) => owner),
      this.#given.results(),
    );
  }

  cast(direction: Vector2Like): number {
    const results = this.#given.results<RaycastHit2D>();
    const reach = this.#given.number('distance', Infinity);
    const passes = filterOf(this.#filter);
    const body = this.#fixtures[0]?.body;
    const heading = new Vector3(direction.x, direction.y, 0);
    const hits = sweepColliders(
      this.#fixtures,
      heading,
      reach,
      (other) => !(body && other.body === body) && passes(other),
    );
    const kept = hits.filter(({ normal }) => !this.#filter.IsFilteringNormalAngle(normal));
    return store(
      kept.map((hit) => toRaycastHit2D(hit, reach)),
      results,
    );
  }

  /** A filter's own layers take the place of the collision matrix. */
  #mayCollide(own: Fixture, other: Fixture): boolean {
    return this.#filter.useLayerMask || mayCollide(own, other);
  }

  #touches() {
    const filter = this.#filter;
    const passes = filterOf(filter);
    return touchesOf(this.#fixtures).filter(
      ({ own, other, touch }) =>
        passes(other) &&
        (!filter.useNormalAngle || pointsOf(own, touch).some(({ normal }) => !filter.IsFilteringNormalAngle(normal))),
    );
  }
}

function pointsOf(own: Fixture, touch: Touch): ContactPoint2D[] {
  const data = collisionDataOf(touch, !touch.isTrigger);
  return new Collision2D(own === touch.first ? data : reversed(data)).contacts;
}
