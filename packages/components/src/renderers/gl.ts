import { currentEngine } from '#facade';
import { type AnyVector, Color, Matrix4x4, type ReadonlyColor, type ReadonlyMatrix4x4, Vector3 } from '#math';
import { Debug } from '#services';

class Pen {
  mode = 1;
  color: ReadonlyColor = Color.white;
  matrix: ReadonlyMatrix4x4 = Matrix4x4.identity;
  readonly saved: ReadonlyMatrix4x4[] = [];
  points: { readonly at: Vector3; readonly color: ReadonlyColor }[] = [];
}

const pen = () => currentEngine().service(Pen);

/** Lines in world space, which go to `world.drawing.shapes`. Triangles and quads are drawn as their outlines. */
export class GL {
  /** Each two vertices make a line. */
  static readonly LINES = 1;
  /** Each vertex is joined to the one before. */
  static readonly LINE_STRIP = 2;
  /** Each three vertices make a triangle. */
  static readonly TRIANGLES = 4;
  /** Each vertex makes a triangle with the two before. */
  static readonly TRIANGLE_STRIP = 5;
  /** Each four vertices make a quad. */
  static readonly QUADS = 7;

  private constructor() {}

  /** Starts a list of vertices. */
  static Begin(mode: number): void {
    Object.assign(pen(), { mode, color: Color.white, points: [] });
  }

  /** Sets the colour of the next vertices. */
  static Color(color: ReadonlyColor): void {
    pen().color = color.clone();
  }

  /** Adds a vertex. */
  static Vertex(position: AnyVector): void {
    const { points, matrix, color } = pen();
    points.push({ at: matrix.MultiplyPoint3x4(Vector3.from(position)), color });
  }

  /** Adds a vertex. */
  static Vertex3(x: number, y: number, z: number): void {
    GL.Vertex(new Vector3(x, y, z));
  }

  /** Draws the vertices since `Begin`. */
  static End(): void {
    const { mode } = pen();
    const points = pen().points.splice(0);
    const corners = mode === GL.LINES ? 2 : mode === GL.TRIANGLES ? 3 : mode === GL.QUADS ? 4 : Infinity;
    for (const [i, { at, color }] of points.entries()) {
      const corner = i % corners;
      if (corner > 0) Debug.DrawLine(points[i - 1].at, at, color);
      if (corners > 2 && corner === corners - 1) Debug.DrawLine(at, points[i - corner].at, color);
      if (mode === GL.TRIANGLE_STRIP && i > 1) Debug.DrawLine(at, points[i - 2].at, color);
    }
  }

  /** Saves the matrix. */
  static PushMatrix(): void {
    pen().saved.push(pen().matrix);
  }

  /** Goes back to the matrix that was last saved. */
  static PopMatrix(): void {
    pen().matrix = pen().saved.pop() ?? Matrix4x4.identity;
  }

  /** Sets the space of the next vertices. */
  static MultMatrix(matrix: ReadonlyMatrix4x4): void {
    pen().matrix = matrix.clone();
  }
}
