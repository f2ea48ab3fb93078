import { currentEngine } from '#facade';
import {
  type AnyVector,
  Color,
  Matrix4x4,
  Quaternion,
  type ReadonlyColor,
  type ReadonlyMatrix4x4,
  type ReadonlyRay,
  Vector3,
} from '#math';
import { Drawing, lineBetween } from './drawing.js';

/** Records shapes for one frame in `world.drawing.shapes`, while that is enabled. Call it from OnDrawGizmos. */
export class Gizmos {
  private constructor() {}

  /** The colour of the next shapes. Each callback starts with white. */
  static get color(): ReadonlyColor {
    return drawing().pen.color?.clone() ?? Color.white;
  }
  static set color(color: ReadonlyColor) {
    drawing().pen.color = color.clone();
  }

  /** The space of the next shapes. Each callback starts with the identity. */
  static get matrix(): ReadonlyMatrix4x4 {
    return drawing().pen.matrix?.clone() ?? Matrix4x4.identity;
  }
  static set matrix(matrix: ReadonlyMatrix4x4) {
    drawing().pen.matrix = matrix.clone();
  }

  /** Draws a line. */
  static DrawLine(from: AnyVector, to: AnyVector): void {
    if (!drawing().enabled) return;
    const { matrix, color } = Gizmos;
    drawing().add(lineBetween(matrix.MultiplyPoint(Vector3.from(from)), matrix.MultiplyPoint(Vector3.from(to)), color));
  }

  /** Draws a line between each pair of points. */
  static DrawLineList(points: readonly AnyVector[]): void {
    if (points.length % 2 !== 0) {
      throw new RangeError(`Gizmos.DrawLineList got ${points.length} points. Give it two for each line.`);
    }
    for (let i = 0; i < points.length; i += 2) Gizmos.DrawLine(points[i], points[i + 1]);
  }

  /** Draws lines from each point to the next, and back to the first if `looped`. */
  static DrawLineStrip(points: readonly AnyVector[], looped: boolean): void {
    for (let i = 1; i < points.length; i++) Gizmos.DrawLine(points[i - 1], points[i]);
    if (looped && points.length > 2) Gizmos.DrawLine(points[points.length - 1], points[0]);
  }

  /** Draws the first unit of a ray. */
  static DrawRay(ray: ReadonlyRay): void;
  /** Draws a line from `from` to `from + direction`. */
  static DrawRay(from: AnyVector, direction: AnyVector): void;
  static DrawRay(start: ReadonlyRay | AnyVector, direction?: AnyVector): void {
    const [from, offset] = 'origin' in start ? [start.origin, start.direction] : [start, direction as AnyVector];
    Gizmos.DrawLine(from, Vector3.from(from).add(Vector3.from(offset)));
  }

  /** Draws a solid box. */
  static DrawCube(center: AnyVector, size: AnyVector): void {
    addSolid('cube', false, center, size);
  }

  /** Draws the edges of a box. */
  static DrawWireCube(center: AnyVector, size: AnyVector): void {
    addSolid('cube', true, center, size);
  }

  /** Draws a solid sphere. */
  static DrawSphere(center: AnyVector, radius: number): void {
    addSolid('sphere', false, center, new Vector3(radius, radius, radius));
  }

  /** Draws the outline of a sphere. */
  static DrawWireSphere(center: AnyVector, radius: number): void {
    addSolid('sphere', true, center, new Vector3(radius, radius, radius));
  }
}

function drawing(): Drawing {
  return currentEngine().service(Drawing);
}

function addSolid(kind: 'cube' | 'sphere', wire: boolean, center: AnyVector, size: AnyVector): void {
  if (!drawing().enabled) return;
  const matrix = Gizmos.matrix.mul(Matrix4x4.TRS(Vector3.from(center), Quaternion.identity, Vector3.from(size)));
  drawing().add({ kind, matrix, color: Gizmos.color, wire });
}
