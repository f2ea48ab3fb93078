import { type ReadonlyBounds, Vector2, type Vector2Like } from '#math';
import { builtIn } from '#schema';
import { Collider2D } from './collider-2d.js';

/**
 * Stands for the colliders of its body that are `usedByComposite`, and decides their `isTrigger` and their material. They
 * keep their shapes, and messages and queries name them.
 */
export class CompositeCollider2D extends builtIn(Collider2D, {
  name: 'CompositeCollider2D',
  classId: 66,
}) {
  /** The box round its members. */
  override get bounds(): ReadonlyBounds {
    const [first = super.bounds, ...others] = this.#members.map(({ bounds }) => bounds);
    const whole = first.clone();
    for (const bounds of others) whole.Encapsulate(bounds);
    return whole;
  }

  /** Whether a point in world space is inside a member. */
  override OverlapPoint(point: Vector2Like): boolean {
    return this.#members.some((member) => member.OverlapPoint(point));
  }

  /** The point of its members that is nearest to a position. */
  override ClosestPoint(position: Vector2Like): Vector2 {
    const points = this.#members.map((member) => member.ClosestPoint(position));
    const distance = (point: Vector2) => Vector2.Distance(point, position);
    return points.sort((a, b) => distance(a) - distance(b))[0] ?? Vector2.from(position);
  }

  /** Does nothing: a change of a member counts from the next query or step. */
  GenerateGeometry(): void {}

  override get $isComposite(): boolean {
    return true;
  }

  override $changed(): void {
    this.attachedRigidbody?.$body?.rebuildFixtures();
  }

  /** @internal */
  override OnEnable(): void {
    super.OnEnable();
    this.$changed();
  }

  /** @internal */
  override OnDisable(): void {
    super.OnDisable();
    this.$changed();
  }

  get #members(): Collider2D[] {
    return this.GetComponentsInChildren(Collider2D).filter((other) => other.enabled && other.$composite === this);
  }
}
