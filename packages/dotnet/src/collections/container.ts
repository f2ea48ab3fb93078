import { checkNotNegative, checkNotNull } from '../checks.js';
import { copyOf } from '../equality.js';
import { ArgumentException, InvalidOperationException } from '../exceptions.js';

/** What all the collections share. Instantiate copies them and stateHash sees their contents, as with arrays. */
export abstract class Container<T> implements Iterable<T> {
  /** Counts the changes that end a running loop. */
  $version = 0;

  /** Tells the engine how JSON and dumps show it. As in Unity, JSON has only lists. */
  get $collection(): 'list' | 'other' {
    return 'other';
  }

  /** The number of elements. */
  abstract get Count(): number;

  /** Throws `InvalidOperationException` if the collection changes under the loop. */
  abstract [Symbol.iterator](): IterableIterator<T>;

  /** Writes the elements into an array. Structs are copied. */
  CopyTo(array: T[], arrayIndex = 0): void {
    writeInto(array, arrayIndex, copiesOf(this));
  }
}

/** Does for a collection that exists already what a call of its base's constructor would. */
export function adoptCollection(target: Iterable<unknown>, made: Iterable<unknown>): void {
  Object.assign(target, made);
  // A linked list's nodes point to their list.
  if ('First' in made) Reflect.set(target, '$entries', Reflect.get(made, '$entries'));
}

export function copiesOf<T>(source: Iterable<T>, name = 'collection'): T[] {
  checkNotNull(source, name);
  // A string's own iterator would keep surrogate pairs together.
  if (typeof source === 'string') return (source as string).split('') as T[];
  const copies: T[] = [];
  if (Array.isArray(source)) for (let i = 0; i < source.length; i++) copies.push(copyOf(source.at(i)));
  else for (const item of source) copies.push(copyOf(item));
  return copies;
}

export function writeInto<T>(array: T[], index: number, items: readonly T[]): void {
  checkNotNull(array, 'array');
  checkNotNegative(index, 'index');
  if (index + items.length > array.length) {
    throw new ArgumentException(
      "Destination array was not long enough. Check the destination index, length, and the array's lower bounds.",
      'destinationArray',
    );
  }
  // Assignments here would make V8 box the numbers of every array that comes by. A call takes only so many arguments.
  for (let done = 0; done < items.length; done += 4096) {
    const part = items.length > 4096 ? items.slice(done, done + 4096) : items;
    array.splice(index + done, part.length, ...part);
  }
}

/** What a constructor starts with: nothing for a capacity, which JavaScript's arrays do not need. */
export function initialItems<T>(source: Iterable<T> | number): T[] {
  if (typeof source !== 'number') return copiesOf(source);
  checkNotNegative(source, 'capacity');
  return [];
}

export function refuseModified(): never {
  throw new InvalidOperationException('Collection was modified; enumeration operation may not execute.');
}

/** Passes on `items`, for as long as `owner` stays as it is now. */
export function guarded<T>(owner: Container<unknown>, items: Iterable<T>): IterableIterator<T> {
  return whileAt(owner.$version, owner, items);
}

function* whileAt<T>(version: number, owner: Container<unknown>, items: Iterable<T>): IterableIterator<T> {
  if (owner.$version !== version) refuseModified();
  for (const item of items) {
    yield item;
    if (owner.$version !== version) refuseModified();
  }
}
