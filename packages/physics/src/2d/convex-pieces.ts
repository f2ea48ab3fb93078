/*
 * Cuts an outline into convex pieces, exactly. Rapier's own decomposition is an approximation on a grid.
 *
 * Level lines through every vertex and crossing cut the plane into bands. Within a band, the edges bound trapezoids,
 * inside and outside by turns, which also makes a path within another a hole. A trapezoid then joins the piece below
 * it, if they share a side and the result is convex. All of this is done in doubles.
 */
import { Vector3, WideVector } from '#math';

interface Edge {
  readonly low: WideVector;
  readonly high: WideVector;
}

/** Its two sides, from the bottom up. */
interface Piece {
  readonly left: WideVector[];
  readonly right: WideVector[];
}

const tolerance = 1e-7;
/** In radians. Points on one line bend by less than this once they are rounded to floats. */
const straight = 1e-5;

function pointAt({ low, high }: Edge, y: number): WideVector {
  return new WideVector(low.x + ((high.x - low.x) * (y - low.y)) / (high.y - low.y), y, 0);
}

/** The height at which two edges cross, if they do. */
function crossingOf(a: Edge, b: Edge): number[] {
  const [bottom, top] = [Math.max(a.low.y, b.low.y), Math.min(a.high.y, b.high.y)];
  if (bottom >= top) return [];
  const [below, above] = [bottom, top].map((y) => pointAt(a, y).x - pointAt(b, y).x);
  return below * above < -(tolerance ** 2) ? [bottom + ((top - bottom) * below) / (below - above)] : [];
}

/** Positive where a side, going on to `next`, bends to the left. */
function bendOf(side: readonly WideVector[], next: WideVector): number {
  const [before, last] = side.slice(-2);
  return last.sub(before).normalized.cross(next.sub(last).normalized).z;
}

function extend(side: WideVector[], next: WideVector): void {
  if (Math.abs(bendOf(side, next)) <= straight) side.pop();
  side.push(next);
}

/** Each piece is anticlockwise. Slivers with no area are left out. */
export function convexPiecesOf(outlines: readonly (readonly Vector3[])[]): Vector3[][] {
  const paths = outlines.map((outline) => outline.map(WideVector.from));
  const edges = paths
    .flatMap((path) => path.map((start, i) => [start, path[(i + 1) % path.length]].sort((a, b) => a.y - b.y)))
    .flatMap(([low, high]): Edge[] => (low.y < high.y ? [{ low, high }] : []));
  const crossings = edges.flatMap((edge, i) => edges.slice(0, i).flatMap((other) => crossingOf(edge, other)));
  const levels = [...new Set([...paths.flat().map(({ y }) => y), ...crossings])].sort((a, b) => a - b);
  const pieces: Piece[] = [];
  let open: Piece[] = [];
  for (let band = 1; band < levels.length; band++) {
    const [bottom, top] = [levels[band - 1], levels[band]];
    if (top - bottom <= tolerance) continue;
    const sides = edges
      .filter(({ low, high }) => low.y <= bottom && high.y >= top)
      .map((edge) => [pointAt(edge, bottom), pointAt(edge, top)])
      .sort((a, b) => a[0].x + a[1].x - b[0].x - b[1].x);
    const below = open;
    open = [];
    for (let i = 1; i < sides.length; i += 2) {
      const [left, right] = [sides[i - 1], sides[i]];
      const piece = below.find((lower) => continues(lower, left, right));
      if (piece) {
        extend(piece.left, left[1]);
        extend(piece.right, right[1]);
      } else pieces.push({ left, right });
      open.push(piece ?? pieces[pieces.length - 1]);
    }
  }
  return pieces.map(outlineOf).filter(hasArea);
}

function continues(piece: Piece, left: WideVector[], right: WideVector[]): boolean {
  const meets = (side: WideVector[], start: WideVector) => isSame(side[side.length - 1], start);
  const isJoined = meets(piece.left, left[0]) && meets(piece.right, right[0]) && !isSame(left[0], right[0]);
  return isJoined && bendOf(piece.left, left[1]) <= straight && bendOf(piece.right, right[1]) >= -straight;
}

function isSame(a: WideVector, b: WideVector): boolean {
  return Vector3.from(a).equals(b);
}

function outlineOf({ left, right }: Piece): Vector3[] {
  const ring = [...right, ...left.toReversed()].map(Vector3.from);
  return ring.filter((point, i) => !point.equals(ring[(i + 1) % ring.length]));
}

/** Whether it is still more than a line in float32. */
function hasArea(outline: Vector3[]): boolean {
  const ring = outline.map(WideVector.from);
  const doubleArea = ring.reduce((sum, point, i) => sum + point.cross(ring[(i + 1) % ring.length]).z, 0);
  const around = ring.reduce((sum, point, i) => sum + point.sub(ring[(i + 1) % ring.length]).magnitude, 0);
  return ring.length >= 3 && doubleArea > 1e-5 * around;
}
