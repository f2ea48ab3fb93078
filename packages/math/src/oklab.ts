import { Color, type ReadonlyColor } from './color.js';
import { cubeRoot } from './portable/float-precision.js';

/**
 * Blends two sRGB colours in Björn Ottosson's Oklab space. Oklab is a linear map of the cube roots of three cone
 * responses, so blending those roots gives the same colour.
 */
export function blendPerceptually(from: ReadonlyColor, to: ReadonlyColor, t: number): Color {
  const roots = Color.LerpUnclamped(coneRoots(from), coneRoots(to), t);
  const { r: long, g: medium, b: short } = roots.mul(roots).mul(roots);
  return new Color(
    4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
    -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
    -0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short,
  ).gamma;
}

function coneRoots(color: ReadonlyColor): Color {
  const { r, g, b } = color.linear;
  return new Color(
    signedCubeRoot(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b),
    signedCubeRoot(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b),
    signedCubeRoot(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b),
  );
}

function signedCubeRoot(value: number): number {
  return Math.sign(value) * cubeRoot(Math.abs(value));
}
