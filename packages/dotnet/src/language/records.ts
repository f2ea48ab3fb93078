/** Structs, records and anonymous types, which are compared member by member. */
import { type ValueType, valueType } from '#math';
import { areEqual, hashOf, mixHash } from '../equality.js';
import { formatValue } from '../text/format.js';
import { shortNameOf } from './type-descriptions.js';
import type { ClassType, Typed, TypeToken } from './type-token.js';

export type Fields = Record<string, unknown>;

/** The types of members, where their values would not show them. */
type MemberTypes = Readonly<Record<string, TypeToken | undefined>>;

/** The `Equals` of a record or a struct. */
export function fieldsEqual(a: object, b: unknown, fields: readonly string[] = Object.keys(a)): boolean {
  if (b == null || Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if ((a as Typed).$getType?.() !== (b as Typed).$getType?.()) return false;
  for (const field of fields) if (!areEqual((a as Fields)[field], (b as Fields)[field])) return false;
  return true;
}

/** The `GetHashCode` of a record or a struct. */
export function hashOfFields(value: object, fields: readonly string[] = Object.keys(value)): number {
  return fields.reduce((hash, field) => mixHash(hash, hashOf((value as Fields)[field])), 0);
}

function listFields(value: object, types: MemberTypes): string {
  const texts = Object.keys(types).map(
    (key) => `${key} = ${formatValue((value as Fields)[key], undefined, types[key])}`,
  );
  return texts.length > 0 ? `{ ${texts.join(', ')} }` : '{ }';
}

/** Marks a class as a struct, so that collections and Instantiate copy and compare it by its fields. */
export function defineStruct(struct: ClassType<{ clone(): unknown }>, fields: readonly string[]): void {
  const protocol: ValueType<{ clone(): never; Equals?(other: unknown): boolean; GetHashCode?(): number }> = {
    fields,
    copy: (value) => value.clone(),
    equals: (a, b) => (a.Equals ? b instanceof struct && a.Equals(b) : fieldsEqual(a, b, fields)),
    hash: (value) => value.GetHashCode?.() ?? hashOfFields(value, fields),
  };
  Object.defineProperty(struct.prototype, valueType, { value: protocol });
}

/** A record's `ToString`, with the members that `types` names. */
export function formatRecord(record: object, types: MemberTypes): string {
  return `${shortNameOf(record.constructor as TypeToken).replace(/`.*/, '')} ${listFields(record, types)}`;
}

class Anonymous {
  readonly #types: MemberTypes;

  constructor(types: MemberTypes) {
    this.#types = types;
  }

  Equals(other: unknown): boolean {
    return fieldsEqual(this, other);
  }

  GetHashCode(): number {
    return hashOfFields(this);
  }

  ToString(): string {
    return listFields(this, Object.fromEntries(Object.keys(this).map((key) => [key, this.#types[key]])));
  }
}

/** `new { a, b }`. */
export function anonymous<T extends object>(members: T, types: MemberTypes = {}): T {
  return Object.assign(new Anonymous(types), members);
}
