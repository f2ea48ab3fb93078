import * as THREE from 'three';
import { Camera, Light, RectTransform, Renderer } from '#components';
import type { Engine } from '#facade';
import { nameOfEntity } from '#state';
import { Batch } from '../../three/layers/batch.js';
import { createPalette } from '../palette.js';

/** It points along +Z. With only four vertices, 100,000 can be drawn without a graphics card too. */
function arrowhead(): THREE.BufferGeometry {
  const corners = [0, 0, 0.5, -0.3, -0.15, -0.5, 0.3, -0.15, -0.5, 0, 0.25, -0.5];
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.Float32BufferAttribute(corners, 3))
    .setIndex([0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2]);
}

/** An arrowhead for each active object that nothing draws, coloured by its name. */
export class Markers {
  readonly #engine: Engine;
  readonly #batch: Batch;
  readonly #palette = createPalette((color) => new THREE.Color(color));
  #version = -1;
  #size = 1;

  constructor(engine: Engine, parent: THREE.Object3D) {
    this.#engine = engine;
    this.#batch = new Batch(arrowhead(), new THREE.MeshLambertMaterial({ flatShading: true }));
    parent.add(this.#batch.mesh);
  }

  /** The length of one, in units. */
  set size(size: number) {
    const factor = size / this.#size;
    this.#batch.mesh.geometry.scale(factor, factor, factor);
    this.#size = size;
  }

  update(visible: boolean, matrices: Float32Array): void {
    const { entities, registry } = this.#engine;
    const version = entities.active.version + registry.members.version;
    this.#batch.mesh.visible = visible;
    if (!visible) return;
    if (version !== this.#version) this.#fill();
    this.#version = version;
    this.#batch.update(matrices, true);
  }

  pick(raycaster: THREE.Raycaster): number | undefined {
    const [hit] = this.#batch.mesh.visible ? raycaster.intersectObject(this.#batch.mesh) : [];
    return hit && this.#batch.instances[hit.instanceId ?? 0].entity;
  }

  #fill(): void {
    const engine = this.#engine;
    const { entities, registry, types } = engine;
    const skipped = new Set([Renderer, Camera, Light].flatMap((type) => [...types.holdersOf(type, false)]));
    this.#batch.clear();
    for (let entity = 1; entity < entities.end; entity++) {
      if (!entities.active.has(entity) || !registry.members.has(entity) || skipped.has(entity)) continue;
      if (!(registry.existingHandle(entity)?.transform instanceof RectTransform))
        this.#batch.add(entity, this.#palette(nameOfEntity(engine, entity).replace(/\d+/g, '')));
    }
  }
}
