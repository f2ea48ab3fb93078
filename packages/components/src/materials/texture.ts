import { currentEngine, engineOf, isAlive } from '#facade';
import { Color, Color32, Mathf, type ReadonlyColor, type ReadonlyColor32, type ReadonlyVector2, Vector2 } from '#math';
import { builtIn, choice, int, string } from '#schema';
import { colorFor } from '../arguments.js';
import { WatchedAsset } from '../changes/watched-asset.js';

/** How a texture is read between its pixels. */
export enum FilterMode {
  /** The nearest pixel. */
  Point = 0,
  /** A mix of the four nearest. */
  Bilinear = 1,
  /** The same as `Bilinear` here. */
  Trilinear = 2,
}

/** How a texture is read beyond its edges. */
export enum TextureWrapMode {
  /** It starts again. */
  Repeat = 0,
  /** Its edge goes on. */
  Clamp = 1,
  /** It goes back and forth. */
  Mirror = 2,
  /** It is mirrored at 0, and then clamped. */
  MirrorOnce = 3,
}

/** How pixels are stored. The half and float formats keep four floats here, and all others four bytes. `RGB24` and `RGB565` are opaque. */
export enum TextureFormat {
  /** One byte of opacity. */
  Alpha8 = 1,
  /** Three bytes. */
  RGB24 = 3,
  /** Four bytes. */
  RGBA32 = 4,
  /** Four bytes. */
  ARGB32 = 5,
  /** Sixteen bits. */
  RGB565 = 7,
  /** Four bytes. */
  BGRA32 = 14,
  /** One half float. */
  RHalf = 15,
  /** Two half floats. */
  RGHalf = 16,
  /** Four half floats. */
  RGBAHalf = 17,
  /** One float. */
  RFloat = 18,
  /** Two floats. */
  RGFloat = 19,
  /** Four floats. */
  RGBAFloat = 20,
  /** One byte of red. */
  R8 = 63,
}

/** An image for materials and sprites. */
export abstract class Texture extends builtIn(WatchedAsset, {
  name: 'Texture',
  properties: {
    /** The width in pixels. */
    width: int().readOnly(),
    /** The height in pixels. */
    height: int().readOnly(),
    /** How it is read between pixels. */
    filterMode: choice(FilterMode, FilterMode.Bilinear),
    /** How it is read beyond its edges. */
    wrapMode: choice(TextureWrapMode),
    /** How sharp it stays when it is seen at a low angle. */
    anisoLevel: int(1).noEffect(),
  },
}) {
  /** The size of one pixel in texture coordinates. */
  get texelSize(): ReadonlyVector2 {
    return new Vector2(1 / this.width, 1 / this.height);
  }
}

class PlainTextures {
  readonly byLevel: Texture2D[] = [];
}

const newPixel = 205;

/** A grid of pixels, with (0, 0) at the bottom left; or a stand-in for an image file. It has no mipmaps. */
export class Texture2D extends builtIn(Texture, {
  name: 'Texture2D',
  properties: {
    /** The format that it was made with. */
    format: choice(TextureFormat, TextureFormat.RGBA32).readOnly(),
    /** The image file that it stands for, or "". Only a viewer loads that: scripts cannot read its pixels. */
    url: string().notInCSharp().readOnly(),
  },
  fields: { $pixels: null },
}) {
  /** RGBA, row by row from the bottom; null until first used. */
  declare $pixels: Uint8Array | Float32Array | null;

  /** Makes one that is light grey, as in Unity. */
  constructor(width = 1, height = 1, format = TextureFormat.RGBA32, _mipChain?: boolean, _linear?: boolean) {
    super();
    this.Reinitialize(width, height, format);
  }

  /** A texture that stands for an image file of this size. */
  static fromUrl(url: string, width: number, height: number): Texture2D {
    return Object.assign(new Texture2D(width, height), { url });
  }

  /** A shared texture that is all white. */
  static get whiteTexture(): Texture2D {
    return plainTexture(1);
  }

  /** A shared texture that is all clear black. */
  static get blackTexture(): Texture2D {
    return plainTexture(0);
  }

  /** Whether its pixels can be read: all but those of a file can. */
  get isReadable(): boolean {
    return this.url === '';
  }

  /** Takes another size, and loses its pixels. */
  Reinitialize(width: number, height: number, format = this.format, _hasMipMap?: boolean): boolean {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 0 && side <= 16384))
      throw new RangeError(`${this} cannot be ${width} by ${height} pixels. Give whole numbers up to 16384.`);
    Object.assign(this, { width, height, format, url: '', $pixels: null });
    return true;
  }

  /** A pixel. Beyond the edges, `wrapMode` says which. */
  GetPixel(x: number, y: number): Color {
    return readPixel(pixelsOf(this), this.#indexOf(x, y));
  }

  /** Sets a pixel. A viewer shows it after `Apply`. */
  SetPixel(x: number, y: number, color: ReadonlyColor): void {
    writePixel(pixelsOf(this), this.#indexOf(x, y), this.#storable(color));
  }

  /** The colour at texture coordinates, mixed from the four nearest pixels. */
  GetPixelBilinear(u: number, v: number): Color {
    const [x, y] = [u * this.width, v * this.height];
    const [left, bottom] = [Math.floor(x), Math.floor(y)];
    const across = (row: number) => Color.Lerp(this.GetPixel(left, row), this.GetPixel(left + 1, row), x - left);
    return Color.Lerp(across(bottom), across(bottom + 1), y - bottom);
  }

  /** All pixels, or those of a block, row by row from the bottom. */
  GetPixels(x = 0, y = 0, blockWidth = this.width, blockHeight = this.height): Color[] {
    const pixels = pixelsOf(this);
    const indexOf = this.#block(x, y, blockWidth, blockHeight);
    return Array.from({ length: blockWidth * blockHeight }, (_, i) => readPixel(pixels, indexOf(i)));
  }

  /** All pixels as bytes. */
  GetPixels32(): Color32[] {
    return this.GetPixels().map(Color32.from);
  }

  /** Sets all pixels, row by row from the bottom. */
  SetPixels(colors: readonly ReadonlyColor[]): void;
  /** Sets the pixels of a block. */
  SetPixels(x: number, y: number, blockWidth: number, blockHeight: number, colors: readonly ReadonlyColor[]): void;
  SetPixels(
    first: number | readonly ReadonlyColor[],
    y = 0,
    width = this.width,
    height = this.height,
    last: readonly ReadonlyColor[] = [],
  ): void {
    const [x, colors] = typeof first === 'number' ? [first, last] : [0, first];
    const pixels = pixelsOf(this);
    const indexOf = this.#block(x, y, width, height);
    if (colors.length < width * height)
      throw new RangeError(`${this} got ${colors.length} colours for ${width} by ${height} pixels. Give one for each.`);
    for (let i = 0; i < width * height; i++) writePixel(pixels, indexOf(i), this.#storable(colors[i]));
  }

  /** Sets all pixels from bytes. */
  SetPixels32(colors: readonly ReadonlyColor32[]): void {
    this.SetPixels(colors.map((color) => color.toColor()));
  }

  /** Tells a viewer that the pixels have changed. */
  Apply(_updateMipmaps?: boolean, _makeNoLongerReadable?: boolean): void {
    this.$changed();
  }

  #storable(given: ReadonlyColor): Color {
    const color = colorFor(this, given);
    if (isOpaque(this.format)) color.a = 1;
    return color;
  }

  #indexOf(x: number, y: number): number {
    const { width, height, wrapMode } = this;
    return wrap(Math.trunc(y), height, wrapMode) * width + wrap(Math.trunc(x), width, wrapMode);
  }

  #block(x: number, y: number, blockWidth: number, blockHeight: number): (i: number) => number {
    const { width, height } = this;
    if (!(x >= 0 && y >= 0 && x + blockWidth <= width && y + blockHeight <= height))
      throw new RangeError(
        `${this} has no block of ${blockWidth} by ${blockHeight} at (${x}, ${y}). Stay within ${width} by ${height}.`,
      );
    return (i) => (y + Math.floor(i / blockWidth)) * width + x + (i % blockWidth);
  }
}

/** A texture's own RGBA values, row by row from the bottom. */
export function pixelsOf(texture: Texture2D): Uint8Array | Float32Array {
  engineOf(texture);
  if (texture.$pixels) return texture.$pixels;
  const { url, width, height, format } = texture;
  if (url)
    throw new Error(
      `${texture} stands for the file "${url}", whose pixels scripts cannot use. Make one with new Texture2D(width, height).`,
    );
  const isFloat = format >= TextureFormat.RHalf && format <= TextureFormat.RGBAFloat;
  const length = width * height * 4;
  texture.$pixels = isFloat ? new Float32Array(length).fill(newPixel / 255) : new Uint8Array(length).fill(newPixel);
  if (isOpaque(format)) for (let alpha = 3; alpha < length; alpha += 4) texture.$pixels[alpha] = 255;
  return texture.$pixels;
}

function isOpaque(format: TextureFormat): boolean {
  return format === TextureFormat.RGB24 || format === TextureFormat.RGB565;
}

function readPixel(pixels: Uint8Array | Float32Array, index: number): Color {
  const full = pixels instanceof Uint8Array ? 255 : 1;
  const at = index * 4;
  return new Color(pixels[at] / full, pixels[at + 1] / full, pixels[at + 2] / full, pixels[at + 3] / full);
}

function writePixel(pixels: Uint8Array | Float32Array, index: number, color: ReadonlyColor): void {
  const { r, g, b, a } = pixels instanceof Uint8Array ? Color32.from(color) : color;
  pixels[index * 4] = r;
  pixels[index * 4 + 1] = g;
  pixels[index * 4 + 2] = b;
  pixels[index * 4 + 3] = a;
}

function wrap(at: number, size: number, mode: TextureWrapMode): number {
  if (mode === TextureWrapMode.Repeat) return ((at % size) + size) % size;
  const mirrored = at < 0 && mode !== TextureWrapMode.Clamp ? -1 - at : at;
  if (mode !== TextureWrapMode.Mirror) return Mathf.Clamp(mirrored, 0, size - 1);
  return Math.min(mirrored % (2 * size), 2 * size - 1 - (mirrored % (2 * size)));
}

function plainTexture(level: 0 | 1): Texture2D {
  const { byLevel } = currentEngine().service(PlainTextures);
  if (!isAlive(byLevel[level])) {
    byLevel[level] = new Texture2D(4, 4);
    pixelsOf(byLevel[level]).fill(255 * level);
  }
  return byLevel[level];
}
