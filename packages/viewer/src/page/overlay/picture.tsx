import { useLayoutEffect, useRef } from 'preact/hooks';
import { FilterMode, Image, revisionOf, type Texture, Texture2D } from '#components';
import { isAlive } from '#facade';
import { type ReadonlyColor, type ReadonlyRect, Rect, type Vector2Like } from '#math';
import { bytesOf } from '../../three/assets/textures.js';
import { type Slice, slicesOf } from '../../three/layers/sprite-quads.js';
import { cssColor } from './css.js';

const maxSide = 2048;
type Source = HTMLImageElement | OffscreenCanvas;
const sources = new WeakMap<Texture2D, { readonly revision: number; readonly source: Source }>();

/** Something that a canvas can draw, or undefined while its file loads. */
function sourceOf(texture: Texture2D): Source | undefined {
  const { url, width, height } = texture;
  const revision = revisionOf(texture);
  if (width * height === 0 && !url) return undefined;
  if (sources.get(texture)?.revision !== revision)
    sources.set(texture, {
      revision,
      source: url ? Object.assign(document.createElement('img'), { src: url }) : canvasOf(texture),
    });
  const source = sources.get(texture)?.source;
  return source instanceof HTMLImageElement && !(source.complete && source.naturalWidth > 0) ? undefined : source;
}

function canvasOf(texture: Texture2D): OffscreenCanvas {
  const { width, height } = texture;
  const [canvas, bytes, image] = [new OffscreenCanvas(width, height), bytesOf(texture), new ImageData(width, height)];
  for (let row = 0; row < height; row++)
    image.data.set(bytes.subarray(4 * width * row, 4 * width * (row + 1)), 4 * width * (height - 1 - row));
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

interface PictureProps {
  texture: Texture | null;
  color: ReadonlyColor;
  /** In pixels from the bottom left. By default, all of the texture. */
  part?: ReadonlyRect;
  /** How that part is cut up and stretched. By default, it is one piece. */
  columns?: Slice[];
  rows?: Slice[];
  rules?: string;
}

/** A tinted texture, or a plain colour, that fills its parent. */
export function Picture(props: PictureProps) {
  const { color, rules = '' } = props;
  const texture = props.texture instanceof Texture2D && isAlive(props.texture) ? props.texture : null;
  const source = texture && sourceOf(texture);
  const { x, y, width, height } = props.part ?? new Rect(0, 0, texture?.width ?? 1, texture?.height ?? 1);
  const { columns = [[0, width, 0, width]], rows = [[0, height, 0, height]] } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [across, up] = [columns, rows].map((slices) => Math.ceil(Math.max(1, ...slices.map(([, to]) => to))));
    const resized = Object.assign(canvas.current as HTMLCanvasElement, { width: across, height: up });
    const context = resized.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    if (!texture) Object.assign(context, { fillStyle: cssColor(color, 1) }).fillRect(0, 0, across, up);
    if (!texture || !source) return;
    for (const [x0, x1, left, right] of columns)
      for (const [y0, y1, bottom, top] of rows) {
        const from = [x + left, texture.height - y - top, right - left, top - bottom] as const;
        const [toLeft, toRight, toTop, toBottom] = [x0, x1, y1, y0].map(Math.round);
        context.drawImage(source, ...from, toLeft, up - toTop, toRight - toLeft, toTop - toBottom);
      }
    if (color.r + color.g + color.b !== 3) tint(context, color);
  }, [texture, source, color.r, color.g, color.b, x, y, width, height, `${props.columns} ${props.rows}`]);
  const filter = texture?.filterMode === FilterMode.Point ? 'pixelated' : 'auto';
  return <canvas ref={canvas} class="picture" style={`opacity:${color.a};image-rendering:${filter};${rules}`} />;
}

/** What an Image component shows: its sprite whole, filled in part, sliced or tiled. */
export function ImagePicture({ image, size, color }: { image: Image; size: Vector2Like; color: ReadonlyColor }) {
  const sprite = [image.overrideSprite, image.sprite].find(isAlive);
  if (!sprite || !(image.type === Image.Type.Sliced || image.type === Image.Type.Tiled)) {
    const rules = `object-fit:${image.preserveAspect ? 'contain' : 'fill'};${fillRule(image)}`;
    return <Picture texture={sprite?.texture ?? null} color={color} part={sprite?.rect} rules={rules} />;
  }
  const { rect, border, pixelsPerUnit, texture } = sprite;
  // Drawn at twice the size, as a canvas is often scaled up.
  const slices = (length: number, pixels: number, low: number, high: number) => {
    const scale = Math.min(2, maxSide / length);
    return slicesOf(length * scale, pixels, low, high, pixelsPerUnit / 100 / scale, image.type === Image.Type.Tiled);
  };
  const columns = slices(size.x, rect.width, border.x, border.z);
  const rows = slices(size.y, rect.height, border.y, border.w);
  return <Picture texture={texture} color={color} part={rect} columns={columns} rows={rows} />;
}

function tint(context: CanvasRenderingContext2D, { r, g, b }: ReadonlyColor): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const factors = [r, g, b, 1];
  for (let i = 0; i < image.data.length; i++) image.data[i] *= factors[i & 3];
  context.putImageData(image, 0, 0);
}

function fillRule({ type, fillMethod, fillAmount, fillOrigin, fillClockwise }: Image): string {
  if (type !== Image.Type.Filled) return '';
  const amount = 100 * fillAmount;
  if (fillMethod <= Image.FillMethod.Vertical) {
    const towards = [
      ['right', 'left'],
      ['top', 'bottom'],
    ][fillMethod][fillOrigin % 2];
    return `mask:linear-gradient(to ${towards}, #000 ${amount}%, #0000 0)`;
  }
  const stops = fillClockwise ? `#000 ${amount}%, #0000 0` : `#0000 ${100 - amount}%, #000 0`;
  return `mask:conic-gradient(from ${180 - 90 * fillOrigin}deg, ${stops})`;
}
