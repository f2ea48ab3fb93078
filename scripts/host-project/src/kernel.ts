import { isCompiled, stride } from './rules.js';

interface Slice {
  entities: Int32Array;
  walker: { distance: Float32Array };
  params: { threads: Int32Array };
}

/** Each thread has its own copy of the module. */
let counted = false;

export function walk({ entities, walker, params }: Slice): void {
  if (!counted) Atomics.add(params.threads, 0, 1);
  if (!counted && isCompiled(stride)) Atomics.add(params.threads, 1, 1);
  counted = true;
  for (const entity of entities) walker.distance[entity] += stride(0.5);
}
