// Sequences whose elements are reached by index, so that `Last`, `ElementAt`, `Skip` and the like need no loop.
import { IndexedView } from '../collections/indexed-view.js';
import { List } from '../collections/list.js';
import { ReadOnlyCollection } from '../collections/read-only-collection.js';
import { Grouping } from './grouping.js';
import { gather, type Visitor, visit } from './pipeline.js';

export function indexedViewOf<T>(source: Iterable<T>): IndexedView<T> | undefined {
  if (source instanceof IndexedView) return source;
  if (Array.isArray(source)) return IndexedView.of(source);
  if (source instanceof Grouping) return IndexedView.of(source.$items);
  if (source instanceof ReadOnlyCollection) return indexedViewOf(source.$list);
  if (!(source instanceof List)) return undefined;
  return new IndexedView(
    () => source.Count,
    (index) => source.$items[index],
  );
}

/** A view that a loop copies first, so that the loop may change its source. */
export class BufferedView<T> extends IndexedView<T> {
  static over<T>(view: IndexedView<T>): BufferedView<T> {
    return new BufferedView(() => view.Count, view.at);
  }

  unbuffered(): IndexedView<T> {
    return super.window(0, Infinity);
  }

  override window(start: number, count: number): IndexedView<T> {
    return BufferedView.over(super.window(start, count));
  }

  override $visit(visitor: Visitor<T>): void {
    visit(gather(this.unbuffered()), visitor);
  }

  override [Symbol.iterator](): Iterator<T> {
    return gather(this.unbuffered()).values();
  }
}

/** What `Select` makes of a view. A loop goes through `items`, which notices changes to the source. */
export class SelectedView<T> extends IndexedView<T> {
  readonly #items: Iterable<T>;

  constructor(count: () => number, at: (index: number) => T, items: Iterable<T>) {
    super(count, at);
    this.#items = items;
  }

  override $visit(visitor: Visitor<T>): void {
    visit(this.#items, visitor);
  }

  override [Symbol.iterator](): Iterator<T> {
    return this.#items[Symbol.iterator]();
  }
}
