/*
 * Brings objects into the processor's cache before they are worked on.
 *
 * Once objects have died at random, the survivors lie at uneven steps in the heap, which the hardware cannot predict.
 * The work on one is too long for the next one's cache misses to overlap with its own. In a loop that only reads, they do.
 */
import type { Component } from '../objects/component.js';
import type { GameObject } from '../objects/game-object.js';

/** So many objects fit in the second-level cache with room to spare. */
export const prefetchBlock = 256;

/** Keeps the reads from being optimized away. */
const sink = /* @__PURE__ */ new Int32Array(1);

/** The compiler gives a script's class a method that reads what its ticks will. */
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
