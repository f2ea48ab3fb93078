import { bytesFor, type Kernel, type KernelArrays, layOutArrays, poseIndex, poseLanes } from './kernel.js';

const round = Math.fround;

/** The kernel in plain TypeScript. It rounds after every operation, as kernel.wat does, and so gets the same bits. */
export class PlainKernel implements Kernel {
  readonly arrays: KernelArrays;

  constructor(rows: number) {
    this.arrays = layOutArrays(new ArrayBuffer(bytesFor(rows)), rows);
  }

  absorb(first: number, rows: number): void {
    const { changed } = this.arrays;
    const staged = bitsOf(this.arrays.staged);
    const poses = bitsOf(this.arrays.poses);
    const laneLength = staged.length / poseLanes;
    for (let row = 0; row < rows; row++) {
      const pose = poseIndex(first + row);
      let differs = 0;
      for (let lane = 0; lane < poseLanes; lane++) {
        const fresh = staged[lane * laneLength + row];
        differs |= fresh ^ poses[pose + 4 * lane];
        poses[pose + 4 * lane] = fresh;
      }
      changed[first + row] = differs === 0 ? 0 : 1;
    }
  }

  multiply(from: number): void {
    const { matrices, poses, steps } = this.arrays;
    for (let step = from; step < steps.length; step += 2) {
      const pose = poseIndex(steps[step]);
      const x = poses[pose + 12];
      const y = poses[pose + 16];
      const z = poses[pose + 20];
      const w = poses[pose + 24];
      const xx = round(x * round(x + x));
      const yy = round(y * round(y + y));
      const zz = round(z * round(z + z));
      const xy = round(x * round(y + y));
      const xz = round(x * round(z + z));
      const yz = round(y * round(z + z));
      const wx = round(w * round(x + x));
      const wy = round(w * round(y + y));
      const wz = round(w * round(z + z));

      const own = steps[step] * 16;
      const parent = steps[step + 1] * 16;
      for (let row = 0; row < 4; row++) {
        const a = matrices[parent + row];
        const b = matrices[parent + row + 4];
        const c = matrices[parent + row + 8];
        const right = dot(a, b, c, round(1 - round(yy + zz)), round(xy + wz), round(xz - wy));
        const up = dot(a, b, c, round(xy - wz), round(1 - round(xx + zz)), round(yz + wx));
        const forward = dot(a, b, c, round(xz + wy), round(yz - wx), round(1 - round(xx + yy)));
        const offset = dot(a, b, c, poses[pose], poses[pose + 4], poses[pose + 8]);
        matrices[own + row] = right * poses[pose + 28];
        matrices[own + row + 4] = up * poses[pose + 32];
        matrices[own + row + 8] = forward * poses[pose + 36];
        matrices[own + row + 12] = offset + matrices[parent + row + 12];
      }
    }
  }
}

function dot(a: number, b: number, c: number, x: number, y: number, z: number): number {
  return round(round(round(a * x) + round(b * y)) + round(c * z));
}

/** Compared by its bits, a NaN equals itself. */
function bitsOf(floats: Float32Array): Int32Array {
  return new Int32Array(floats.buffer, floats.byteOffset, floats.length);
}
