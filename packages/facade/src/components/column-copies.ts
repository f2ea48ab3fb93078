/*
 * A vector that is read from a column is a copy, so `this.velocity.x *= -1` changes nothing. Compiled code writes such
 * a copy back. For other code, the last few copies are watched, and one that was changed but never assigned is an error.
 */
import type { Log } from '#ecs-core';
import type { Component } from '../objects/component.js';

/** A Vector2, a Vector3 or a Quaternion. */
export type ColumnVector = { readonly x: number; readonly y: number; readonly z?: number; readonly w?: number };

const ringSize = 8;
/** Bounds the search that each assignment makes. A mistake that finds no room is found in a later frame. */
const suspectLimit = 16;

/** A copy that was handed out, and the components that it had then. */
class WatchedCopy {
  copy: ColumnVector | null = null;
  script: Component | null = null;
  field = '';
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  w = Number.NaN;

  watch(script: Component, field: string, copy: ColumnVector): void {
    this.copy = copy;
    this.script = script;
    this.field = field;
    this.x = copy.x;
    this.y = copy.y;
    this.z = copy.z ?? 0;
    this.w = copy.w ?? 0;
  }

  get changed(): boolean {
    if (this.copy === null) return false;
    const { x, y, z = 0, w = 0 } = this.copy;
    return !(Object.is(x, this.x) && Object.is(y, this.y) && Object.is(z, this.z) && Object.is(w, this.w));
  }

  forget(): void {
    this.copy = this.script = null;
  }
}

/** One world's watch over the copies that its vector columns hand out. */
export class ColumnCopies {
  readonly #log: Log;
  readonly #ring: WatchedCopy[] = Array.from({ length: ringSize }, () => new WatchedCopy());
  #newest = 0;
  /** Changed copies that have left the ring, oldest first. They may still be assigned before the frame ends. */
  readonly #suspects: WatchedCopy[] = [];
  /** The fields of each class that have had their error. */
  readonly #reported = new Map<object, Set<string>>();

  constructor(log: Log) {
    this.#log = log;
  }

  watch(script: Component, field: string, copy: ColumnVector): void {
    const slot = (this.#newest + 1) % ringSize;
    this.#newest = slot;
    if (this.#ring[slot].changed) this.#suspect(slot);
    this.#ring[slot].watch(script, field, copy);
  }

  /** Clears `value`, and the latest copy of this field, from which it may have been computed. */
  assigned(script: Component, field: string, value: ColumnVector): void {
    const suspects = this.#suspects;
    let seeksLatest = true;
    for (let age = 0; age < ringSize + suspects.length; age++) {
      const watched =
        age < ringSize
          ? this.#ring[(this.#newest + ringSize - age) % ringSize]
          : suspects[suspects.length + ringSize - 1 - age];
      const isLatest: boolean = seeksLatest && watched.script === script && watched.field === field;
      if (isLatest) seeksLatest = false;
      if (isLatest || watched.copy === value) watched.forget();
    }
    while (suspects.length > 0 && suspects[suspects.length - 1].copy === null) suspects.pop();
  }

  /** Logs the changes that were lost, and lets go of every copy and script. */
  check(): void {
    while (this.#suspects.length > 0) this.#settle(this.#suspects.shift() as WatchedCopy);
    for (let i = 1; i <= ringSize; i++) this.#settle(this.#ring[(this.#newest + i) % ringSize]);
  }

  #suspect(slot: number): void {
    const watched = this.#ring[slot];
    if (this.#suspects.length === suspectLimit || this.#wasReported(watched)) return;
    this.#suspects.push(watched);
    this.#ring[slot] = new WatchedCopy();
  }

  #wasReported({ script, field }: WatchedCopy): boolean {
    return this.#reported.get((script as Component).constructor)?.has(field) ?? false;
  }

  #settle(watched: WatchedCopy): void {
    const { script, field } = watched;
    const isLost = watched.changed && !this.#wasReported(watched);
    watched.forget();
    if (script === null || !isLost) return;
    this.#reported.set(script.constructor, (this.#reported.get(script.constructor) ?? new Set<string>()).add(field));
    const error = new Error(
      `A change to "${field}" of ${script} was lost: a vector that is read from a column is a copy. Assign the copy back (this.${field} = copy), clone() it if the column should stay as it is, or run compiled, where this.${field}.x = 1 reaches the column.`,
    );
    // As an exception, so that it fails a run: the results are wrong.
    this.#log.exception(error, script);
  }
}
