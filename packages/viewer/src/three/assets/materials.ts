import * as THREE from 'three';
import { type Material, Texture } from '#components';
import { isAlive } from '#facade';
import { Color, type ReadonlyColor } from '#math';
import { getOrCreate, idOf } from '../caching.js';
import { linearColor } from '../conversions.js';
import type { Submesh } from './geometries.js';

/** How a material looks, as far as can be told without its shader. */
export interface Appearance {
  readonly color: ReadonlyColor;
  readonly texture: Texture | null;
  /** The texture's scale in x and y, and then its offset. */
  readonly scaleOffset: readonly number[];
  readonly emission: ReadonlyColor;
  readonly smoothness: number;
  readonly isLit: boolean;
  readonly isBlended: boolean;
  readonly isTwoSided: boolean;
  readonly usesVertexColors: boolean;
  /** Pixels with a lower alpha are not drawn. */
  readonly cutoff: number;
}

/** As in Unity, what has no material is magenta. */
const missing: Appearance = {
  color: Color.magenta,
  texture: null,
  scaleOffset: [1, 1, 0, 0],
  emission: Color.black,
  smoothness: 0,
  isLit: false,
  isBlended: false,
  isTwoSided: false,
  usesVertexColors: false,
  cutoff: 0,
};

/** `overrides` are the values of a property block. */
export function appearanceOf(
  material: Material | null,
  overrides: Readonly<Record<string, unknown>> | null,
): Appearance {
  if (!isAlive(material)) return missing;
  const shader = isAlive(material.shader) ? material.shader.name : '';
  const texture = overrides?._BaseMap ?? overrides?._MainTex;
  const isFlat = /sprite|particle|^UI\//i.test(shader);
  const mode = material.GetFloat('_Mode');
  const isCutOut = /cutout/i.test(shader) || mode === 1 || material.GetFloat('_AlphaClip') === 1;
  const smoothness = ['_Smoothness', '_Glossiness'].find((name) => material.HasProperty(name));
  const { mainTextureScale: scale, mainTextureOffset: offset } = material;
  return {
    color: mainColorOf(material, overrides),
    texture: texture instanceof Texture ? texture : material.mainTexture,
    scaleOffset: [scale.x, scale.y, offset.x, offset.y],
    emission: material.IsKeywordEnabled('_EMISSION') ? material.GetColor('_EmissionColor') : Color.black,
    smoothness: smoothness ? material.GetFloat(smoothness) : 0.3,
    isLit: !isFlat && !/unlit|colored/i.test(shader),
    isBlended:
      !isCutOut &&
      (isFlat ||
        /transparent/i.test(shader) ||
        mode >= 2 ||
        material.GetFloat('_Surface') === 1 ||
        material.renderQueue >= 3000),
    isTwoSided: isFlat || (material.HasProperty('_Cull') && material.GetFloat('_Cull') === 0),
    // The stock lit shaders ignore them; a shader of the project's own that is given them is likely to use them.
    usesVertexColors: !/^(Standard|Universal Render Pipeline|HDRP|Legacy Shaders|Unlit\/(Color|Texture))/.test(shader),
    cutoff: isCutOut ? material.GetFloat('_Cutoff') || 0.5 : 0,
  };
}

export function mainColorOf(material: Material, overrides: Readonly<Record<string, unknown>> | null): ReadonlyColor {
  const color = overrides?._BaseColor ?? overrides?._Color;
  return color instanceof Color ? color : material.color;
}

/**
 * Shares three.js materials between all that look alike. The colour is left to each instance, so a thousand objects
 * that each have a material of their own are still one draw call.
 */
export class Materials {
  readonly #made = new Map<string, THREE.Material>();
  readonly #textureCopies = new WeakMap<THREE.Material, THREE.Texture>();

  /** For a submesh. Lines and points are not instanced, and so have their colour here. */
  forSubmesh(appearance: Appearance, map: THREE.Texture | null, { geometry, kind }: Submesh): THREE.Material {
    const { isLit, isBlended, isTwoSided, cutoff, smoothness, emission, scaleOffset } = appearance;
    const shared = {
      vertexColors: appearance.usesVertexColors && geometry.hasAttribute('color'),
      transparent: isBlended,
      depthWrite: !isBlended,
      opacity: isBlended ? Math.round(appearance.color.a * 64) / 64 : 1,
      alphaTest: cutoff,
      side: isTwoSided ? THREE.DoubleSide : THREE.FrontSide,
    };
    const own = kind === 'triangles' ? [isLit, smoothness, emission, scaleOffset, idOf(map)] : [appearance.color];
    return getOrCreate(this.#made, `${kind} ${Object.values(shared)} ${own}`, () => {
      const color = linearColor(appearance.color);
      if (kind === 'lines') return new THREE.LineBasicMaterial({ ...shared, color });
      if (kind === 'points') return new THREE.PointsMaterial({ ...shared, color, size: 2, sizeAttenuation: false });
      const shading = { roughness: 1 - 0.85 * smoothness, emissive: linearColor(emission) };
      const material = isLit
        ? new THREE.MeshStandardMaterial({ ...shared, ...shading, map })
        : new THREE.MeshBasicMaterial({ ...shared, map });
      if (map && String(scaleOffset) !== '1,1,0,0') {
        material.map = map.clone();
        material.map.repeat.fromArray(scaleOffset);
        material.map.offset.fromArray(scaleOffset, 2);
        this.#textureCopies.set(material, material.map);
      }
      return material;
    });
  }

  /** For sprites, tiles and lines: unlit, blended, and coloured by their vertices. */
  flat(map: THREE.Texture | null): THREE.Material {
    const settings = {
      map,
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: THREE.DoubleSide,
      forceSinglePass: true,
    };
    return getOrCreate(this.#made, `flat ${idOf(map)}`, () => new THREE.MeshBasicMaterial(settings));
  }

  /** Uploads again the copies of a texture that have their own scale and offset. */
  refreshCopiesOf({ source }: THREE.Texture): void {
    for (const material of this.#made.values()) {
      const map = this.#textureCopies.get(material);
      if (map?.source === source) map.needsUpdate = true;
    }
  }

  /** Frees those that nothing uses. */
  disposeUnused(used: ReadonlySet<THREE.Material>): void {
    for (const [key, material] of this.#made) {
      if (used.has(material)) continue;
      this.#textureCopies.get(material)?.dispose();
      material.dispose();
      this.#made.delete(key);
    }
  }
}
