/*
 * What the WebAssembly and TypeScript matrix kernels share: their arrays, all in one buffer, and their two operations.
 *
 * A kernel works on its own copy of the poses. WebAssembly can reach only its own memory, and moving the columns there
 * would invalidate the arrays that systems, workers and users hold. The copy is also exactly what the matrices were
 * computed from, so comparing with it finds direct writes to the columns.
 */

/** The lanes of a pose: position, rotation and scale. */
export const poseLanes = 10;

/** Where the entity's first lane is in `poses`. Four neighbours share a block, so the next lane is 4 further. */
export function poseIndex(entity: number): number {
  return (entity >> 2) * 4 * poseLanes + (entity & 3);
}

export interface KernelArrays {
  /** 16 floats for each entity. Row 0 stands for the parent of the roots. */
  readonly matrices: Float32Array;
  readonly poses: Float32Array;
  /** A stretch of each pose column, one after another, on its way into `poses`. */
  readonly staged: Float32Array;
  /** 1 for each entity whose pose `absorb` found changed. */
  readonly changed: Uint8Array;
  /** Pairs of an entity and its parent. */
  readonly steps: Int32Array;
}

export interface Kernel {
  readonly arrays: KernelArrays;
  /** Moves `rows` staged poses into `poses` from entity `first` on, and sets `changed`. Both are multiples of 4. */
  absorb(first: number, rows: number): void;
  /** Computes a matrix for each pair from index `from` of `steps` to its end, in order. */
  multiply(from: number): void;
}

/** Few enough to stay in the processor's cache. Not a power of two, or all ten lanes would share its sets. */
const stagedRows = 2000;
/** The SIMD kernel keeps its temporaries ahead of the arrays, and reads up to three pairs past the last. */
const margin = 192;

/** The size of the buffer for a multiple of 64 rows. */
export function bytesFor(rows: number): number {
  return rows * (4 * (16 + poseLanes + 2) + 1) + 4 * poseLanes * stagedRows + 2 * margin;
}

export function layOutArrays(buffer: ArrayBuffer, rows: number): KernelArrays {
  const after = (array: ArrayBufferView) => array.byteOffset + array.byteLength;
  const matrices = new Float32Array(buffer, margin, rows * 16);
  const poses = new Float32Array(buffer, after(matrices), rows * poseLanes);
  const staged = new Float32Array(buffer, after(poses), stagedRows * poseLanes);
  const changed = new Uint8Array(buffer, after(staged), rows);
  const steps = new Int32Array(buffer, after(changed), rows * 2);
  matrices[0] = matrices[5] = matrices[10] = matrices[15] = 1;
  return { matrices, poses, staged, changed, steps };
}
