/*
 * What the compiler knows of a value at one point of a function.
 *
 * A *virtual* object has not been allocated: its fields are variables. It is allocated where it *escapes*, that is,
 * where code that the compiler cannot see gets hold of it. If that happens on only some of the paths to a point, the
 * object is in both forms there, and a flag says at run time which holds.
 */
import { type Code, literal, type Piece } from '../code/code.js';
import { ClassInfo, type FunctionInfo } from '../source/declarations.js';
import type { Guess } from '../source/guesses.js';
import type { Binding } from '../source/scopes.js';
import type { SourceModule } from '../source/source-module.js';
import type { NodeOf } from '../source/syntax.js';

export type Primitive = number | string | boolean | null | undefined;

/** The certain type of a value. A class means exactly that class, and 'result' any primitive that arithmetic can give. */
export type Type = 'number' | 'float' | 'boolean' | 'string' | 'result' | ClassInfo | undefined;

/** A class, a function, a global such as "Math.sqrt", an imported namespace, or one of the engine's tables of constants. */
export type Known =
  | ClassInfo
  | FunctionInfo
  | string
  | SourceModule
  | { readonly table: NodeOf<'ObjectExpression'>; readonly module: SourceModule };

export interface Constant {
  readonly kind: 'constant';
  readonly value: Primitive;
}

export interface Dynamic {
  readonly kind: 'dynamic';
  /** A name whose value does not change. */
  readonly code: Piece;
  readonly type?: Type;
  readonly guess?: Guess;
  /** Whether it is the engine's own data, of which the guess is certain. It may still be null. */
  readonly trusted?: boolean;
  readonly known?: Known;
  /** What an import stood for when it was compiled. */
  readonly likely?: ClassInfo | FunctionInfo;
  /** The loans that it may be the struct of. */
  readonly loans?: readonly Loan[];
  /** For a handle: while `test` holds, it is of this type, and its world and entity can be had without reading it. */
  readonly shortcut?: { readonly type: ClassInfo; readonly test: Code; readonly home: Code; readonly entity: Code };
  /** For a handle: its `$home` and `$entity`. */
  readonly row?: readonly [Plain, Plain];
}

export interface Virtual {
  readonly kind: 'virtual';
  readonly shape: ClassInfo | 'object' | 'array';
  /** Names the class. */
  readonly type?: Piece;
  /** If the class is a user's, names the `new` that makes it, and the inlined calls that lead there. */
  readonly site?: string;
}

export type Plain = Constant | Dynamic;
export type Value = Plain | Virtual;

/** Where a virtual object's state is: in `fields`, in the heap at `ref`, or in the fields just if `flag` is true. */
export interface Form {
  readonly fields?: ReadonlyMap<string, Value>;
  readonly ref?: Plain;
  readonly flag?: Plain;
}

/** A struct that was read from a kept field, and has not escaped. See `kept-fields.ts`. */
export interface Loan {
  readonly holder: Piece;
  readonly field: string;
  /** As it was read. Past a point where paths meet it may be another, and the holder may have no value. */
  readonly struct?: Piece;
}

export class State {
  constructor(
    readonly variables = new Map<Binding, Value>(),
    readonly forms = new Map<Virtual, Form>(),
    /** The struct of each open loan. It is null at run time where the loan ended on only some of the paths here. */
    readonly loans = new Map<Loan, Plain>(),
  ) {}

  clone(): State {
    return new State(new Map(this.variables), new Map(this.forms), new Map(this.loans));
  }

  formOf(object: Virtual): Form {
    const form = this.forms.get(object);
    if (!form) throw new Unsupported('a value was used after its last known use');
    return form;
  }

  /** The reference of an object that is in the heap for certain, and any other value as it is. */
  settled(value: Value): Value {
    if (value.kind !== 'virtual') return value;
    const { fields, ref } = this.formOf(value);
    return fields ? value : (ref as Plain);
  }
}

/** Thrown to give up on a call, which then stays a call, or on a function, which stays as written. */
export class Unsupported {
  constructor(readonly reason: string) {}
}

export const constant = (value: Primitive): Constant => ({ kind: 'constant', value });
export const nothing = constant(undefined);

export function codeFor(value: Plain): Piece {
  return value.kind === 'constant' ? literal(value.value) : value.code;
}

export function typeOf(value: Plain): Type {
  if (value.kind === 'dynamic') return value.type;
  const kind = typeof value.value;
  if (kind === 'number') return Object.is(Math.fround(value.value as number), value.value) ? 'float' : kind;
  return kind === 'boolean' || kind === 'string' ? kind : undefined;
}

export function isNumeric(type: Type | Guess): boolean {
  return type === 'number' || type === 'float';
}

export function isNumber(value: Value): boolean {
  return value.kind !== 'virtual' && isNumeric(typeOf(value));
}

export function guessOf(value: Value): Guess {
  if (value.kind === 'virtual') return value.shape instanceof ClassInfo ? value.shape : undefined;
  const type = typeOf(value);
  if (type === 'boolean' || type === 'string') return undefined;
  return type && type !== 'result' ? type : value.kind === 'dynamic' ? value.guess : undefined;
}

export function isStruct(guess: Guess | Type | Virtual['shape']): guess is ClassInfo {
  return guess instanceof ClassInfo && guess.isStruct;
}

export function isSame(a: Value, b: Value): boolean {
  if (a.kind === 'constant' && b.kind === 'constant') return Object.is(a.value, b.value);
  return a.kind === 'dynamic' && b.kind === 'dynamic' ? a.code === b.code : a === b;
}

/** Whether no field holds another virtual object. Only such an object can be in both forms. */
export function isFlat({ fields }: Form): boolean {
  return [...(fields?.values() ?? [])].every(({ kind }) => kind !== 'virtual');
}

export function loansOf(value: Value | undefined): readonly Loan[] {
  return (value?.kind === 'dynamic' && value.loans) || [];
}
