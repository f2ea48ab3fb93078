/*
 * Brings objects into the processor's cache before they are worked on.
 *
 * After random destruction, the survivors are unevenly spaced in the heap, which defeats the hardware's prefetcher. A loop
 * that only reads them has many cache misses in flight at once; the real work would wait for each in turn.
 */
import type { Component } from '../objects/component.js';
import type { GameObject } from '../objects/game-object.js';

/** So many objects fit in the second-level cache with room to spare. */
export const prefetchBlock = 256;

/** Keeps the reads from being optimized away. */
const sink = /* @__PURE__ */ new Int32Array(1);

/** The script compiler adds a method that reads the fields which the class's Update methods use. */
type Prefetching = Component & { $prefetch?(): number };

export function prefetchScripts(scripts: readonly (Component | null)[], from: number, to: number): void {
  let seen = 0;
  for (let i = from; i < to; i++) {
    const script = scripts[i];
    if (script !== null) seen ^= (script as Prefetching).$prefetch?.() ?? script.transform.$entity;
  }
  sink[0] = seen;
}

export function prefetchObjects(objects: readonly (GameObject | null)[], from: number, to: number): void {
  let seen = 0;
  for (let i = from; i < to; i++) {
    const transform = objects[i]?.$transform;
    if (transform !== undefined) seen ^= transform.$entity ^ (transform.$next?.$state ?? 0);
  }
  sink[0] = seen;
}
