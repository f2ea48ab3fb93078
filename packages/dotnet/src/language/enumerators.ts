/** C# drives an iterator with `MoveNext` and `Current`, and JavaScript with `next`. These functions take both kinds. */
import { copyOf } from '../equality.js';
import { NotSupportedException } from '../exceptions.js';

/** An enumerator that is written out in the manner of C#. */
export interface ManualEnumerator<T> {
  /** Goes to the next element; false if there is none. */
  MoveNext(): boolean;
  /** The element that it stands on. */
  readonly Current: T;
}

/** `IEnumerator<T>`. */
export type Enumerator<T = unknown> = Iterator<T, unknown, unknown> | ManualEnumerator<T>;

/** Under this key a JavaScript iterator keeps the element that `MoveNext` last took from it. */
const current = Symbol('current');
type WithCurrent = { [current]?: unknown };

function isManual<T>(enumerator: Enumerator<T>): enumerator is ManualEnumerator<T> {
  return typeof (enumerator as ManualEnumerator<T>).MoveNext === 'function';
}

/** A pass over an array or a collection, which can start again. */
class CollectionEnumerator<T> implements ManualEnumerator<T> {
  Current = null as T;
  readonly #items: Iterable<T>;
  #iterator: Iterator<T>;

  constructor(items: Iterable<T>, iterator: Iterator<T>) {
    this.#items = items;
    this.#iterator = iterator;
  }

  MoveNext(): boolean {
    const step = this.#iterator.next();
    this.Current = step.done ? (null as T) : step.value;
    return !step.done;
  }

  Reset(): void {
    this.Current = null as T;
    this.#iterator = this.#items[Symbol.iterator]();
  }

  Dispose(): void {
    dispose(this.#iterator);
  }
}

/** The members of .NET's `IEnumerable` and `IEnumerator`. */
export class Enumerators {
  /** Starts a pass over the items. */
  static GetEnumerator<T>(items: Iterable<T>): Enumerator<T> {
    const iterator = items[Symbol.iterator]();
    if (iterator instanceof Iteration) return iterator.enumerator;
    const isCollection = Array.isArray(items) || 'Count' in Object(items);
    return isCollection ? new CollectionEnumerator(items, iterator) : iterator;
  }

  /** Goes to the next element; false if there is none. */
  static MoveNext(enumerator: Enumerator): boolean {
    if (isManual(enumerator)) return enumerator.MoveNext();
    const step = enumerator.next();
    if (!step.done) (enumerator as WithCurrent)[current] = step.value;
    return !step.done;
  }

  /** The element that it stands on. Of a JavaScript iterator, it knows only what `MoveNext` has seen. */
  static Current<T>(enumerator: Enumerator<T>): T {
    return isManual(enumerator) ? enumerator.Current : (((enumerator as WithCurrent)[current] ?? null) as T);
  }

  /** Goes back to the start, which an iterator method does not support. */
  static Reset(enumerator: Enumerator): void {
    const { Reset } = enumerator as { Reset?(): void };
    if (!Reset) throw new NotSupportedException();
    Reset.call(enumerator);
  }
}

/** `resource.Dispose()`. An iterator runs its `finally` blocks, and null is passed over. */
export function dispose(resource: unknown): void {
  const disposable = resource as { Dispose?(): void; return?(): void } | null;
  if (disposable?.Dispose) disposable.Dispose();
  else disposable?.return?.();
}

/** An enumerator as a JavaScript iterator. It disposes of it once, however the loop ends. */
class Iteration<T> implements IterableIterator<T> {
  readonly enumerator: Enumerator<T>;
  #isOver = false;

  constructor(enumerator: Enumerator<T>) {
    this.enumerator = enumerator;
  }

  next(): IteratorResult<T> {
    const { enumerator } = this;
    try {
      if (!this.#isOver && Enumerators.MoveNext(enumerator))
        return { value: Enumerators.Current(enumerator), done: false };
    } catch (error) {
      this.return();
      throw error;
    }
    return this.return();
  }

  return(): IteratorResult<T> {
    const wasOver = this.#isOver;
    this.#isOver = true;
    if (!wasOver) dispose(this.enumerator);
    return { value: undefined, done: true };
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** What `foreach` does with an enumerator: it runs it, and disposes of it. */
export function iterate<T>(enumerator: Enumerator<T>): IterableIterator<T> {
  return new Iteration(enumerator);
}

/** An iterator method's `IEnumerable`, which starts afresh each time that it is enumerated. */
export function repeatable<T, This, Args extends unknown[]>(
  self: This,
  steps: (this: This, ...args: Args) => Iterator<T>,
  ...args: Args
): Iterable<T> {
  return new Repeatable(() => steps.apply(copyOf(self), args));
}

class Repeatable<T> implements Iterable<T> {
  readonly #start: () => Iterator<T>;

  constructor(start: () => Iterator<T>) {
    this.#start = start;
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#start();
  }

  /** In C# it is an `IDisposable` too, with nothing to release before a pass has begun. */
  Dispose(): void {}
}
