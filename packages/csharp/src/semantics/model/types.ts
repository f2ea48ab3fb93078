import type { TypeKeyword } from '../../syntax/index.js';
import type { Problem, TypeSymbol } from './symbols.js';

/** The type of a value. Two types may be equal without being one object: compare them with `sameType`. */
export type Type =
  NamedType | ArrayType | NullableType | TupleType | AnonymousType | TypeParameter | UnknownType | NullType | VoidType;

/** The types that C# has a keyword for, `void` aside. */
export type Keyword = Exclude<TypeKeyword, 'void'>;

/** A class, struct, interface, enum or delegate, `int` and `string` included. */
export interface NamedType {
  readonly kind: 'named';
  readonly symbol: TypeSymbol;
  /** One for each of `symbol.allTypeParameters`, so those of the enclosing types come first. */
  readonly typeArguments: readonly Type[];
}

export interface ArrayType {
  readonly kind: 'array';
  readonly element: Type;
  readonly rank: number;
}

/** `T?` of a value type. Its members are those of `System.Nullable<T>`. */
export interface NullableType {
  readonly kind: 'nullable';
  readonly underlying: Type;
}

export interface TupleType {
  readonly kind: 'tuple';
  readonly elements: readonly Type[];
  readonly names: readonly (string | undefined)[];
}

export interface AnonymousType {
  readonly kind: 'anonymous';
  readonly elements: readonly Type[];
  readonly names: readonly string[];
}

export interface TypeParameter {
  readonly kind: 'typeParameter';
  readonly name: string;
  readonly variance: 'in' | 'out' | undefined;
  readonly constraints: Constraints;
}

export interface Constraints {
  readonly types: readonly Type[];
  readonly isClass: boolean;
  readonly isStruct: boolean;
}

/**
 * A type that is declared nowhere, such as API that we lack. Its values can be stored, passed on and compared with
 * null; any other use makes the statement an error.
 */
export interface UnknownType {
  readonly kind: 'unknown';
  /** As the source spells it. */
  readonly name: string;
  readonly problem: Problem;
}

/** The type of the literal `null`, found only under a conversion. */
export interface NullType {
  readonly kind: 'null';
}

export interface VoidType {
  readonly kind: 'void';
}

export const nullType: NullType = { kind: 'null' };
export const voidType: VoidType = { kind: 'void' };
