// Short series for results that are rounded to floats. Each is within 1e-9 of the truth, a sixtieth of a float's step.
import { fromHighWord, highWord } from './float-bits.js';

/** sin(πx). Counting in half turns makes the reduction exact, and the result 0 at every whole `x`. */
export function sinPi(x: number): number {
  const halfTurns = Math.floor(x + 0.5);
  const r = (x - halfTurns) * Math.PI;
  const z = r * r;
  const z2 = z * z;
  const early = 1 - z * (1 / 6) + z2 * (1 / 120 - z * (1 / 5040));
  const late = 1 / 362880 - z * (1 / 39916800) + z2 * (1 / 6227020800);
  // Adding 0 clears a -0.
  return (1 - 2 * (halfTurns & 1)) * r * (early + z2 * z2 * late) + 0;
}

/** cos(πx) */
export function cosPi(x: number): number {
  return sinPi(0.5 - Math.abs(x));
}

/** The angle of the point (x, y) in radians, above -π and up to π. The origin gives 0, and -0 counts as 0. */
export function angleOf(y: number, x: number): number {
  const height = Math.abs(y);
  const width = Math.abs(x);
  const steep = height > width;
  const longer = steep ? height : width;
  const fromAxis = unitAtan((steep ? width : height) / (longer === 0 ? 1 : longer));
  const acute = steep ? Math.PI / 2 - fromAxis : fromAxis;
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** atan(t) for t from 0 to 1. The polynomial meets atan(t) / t at the eleven Chebyshev nodes of t². */
export function unitAtan(t: number): number {
  const z = t * t;
  const z2 = z * z;
  const z4 = z2 * z2;
  const early = 0.999999999554 - z * 0.333333224889 + z2 * (0.199995581004 - z * 0.14278576025);
  const middle = 0.110507712772 - z * 0.087850432871 + z2 * (0.066852815278 - z * 0.043928410863);
  const late = 0.021912945968 - z * 0.007030669515 + z2 * 0.001057607446;
  return t * (early + z4 * (middle + z4 * late));
}

/** The cube root of a finite float that is not negative. */
export function cubeRoot(x: number): number {
  // A third of the exponent is a guess within 6%, and each step of Halley's method cubes the error.
  const guess = fromHighWord(((highWord(x) / 3) | 0) + (682 << 20));
  return x === 0 ? 0 : refineCubeRoot(refineCubeRoot(guess, x), x);
}

function refineCubeRoot(root: number, x: number): number {
  const cube = root * root * root;
  return (root * (cube + 2 * x)) / (2 * cube + x);
}
