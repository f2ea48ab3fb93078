import { SpriteRenderer } from '#components';
import { type ReadonlyBounds, type ReadonlyVector2, Vector2, Vector3 } from '#math';
import { bool, builtIn, choice, float, vector2 } from '#schema';
import { amount } from '../checks.js';
import { rapier2D } from '../rapier.js';
import { absolute, checkSizes, type Geometry, roundGeometry } from '../simulation/geometry.js';
import { Collider2D } from './collider-2d.js';
import { CapsuleDirection2D } from './enums.js';
import { capsuleOf, rectangleOf } from './shapes.js';

/** As in Unity, a collider that is added to a sprite starts at its size. */
export function spriteBounds(collider: Collider2D): ReadonlyBounds | undefined {
  const bounds = collider.GetComponent(SpriteRenderer)?.localBounds;
  return bounds && bounds.size.x * bounds.size.y > 0 ? bounds : undefined;
}

function scaledSize(size: ReadonlyVector2, scale: Vector3): Vector3 {
  const scaled = absolute(Vector3.Scale(Vector3.from(size), scale));
  checkSizes('size', scaled.x, scaled.y);
  return scaled;
}

/** A rectangle. */
export class BoxCollider2D extends builtIn(Collider2D, {
  name: 'BoxCollider2D',
  classId: 61,
  columns: 'first',
  properties: {
    /** Its size, in local space. */
    size: vector2(Vector2.one),
    /** Whether it follows the size of a tiled sprite. */
    autoTiling: bool().omitDefault().noEffect(),
    /** Adds a rim with round corners, which no scale changes. */
    edgeRadius: amount(0),
  },
}) {
  $added(): void {
    const bounds = spriteBounds(this);
    if (bounds) Object.assign(this, { offset: bounds.center, size: bounds.size });
  }

  override $geometry(scale: Vector3): Geometry {
    return rectangleOf(this.$placed(Vector2.zero, scale), scaledSize(this.size, scale), this.edgeRadius);
  }
}

/** A circle. It grows by the larger of its transform's two scales. */
export class CircleCollider2D extends builtIn(Collider2D, {
  name: 'CircleCollider2D',
  classId: 58,
  columns: 'first',
  properties: {
    /** Its radius, in local space. */
    radius: float(0.5),
  },
}) {
  $added(): void {
    const bounds = spriteBounds(this);
    if (bounds) Object.assign(this, { offset: bounds.center, radius: Math.max(bounds.extents.x, bounds.extents.y) });
  }

  override $geometry(scale: Vector3): Geometry {
    const radius = Math.abs(this.radius) * Math.max(Math.abs(scale.x), Math.abs(scale.y));
    checkSizes('radius', radius);
    return roundGeometry(rapier2D(), this.$placed(Vector2.zero, scale), radius);
  }
}

/** A rectangle with two round ends. */
export class CapsuleCollider2D extends builtIn(Collider2D, {
  name: 'CapsuleCollider2D',
  classId: 70,
  columns: 'first',
  properties: {
    /** The size of the box that it fills, in local space. */
    size: vector2(new Vector2(0.5, 1)),
    /** The axis of its length. */
    direction: choice(CapsuleDirection2D),
  },
}) {
  $added(): void {
    const bounds = spriteBounds(this);
    if (bounds) Object.assign(this, { offset: bounds.center, size: bounds.size });
  }

  override $geometry(scale: Vector3): Geometry {
    return capsuleOf(this.$placed(Vector2.zero, scale), scaledSize(this.size, scale), this.direction);
  }
}
