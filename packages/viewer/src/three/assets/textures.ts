import * as THREE from 'three';
import { FilterMode, pixelsOf, type Texture, Texture2D } from '#components';
import { isAlive } from '#facade';

/** By `TextureWrapMode`. */
const wrappings = [
  THREE.RepeatWrapping,
  THREE.ClampToEdgeWrapping,
  THREE.MirroredRepeatWrapping,
  THREE.MirroredRepeatWrapping,
];

/** A texture's pixels as bytes, row by row from the bottom. */
export function bytesOf(texture: Texture2D): Uint8ClampedArray<ArrayBuffer> {
  const pixels = pixelsOf(texture);
  return pixels instanceof Uint8Array
    ? new Uint8ClampedArray(pixels)
    : Uint8ClampedArray.from(pixels, (value) => value * 255);
}

/** The three.js texture for each of a world's textures. One whose file is not there yet, or cannot be read, has none. */
export class Textures {
  readonly #made = new Map<Texture, THREE.Texture | null>();
  readonly #failed = new WeakSet<Texture>();

  constructor(
    private readonly onLoaded: (texture: Texture) => void,
    private readonly warn: (message: string) => void,
  ) {}

  get(texture: Texture | null): THREE.Texture | null {
    if (!(texture instanceof Texture2D && isAlive(texture))) return null;
    if (!this.#made.has(texture)) {
      const { url, width, height } = texture;
      this.#made.set(
        texture,
        url || width * height === 0 ? null : configure(new THREE.DataTexture(bytesOf(texture), width, height), texture),
      );
      if (url) void this.#load(texture, url);
    }
    return this.#made.get(texture) ?? null;
  }

  hasFailed(texture: Texture | null): boolean {
    return texture !== null && this.#failed.has(texture);
  }

  /** Applies a texture's changes. False if its users need a new one. */
  refresh(texture: Texture): boolean {
    const made = this.#made.get(texture);
    const isOfFile = texture instanceof Texture2D && isAlive(texture) && texture.url !== '';
    if (!made) return isOfFile || !this.#made.delete(texture);
    if (texture instanceof Texture2D && isAlive(texture)) {
      const image = made.image as { data: unknown; width: number; height: number };
      const fits =
        made instanceof THREE.DataTexture &&
        !texture.url &&
        image.width === texture.width &&
        image.height === texture.height;
      if (fits) image.data = bytesOf(texture);
      if (fits || isOfFile) return Boolean(configure(made, texture));
    }
    made.dispose();
    this.#made.delete(texture);
    return false;
  }

  /** Frees those that nothing uses. */
  disposeUnused(isUsed: (texture: Texture) => boolean): void {
    for (const [texture, made] of this.#made) {
      if (isUsed(texture)) continue;
      made?.dispose();
      this.#made.delete(texture);
    }
  }

  async #load(texture: Texture2D, url: string): Promise<void> {
    try {
      const loaded = await loadFile(url);
      if (!isAlive(texture) || !this.#made.has(texture)) return;
      this.#made.set(texture, configure(loaded, texture));
      this.onLoaded(texture);
    } catch {
      this.#failed.add(texture);
      this.onLoaded(texture);
      this.warn(
        `The image ${url} could not be loaded, so plain colours stand in for it. Check its path, and use PNG, JPEG, WebP, TGA or PSD.`,
      );
    }
  }
}

async function loadFile(url: string): Promise<THREE.Texture> {
  if (/\.psd$/i.test(url))
    return (await import('./photoshop.js')).readPhotoshop(await (await fetch(url)).arrayBuffer());
  if (/\.tga$/i.test(url)) return new (await import('three/addons/loaders/TGALoader.js')).TGALoader().loadAsync(url);
  return new THREE.TextureLoader().loadAsync(url);
}

function configure(made: THREE.Texture, { filterMode, wrapMode, url }: Texture2D): THREE.Texture {
  const isSharp = filterMode === FilterMode.Point;
  made.colorSpace = THREE.SRGBColorSpace;
  made.wrapS = made.wrapT = wrappings[wrapMode];
  made.generateMipmaps = !isSharp && url !== '';
  made.magFilter = isSharp ? THREE.NearestFilter : THREE.LinearFilter;
  made.minFilter = made.generateMipmaps ? THREE.LinearMipmapLinearFilter : made.magFilter;
  made.needsUpdate = true;
  return made;
}
