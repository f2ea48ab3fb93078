import { copyOf } from '../equality.js';

/** One sequence after another, with copies of their structs. A long chain takes no more stack than a short one. */
export class Concatenation<T> implements Iterable<T> {
  readonly #parts: readonly [Iterable<T>, Iterable<T>];

  constructor(first: Iterable<T>, second: Iterable<T>) {
    this.#parts = [first, second];
  }

  *[Symbol.iterator](): Iterator<T> {
    const waiting: Iterable<T>[] = [this];
    for (let part = waiting.pop(); part; part = waiting.pop()) {
      if (part instanceof Concatenation) waiting.push(part.#parts[1], part.#parts[0]);
      else for (const item of part) yield copyOf(item);
    }
  }
}
