import type { Component, GameObject, Results, Transform } from '#facade';
import { store } from './queries/results.js';
import type { CollisionData } from './simulation/contacts.js';

/** What Collision and Collision2D share. */
export abstract class CollisionBase<Collider extends Component, Body extends Component, Point> {
  readonly #data: CollisionData;

  /** @internal */
  constructor(data: CollisionData) {
    this.#data = data;
  }

  get $data(): CollisionData {
    return this.#data;
  }

  /** The collider that was hit. */
  get collider(): Collider {
    return this.#data.otherCollider as Component as Collider;
  }

  /** Its body, or null. */
  get rigidbody(): Body | null {
    return this.#data.otherBody as Component as Body | null;
  }

  /** The object of the body that was hit, or else of the collider. */
  get gameObject(): GameObject {
    return (this.rigidbody ?? this.collider).gameObject;
  }

  /** That object's transform. */
  get transform(): Transform {
    return this.gameObject.transform;
  }

  /** How many points touch. An Exit has none. */
  get contactCount(): number {
    return this.#data.contacts.length;
  }

  /** The points, in a new array. */
  get contacts(): Point[] {
    return this.#data.contacts.map((_, index) => this.GetContact(index));
  }

  /** One of the points. */
  abstract GetContact(index: number): Point;

  /** Puts the points in `contacts`, as far as an array's length goes, and gives their number. */
  GetContacts(contacts: Results<Point>): number {
    return store(this.contacts, contacts);
  }
}
