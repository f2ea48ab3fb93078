import { engineOf, entityOf, isAlive, Renderer as UpdatedRenderer } from '#facade';
import { Bounds, type ReadonlyBounds, type ReadonlyMatrix4x4, Vector3 } from '#math';
import { bool, builtIn, choice, int, list, reference, string } from '#schema';
import { refusal } from '../arguments.js';
import { Camera } from '../cameras/camera.js';
import { GeometryUtility } from '../cameras/geometry-utility.js';
import { changesOf } from '../changes/render-changes.js';
import { Material } from '../materials/material.js';
import type { MaterialPropertyBlock } from '../materials/shader-properties.js';
import { inWorldOf } from '../own-world.js';
import { SortingLayer } from '../sprites/sorting-layer.js';

/** Whether and how a renderer casts shadows. */
export enum ShadowCastingMode {
  /** It casts none. */
  Off = 0,
  /** It casts them. */
  On = 1,
  /** Its back casts them too. */
  TwoSided = 2,
  /** Only its shadow shows. */
  ShadowsOnly = 3,
}

const material = reference(() => Material);

/** Something that is drawn, with materials and bounds. It extends the `Renderer` of `playerloop`, which has neither. */
export abstract class Renderer extends builtIn(UpdatedRenderer, {
  name: 'Renderer',
  properties: {
    /** The first material itself, which other renderers may use too. */
    sharedMaterial: material.notSaved(),
    sharedMaterials: list(material).savedAs('m_Materials').handWritten(),
    material: material.handWritten(),
    materials: list(material).handWritten(),
    /** The id of its sorting layer. */
    sortingLayerID: int(),
    sortingLayerName: string().handWritten(),
    /** Its place within its sorting layer. Higher is in front. */
    sortingOrder: int(),
    /** Whether it casts shadows. */
    shadowCastingMode: choice(ShadowCastingMode, ShadowCastingMode.On).savedAs('m_CastShadows'),
    /** Whether shadows fall on it. */
    receiveShadows: bool(true),
    /** Hides it, and leaves it enabled. */
    forceRenderingOff: bool(),
  },
  fields: { $laterMaterials: [], $overrides: null },
}) {
  /** Apart from the first, so that most renderers need no array. */
  declare $laterMaterials: readonly (Material | null)[];
  /** The values of its property block. */
  declare $overrides: Readonly<Record<string, unknown>> | null;

  /** One material for each submesh, themselves. The array is a copy. */
  get sharedMaterials(): (Material | null)[] {
    return [this.sharedMaterial, ...this.$laterMaterials];
  }
  set sharedMaterials([first = null, ...later]: Iterable<Material | null>) {
    const stray = later.find((material) => material != null && !(material instanceof Material));
    if (stray !== undefined) throw refusal(this, stray, 'a Material or null');
    this.sharedMaterial = first;
    if (later.length + this.$laterMaterials.length === 0) return;
    this.$laterMaterials = later.map((material) => material ?? null);
    this.$changed();
  }

  /** This renderer's own first material. The first read copies a shared one, so that changes affect no other object. */
  get material(): Material {
    const own = ownedBy(this, this.sharedMaterial);
    this.sharedMaterial = own;
    return own;
  }
  set material(material: Material | null) {
    this.sharedMaterial = material;
  }

  /** This renderer's own materials, copied as for `material`. */
  get materials(): Material[] {
    const own = this.sharedMaterials.map((material) => ownedBy(this, material));
    this.sharedMaterials = own;
    return own;
  }
  set materials(materials: Iterable<Material | null>) {
    this.sharedMaterials = materials;
  }

  /** The name of its sorting layer. An unknown one means "Default". */
  get sortingLayerName(): string {
    return inWorldOf(this, () => SortingLayer.IDToName(this.sortingLayerID));
  }
  set sortingLayerName(name: string) {
    this.sortingLayerID = inWorldOf(this, () => SortingLayer.NameToID(name));
  }

  /** The box around it in its own space. */
  get localBounds(): ReadonlyBounds {
    engineOf(this);
    return new Bounds();
  }

  /** The box around it in world space, along the world's axes. */
  get bounds(): ReadonlyBounds {
    return transformedBounds(this.localBounds, this.localToWorldMatrix);
  }

  /** Its Transform's. */
  get localToWorldMatrix(): ReadonlyMatrix4x4 {
    return this.transform.localToWorldMatrix;
  }

  /** Its Transform's. */
  get worldToLocalMatrix(): ReadonlyMatrix4x4 {
    return this.transform.worldToLocalMatrix;
  }

  /** Whether its bounds are in some camera's view right now. */
  get isVisible(): boolean {
    const { enabled, gameObject, bounds } = this;
    const sees = (camera: Camera) =>
      (camera.cullingMask & (1 << gameObject.layer)) !== 0 &&
      GeometryUtility.TestPlanesAABB(GeometryUtility.CalculateFrustumPlanes(camera), bounds);
    return enabled && gameObject.activeInHierarchy && inWorldOf(this, () => Camera.allCameras).some(sees);
  }

  /** Uses a copy of the block's values in place of the materials'. Null takes them away. */
  SetPropertyBlock(properties: MaterialPropertyBlock | null): void {
    this.$overrides = properties && !properties.isEmpty ? properties.$values : null;
    this.$changed();
  }

  /** Fills a block with what `SetPropertyBlock` was given. */
  GetPropertyBlock(properties: MaterialPropertyBlock): void {
    engineOf(this);
    properties.$values = this.$overrides ?? {};
  }

  /** Whether it has values from a block. */
  HasPropertyBlock(): boolean {
    engineOf(this);
    return this.$overrides !== null;
  }

  /** Tells whoever draws the world. A subclass that overrides it should call it. */
  override updateRenderer(): void {
    changesOf(this).noteEntity(entityOf(this));
  }

  /** In a frame, the update list gathers any number of changes into one. Between frames no update would come. */
  $changed(): void {
    if (changesOf(this).readers.size === 0) return;
    if (engineOf(this).core.stepper.stepping) this.requestUpdate();
    else changesOf(this).noteEntity(entityOf(this));
  }

  /** @internal */
  OnEnable(): void {
    changesOf(this).noteEntity(entityOf(this));
  }

  /** @internal */
  OnDisable(): void {
    changesOf(this).noteEntity(entityOf(this));
  }
}

function ownedBy(renderer: Renderer, material: Material | null): Material {
  const $ownerId = renderer.GetInstanceID();
  if (isAlive(material) && material.$ownerId === $ownerId) return material;
  return inWorldOf(renderer, () => {
    const original = isAlive(material) ? material : Material.builtIn('Default-Material');
    return Object.assign(new Material(original), { name: `${original.name} (Instance)`, $ownerId });
  });
}

function transformedBounds({ center, extents: { x, y, z } }: ReadonlyBounds, matrix: ReadonlyMatrix4x4): Bounds {
  const across = (a: number, b: number, c: number) => 2 * (Math.abs(a * x) + Math.abs(b * y) + Math.abs(c * z));
  const { m00, m01, m02, m10, m11, m12, m20, m21, m22 } = matrix;
  return new Bounds(
    matrix.MultiplyPoint3x4(center),
    new Vector3(across(m00, m01, m02), across(m10, m11, m12), across(m20, m21, m22)),
  );
}
