import type { Node } from './node.js';

export type TypeKeyword =
  | 'bool'
  | 'byte'
  | 'sbyte'
  | 'short'
  | 'ushort'
  | 'int'
  | 'uint'
  | 'long'
  | 'ulong'
  | 'float'
  | 'double'
  | 'decimal'
  | 'char'
  | 'string'
  | 'object'
  | 'void';

/** Also an expression, as in `int.MaxValue`. */
export interface PredefinedType extends Node<'PredefinedType'> {
  keyword: TypeKeyword;
}

/** `A`, `A<T>` or `Q.A<T>`. `var`, `dynamic` and `nint` are ordinary names here. */
export interface NamedType extends Node<'NamedType'> {
  qualifier?: NamedType;
  /** The `global` of `global::A`. Only the leftmost name has one. */
  alias?: string;
  name: string;
  typeArguments: TypeSyntax[];
}

/** `int[][,]` is an array of rank 1 whose element is `int[,]`. */
export interface ArrayType extends Node<'ArrayType'> {
  element: TypeSyntax;
  rank: number;
}

export interface NullableType extends Node<'NullableType'> {
  element: TypeSyntax;
}

export interface PointerType extends Node<'PointerType'> {
  element: TypeSyntax;
}

export interface TupleType extends Node<'TupleType'> {
  elements: { type: TypeSyntax; name?: string }[];
}

/** `ref T` or `ref readonly T`, as the type of a local or a result. */
export interface RefType extends Node<'RefType'> {
  isReadonly: boolean;
  element: TypeSyntax;
}

/** A gap in `typeof(Dictionary<,>)`. */
export type OmittedType = Node<'OmittedType'>;

export type TypeSyntax =
  PredefinedType | NamedType | ArrayType | NullableType | PointerType | TupleType | RefType | OmittedType;
