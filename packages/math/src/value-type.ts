import { highWord, lowWord } from './portable/float-bits.js';

/** The key under which a struct's prototype holds its `ValueType`. Registered, so any package can name it. */
export const valueType: unique symbol = Symbol.for('playerloop.valueType');

/** How to copy, compare and hash a class that stands for a C# struct. */
export interface ValueType<T = unknown> {
  /** The properties that make up the value. Each can be assigned on an instance made with no arguments. */
  readonly fields: readonly string[];
  /** Whether its numbers are 32-bit floats. */
  readonly holdsFloats?: boolean;
  /** An independent copy. */
  copy(value: T): T;
  /** Exact equality, as .NET's `Equals`: NaN equals NaN, 0 equals -0, and different types differ. */
  equals(a: T, b: T): boolean;
  /** A 32-bit integer that equal values share, the same in every engine. */
  hash(value: T): number;
}

/** Stands for a C# `ref` or `out` argument that is not a struct. */
export type Ref<T> = { value: T };

/** A struct without the methods that change it, and with every property read-only. */
export type Immutable<T, Mutators extends keyof T = never> = Readonly<
  Omit<T, Mutators | 'Set' | 'copy' | 'setItem' | `$${string}`>
>;

type Fields = Record<string, unknown>;

/** The protocol of a struct, or undefined for anything else. */
export function valueTypeOf(value: unknown): ValueType | undefined {
  return typeof value === 'object' && value !== null ? (value as { [valueType]?: ValueType })[valueType] : undefined;
}

/** Marks a class as a struct whose `fields` hold numbers or other structs. By default they are a new instance's own. */
export function defineValueType<T extends { clone(): T }>(
  struct: { prototype: T; new (): T },
  fields = Object.keys(new struct()) as readonly (keyof T & string)[],
): void {
  define(struct, fields, false);
}

/** As `defineValueType`, with numbers that count as floats, also those that were assigned straight to a field. */
export function defineFloatType<T extends { clone(): T }>(
  struct: { prototype: T },
  fields: readonly (keyof T & string)[],
): void {
  define(struct, fields, true);
}

function define<T extends { clone(): T }>(
  struct: { prototype: T },
  fields: readonly string[],
  holdsFloats: boolean,
): void {
  const read = (value: unknown, field: string): unknown => {
    const part = (value as Fields)[field];
    return holdsFloats && typeof part === 'number' ? Math.fround(part) : part;
  };
  const type: ValueType = {
    fields: Object.freeze(fields),
    holdsFloats,
    copy: (value) => (value as T).clone(),
    equals(a, b) {
      if (valueTypeOf(b) !== type) return false;
      for (const field of fields) if (!exactlyEqual(read(a, field), read(b, field))) return false;
      return true;
    },
    hash(value) {
      let hash = fields.length;
      for (const field of fields) hash = mixField(hash, read(value, field));
      return hash;
    },
  };
  Object.defineProperty(struct.prototype, valueType, { value: type });
  if ('ToString' in struct.prototype && !Object.hasOwn(struct.prototype, 'toString'))
    Object.defineProperty(struct.prototype, 'toString', { value: toText, writable: true, configurable: true });
}

/** Lets `String(value)` and template literals give what `ToString()` does. */
function toText(this: { ToString(): string }): string {
  return this.ToString();
}

/** .NET's `Equals`, for numbers and structs. */
export function exactlyEqual(a: unknown, b: unknown): boolean {
  return a === b || (valueTypeOf(a)?.equals(a, b) ?? Object.is(a, b));
}

function mixField(hash: number, value: unknown): number {
  const nested = valueTypeOf(value);
  if (nested) return mixWord(hash, nested.hash(value));
  // Engines disagree on the bits of NaN. Adding 0 turns -0 into 0.
  const number = Number(value) + 0;
  return Number.isNaN(number) ? mixWord(hash, -1) : mixWord(mixWord(hash, highWord(number)), lowWord(number));
}

/** Folds one 32-bit word into a hash. */
export function mixWord(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
