import { bytesFor, type Kernel, layOutArrays, poseIndex, poseLanes } from './kernel.js';
import { kernelBase64 } from './kernel-bytes.js';

/** The functions of kernel.wat. */
type Exports = {
  absorb(staged: number, laneBytes: number, pose: number, flag: number, rows: number): void;
  multiply(step: number, end: number, poses: number, matrices: number): void;
};

const pageBytes = 65536;

/** Null once compiling has failed: a page that forbids it reports every attempt. */
let compiled: WebAssembly.Module | null | undefined;

/** The kernel in WebAssembly, or undefined where that or SIMD is missing or forbidden, or its memory is refused. */
export function createSimdKernel(rows: number): Kernel | undefined {
  const instance = instantiate(bytesFor(rows));
  if (!instance) return undefined;
  const arrays = layOutArrays(instance.buffer, rows);
  const { absorb, multiply } = instance.exports;
  const { matrices, poses, staged, changed, steps } = arrays;
  return {
    arrays,
    absorb(first, count) {
      const pose = poses.byteOffset + 4 * poseIndex(first);
      absorb(staged.byteOffset, staged.byteLength / poseLanes, pose, changed.byteOffset + first, count);
    },
    multiply(from) {
      if (from === steps.length) return;
      multiply(steps.byteOffset + 4 * from, steps.byteOffset + steps.byteLength, poses.byteOffset, matrices.byteOffset);
    },
  };
}

function instantiate(bytes: number): { buffer: ArrayBuffer; exports: Exports } | undefined {
  if (compiled === null) return undefined;
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(kernelBase64), (char) => char.charCodeAt(0)));
    // Never grown: that detaches the old buffer, and one detached buffer slows every typed array in the process.
    const pages = Math.ceil(bytes / pageBytes);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(compiled, { workspace: { memory } });
    return { buffer: memory.buffer, exports: exports as Exports };
  } catch {
    compiled ??= null;
    return undefined;
  }
}
