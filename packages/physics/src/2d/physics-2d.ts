import type { Results } from '#facade';
import type { ReadonlyRay, Vector2Like } from '#math';
import type { LayerMaskLike } from '../queries/results.js';
import type { Collider2D } from './collider-2d.js';
import type { ContactFilter2D } from './contact-filter-2d.js';
import type { CapsuleDirection2D } from './enums.js';
import { Physics2DControl } from './physics-2d-control.js';
import { Query2D } from './query-2d.js';
import { RaycastHit2D } from './raycast-hit-2d.js';

/** Which colliders a query may find: by layer, and by the z of their transforms. */
type Among = [layerMask?: LayerMaskLike, minDepth?: number, maxDepth?: number];
/** How far a cast goes, without end unless said, and what it may find. */
type Within = [distance?: number, ...Among];
/** A filter, and where to put all that passes it. */
type Filtered<T> = [contactFilter: ContactFilter2D, results: Results<T>];
/** A line between two points. */
type Line = [start: Vector2Like, end: Vector2Like];

/** The arguments that give each shape. */
interface Shapes {
  /** A point. */
  Point: [point: Vector2Like];
  /** A circle. */
  Circle: [center: Vector2Like, radius: number];
  /** A box, turned by degrees. */
  Box: [center: Vector2Like, size: Vector2Like, angle: number];
  /** A capsule, turned by degrees. */
  Capsule: [center: Vector2Like, size: Vector2Like, capsuleDirection: CapsuleDirection2D, angle: number];
  /** An upright box, by two opposite corners. */
  Area: [pointA: Vector2Like, pointB: Vector2Like];
}
/** The name of a shape. */
type Shape = keyof Shapes;
/** A shape, and where it is cast to. */
type Path<S extends Shape> = [...Shapes[S], direction: Vector2Like];

/** The two forms of a cast. */
interface Cast<S extends Shape> {
  /** The nearest hit. */
  (...query: [...Path<S>, ...Within]): RaycastHit2D;
  /** All that pass a filter. */
  (...query: [...Path<S>, ...Filtered<RaycastHit2D>, distance?: number]): number;
}

/** The two forms of an overlap. */
interface Overlap<S extends Shape> {
  /** The collider with the lowest z, or null. */
  (...query: [...Shapes[S], ...Among]): Collider2D | null;
  /** All that pass a filter. */
  (...query: [...Shapes[S], ...Filtered<Collider2D>]): number;
}

function cast<S extends Shape>(name: string, shape: S) {
  return ((...query: unknown[]) => new Query2D(name, query).cast(shape)) as Cast<S>;
}

function castAll<S extends Shape>(name: string, shape: S) {
  return (...query: [...Path<S>, ...Within]) => new Query2D(name, query).castAll(shape);
}

function castInto<S extends Shape>(name: string, shape: S) {
  return (...query: [...Path<S>, results: Results<RaycastHit2D>, ...Within]) =>
    new Query2D(name, query).castInto(shape);
}

function overlap<S extends Shape>(name: string, shape: S) {
  return ((...query: unknown[]) => new Query2D(name, query).overlap(shape)) as Overlap<S>;
}

function overlapAll<S extends Shape>(name: string, shape: S) {
  return (...query: [...Shapes[S], ...Among]) => new Query2D(name, query).overlapAll(shape);
}

function overlapInto<S extends Shape>(name: string, shape: S) {
  return (...query: [...Shapes[S], results: Results<Collider2D>, ...Among]) =>
    new Query2D(name, query).overlapInto(shape);
}

/**
 * Queries and settings of the current world's 2D physics. A cast that misses gives a hit whose `collider` is null.
 * The forms that take `results` fill an array as far as its length goes, or a List, and give the number of results.
 */
export class Physics2D extends Physics2DControl {
  private constructor() {
    super();
  }

  /** The nearest hit of a ray. */
  static Raycast = cast('Raycast', 'Point');

  /** A hit for each collider in the way of a ray, nearest first. */
  static RaycastAll = castAll('RaycastAll', 'Point');

  /** `RaycastAll` into an array. */
  static RaycastNonAlloc = castInto('RaycastNonAlloc', 'Point');

  /** The nearest hit of a line. */
  static Linecast(...query: [...Line, ...Among]): RaycastHit2D;
  /** All that pass a filter. */
  static Linecast(...query: [...Line, ...Filtered<RaycastHit2D>]): number;
  static Linecast(...query: unknown[]): RaycastHit2D | number {
    return new Query2D('Linecast', query).cast('Line');
  }

  /** A hit for each collider in the way of a line, nearest first. */
  static LinecastAll(...query: [...Line, ...Among]): RaycastHit2D[] {
    return new Query2D('LinecastAll', query).castAll('Line');
  }

  /** `LinecastAll` into an array. */
  static LinecastNonAlloc(...query: [...Line, results: Results<RaycastHit2D>, ...Among]): number {
    return new Query2D('LinecastNonAlloc', query).castInto('Line');
  }

  /** The nearest hit of a moving circle. */
  static CircleCast = cast('CircleCast', 'Circle');

  /** A hit for each collider in the way of a moving circle, nearest first. */
  static CircleCastAll = castAll('CircleCastAll', 'Circle');

  /** `CircleCastAll` into an array. */
  static CircleCastNonAlloc = castInto('CircleCastNonAlloc', 'Circle');

  /** The nearest hit of a moving box. */
  static BoxCast = cast('BoxCast', 'Box');

  /** A hit for each collider in the way of a moving box, nearest first. */
  static BoxCastAll = castAll('BoxCastAll', 'Box');

  /** `BoxCastAll` into an array. */
  static BoxCastNonAlloc = castInto('BoxCastNonAlloc', 'Box');

  /** The nearest hit of a moving capsule. */
  static CapsuleCast = cast('CapsuleCast', 'Capsule');

  /** A hit for each collider in the way of a moving capsule, nearest first. */
  static CapsuleCastAll = castAll('CapsuleCastAll', 'Capsule');

  /** `CapsuleCastAll` into an array. */
  static CapsuleCastNonAlloc = castInto('CapsuleCastNonAlloc', 'Capsule');

  /** The collider with the lowest z that touches a point, or null. */
  static OverlapPoint = overlap('OverlapPoint', 'Point');

  /** The colliders that touch a point, by z and then oldest first. */
  static OverlapPointAll = overlapAll('OverlapPointAll', 'Point');

  /** `OverlapPointAll` into an array. */
  static OverlapPointNonAlloc = overlapInto('OverlapPointNonAlloc', 'Point');

  /** The collider with the lowest z that touches a circle, or null. */
  static OverlapCircle = overlap('OverlapCircle', 'Circle');

  /** The colliders that touch a circle, by z and then oldest first. */
  static OverlapCircleAll = overlapAll('OverlapCircleAll', 'Circle');

  /** `OverlapCircleAll` into an array. */
  static OverlapCircleNonAlloc = overlapInto('OverlapCircleNonAlloc', 'Circle');

  /** The collider with the lowest z that touches a box, or null. */
  static OverlapBox = overlap('OverlapBox', 'Box');

  /** The colliders that touch a box, by z and then oldest first. */
  static OverlapBoxAll = overlapAll('OverlapBoxAll', 'Box');

  /** `OverlapBoxAll` into an array. */
  static OverlapBoxNonAlloc = overlapInto('OverlapBoxNonAlloc', 'Box');

  /** The collider with the lowest z that touches an area, or null. */
  static OverlapArea = overlap('OverlapArea', 'Area');

  /** The colliders that touch an area, by z and then oldest first. */
  static OverlapAreaAll = overlapAll('OverlapAreaAll', 'Area');

  /** `OverlapAreaAll` into an array. */
  static OverlapAreaNonAlloc = overlapInto('OverlapAreaNonAlloc', 'Area');

  /** The collider with the lowest z that touches a capsule, or null. */
  static OverlapCapsule = overlap('OverlapCapsule', 'Capsule');

  /** The colliders that touch a capsule, by z and then oldest first. */
  static OverlapCapsuleAll = overlapAll('OverlapCapsuleAll', 'Capsule');

  /** `OverlapCapsuleAll` into an array. */
  static OverlapCapsuleNonAlloc = overlapInto('OverlapCapsuleNonAlloc', 'Capsule');

  /** The nearest collider that a ray in 3D pierces, each lying at its own z. */
  static GetRayIntersection(...query: [ray: ReadonlyRay, distance?: number, layerMask?: LayerMaskLike]): RaycastHit2D {
    return new Query2D('GetRayIntersection', query).pierce()[0] ?? new RaycastHit2D();
  }

  /** All that a ray in 3D pierces, nearest first. */
  static GetRayIntersectionAll(
    ...query: [ray: ReadonlyRay, distance?: number, layerMask?: LayerMaskLike]
  ): RaycastHit2D[] {
    return new Query2D('GetRayIntersectionAll', query).pierce();
  }
}
