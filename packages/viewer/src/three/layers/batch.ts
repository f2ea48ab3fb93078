import * as THREE from 'three';

/** One entity's slot in a batch. */
export interface Instance {
  readonly entity: number;
  readonly batch: Batch;
  slot: number;
}

/**
 * The entities that share a geometry and a material, as one InstancedMesh.
 *
 * Where their ids are consecutive, as after `world.spawn` or a loop of `Instantiate`, its instance matrices are a subarray
 * of the world's own, and nothing is copied.
 */
export class Batch {
  readonly mesh: THREE.InstancedMesh;
  readonly instances: Instance[] = [];
  #entities = new Int32Array(0);
  #colors = new Float32Array(0);
  #copies = new Float32Array(0);
  #membersChanged = true;
  #sharesMatrices = false;
  #source: Float32Array | undefined;

  constructor(geometry: THREE.BufferGeometry, material: THREE.Material) {
    this.mesh = new THREE.InstancedMesh(geometry, material, 0);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.mesh.matrixWorldNeedsUpdate = true;
  }

  add(entity: number, color: THREE.Color): Instance {
    const instance = { entity, batch: this, slot: this.instances.length };
    if (instance.slot === this.#entities.length) {
      this.#entities = grown(this.#entities, new Int32Array(2 * instance.slot + 1));
      this.#colors = grown(this.#colors, new Float32Array(3 * this.#entities.length));
    }
    this.instances.push(instance);
    this.#entities[instance.slot] = entity;
    color.toArray(this.#colors, 3 * instance.slot);
    this.#membersChanged = true;
    return instance;
  }

  remove({ slot }: Instance): void {
    const last = this.instances.pop() as Instance;
    this.#membersChanged = true;
    if (last.slot === slot) return;
    this.#colors.copyWithin(3 * slot, 3 * last.slot, 3 * last.slot + 3);
    this.#entities[slot] = last.entity;
    this.instances[slot] = last;
    last.slot = slot;
  }

  clear(): void {
    this.instances.length = 0;
    this.#membersChanged = true;
  }

  /** Applies the additions and removals, and with `allMoved`, uploads every matrix. */
  update(matrices: Float32Array, allMoved: boolean): void {
    const rebuilds = this.#membersChanged || matrices !== this.#source;
    if (rebuilds) this.#rebuild(matrices);
    if (!rebuilds && !allMoved) return;
    if (!this.#sharesMatrices) copyRows(matrices, this.#entities, this.instances.length, this.#copies);
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  /** Uploads one instance's matrix. Call it after `update`. */
  move({ entity, slot }: Instance, matrices: Float32Array): void {
    if (!this.#sharesMatrices) for (let i = 0; i < 16; i++) this.#copies[16 * slot + i] = matrices[16 * entity + i];
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.dispose();
  }

  #rebuild(matrices: Float32Array): void {
    const { mesh } = this;
    const count = this.instances.length;
    if (!mesh.instanceColor || count > mesh.instanceColor.count) {
      const capacity = Math.max(count, Math.ceil(1.5 * (mesh.instanceColor?.count ?? 0)), 1);
      // It frees the old buffers, whose size is fixed.
      mesh.dispose();
      this.#copies = new Float32Array(16 * capacity);
      mesh.instanceMatrix = new THREE.InstancedBufferAttribute(this.#copies, 16).setUsage(THREE.DynamicDrawUsage);
      mesh.instanceColor = new THREE.InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    }
    const first = this.#entities[0] ?? 0;
    const shared = matrices.subarray(16 * first, 16 * first + this.#copies.length);
    this.#sharesMatrices =
      shared.length === this.#copies.length &&
      this.#entities.subarray(0, count).every((entity, slot) => entity === first + slot);
    mesh.instanceMatrix.array = this.#sharesMatrices ? shared : this.#copies;
    mesh.instanceColor.array.set(this.#colors.subarray(0, 3 * count));
    mesh.instanceColor.needsUpdate = true;
    mesh.count = count;
    // three.js sorts by it, and would otherwise visit every instance to work it out.
    mesh.boundingSphere = new THREE.Sphere(new THREE.Vector3().fromArray(matrices, 16 * first + 12), Infinity);
    this.#source = matrices;
    this.#membersChanged = false;
  }
}

function grown<T extends Int32Array | Float32Array>(old: T, larger: T): T {
  larger.set(old);
  return larger;
}

/** Copies two floats at a time. Finite floats never pair up into a NaN, whose bits might not survive. */
function copyRows(matrices: Float32Array, entities: Int32Array, count: number, copies: Float32Array): void {
  const from = new Float64Array(matrices.buffer, matrices.byteOffset, matrices.length / 2);
  const to = new Float64Array(copies.buffer);
  for (let slot = 0; slot < count; slot++) {
    const source = 8 * entities[slot];
    const target = 8 * slot;
    to[target] = from[source];
    to[target + 1] = from[source + 1];
    to[target + 2] = from[source + 2];
    to[target + 3] = from[source + 3];
    to[target + 4] = from[source + 4];
    to[target + 5] = from[source + 5];
    to[target + 6] = from[source + 6];
    to[target + 7] = from[source + 7];
  }
}
