import type { Argument, Expression } from './expressions.js';
import type { Commented, Enclosing, Node, Unreadable } from './node.js';
import type { Block, Declarator, Statement } from './statements.js';
import type { NamedType, TypeSyntax } from './types.js';

export type Modifier =
  | 'public'
  | 'private'
  | 'protected'
  | 'internal'
  | 'file'
  | 'static'
  | 'abstract'
  | 'virtual'
  | 'override'
  | 'sealed'
  | 'new'
  | 'readonly'
  | 'const'
  | 'volatile'
  | 'extern'
  | 'unsafe'
  | 'fixed'
  | 'async'
  | 'partial'
  | 'required'
  | 'ref';

export interface Attribute extends Node<'Attribute'> {
  /** The `field` of `[field: SerializeField]`. */
  target?: string;
  type: NamedType;
  arguments: Argument[];
  /** Those written `Name = value`. */
  properties: { name: string; value: Expression }[];
}

/** A `where` clause is folded into the parameter that it names. */
export interface TypeParameter extends Node<'TypeParameter'> {
  name: string;
  variance?: 'in' | 'out';
  constraintTypes: TypeSyntax[];
  constraintKeywords: ('class' | 'struct' | 'new' | 'unmanaged' | 'notnull' | 'default')[];
}

export interface Parameter extends Node<'Parameter'> {
  attributes: Attribute[];
  modifier?: 'ref' | 'out' | 'in' | 'params';
  /** The first parameter of an extension method. */
  isThis: boolean;
  /** Only a lambda's parameter may lack one. */
  type?: TypeSyntax;
  name: string;
  default?: Expression;
}

/** The span includes the attributes. */
export interface Declaration<Kind extends string> extends Node<Kind>, Commented {
  attributes: Attribute[];
  modifiers: Modifier[];
}

interface NamedDeclaration<Kind extends string> extends Declaration<Kind> {
  name: string;
}

/** An expression for `=> x`. Absent when the declaration ends with `;`. */
export type Body = Block | Expression | undefined;

/** Constants too, which have the modifier `const`. */
export interface Field extends Declaration<'Field'> {
  type: TypeSyntax;
  declarators: Declarator[];
}

/** `event Action A, B;` */
export interface EventField extends Declaration<'EventField'> {
  type: TypeSyntax;
  declarators: Declarator[];
}

export interface Accessor extends Declaration<'Accessor'> {
  keyword: 'get' | 'set' | 'init' | 'add' | 'remove';
  body: Body;
}

/** `int A => x;` is read as `int A { get => x; }`. */
export interface Property extends NamedDeclaration<'Property'> {
  type: TypeSyntax;
  explicitInterface?: NamedType;
  accessors: Accessor[];
  initializer?: Declarator['initializer'];
}

export interface Indexer extends Declaration<'Indexer'> {
  type: TypeSyntax;
  explicitInterface?: NamedType;
  parameters: Parameter[];
  accessors: Accessor[];
}

/** An event with `add` and `remove`. */
export interface EventProperty extends NamedDeclaration<'EventProperty'> {
  type: TypeSyntax;
  explicitInterface?: NamedType;
  accessors: Accessor[];
}

export interface Method extends NamedDeclaration<'Method'> {
  returnType: TypeSyntax;
  explicitInterface?: NamedType;
  typeParameters: TypeParameter[];
  parameters: Parameter[];
  body: Body;
}

export interface ConstructorInitializer extends Node<'ConstructorInitializer'> {
  target: 'base' | 'this';
  arguments: Argument[];
}

export interface Constructor extends NamedDeclaration<'Constructor'> {
  parameters: Parameter[];
  initializer?: ConstructorInitializer;
  body: Body;
}

export interface Destructor extends Declaration<'Destructor'> {
  body: Body;
}

export interface Operator extends Declaration<'Operator'> {
  /** Such as `+`, `==` or `true`; for a conversion to `returnType`, `implicit` or `explicit`. */
  operator: string;
  returnType: TypeSyntax;
  parameters: Parameter[];
  body: Body;
}

export interface BadMember extends Node<'BadMember'>, Commented, Unreadable {
  /** Its name, if the parser got that far. */
  name?: string;
}

/** A `record` is a class and a `record struct` a struct, with `isRecord`. */
export interface TypeDeclaration extends NamedDeclaration<'TypeDeclaration'>, Enclosing {
  keyword: 'class' | 'struct' | 'interface';
  isRecord: boolean;
  typeParameters: TypeParameter[];
  /** The primary constructor's. */
  parameters?: Parameter[];
  baseTypes: TypeSyntax[];
  /** What the primary constructor passes to the base class. */
  baseArguments?: Argument[];
  members: Member[];
}

export interface EnumMember extends NamedDeclaration<'EnumMember'> {
  value?: Expression;
}

export interface EnumDeclaration extends NamedDeclaration<'EnumDeclaration'>, Enclosing {
  underlyingType?: TypeSyntax;
  members: EnumMember[];
}

export interface DelegateDeclaration extends NamedDeclaration<'DelegateDeclaration'> {
  returnType: TypeSyntax;
  typeParameters: TypeParameter[];
  parameters: Parameter[];
}

export type AnyTypeDeclaration = TypeDeclaration | EnumDeclaration | DelegateDeclaration;

export type Member =
  | Field
  | EventField
  | Property
  | Indexer
  | EventProperty
  | Method
  | Constructor
  | Destructor
  | Operator
  | AnyTypeDeclaration
  | BadMember;

export interface UsingDirective extends Node<'UsingDirective'>, Commented {
  isGlobal: boolean;
  isStatic: boolean;
  alias?: string;
  /** A `NamedType`, unless this is an alias. */
  target: TypeSyntax;
}

/** A file-scoped namespace holds the rest of its file. */
export interface NamespaceDeclaration extends Node<'NamespaceDeclaration'>, Commented, Enclosing {
  /** `A.B` is `['A', 'B']`. */
  names: string[];
  usings: UsingDirective[];
  members: NamespaceMember[];
}

export type NamespaceMember = NamespaceDeclaration | AnyTypeDeclaration | BadMember;

export interface CompilationUnit extends Node<'CompilationUnit'>, Enclosing {
  usings: UsingDirective[];
  /** `[assembly: ...]` */
  attributes: Attribute[];
  /** Top-level statements. */
  statements: Statement[];
  members: NamespaceMember[];
}
