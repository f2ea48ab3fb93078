import { describeValue } from '../describe-value.js';
import type { SystemFrame } from '../loop/system.js';
import type { KernelAddress } from './definition.js';
import { type Fields, type IndexClass, type PackedContext, type Places, unpack } from './packed-context.js';

export type Kernel = (context: SystemFrame) => unknown;

export async function importKernel({ url, exportName, hooks }: KernelAddress): Promise<Kernel> {
  if (hooks) await import(/* @vite-ignore */ /* webpackIgnore: true */ hooks);
  const module: Fields = await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  const kernel = module[exportName];
  if (typeof kernel === 'function') return kernel as Kernel;
  if (kernel !== undefined) throw new Error(`Its export "${exportName}" is ${describeValue(kernel)}, not a function.`);
  throw new Error(`It has no export "${exportName}". It exports: ${Object.keys(module).join(', ') || 'nothing'}.`);
}

/** Slices depend on the count alone, so that a kernel is called in the same way however many threads there are. */
function sliceLength(count: number): number {
  return Math.min(Math.ceil(count / 64), 4096);
}

export function sliceCount(count: number): number {
  return count === 0 ? 0 : Math.ceil(count / sliceLength(count));
}

/** A kernel with one thread's copy of its context. The main thread has one too, so that all threads behave alike. */
export class BoundKernel {
  readonly #kernel: Kernel;
  readonly #context = { entities: new Int32Array(0) as Int32Array, count: 0, deltaTime: 0, time: 0 };
  readonly #places: Places = { numbers: [], constants: [] };
  #slices: Int32Array[] = [];
  #slicedCount = 0;

  constructor(
    kernel: Kernel,
    readonly packed: PackedContext,
    indexClass: IndexClass,
  ) {
    this.#kernel = kernel;
    unpack(packed.fields, this.#context, this.#places, indexClass);
  }

  run(slice: number, count: number): void {
    const context = this.#context;
    const { numbers, constants } = this.#places;
    // Reset for every slice. Otherwise a kernel's write to its params would leak into this thread's next slice.
    for (let slot = 0; slot < numbers.length; slot++) numbers[slot][0][numbers[slot][1]] = this.packed.numbers[slot];
    for (let i = 0; i < constants.length; i++) constants[i][0][constants[i][1]] = constants[i][2];
    context.entities = this.#entitiesOf(slice, count);
    context.count = context.entities.length;
    const kernel = this.#kernel;
    const result = kernel(context);
    if (typeof (result as Iterator<unknown> | undefined)?.next === 'function') {
      throw new TypeError('A job cannot be a generator: its body would never run. Make the kernel a plain function.');
    }
    if (result instanceof Promise) {
      result.catch(() => {});
      throw new TypeError('A job cannot be async: its columns are valid only until it returns.');
    }
  }

  #entitiesOf(slice: number, count: number): Int32Array {
    if (count !== this.#slicedCount) this.#slices = new Array(sliceCount(count));
    this.#slicedCount = count;
    const length = sliceLength(count);
    const start = slice * length;
    this.#slices[slice] ??= new Int32Array(this.packed.entities, 4 * start, Math.min(length, count - start));
    return this.#slices[slice];
  }
}
