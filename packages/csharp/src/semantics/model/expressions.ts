/**
 * Typed expressions. Parentheses are dropped, every change of type is a `conversion`, and queries are calls with
 * lambdas. There is no error expression: the statement or initializer that would hold one is an error instead.
 */

import type { LoweredExpression } from './lowered.js';
import type { BoundPattern } from './patterns.js';
import type { BoundBody } from './statements.js';
import type {
  ConstantValue,
  EventSymbol,
  FieldSymbol,
  LocalSymbol,
  MethodSymbol,
  ParameterSymbol,
  PropertySymbol,
  RefKind,
  VariableSymbol,
} from './symbols.js';
import type { SyntaxNode } from './syntax-node.js';
import type { ArrayType, NamedType, Type } from './types.js';

export interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly syntax: SyntaxNode;
  readonly type: Type;
  /** The folded value of a constant expression, whose operands are still there to print. */
  readonly constant?: ConstantValue;
}

interface MemberUse {
  /** Undefined for statics, extension methods and local functions; `this` is there even if the source omits it. */
  readonly receiver: BoundExpression | undefined;
  /** The type that declares the member, with its type arguments. */
  readonly container: NamedType;
}

/** Also `nameof(x)`, `sizeof(int)` and caller information. The value is `constant`. */
export type BoundLiteral = Node<'literal'>;
/** `default`, `default(T)`, and `new S()` of a struct without such a constructor or an initializer. */
export type BoundDefault = Node<'default'>;
export type BoundThis = Node<'this'>;
export type BoundBase = Node<'base'>;
/** `_` as an `out` argument or as the target of an assignment. */
export type BoundDiscard = Node<'discard'>;
/** A value that the enclosing construct supplies, which holds this same object. */
export type BoundPlaceholder = Node<'placeholder'>;

export interface BoundVariable extends Node<'variable'> {
  readonly variable: VariableSymbol;
  /** `out var x`, or `var x` in a deconstruction. The statement lists it in `declares`. */
  readonly isDeclaration?: boolean;
}

export interface BoundField extends Node<'field'>, MemberUse {
  readonly field: FieldSymbol;
}

export interface BoundProperty extends Node<'property'>, MemberUse {
  readonly property: PropertySymbol;
}

/** An event as a value, or as the target of `=`, `+=` or `-=`. */
export interface BoundEvent extends Node<'event'>, MemberUse {
  readonly event: EventSymbol;
}

/** `s[i]` of a string is one too. `list[^1]` has one argument of type `System.Index`, and `count`. */
export interface BoundIndexer extends Node<'indexer'>, MemberUse {
  readonly receiver: BoundExpression;
  readonly property: PropertySymbol;
  readonly arguments: readonly BoundArgument[];
  /** The `Length` or `Count` that an index from the end subtracts from. */
  readonly count?: PropertySymbol;
}

/** An index is an int, uint, long or ulong, or a `System.Index` (mostly a `fromEnd`). */
export interface BoundArrayElement extends Node<'arrayElement'> {
  readonly array: BoundExpression;
  readonly indices: readonly BoundExpression[];
  /** Set by lowering, if no check is needed. */
  readonly isInBounds?: boolean;
}

/** An element of a tuple or a property of an anonymous type; `receiver.type.names[index]` is its name. */
export interface BoundElement extends Node<'element'> {
  readonly receiver: BoundExpression;
  readonly index: number;
}

/** `^operand`. */
export interface BoundFromEnd extends Node<'fromEnd'> {
  readonly operand: BoundExpression;
}

/** `from..to`. Each end is an int or a `System.Index`. */
export interface BoundRange extends Node<'range'> {
  readonly from: BoundExpression | undefined;
  readonly to: BoundExpression | undefined;
}

/** An array or a string indexed by a `System.Range`. */
export interface BoundSlice extends Node<'slice'> {
  readonly receiver: BoundExpression;
  readonly range: BoundExpression;
}

/** Calls list one argument for each parameter, in the parameters' order. */
export interface BoundArgument {
  readonly parameter: ParameterSymbol;
  /** Converted to the parameter's type. */
  readonly value: BoundExpression;
  readonly refKind: RefKind;
  /** `default`: omitted, and `value` is the default. `params`: `value` is a `newArray` of the loose arguments. */
  readonly form: 'given' | 'default' | 'params';
  /** Its place in the order of evaluation, which named arguments can change. */
  readonly order: number;
}

/** A virtual call names the nearest override that the receiver's type knows. */
export interface BoundCall extends Node<'call'>, MemberUse {
  readonly method: MethodSymbol;
  readonly typeArguments: readonly Type[];
  readonly arguments: readonly BoundArgument[];
  /** Set by lowering, if LINQ must copy each element of its source. */
  readonly copiesElements?: boolean;
}

/** `f(x)` or `f.Invoke(x)` of a delegate. */
export interface BoundInvoke extends Node<'invoke'> {
  readonly delegate: BoundExpression;
  readonly arguments: readonly BoundArgument[];
}

/** A method group as the delegate `type`. An extension method that binds its first argument has it as `receiver`. */
export interface BoundMethodReference extends Node<'methodReference'>, MemberUse {
  readonly method: MethodSymbol;
  readonly typeArguments: readonly Type[];
}

/** A lambda or anonymous method as the delegate `type`. */
export interface BoundLambda extends Node<'lambda'> {
  readonly parameters: readonly ParameterSymbol[];
  readonly isAsync: boolean;
  readonly body: BoundBody;
}

/**
 * An object or collection initializer as plain steps on the placeholder `target`: assignments to its members and
 * indexers, and calls of `Add`. A nested `A = { B = 1 }` is the step `target.A.B = 1`.
 */
export interface BoundObjectInitializer {
  readonly target: BoundPlaceholder;
  readonly steps: readonly BoundExpression[];
}

export interface BoundNew extends Node<'new'> {
  /** Undefined for `new T()` and for a struct's implicit constructor. */
  readonly method: MethodSymbol | undefined;
  readonly arguments: readonly BoundArgument[];
  readonly initializer: BoundObjectInitializer | undefined;
}

export interface BoundNewArray extends Node<'newArray'> {
  readonly type: ArrayType;
  /** One for each dimension; literals if the elements imply them. */
  readonly sizes: readonly BoundExpression[];
  /** Row after row if there are several dimensions. */
  readonly elements: readonly BoundExpression[] | undefined;
}

/** `(a, b)` or `new { a, b }`; the names are in `type`. */
export interface BoundTuple extends Node<'tuple' | 'newAnonymous'> {
  readonly elements: readonly BoundExpression[];
}

export interface BoundWith extends Node<'with'> {
  readonly operand: BoundExpression;
  readonly initializer: BoundObjectInitializer;
}

export type ConversionKind =
  /** A cast to the same type, or between tuples that differ in names. */
  | 'identity'
  /** Between any two of the numeric types, `char` and enums. */
  | 'numeric'
  /** The literal `null` to a reference or nullable type. */
  | 'null'
  /** `T` to `T?`. */
  | 'wrap'
  /** `T?` to `T`, which throws on null. */
  | 'unwrap'
  /** `S?` to `T?`: null stays null, and `inner` converts the rest. */
  | 'lifted'
  | 'upcast'
  | 'downcast'
  /** A value type or type parameter to a reference type. */
  | 'boxing'
  /** A reference type to a value type, a nullable or a type parameter. */
  | 'unboxing'
  /** Element by element: `inner` is a `tuple` of the converted `element`s. */
  | 'tuple'
  /** By `method`. The operand already has the parameter's type, and `type` is the method's. */
  | 'user';

export interface BoundConversion extends Node<'conversion'> {
  readonly conversion: ConversionKind;
  readonly operand: BoundExpression;
  /** Written as a cast. */
  readonly isExplicit: boolean;
  readonly isChecked: boolean;
  readonly method?: MethodSymbol;
  readonly container?: NamedType;
  readonly inner?: BoundFunction;
  /** Set by lowering, if a whole number fits its new type. */
  readonly isInRange?: boolean;
}

/** A computation on a value that the enclosing construct supplies as `input`. `output` is `input` if there is none. */
export interface BoundFunction {
  readonly input: BoundPlaceholder;
  readonly output: BoundExpression;
}

interface Operator {
  /** A declared operator. Those of `string`, `decimal` and delegates are built in, and never have one. */
  readonly method?: MethodSymbol;
  readonly container?: NamedType;
  /** The operands are nullable, and the operator is that of their underlying types. */
  readonly isLifted: boolean;
  readonly isChecked: boolean;
}

/** `true` and `false` call those declared operators. */
export interface BoundUnary extends Node<'unary'>, Operator {
  readonly operator: '+' | '-' | '!' | '~' | 'true' | 'false';
  readonly operand: BoundExpression;
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>';
export type BinaryOperator = ArithmeticOperator | '==' | '!=' | '<' | '>' | '<=' | '>=' | '&&' | '||';

/**
 * Numeric operands are promoted to one type (a shift's count is an int), but for two chars that are compared. The
 * operands of `concat`, `reference` and `nullTest` keep their own types.
 */
export type OperatorFamily =
  | 'numeric'
  | 'bool'
  /** Enum with enum, or with its underlying type. */
  | 'enum'
  | 'concat'
  /** `==` or `!=` of strings. */
  | 'string'
  /** `==` or `!=` by identity, or of any reference with null. */
  | 'reference'
  /** A nullable value or a type parameter against the literal null. */
  | 'nullTest'
  /** `+`, `-`, `==` or `!=` of two delegates. */
  | 'delegate'
  /** `==` or `!=` of tuples, both converted to one type. */
  | 'tuple'
  /** `==` or `!=` of records. */
  | 'record'
  | 'user';

export interface BoundBinary extends Node<'binary'>, Operator {
  readonly operator: BinaryOperator;
  readonly family: OperatorFamily;
  readonly left: BoundExpression;
  readonly right: BoundExpression;
  /** For tuples: the `==` or `!=` of each pair of elements, on placeholders. */
  readonly elements?: readonly BoundBinary[];
  /** Set by lowering, on a counter's step. */
  readonly isInRange?: boolean;
}

export interface BoundAssignment extends Node<'assignment'> {
  /** Set by lowering, if it was written with an operator such as `+=`. */
  readonly isCompound?: boolean;
  readonly target: BoundExpression;
  readonly value: BoundExpression;
}

/**
 * `target op= right`, on events too. `value` is the whole new value, `(T)(current op right)`, where the placeholder
 * `current` is what the target held; `operation` is the `op` node within it.
 */
export interface BoundCompoundAssignment extends Node<'compoundAssignment'> {
  readonly target: BoundExpression;
  readonly current: BoundPlaceholder;
  readonly operation: BoundBinary;
  readonly value: BoundExpression;
}

export interface BoundIncrement extends Node<'increment'>, Operator {
  readonly operator: '++' | '--';
  readonly isPrefix: boolean;
  readonly target: BoundExpression;
}

/** `left ?? right` and `left ??= right`. A `left` that needs converting is converted with null kept as null. */
export interface BoundCoalesce extends Node<'coalesce' | 'coalesceAssignment'> {
  readonly left: BoundExpression;
  readonly right: BoundExpression;
}

export interface BoundConditional extends Node<'conditional'> {
  readonly condition: BoundExpression;
  readonly whenTrue: BoundExpression;
  readonly whenFalse: BoundExpression;
}

/** `receiver?.rest`: `access` is all the rest, and starts from `placeholder`, the receiver when it is not null. */
export interface BoundConditionalAccess extends Node<'conditionalAccess'> {
  readonly receiver: BoundExpression;
  readonly placeholder: BoundPlaceholder;
  readonly access: BoundExpression;
  /** Set by lowering: holds a receiver that must not be evaluated twice, unless JavaScript's `?.` will do. */
  readonly temporary?: LocalSymbol;
}

export interface BoundIs extends Node<'is'> {
  readonly operand: BoundExpression;
  readonly pattern: BoundPattern;
}

export interface BoundAs extends Node<'as'> {
  readonly operand: BoundExpression;
}

export interface BoundTypeOf extends Node<'typeof'> {
  /** `List<>` has its own type parameters as arguments. */
  readonly operand: Type;
}

export interface BoundInterpolation extends Node<'interpolation'> {
  readonly parts: readonly (string | BoundHole)[];
}

export interface BoundHole {
  /** Not converted. */
  readonly value: BoundExpression;
  readonly alignment: number | undefined;
  readonly format: string | undefined;
}

/** `ref target`, as the value of a ref local or a ref return. */
export interface BoundReference extends Node<'reference'> {
  readonly target: BoundExpression;
}

export interface BoundAwait extends Node<'await'> {
  readonly operand: BoundExpression;
}

export interface BoundThrowExpression extends Node<'throw'> {
  readonly operand: BoundExpression;
}

export interface BoundSwitchExpression extends Node<'switch'> {
  readonly operand: BoundExpression;
  readonly arms: readonly BoundSwitchArm[];
}

/** The variables of its pattern are in the statement's `declares`, where two may have one name. */
export interface BoundSwitchArm {
  readonly syntax: SyntaxNode;
  readonly pattern: BoundPattern;
  readonly guard: BoundExpression | undefined;
  readonly value: BoundExpression;
}

/** `(a, b) = value`. If `value` is written as a tuple, it is a `tuple` whose elements have the targets' types. */
export interface BoundDeconstruction extends Node<'deconstruction'> {
  readonly targets: BoundTargets;
  readonly value: BoundExpression;
}

export interface BoundTargets {
  readonly kind: 'targets';
  /** The `Deconstruct` that yields the parts (maybe an extension, or a record's implicit one); none for a tuple. */
  readonly method: MethodSymbol | undefined;
  readonly parts: readonly {
    readonly target: BoundExpression | BoundTargets;
    /** From the part to the target's type. */
    readonly conversion: BoundFunction;
  }[];
}

export type BoundExpression =
  | LoweredExpression
  | BoundLiteral
  | BoundDefault
  | BoundThis
  | BoundBase
  | BoundDiscard
  | BoundPlaceholder
  | BoundVariable
  | BoundField
  | BoundProperty
  | BoundEvent
  | BoundIndexer
  | BoundArrayElement
  | BoundElement
  | BoundFromEnd
  | BoundRange
  | BoundSlice
  | BoundCall
  | BoundInvoke
  | BoundMethodReference
  | BoundLambda
  | BoundNew
  | BoundNewArray
  | BoundTuple
  | BoundWith
  | BoundConversion
  | BoundUnary
  | BoundBinary
  | BoundAssignment
  | BoundCompoundAssignment
  | BoundIncrement
  | BoundCoalesce
  | BoundConditional
  | BoundConditionalAccess
  | BoundIs
  | BoundAs
  | BoundTypeOf
  | BoundInterpolation
  | BoundReference
  | BoundAwait
  | BoundThrowExpression
  | BoundSwitchExpression
  | BoundDeconstruction;
