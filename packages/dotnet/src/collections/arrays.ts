import type { Ref } from '#math';
import { checkNotNegative, checkNotNull, checkRange, checkSearchRange } from '../checks.js';
import { comparisonOf, type Order } from '../comparers.js';
import { copyOf } from '../equality.js';
import { ArgumentException, IndexOutOfRangeException } from '../exceptions.js';
import { box, marked, unboxed } from '../language/boxed.js';
import { arrayType } from '../language/generic-types.js';
import { MultiArray } from '../language/multi-array.js';
import { elementTypeOf } from '../language/sequences.js';
import { defaultOf, inheritType, type TypeToken } from '../language/type-token.js';
import { writeInto } from './container.js';
import { introsort } from './introsort.js';
import { binarySearch, findIndex, findLastIndex, indexOf, lastIndexOf, type SearchArguments } from './search.js';

/** The arguments of Sort. */
export type SortArguments<T> = [order?: Order<T>] | [index: number, count: number, order?: Order<T>];

/** The arguments of BinarySearch. */
export type BinarySearchArguments<T> =
  [item: T, order?: Order<T>] | [index: number, count: number, item: T, order?: Order<T>];

/** A `T[]`, or a `T[,]` with its elements row by row. */
export type AnyArray<T = unknown> = T[] | MultiArray<T>;

function itemsOf<T>(array: AnyArray<T>): T[] {
  checkNotNull(array, 'array');
  return Array.isArray(array) ? array : array.items;
}

const isObject = (value: unknown) => typeof value === 'object';

function lengthsOf(array: AnyArray): readonly number[] {
  return Array.isArray(array) ? [array.length] : array.lengths;
}

function offsetOf(array: AnyArray, indices: number[]): number {
  const lengths = lengthsOf(array);
  if (indices.length !== lengths.length) throw new ArgumentException('Indices length does not match the array rank.');
  if (indices.some((index, i) => !(index >= 0 && index < lengths[i]))) throw new IndexOutOfRangeException();
  return indices.reduce((offset, index, i) => offset * lengths[i] + index, 0);
}

/** A number is widened to the array's type of number. */
function asElementOf(array: AnyArray, value: unknown): unknown {
  const empty = defaultOf(elementTypeOf(array));
  const bare = empty === null ? value : (unboxed(value) ?? empty);
  return typeof empty === 'bigint' ? BigInt(bare as number) : bare;
}

function sortRange<T>(length: number, args: SortArguments<T>): [number, number, (x: T, y: T) => number] {
  const [index, count, order] = (typeof args[0] === 'number' ? args : [0, length, args[0]]) as [
    number,
    number,
    Order<T>?,
  ];
  checkRange(length, index, count);
  return [index, count, comparisonOf(order)];
}

/** The members of .NET's `Array`. What moves structs from one array to another copies them. */
export class Arrays {
  /** The length along one dimension. */
  static GetLength(array: AnyArray, dimension: number): number {
    const length = array instanceof MultiArray ? array.lengths[dimension] : [array.length][dimension];
    if (length === undefined) throw new IndexOutOfRangeException();
    return length;
  }

  /** The last index along one dimension. */
  static GetUpperBound(array: AnyArray, dimension: number): number {
    return Arrays.GetLength(array, dimension) - 1;
  }

  /** Always 0. */
  static GetLowerBound(array: AnyArray, dimension: number): number {
    return Math.min(0, Arrays.GetLength(array, dimension));
  }

  /** The number of dimensions. */
  static Rank(array: AnyArray): number {
    return lengthsOf(array).length;
  }

  /** The element at one index for each dimension, as an `object`. */
  static GetValue(array: AnyArray, ...indices: number[]): unknown {
    return box(itemsOf(array)[offsetOf(array, indices)], elementTypeOf(array));
  }

  /** Sets the element at one index for each dimension. */
  static SetValue<T>(array: AnyArray<T>, value: T, ...indices: number[]): void {
    itemsOf(array)[offsetOf(array, indices)] = copyOf(asElementOf(array, value)) as T;
  }

  /** A new array of the same shape and elements. */
  static Clone<A extends AnyArray>(array: A): A {
    const items = itemsOf(array).map(copyOf);
    return inheritType(Array.isArray(array) ? items : new MultiArray(array.lengths, items), array) as A;
  }

  /** A new array of default values, with a length for each dimension. */
  static CreateInstance(element: TypeToken, ...lengths: number[]): AnyArray {
    const array = MultiArray.filled(lengths, () => defaultOf(element));
    return marked(lengths.length === 1 ? array.items : array, arrayType(element, lengths.length));
  }

  /** A new array of no elements. */
  static Empty<T>(): T[] {
    return [];
  }

  /** Writes all of `source` into `target`, from `index` on. */
  static CopyTo<T>(source: AnyArray<T>, target: AnyArray<T>, index: number): void {
    writeInto(itemsOf(target), index, itemsOf(source).map(copyOf));
  }

  /** Copies `length` elements. The two stretches may overlap. */
  static Copy<T>(
    source: AnyArray<T>,
    ...args:
      | [target: AnyArray<T>, length: number]
      | [sourceIndex: number, target: AnyArray<T>, targetIndex: number, length: number]
  ): void {
    const [from, target, to, length] = args.length === 2 ? [0, args[0], 0, args[1]] : args;
    const items = itemsOf(source);
    checkNotNegative(from, 'sourceIndex');
    checkNotNegative(length, 'length');
    if (from + length > items.length) {
      throw new ArgumentException(
        "Source array was not long enough. Check the source index, length, and the array's lower bounds.",
        'sourceArray',
      );
    }
    const part = items.slice(from, from + length);
    writeInto(itemsOf(target), to, part.some(isObject) ? part.map(copyOf) : part);
  }

  /** Sets each element, or those of a stretch, to its own copy of `value`. */
  static Fill<T>(array: AnyArray<T>, value: T, startIndex = 0, count = itemsOf(array).length - startIndex): void {
    const items = itemsOf(array);
    checkSearchRange(items.length, startIndex, count);
    if (typeof value !== 'object') items.fill(value, startIndex, startIndex + count);
    else for (let i = startIndex; i < startIndex + count; i++) items[i] = copyOf(value);
  }

  /** Sets elements to `empty`, the default value of their type. */
  static Clear<T>(array: AnyArray<T>, empty: T, index = 0, length = itemsOf(array).length): void {
    if (index < 0 || length < 0 || index + length > itemsOf(array).length) throw new IndexOutOfRangeException();
    Arrays.Fill(array, empty, index, length);
  }

  /** Puts a longer or shorter copy in the box. New elements are `empty`. */
  static Resize<T>(array: Ref<T[] | null>, newSize: number, empty: T): void {
    checkNotNegative(newSize, 'newSize');
    const old = array.value;
    if (old?.length === newSize) return;
    array.value = Array.from({ length: newSize }, (_, i) => copyOf(old && i < old.length ? old[i] : empty));
  }

  /** The index of the first equal element, or -1. */
  static IndexOf<T>(array: readonly T[], value: T, startIndex?: number, count?: number): number {
    return indexOf(array, value, startIndex, count);
  }

  /** `IndexOf` for an `Array` and an `object`, whose values may be boxed. */
  static IndexOfObject(array: AnyArray, value: unknown): number {
    return indexOf(itemsOf(array).map(unboxed), unboxed(value));
  }

  /** The index of the last equal element, or -1. It searches backwards from `startIndex`. */
  static LastIndexOf<T>(array: readonly T[], value: T, startIndex?: number, count?: number): number {
    return lastIndexOf(array, value, startIndex, count);
  }

  /** The first match, or else `empty`. */
  static Find<T>(array: readonly T[], match: (item: T) => boolean, empty: T = null as T): T {
    const index = findIndex(array, [match]);
    return index < 0 ? empty : array[index];
  }

  /** The last match, or else `empty`. */
  static FindLast<T>(array: readonly T[], match: (item: T) => boolean, empty: T = null as T): T {
    const index = findLastIndex(array, [match]);
    return index < 0 ? empty : array[index];
  }

  /** The matches, in a new array. */
  static FindAll<T>(array: readonly T[], match: (item: T) => boolean): T[] {
    return array.filter((item) => match(item)).map(copyOf);
  }

  /** The index of the first match, or -1. */
  static FindIndex<T>(array: readonly T[], ...args: SearchArguments<T>): number {
    return findIndex(array, args);
  }

  /** The index of the last match, or -1. */
  static FindLastIndex<T>(array: readonly T[], ...args: SearchArguments<T>): number {
    return findLastIndex(array, args);
  }

  /** Whether any element matches. */
  static Exists<T>(array: readonly T[], match: (item: T) => boolean): boolean {
    return array.some((item) => match(item));
  }

  /** Whether every element matches. */
  static TrueForAll<T>(array: readonly T[], match: (item: T) => boolean): boolean {
    return array.every((item) => match(item));
  }

  /** Calls `action` with each element alone. */
  static ForEach<T>(array: readonly T[], action: (item: T) => void): void {
    for (const item of array) action(copyOf(item));
  }

  /** What `converter` makes of each element, in a new array. */
  static ConvertAll<T, U>(array: readonly T[], converter: (item: T) => U): U[] {
    return array.map((item) => copyOf(converter(copyOf(item))));
  }

  /** Reverses it, or a stretch of it, in place. */
  static Reverse(array: AnyArray, index = 0, length = itemsOf(array).length): void {
    const items = itemsOf(array);
    checkRange(items.length, index, length);
    writeInto(items, index, items.slice(index, index + length).reverse());
  }

  /** Sorts in place. Equal elements end up where .NET puts them, which need not be their old order. */
  static Sort<T>(array: T[], ...args: SortArguments<T>): void {
    // Numbers are sorted in a copy, as V8 would box those of an array that goes where arrays of objects do.
    const items = typeof itemsOf(array).at(0) === 'number' && args.length < 2 ? array.slice() : array;
    introsort(items, ...sortRange(items.length, args));
    if (items !== array) writeInto(array, 0, items);
  }

  /** Sorts `keys`, and moves `items` along with them. */
  static SortWithItems<K>(keys: K[], items: unknown[] | null, ...args: SortArguments<K>): void {
    const [index, count, order] = sortRange(itemsOf(keys).length, args);
    if (items) checkRange(items.length, index, count);
    const places = Array.from({ length: count }, (_, i) => index + i);
    introsort(places, 0, count, (a, b) => order(keys[a], keys[b]));
    for (const array of items && items !== keys ? [keys, items] : [keys]) {
      const sorted = places.map((place) => array[place]);
      writeInto(array, index, sorted);
    }
  }

  /** In a sorted array, the index of a match, or else the complement (`~`) of the index at which it would go. */
  static BinarySearch<T>(array: readonly T[], ...args: BinarySearchArguments<T>): number {
    const [index, count, item, order] = (args.length > 2 ? args : [0, array.length, ...args]) as [
      number,
      number,
      T,
      Order<T>?,
    ];
    checkRange(array.length, index, count);
    return binarySearch(array, item, comparisonOf(order), index, count);
  }
}
