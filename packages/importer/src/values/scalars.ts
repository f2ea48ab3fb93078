/* Each of these throws `WrongValue` for a value that does not fit. */
import type { Json, Properties } from '../data.js';
import { resized } from '../objects/modifications.js';
import type { FieldType } from '../script-types.js';
import { isMapping, mappingOf, realOf, textOf, type Value, WrongValue, wholeOf } from '../yaml/values.js';

type IntegerType = Extract<FieldType, { kind: 'integer' }>;

/** A number, or the text of one that JSON cannot hold. */
export function partOf(value: Value): number | string {
  const real = realOf(value);
  return Number.isFinite(real) ? real : String(real);
}

export function doubleOf(value: Value): Json {
  const part = partOf(value);
  return typeof part === 'string' ? { $float: part } : part;
}

/** The data keeps the short digits that Unity wrote, and `$float` has the loader round them to 32 bits. */
export function floatOf(value: Value): Json {
  const part = partOf(value);
  return part === Math.fround(Number(part)) ? part : { $float: part };
}

/** Many floats share one tag. */
export function floatsOf(items: readonly Json[]): Json {
  const isTagged = items.some((item) => typeof item === 'object');
  return isTagged ? { $float: items.map((item) => (item as Properties).$float ?? item) } : items;
}

/** A fraction is cut off, as Unity does when a field's type has changed from float to int. */
export function integerOf(value: Value, { bytes, signed }: IntegerType): Json {
  const number = wholeOf(value);
  if (bytes < 8 && number >= 0 && number < 128) return number;
  const whole = BigInt(/^(-?\d+|0x[\da-f]+)$/i.test(textOf(value)) ? textOf(value) : number);
  const [asSigned, asUnsigned] = [BigInt.asIntN(8 * bytes, whole), BigInt.asUintN(8 * bytes, whole)];
  // Unity writes the same bits with a sign in one place and without in another.
  if (whole !== asSigned && whole !== asUnsigned) throw new WrongValue(value);
  const wrapped = signed ? asSigned : asUnsigned;
  return bytes === 8 ? { $long: String(wrapped) } : Number(wrapped);
}

/** An array's items. Unity packs integers, bools and chars as little-endian hex, and overrides come beside that. */
export function itemsOf(value: Value, element: FieldType): readonly Value[] {
  if (Array.isArray(value)) return value;
  if (value === '') return [];
  const bytes = element.kind === 'integer' ? element.bytes : { bool: 1, char: 2 }[element.kind as string];
  const changes = mappingOf(value);
  const hex = isMapping(value) ? changes.packed : value;
  if (!bytes || typeof hex !== 'string' || /[^\da-f]/i.test(hex) || hex.length % (2 * bytes) !== 0)
    throw new WrongValue(value);
  const buffer = Buffer.from(hex, 'hex');
  const packed = Array.from({ length: buffer.length / bytes }, (_, index) =>
    String(bytes === 8 ? buffer.readBigUInt64LE(8 * index) : buffer.readUIntLE(bytes * index, bytes)),
  );
  return isMapping(value)
    ? resized(packed, changes.size ?? '').map((item, i) => changes[`data[${i}]`] ?? item)
    : packed;
}
