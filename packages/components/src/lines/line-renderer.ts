import { engineOf } from '#facade';
import { type AnyVector, type ReadonlyColor, Vector3 } from '#math';
import { bool, builtIn, int, list, vector3 } from '#schema';
import { StrokeRenderer } from './stroke-renderer.js';

/** Draws a band through a list of points. It starts with two. */
export class LineRenderer extends builtIn(StrokeRenderer, {
  name: 'LineRenderer',
  classId: 120,
  disallowMultiple: true,
  properties: {
    positions: list(vector3()).savedAs('m_Positions').notInCSharp().handWritten(),
    positionCount: int().handWritten(),
    /** Whether the points are in world space, and not the object's. */
    useWorldSpace: bool(true),
    /** Whether the last point is joined to the first. */
    loop: bool(),
  },
}) {
  override readonly $points = [new Vector3(), new Vector3(0, 0, 1)];

  /** How many points there are. New ones are at the origin. */
  get positionCount(): number {
    engineOf(this);
    return this.$points.length;
  }
  set positionCount(count: number) {
    if (!(Number.isInteger(count) && count >= 0))
      throw new RangeError(`${this} cannot have ${count} positions. Give a whole number, 0 or more.`);
    while (this.$points.length < count) this.$points.push(new Vector3());
    this.$points.length = count;
    this.$changed();
  }

  /** A copy of all the points. Assigning it sets `positionCount` too. */
  get positions(): Vector3[] {
    engineOf(this);
    return this.$points.map((point) => point.clone());
  }
  set positions(positions: readonly AnyVector[]) {
    this.positionCount = positions.length;
    this.SetPositions(positions);
  }

  /** The older way to set `startWidth` and `endWidth`. */
  SetWidth(startWidth: number, endWidth: number): void {
    Object.assign(this, { startWidth, endWidth });
  }

  /** The older way to set `startColor` and `endColor`. */
  SetColors(startColor: ReadonlyColor, endColor: ReadonlyColor): void {
    Object.assign(this, { startColor, endColor });
  }

  /** The older way to set `positionCount`. */
  SetVertexCount(count: number): void {
    this.positionCount = count;
  }

  override $worldPoints(): readonly Vector3[] {
    const points = this.useWorldSpace
      ? this.$points
      : this.$points.map((point) => this.transform.TransformPoint(point));
    return this.loop && points.length > 2 ? [...points, points[0]] : points;
  }
}
