import { type Sprite, SpriteDrawMode } from '#components';
import { isAlive } from '#facade';
import type { Vector2Like } from '#math';
import type { Quad } from './quad-mesh.js';

/** One piece of a 9-slice along one axis: its range in units, and its range in the sprite's pixels. */
export type Slice = readonly [from: number, to: number, fromPixel: number, toPixel: number];

const maxTiles = 200;

/** Cuts a length into its two borders and a middle, which is stretched or repeated. */
export function slicesOf(
  length: number,
  pixels: number,
  low: number,
  high: number,
  pixelsPerUnit: number,
  repeats: boolean,
): Slice[] {
  const squeeze = Math.min(1, (length * pixelsPerUnit) / (low + high || 1)) / pixelsPerUnit;
  const [start, end, middle] = [low * squeeze, length - high * squeeze, pixels - low - high];
  const step = repeats && middle > 0 ? Math.max(middle / pixelsPerUnit, (end - start) / maxTiles) : end - start;
  const slices: Slice[] = [
    [0, start, 0, low],
    [end, length, pixels - high, pixels],
  ];
  for (let at = start; at < end - 1e-6; at += step) {
    const to = Math.min(at + step, end);
    slices.push([at, to, low, low + (middle * (to - at)) / step]);
  }
  return slices.filter(([from, to]) => to > from);
}

/** The rectangles that draw a sprite around its pivot. `size` is for the sliced and tiled modes. */
export function quadsOf(
  sprite: Sprite,
  mode = SpriteDrawMode.Simple,
  size?: Vector2Like,
  flipX = false,
  flipY = false,
): Quad[] {
  const { rect, pivot, border, pixelsPerUnit, texture } = sprite;
  const isSimple = mode === SpriteDrawMode.Simple || !size;
  const { width, height } = isAlive(texture) ? texture : rect;
  const slicesAlong = (axis: 'x' | 'y', low: number, high: number, flips: boolean, textureSize: number) => {
    const pixels = rect.size[axis];
    const length = isSimple ? pixels / pixelsPerUnit : size[axis];
    const slices: Slice[] = isSimple
      ? [[0, length, 0, pixels]]
      : slicesOf(length, pixels, low, high, pixelsPerUnit, mode === SpriteDrawMode.Tiled);
    const place = (at: number) => (at - (length * pivot[axis]) / pixels) * (flips ? -1 : 1);
    const uv = (pixel: number) => (rect[axis] + pixel) / textureSize;
    // Slightly inside the edge, so that the next sprite in a sheet does not show as a seam.
    return slices.map(([from, to, first, last]) => [place(from), place(to), uv(first + 0.02), uv(last - 0.02)]);
  };
  const rows = slicesAlong('y', border.y, border.w, flipY, height);
  return slicesAlong('x', border.x, border.z, flipX, width).flatMap(([x0, x1, u0, u1]) =>
    rows.map(([y0, y1, v0, v1]): Quad => [x0, y0, x1, y1, u0, v0, u1, v1]),
  );
}
