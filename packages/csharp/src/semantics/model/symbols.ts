/**
 * Symbols are declarations, one object each, so they can be compared and used as keys. The types in a member's
 * signature are as declared (`T`); a bound expression carries the substituted ones. All is resolved on first use.
 */
import type { SourceFile } from '#source';
import type { BoundExpression } from './expressions.js';
import type { SyntaxNode } from './syntax-node.js';
import type { Keyword, NamedType, Type, TypeParameter } from './types.js';

/** As at run time: `long` and `ulong` are bigints, a `char` is a string, and an enum is its underlying value. */
export type ConstantValue = number | bigint | string | boolean | null;

export type Accessibility = 'public' | 'protected' | 'internal' | 'private';

/** Why some code cannot be translated. */
export interface Problem {
  /** `missing-api`: a name declared nowhere. `syntax`: the parser has reported it already. */
  readonly category: 'missing-api' | 'unsupported-language' | 'invalid-code' | 'duplicate-type' | 'syntax' | 'internal';
  readonly reason: string;
  readonly remedy: string;
  readonly file: SourceFile;
  readonly syntax: SyntaxNode;
}

/** A `typeof` argument is its type; an argument that is not constant is undefined. */
export type AttributeValue = ConstantValue | Type | readonly AttributeValue[] | undefined;

/** An attribute as written. One whose class is unknown is no problem. */
export interface AttributeData {
  /** Without namespace and `Attribute` suffix: `SerializeField`. */
  readonly name: string;
  /** `field` in `[field: SerializeField]`, `return` in `[return: X]`. */
  readonly target: string | undefined;
  readonly arguments: readonly AttributeValue[];
  /** Both `Name = value` and `name: value`. */
  readonly named: ReadonlyMap<string, AttributeValue>;
  readonly syntax: SyntaxNode;
}

interface Declared {
  readonly name: string;
  readonly file: SourceFile;
  /** The declaration; for a field or a field-like event, its declarator. */
  readonly syntax: SyntaxNode;
  readonly attributes: readonly AttributeData[];
  readonly accessibility: Accessibility;
  /** Constants and enum members are static too. */
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  /** The API folder that declares it (`dotnet`, `playerloop`, ...); undefined in the user's code. */
  readonly module: string | undefined;
}

export interface TypeSymbol extends Declared {
  readonly kind: 'class' | 'struct' | 'interface' | 'enum' | 'delegate';
  readonly keyword: Keyword | undefined;
  /** `UnityEngine.UI`, or '' for the global namespace. */
  readonly namespace: string;
  /** Namespace, enclosing types and name, joined by dots, without type parameters. */
  readonly fullName: string;
  readonly container: TypeSymbol | undefined;
  readonly isRecord: boolean;
  readonly isSealed: boolean;
  readonly isReadonly: boolean;
  /** Several for a partial type; `file` and `syntax` are the first. */
  readonly declarations: readonly { readonly file: SourceFile; readonly syntax: SyntaxNode }[];
  readonly typeParameters: readonly TypeParameter[];
  /** Those of the enclosing types, then its own. */
  readonly allTypeParameters: readonly TypeParameter[];
  /** The type of `this`. */
  readonly type: NamedType;
  /** Undefined for `object` and for interfaces; `object` if the base class is unknown. */
  readonly baseType: NamedType | undefined;
  /** Those that it lists itself. */
  readonly interfaces: readonly NamedType[];
  /** Those of its base types and base interfaces too. */
  readonly allInterfaces: readonly NamedType[];
  /** Entries of its base list that are declared nowhere. */
  readonly unknownBases: readonly Extract<Type, { kind: 'unknown' }>[];
  /** Its own, in source order, with those that C# adds (`isImplicit`), without nested types. */
  readonly members: readonly MemberSymbol[];
  readonly nestedTypes: readonly TypeSymbol[];
  /** The underlying type of an enum. */
  readonly enumType: NamedType | undefined;
  /** The signature of a delegate. */
  readonly invoke: MethodSymbol | undefined;
  /** What implements each member of `allInterfaces` in this class or struct: maybe an inherited or default member. */
  readonly implementations: readonly Implementation[];
  /** Its own members of one name. Constructors are `.ctor`, indexers `this[]`, operators `op_Addition` and so on. */
  membersNamed(name: string): readonly MemberSymbol[];
}

export interface Implementation {
  readonly interface: NamedType;
  readonly member: MemberSymbol;
  readonly implementation: MemberSymbol;
}

export type MemberSymbol = FieldSymbol | PropertySymbol | EventSymbol | MethodSymbol;

interface Member extends Declared {
  readonly container: TypeSymbol;
  /** The type of its value; what a method returns. */
  readonly type: Type;
  readonly isVirtual: boolean;
  readonly isOverride: boolean;
  /** Added by the language: a default constructor, a record's constructor, properties and `Deconstruct`. */
  readonly isImplicit: boolean;
  /** The nearest member that it overrides. */
  readonly overridden: MemberSymbol | undefined;
  /** `I` in `void I.M()`. Such a member's name is `M`, and `membersNamed` leaves it out. */
  readonly explicitInterface: Type | undefined;
}

/** A field, a constant or a member of an enum. */
export interface FieldSymbol extends Member {
  readonly kind: 'field';
  readonly isConst: boolean;
  readonly isReadonly: boolean;
  readonly constant: ConstantValue | undefined;
  readonly hasInitializer: boolean;
}

/** A property, or an indexer if it has parameters. */
export interface PropertySymbol extends Member {
  readonly kind: 'property';
  readonly parameters: readonly ParameterSymbol[];
  readonly getter: MethodSymbol | undefined;
  /** `set` or `init`. Its last parameter is `value`. */
  readonly setter: MethodSymbol | undefined;
  /** Has a hidden field: `{ get; set; }`, neither abstract nor extern. */
  readonly isAuto: boolean;
  readonly hasInitializer: boolean;
}

export interface EventSymbol extends Member {
  readonly kind: 'event';
  /** Both are undefined in a field-like event. */
  readonly adder: MethodSymbol | undefined;
  readonly remover: MethodSymbol | undefined;
  readonly hasInitializer: boolean;
}

export type MethodKind =
  | 'ordinary'
  | 'constructor'
  | 'staticConstructor'
  | 'destructor'
  | 'operator'
  | 'conversion'
  | 'accessor'
  | 'localFunction';

export interface MethodSymbol extends Member {
  readonly kind: 'method';
  readonly methodKind: MethodKind;
  readonly typeParameters: readonly TypeParameter[];
  readonly parameters: readonly ParameterSymbol[];
  readonly isExtension: boolean;
  readonly isAsync: boolean;
  /** False if abstract, extern, implicit, an automatic accessor or a partial method that nothing implements. */
  readonly hasBody: boolean;
  readonly isPartial: boolean;
  readonly returnsRef: boolean;
  readonly returnsReadonlyRef: boolean;
  /** The property or event of an accessor. */
  readonly owner: PropertySymbol | EventSymbol | undefined;
}

export type RefKind = 'ref' | 'out' | 'in' | undefined;

/** The two flags are final once the body of the enclosing member is bound. */
interface Variable {
  readonly name: string;
  readonly type: Type;
  readonly syntax: SyntaxNode;
  /** Assigned as a whole, other than by its declaration. */
  readonly isReassigned: boolean;
  /** Used by a lambda or local function that does not declare it. */
  readonly isCaptured: boolean;
}

export interface ParameterSymbol extends Variable {
  readonly kind: 'parameter';
  readonly refKind: RefKind;
  readonly isParams: boolean;
  readonly isOptional: boolean;
  readonly attributes: readonly AttributeData[];
}

export interface LocalSymbol extends Variable {
  readonly kind: 'local';
  /** `ref` for a ref local. */
  readonly refKind: RefKind;
  /** The value of a `const`. */
  readonly constant: ConstantValue | undefined;
  /** What a temporary is given. Only lowering makes those. */
  readonly source?: BoundExpression;
}

export type VariableSymbol = LocalSymbol | ParameterSymbol;

export interface LabelSymbol {
  readonly name: string;
}
