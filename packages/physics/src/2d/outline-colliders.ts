import { describeValue } from '#ecs-core';
import { deliver, engineOf, type Results } from '#facade';
import { cos, type ReadonlyVector2, sin, Vector2, type Vector2Like, type Vector3 } from '#math';
import { bool, builtIn, int, list, vector2 } from '#schema';
import { amount } from '../checks.js';
import { BadShape, type Geometry } from '../simulation/geometry.js';
import { Collider2D } from './collider-2d.js';
import { convexPiecesOf } from './convex-pieces.js';
import { checkPoints, lineOf, solidOf } from './shapes.js';
import { spriteBounds } from './simple-colliders-2d.js';

type Path = readonly ReadonlyVector2[];

const pointList = list(vector2());

function pathFrom(collider: Collider2D, points: Iterable<Vector2Like>): Path {
  engineOf(collider);
  const path = pointList.accept(points);
  if (path) return path;
  throw new TypeError(`The points of ${collider} cannot be ${describeValue(points)}. Give it ${pointList.expected()}.`);
}

/** Copies of the points; also in `results`, if given. */
function copiesOf(path: Path, results?: Results<Vector2>): Vector2[] {
  const copies = path.map(Vector2.from);
  if (Array.isArray(results)) results.splice(0, results.length, ...copies);
  return deliver(copies, results);
}

function regularPolygon(sides: number, scale: Vector2Like, offset: Vector2Like): Path {
  return Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return new Vector2(offset.x - sin(angle) * scale.x, offset.y + cos(angle) * scale.y);
  });
}

/** The area within closed paths, convex or not. A path within another is a hole. It starts as a pentagon, or as its sprite's rectangle. */
export class PolygonCollider2D extends builtIn(Collider2D, {
  name: 'PolygonCollider2D',
  classId: 60,
  columns: 'first',
  properties: {
    /** Whether it follows the size of a tiled sprite. */
    autoTiling: bool().omitDefault().noEffect(),
    points: pointList.handWritten(),
    pathCount: int().handWritten(),
  },
  fields: { $paths: [regularPolygon(5, Vector2.one, Vector2.zero)] },
}) {
  declare $paths: readonly Path[];

  /** The first path, as a copy. */
  get points(): Vector2[] {
    return this.pathCount > 0 ? this.GetPath(0) : [];
  }
  set points(points: Iterable<Vector2Like>) {
    this.SetPath(0, points);
  }

  /** How many paths it has. New ones are empty. */
  get pathCount(): number {
    engineOf(this);
    return this.$paths.length;
  }
  set pathCount(count: number) {
    if (!Number.isInteger(count) || count < 0 || count > 1e6)
      throw new RangeError(
        `${this} cannot have ${describeValue(count)} paths. Give a whole number from 0 to a million.`,
      );
    this.#setPaths(Array.from({ length: count }, (_, index) => this.$paths[index] ?? []));
  }

  /** A copy of a path; also in `points`, if given. */
  GetPath(index: number, points?: Results<Vector2>): Vector2[] {
    return copiesOf(this.$paths[this.#checkIndex(index, this.pathCount)], points);
  }

  /** Replaces a path, or adds one after the last. */
  SetPath(index: number, points: Iterable<Vector2Like>): void {
    this.#setPaths(this.$paths.toSpliced(this.#checkIndex(index, this.pathCount + 1), 1, pathFrom(this, points)));
  }

  /** How many points its paths have together. */
  GetTotalPointCount(): number {
    engineOf(this);
    return this.$paths.flat().length;
  }

  /** Makes it a regular polygon with a corner at the top. */
  CreatePrimitive(sides: number, scale: Vector2Like = Vector2.one, offset: Vector2Like = Vector2.zero): void {
    if (!Number.isInteger(sides) || sides < 3 || sides > 1e4)
      throw new RangeError(`${this} cannot have ${describeValue(sides)} sides. Give a whole number from 3 to 10,000.`);
    this.#setPaths([regularPolygon(sides, scale, offset)]);
  }

  $added(): void {
    const bounds = spriteBounds(this);
    if (!bounds) return;
    const { min, max } = bounds;
    this.points = [min, new Vector2(max.x, min.y), max, new Vector2(min.x, max.y)];
  }

  override $geometry(scale: Vector3): Geometry | null {
    const paths = this.$paths
      .filter(({ length }) => length > 0)
      .map((path) => path.map((point) => this.$placed(point, scale)));
    if (paths.length === 0) return null;
    checkPoints(paths.flat());
    const pieces = convexPiecesOf(paths);
    if (pieces.length > 0) return solidOf(pieces);
    throw new BadShape(
      'its paths, scaled, enclose nothing. Give it three points or more that are not on one line, and a scale other than 0.',
    );
  }

  #checkIndex(index: number, count: number): number {
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw new RangeError(`${this} has no path ${describeValue(index)}. Raise its pathCount, ${this.pathCount}, first.`);
  }

  #setPaths(paths: readonly Path[]): void {
    engineOf(this);
    this.$paths = paths;
    this.$changed();
  }
}

/** A line through points, which has no inside. */
export class EdgeCollider2D extends builtIn(Collider2D, {
  name: 'EdgeCollider2D',
  classId: 68,
  columns: 'first',
  properties: {
    points: pointList.savedAs('m_Points').handWritten(),
    /** Gives the line a thickness of twice this, which no scale changes. */
    edgeRadius: amount(0),
  },
  fields: { $points: [new Vector2(-0.5, 0), new Vector2(0.5, 0)] },
}) {
  declare $points: Path;

  /** Its points, in local space, as a copy. */
  get points(): Vector2[] {
    engineOf(this);
    return copiesOf(this.$points);
  }
  set points(points: Iterable<Vector2Like>) {
    this.$points = pathFrom(this, points);
    this.$changed();
  }

  /** How many points it has. */
  get pointCount(): number {
    engineOf(this);
    return this.$points.length;
  }

  /** One fewer than that. */
  get edgeCount(): number {
    return Math.max(this.pointCount - 1, 0);
  }

  /** Puts its points in a list, and gives their number. */
  GetPoints(points: Results<Vector2>): number {
    return copiesOf(this.points, points).length;
  }

  /** Takes new points, if there are two or more, and returns whether it did. */
  SetPoints(points: Iterable<Vector2Like>): boolean {
    const path = pathFrom(this, points);
    if (path.length >= 2) this.points = path;
    return path.length >= 2;
  }

  override $geometry(scale: Vector3): Geometry | null {
    if (this.$points.length === 0) return null;
    const placed = this.$points.map((point) => this.$placed(point, scale));
    checkPoints(placed);
    const points = placed.filter((point, i) => i === 0 || !point.equals(placed[i - 1]));
    if (points.length >= 2) return lineOf(points, this.edgeRadius);
    throw new BadShape(
      'its line, scaled, has no length. Give it two different points or more, and a scale other than 0.',
    );
  }
}
