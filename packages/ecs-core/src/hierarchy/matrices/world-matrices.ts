import type { Core } from '../../core.js';
import { MatrixBatch } from './matrix-batch.js';
import { PlainKernel } from './plain-kernel.js';
import { createSimdKernel } from './simd-kernel.js';

/** Every object's world matrix in one array. A world has at most one of these, since an update uses up the marks. */
export class WorldMatrices {
  /** 16 floats for each entity id, column by column. Replaced by the first update after the world has grown. */
  values: Float32Array = new Float32Array(0);
  /** Counts the updates that recomputed anything. */
  revision = 0;
  /** What the last of those recomputed, as pairs of an entity and its parent. */
  latest: Int32Array = new Int32Array(0);
  readonly #core: Core;
  #batch: MatrixBatch | undefined;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Recomputes the subtrees that have changed since the last call. */
  update(): void {
    const { capacity } = this.#core.storage;
    if (!this.#batch || this.values.length !== capacity * 16) {
      const kernel = createSimdKernel(capacity) ?? new PlainKernel(capacity);
      this.#batch = new MatrixBatch(this.#core, kernel);
      // Makes the use of a stale array obvious, as tables do.
      this.values.fill(Number.NaN);
      this.values = kernel.arrays.matrices;
    }
    const recomputed = this.#batch.update();
    if (!recomputed) return;
    this.latest = recomputed;
    this.revision++;
  }
}
