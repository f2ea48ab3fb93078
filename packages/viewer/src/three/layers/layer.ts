import * as THREE from 'three';
import { type Renderer, SortingLayer } from '#components';
import type { Assets } from '../assets/assets.js';

/** What the layers are told in each update. */
export interface Frame {
  /** 16 floats for each entity. */
  readonly matrices: Float32Array;
  /** The entities that have moved, at the even indices; or null if any may have. */
  readonly moved: Int32Array | null;
  /** The camera, in Unity's axes. */
  readonly eye: { readonly position: THREE.Vector3; readonly forward: THREE.Vector3; readonly isOrthographic: boolean };
  readonly eyeMoved: boolean;
  /** A bit for each GameObject layer that the camera shows. */
  readonly cullingMask: number;
}

/** Draws one kind of renderer. */
export abstract class Layer {
  readonly root = new THREE.Group();

  constructor(protected readonly assets: Assets) {}

  /** Drops all that it draws for an entity. */
  abstract remove(entity: number): void;
  abstract update(frame: Frame): void;
  /** The entity that a ray has hit, if it hit an object of this layer. */
  abstract entityAt(hit: THREE.Intersection): number | undefined;
  abstract dispose(): void;
}

export function anyMoved({ moved }: Frame): boolean {
  return moved === null || moved.length > 0;
}

/** A `renderOrder` for a sorting layer and the order within it. */
export function renderOrderOf({ sortingLayerID, sortingOrder }: Renderer): number {
  return (sortingLayerID === 0 ? 0 : SortingLayer.GetLayerValueFromID(sortingLayerID)) * 65536 + sortingOrder;
}

/** Gives a three.js object an entity's world matrix. */
export function placeAt(object: THREE.Object3D, matrices: ArrayLike<number>, entity: number): THREE.Object3D {
  object.matrix.fromArray(matrices, 16 * entity);
  return Object.assign(object, { matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
}
