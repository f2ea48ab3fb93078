/*
 * Operators that give at most one result for each element (Where, Select, Take and the like) are joined into one
 * chain of functions. A loop over the source pushes each element down it, which takes neither generators nor a result
 * object for each step.
 */
import { refuseModified } from '../collections/container.js';
import { List } from '../collections/list.js';

/** Takes an element. True ends the pass. */
export type Visitor<T> = (item: T) => unknown;

/** An operator, made anew for each pass: it takes elements, and hands its results to `next`. */
export type Stage<S, T> = (next: Visitor<T>) => Visitor<S>;

/** A sequence that can push its elements, which is quicker than being asked for each. */
interface Pushing<T> extends Iterable<T> {
  $visit(visitor: Visitor<T>): void;
}

/** Hands the elements to `visitor`, with the checks and the disposal of a `foreach`. */
export function visit<T>(source: Iterable<T>, visitor: Visitor<T>): void {
  if (isPlainList(source)) visitList(source, visitor, undefined);
  else if ((source as Partial<Pushing<T>>).$visit) (source as Pushing<T>).$visit(visitor);
  else if (Array.isArray(source)) {
    // An index here would make V8 box the numbers of every array that comes by.
    for (let i = 0; i < source.length; i++) if (visitor(source.at(i)) === true) return;
  } else for (const item of source) if (visitor(item) === true) return;
}

/** The first element that passes the test, or else `none`. */
export function findFirst<T, None>(source: Iterable<T>, test: (item: T) => boolean, none: None): T | None {
  if (isPlainList(source)) return visitList(source, test, none);
  let found: T | None = none;
  visit(source, (item) => {
    if (!test(item)) return false;
    found = item;
    return true;
  });
  return found;
}

const isPlainList = <T>(source: Iterable<T>): source is List<T> => source instanceof List && !!source.$itemsInOrder;

/** Gives the element at which the visitor ended the pass, or else `none`. */
function visitList<T, None>(list: List<T>, visitor: Visitor<T>, none: None): T | None {
  const { $items: items, $version: version } = list;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (visitor(item) === true) return item;
    if (list.$version !== version) refuseModified();
  }
  return none;
}

/** The elements in a new array. Structs are not copied. */
export function gather<T>(source: Iterable<T>): T[] {
  const items: T[] = [];
  visit(source, (item) => items.push(item));
  return items;
}

/** What a stage makes of a source. */
export class Pipeline<S, T> implements Pushing<T> {
  readonly #source: Iterable<S>;
  readonly #stage: Stage<S, T>;

  constructor(source: Iterable<S>, stage: Stage<S, T>) {
    this.#source = source;
    this.#stage = stage;
  }

  /** Joins the stage to those that the source has already. */
  static of<S, T>(source: Iterable<S>, stage: Stage<S, T>): Iterable<T> {
    if (!(source instanceof Pipeline)) return new Pipeline(source, stage);
    const earlier: Stage<unknown, S> = source.#stage;
    return new Pipeline<unknown, T>(source.#source, (next) => earlier(stage(next)));
  }

  $visit(visitor: Visitor<T>): void {
    visit(this.#source, this.#stage(visitor));
  }

  [Symbol.iterator](): Iterator<T> {
    return pull(this.#source, this.#stage);
  }
}

function* pull<S, T>(source: Iterable<S>, stage: Stage<S, T>): Iterator<T> {
  const results: T[] = [];
  const push = stage((result) => results.push(result));
  for (const item of source) {
    const isLast = push(item) === true;
    if (results.length > 0) yield results.pop() as T;
    if (isLast) return;
  }
}

/** The parts of each element, one after another. */
export class Flattening<T> implements Pushing<T> {
  readonly #parts: Iterable<Iterable<T>>;

  constructor(parts: Iterable<Iterable<T>>) {
    this.#parts = parts;
  }

  $visit(visitor: Visitor<T>): void {
    let isOver = false;
    const visitPart = (item: T) => {
      isOver = visitor(item) === true;
      return isOver;
    };
    visit(this.#parts, (part) => {
      visit(part, visitPart);
      return isOver;
    });
  }

  *[Symbol.iterator](): Iterator<T> {
    for (const part of this.#parts) for (const item of part) yield item;
  }
}
