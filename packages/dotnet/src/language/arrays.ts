/** `T[]`, with the checks that JavaScript's arrays lack. */
import { copyOf } from '../equality.js';
import { ArgumentOutOfRangeException, IndexOutOfRangeException, OverflowException } from '../exceptions.js';

/** `items[index]` of an array or a string. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  if (index >>> 0 >= items.length) throw new IndexOutOfRangeException();
  return items[index];
}

/** `items[index] = value`. */
export function setAt<T>(items: T[], index: number, value: T): T {
  if (index >>> 0 >= items.length) throw new IndexOutOfRangeException();
  items[index] = value;
  return value;
}

/** `new T[length]`. Structs are given as a function, since each element needs its own. */
export function newArray<T>(length: number, initial: T | (() => T)): T[] {
  if (length < 0) throw new OverflowException();
  // V8 tracks element kinds by allocation site, so sharing one `new Array` with other types would box these numbers.
  if (typeof initial === 'number') return (Reflect.construct(Array, [length]) as T[]).fill(initial);
  const items = new Array<T>(length);
  if (typeof initial !== 'function') return items.fill(initial);
  for (let i = 0; i < length; i++) items[i] = (initial as () => T)();
  return items;
}

/** `items[start..end]`. */
export function slice<T extends string | unknown[]>(items: T, start: number, end = items.length): T {
  if (start < 0 || start > end || end > items.length) throw new ArgumentOutOfRangeException('length');
  return (typeof items === 'string' ? items.slice(start, end) : items.slice(start, end).map(copyOf)) as T;
}
