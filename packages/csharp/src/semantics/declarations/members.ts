/** The symbols of members. Each resolves its signature when it is first asked for it. */
import type { SourceFile } from '#source';
import type * as Syntax from '../../syntax/index.js';
import { parametersOf, typeParametersOf } from '../model/member-facts.js';
import type {
  Accessibility,
  AttributeData,
  ConstantValue,
  EventSymbol,
  FieldSymbol,
  MemberSymbol,
  MethodKind,
  MethodSymbol,
  PropertySymbol,
  TypeSymbol,
} from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { type Constraints, type Type, voidType } from '../model/types.js';
import { findExplicitlyImplemented, findOverridden, instantiate } from './inheritance.js';
import {
  DeclaredParameter,
  DeclaredTypeParameter,
  declareParameters,
  impliedParameter,
  readAttributes,
} from './parameters.js';
import type { Scope } from './scopes.js';
import { resolveType } from './type-lookup.js';

export interface MemberParts {
  readonly name: string;
  readonly syntax: SyntaxNode;
  readonly modifiers: readonly Syntax.Modifier[];
  readonly attributes?: readonly Syntax.Attribute[];
  /** `void` if absent. */
  readonly type?: Syntax.TypeSyntax | (() => Type);
  readonly explicitInterface?: Syntax.NamedType;
  readonly isImplicit?: boolean;
  readonly parameters?: readonly Syntax.Parameter[];
  readonly initializer?: Syntax.Declarator['initializer'];
  readonly accessors?: readonly Syntax.Accessor[];
  readonly typeParameters?: readonly Syntax.TypeParameter[];
  readonly body?: Syntax.Body;
  readonly chain?: Syntax.ConstructorInitializer;
}

export function accessibilityOf(modifiers: readonly Syntax.Modifier[], container?: TypeSymbol): Accessibility {
  if (modifiers.includes('public')) return 'public';
  if (modifiers.includes('internal')) return 'internal';
  if (modifiers.includes('protected')) return 'protected';
  if (!container) return 'internal';
  return container.kind === 'interface' && !modifiers.includes('private') ? 'public' : 'private';
}

abstract class DeclaredMember {
  readonly name: string;
  readonly file: SourceFile;
  readonly syntax: SyntaxNode;
  readonly module: string | undefined;
  readonly container: TypeSymbol;
  readonly accessibility: Accessibility;
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  readonly isVirtual: boolean;
  readonly isOverride: boolean;
  readonly isImplicit: boolean;
  readonly hasInitializer: boolean;
  #type: Type | undefined;
  #attributes: readonly AttributeData[] | undefined;
  #overridden: MemberSymbol | undefined;

  constructor(
    public scope: Scope,
    readonly parts: MemberParts,
  ) {
    const { modifiers } = parts;
    this.name = parts.name;
    this.file = scope.file;
    this.syntax = parts.syntax;
    this.module = scope.module;
    this.container = scope.type as TypeSymbol;
    this.accessibility = accessibilityOf(modifiers, this.container);
    this.isStatic = modifiers.includes('static') || modifiers.includes('const');
    const isContract = this.container.kind === 'interface' && !this.isStatic;
    const hasCode = parts.body !== undefined || parts.accessors?.some((accessor) => accessor.body) === true;
    this.isAbstract = modifiers.includes('abstract') || (isContract && !hasCode);
    this.isVirtual = modifiers.includes('virtual') || (isContract && hasCode);
    this.isOverride = modifiers.includes('override');
    this.isImplicit = parts.isImplicit ?? false;
    this.hasInitializer = parts.initializer !== undefined;
  }

  get type(): Type {
    const { type } = this.parts;
    this.#type ??= typeof type === 'function' ? type() : type ? resolveType(this.scope, type) : voidType;
    return this.#type;
  }

  get attributes(): readonly AttributeData[] {
    this.#attributes ??= readAttributes(this.scope, this.parts.attributes ?? []);
    return this.#attributes;
  }

  get explicitInterface(): Type | undefined {
    const name = this.parts.explicitInterface;
    return name && resolveType(this.scope, name);
  }

  get overridden(): MemberSymbol | undefined {
    if (this.isOverride) this.#overridden ??= findOverridden(this as unknown as MemberSymbol)?.member;
    return this.#overridden;
  }
}

export class DeclaredField extends DeclaredMember implements FieldSymbol {
  readonly kind = 'field';
  readonly isConst = this.parts.modifiers.includes('const');
  readonly isReadonly = this.parts.modifiers.includes('readonly');

  get constant(): ConstantValue | undefined {
    return this.isConst ? this.scope.program.evaluator.constantOf(this) : undefined;
  }
}

export class DeclaredProperty extends DeclaredMember implements PropertySymbol {
  readonly kind = 'property';
  readonly getter = accessorOf(this, 'get');
  readonly setter = accessorOf(this, 'set') ?? accessorOf(this, 'init');
  readonly isAuto: boolean =
    !this.isAbstract &&
    !this.module &&
    !this.parts.modifiers.includes('extern') &&
    !this.getter?.hasBody &&
    !this.setter?.hasBody;
  #parameters: readonly DeclaredParameter[] | undefined;

  get parameters(): readonly DeclaredParameter[] {
    this.#parameters ??= declareParameters(this.scope, this.parts.parameters ?? []);
    return this.#parameters;
  }
}

export class DeclaredEvent extends DeclaredMember implements EventSymbol {
  readonly kind = 'event';
  readonly adder = accessorOf(this, 'add');
  readonly remover = accessorOf(this, 'remove');
}

type Owner = DeclaredProperty | DeclaredEvent;

function accessorOf(owner: Owner, keyword: Syntax.Accessor['keyword']): DeclaredMethod | undefined {
  const { accessors, modifiers, parameters, explicitInterface, isImplicit } = owner.parts;
  const syntax = accessors?.find((accessor) => accessor.keyword === keyword);
  if (!syntax) return undefined;
  const isAccess = (modifier: string) => ['public', 'internal', 'protected', 'private'].includes(modifier);
  const inherited = syntax.modifiers.some(isAccess) ? modifiers.filter((each) => !isAccess(each)) : modifiers;
  const parts: MemberParts = {
    name: `${keyword === 'init' ? 'set' : keyword}_${owner.name}`,
    syntax,
    modifiers: [...syntax.modifiers, ...inherited],
    attributes: syntax.attributes,
    type: keyword === 'get' ? () => owner.type : undefined,
    explicitInterface,
    isImplicit,
    parameters,
    body: syntax.body,
  };
  return new DeclaredMethod(owner.scope, parts, 'accessor', owner);
}

export class DeclaredMethod extends DeclaredMember implements MethodSymbol {
  readonly kind = 'method';
  readonly typeParameters: readonly DeclaredTypeParameter[];
  readonly isExtension = this.parts.parameters?.[0]?.isThis === true;
  readonly isAsync = this.parts.modifiers.includes('async');
  readonly isPartial = this.parts.modifiers.includes('partial');
  readonly returnsRef: boolean;
  readonly returnsReadonlyRef: boolean;
  readonly hasBody = this.parts.body !== undefined;
  #parameters: readonly DeclaredParameter[] | undefined;

  constructor(
    scope: Scope,
    parts: MemberParts,
    readonly methodKind: MethodKind,
    readonly owner: Owner | undefined = undefined,
  ) {
    super(scope, parts);
    const { type } = owner?.parts ?? parts;
    const reference = typeof type === 'object' && type.kind === 'RefType' ? type : undefined;
    this.returnsRef = reference !== undefined;
    this.returnsReadonlyRef = reference?.isReadonly ?? false;
    this.typeParameters = (parts.typeParameters ?? []).map(
      (syntax, index) => new DeclaredTypeParameter({ scope: () => this.scope, syntax }, () => this.#inherited(index)),
    );
    if (this.typeParameters.length > 0) {
      this.scope = { ...scope, typeParameters: [...this.typeParameters, ...scope.typeParameters] };
    }
  }

  get parameters(): readonly DeclaredParameter[] {
    if (this.#parameters) return this.#parameters;
    const parameters = declareParameters(this.scope, this.parts.parameters ?? []);
    if (this.owner && !this.name.startsWith('get_')) {
      parameters.push(new DeclaredParameter(this.scope, impliedParameter(this.syntax, 'value'), this.owner.type));
    }
    const last = this.isOverride && parameters.at(-1);
    if (last) last.inherited = () => this.overridden && parametersOf(this.overridden).at(-1);
    this.#parameters = parameters;
    return parameters;
  }

  #inherited(index: number): Constraints | undefined {
    const original = this.isOverride ? findOverridden(this) : findExplicitlyImplemented(this);
    if (!original) return undefined;
    const { constraints } = typeParametersOf(original.member)[index];
    return { ...constraints, types: constraints.types.map((type) => instantiate(original, this.typeParameters, type)) };
  }
}

export type AnyMember = DeclaredField | DeclaredProperty | DeclaredEvent | DeclaredMethod;
