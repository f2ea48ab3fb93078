// The pattern of `Mathf.PerlinNoise`, which the twin must share to end in the same state.

const D = Math.SQRT1_2;
const SLOPE_X = new Float64Array([1, D, 0, -D, -1, -D, 0, D]);
const SLOPE_Y = new Float64Array([0, D, 1, D, 0, -D, -1, -D]);

function slopeAt(column, row) {
  const hash = Math.imul(0x2545f491 ^ ((column & 255) | ((row & 255) << 8)), 0x9e3779b1);
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 29;
}

/** Reads x and y from `sample`, and writes the noise after them, so that no number is boxed. */
export function perlinNoise(sample) {
  const column = Math.floor(sample[0]) | 0;
  const row = Math.floor(sample[1]) | 0;
  const u = sample[0] - column;
  const v = sample[1] - row;
  const a = slopeAt(column, row);
  const b = slopeAt(column + 1, row);
  const c = slopeAt(column, row + 1);
  const d = slopeAt(column + 1, row + 1);
  const across = u * u * u * (10 + u * (6 * u - 15));
  const up = v * v * v * (10 + v * (6 * v - 15));
  const below = (SLOPE_X[a] * u + SLOPE_Y[a] * v) * (1 - across) + (SLOPE_X[b] * (u - 1) + SLOPE_Y[b] * v) * across;
  const above =
    (SLOPE_X[c] * u + SLOPE_Y[c] * (v - 1)) * (1 - across) + (SLOPE_X[d] * (u - 1) + SLOPE_Y[d] * (v - 1)) * across;
  sample[2] = 0.5 + (below + (above - below) * up) * D;
}
