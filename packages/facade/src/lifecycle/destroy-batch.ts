import type { Task } from '#coroutines';
import { engineOf } from '../objects/engine-object.js';
import type { GameObject } from '../objects/game-object.js';
import { prefetchBlock, prefetchObjects } from './prefetch.js';

/** The objects to destroy in the next delayed pass. It is queued once per object, and each run destroys the oldest. */
export class DestroyBatch implements Task {
  readonly $cancelled = false;
  /** Never shrunk, so that it need not grow again in every frame. */
  readonly #objects: (GameObject | null)[] = [];
  #head = 0;
  #end = 0;

  get $extraState(): object {
    return { destroys: this.#objects.slice(this.#head, this.#end) };
  }

  add(object: GameObject): void {
    this.#objects[this.#end++] = object;
  }

  $run(): void {
    const objects = this.#objects;
    if (this.#head % prefetchBlock === 0) this.#beginBlock();
    const object = objects[this.#head] as GameObject;
    objects[this.#head++] = null;
    if (this.#head === this.#end) this.#head = this.#end = 0;
    if (object.$entity !== 0) engineOf(object).destruction.destroy(object);
  }

  #beginBlock(): void {
    // Drops the part that is done, as the list never empties while each pass queues more.
    if (this.#head * 2 >= this.#end) {
      this.#objects.copyWithin(0, this.#head, this.#end).fill(null, this.#head, this.#end);
      this.#end -= this.#head;
      this.#head = 0;
    }
    prefetchObjects(this.#objects, this.#head, Math.min(this.#head + prefetchBlock, this.#end));
  }
}
