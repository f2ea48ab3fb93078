import type { SourceFile } from '#source';
import type { AnyTypeDeclaration, Modifier, TypeSyntax } from '../../syntax/index.js';
import { invalid } from '../model/problems.js';
import type { Accessibility, AttributeData, Implementation, MethodSymbol, TypeSymbol } from '../model/symbols.js';
import { derivesFrom, interfacesOf, sameType } from '../model/type-facts.js';
import type { Keyword, NamedType, TypeParameter, UnknownType } from '../model/types.js';
import { findImplementations } from './inheritance.js';
import { listMembers, type TypePart } from './member-list.js';
import { type AnyMember, accessibilityOf } from './members.js';
import { DeclaredTypeParameter, readAttributes } from './parameters.js';
import { keywordNames, type Scope } from './scopes.js';
import { resolveType } from './type-lookup.js';

interface Bases {
  baseType: NamedType | undefined;
  readonly interfaces: NamedType[];
  readonly unknown: UnknownType[];
}

const keywords = new Map(Object.entries(keywordNames).map(([keyword, name]) => [`System.${name}`, keyword as Keyword]));
const implicitBases = { class: 'Object', struct: 'ValueType', enum: 'Enum', delegate: 'MulticastDelegate' };
const noMembers: readonly AnyMember[] = [];

export function typeParameterListOf(syntax: AnyTypeDeclaration) {
  return syntax.kind === 'EnumDeclaration' ? [] : syntax.typeParameters;
}

/** The symbol of a type. Nothing in it is resolved until all declarations have been collected. */
export class DeclaredType implements TypeSymbol {
  readonly kind: TypeSymbol['kind'];
  readonly name: string;
  readonly file: SourceFile;
  readonly module: string | undefined;
  readonly keyword: Keyword | undefined;
  readonly namespace: string;
  readonly fullName: string;
  readonly container: TypeSymbol | undefined;
  readonly isRecord: boolean;
  readonly typeParameters: readonly DeclaredTypeParameter[];
  readonly allTypeParameters: readonly TypeParameter[];
  readonly type: NamedType;
  readonly declarations: TypePart[] = [];
  readonly nestedTypes: DeclaredType[] = [];
  readonly #modifiers: Modifier[] = [];
  #bases: Bases | undefined;
  #allInterfaces: NamedType[] | undefined;
  #members: readonly AnyMember[] | undefined;
  #byName: Map<string, AnyMember[]> | undefined;
  #attributes: readonly AttributeData[] | undefined;
  #implementations: readonly Implementation[] | undefined;

  constructor(
    outer: Scope,
    readonly syntax: AnyTypeDeclaration,
  ) {
    if (syntax.kind === 'TypeDeclaration') this.kind = syntax.keyword;
    else this.kind = syntax.kind === 'EnumDeclaration' ? 'enum' : 'delegate';
    this.name = syntax.name;
    this.file = outer.file;
    this.module = outer.module;
    this.container = outer.type;
    this.namespace = outer.region.namespace.fullName;
    this.fullName = outer.type ? `${outer.type.fullName}.${this.name}` : outer.region.namespace.qualify(this.name);
    this.keyword = this.module ? keywords.get(this.fullName) : undefined;
    this.isRecord = syntax.kind === 'TypeDeclaration' && syntax.isRecord;
    const scope = () => this.declarations[0].scope;
    this.typeParameters = typeParameterListOf(syntax).map((each) => new DeclaredTypeParameter({ scope, syntax: each }));
    this.allTypeParameters = [...(outer.type?.allTypeParameters ?? []), ...this.typeParameters];
    this.type = { kind: 'named', symbol: this, typeArguments: this.allTypeParameters };
  }

  /** Gives the scope inside the declaration. */
  addPart(outer: Scope, syntax: AnyTypeDeclaration): Scope {
    const scope = { ...outer, type: this };
    if (syntax !== this.syntax) {
      for (const [index, each] of typeParameterListOf(syntax).entries()) {
        this.typeParameters[index].parts.push({ scope: () => scope, syntax: each });
      }
    }
    this.declarations.push({ file: outer.file, syntax, scope });
    this.#modifiers.push(...syntax.modifiers);
    return scope;
  }

  get accessibility(): Accessibility {
    return accessibilityOf(this.#modifiers, this.container);
  }

  get isStatic(): boolean {
    return this.#modifiers.includes('static');
  }

  get isAbstract(): boolean {
    return this.kind === 'interface' || this.#modifiers.includes('abstract');
  }

  get isSealed(): boolean {
    return (this.kind !== 'class' && this.kind !== 'interface') || this.#modifiers.includes('sealed');
  }

  get isReadonly(): boolean {
    return this.#modifiers.includes('readonly');
  }

  get attributes(): readonly AttributeData[] {
    if (this.#attributes) return this.#attributes;
    // Set first, as an attribute's argument may name this type.
    this.#attributes = [];
    this.#attributes = this.declarations.flatMap(({ scope, syntax }) => readAttributes(scope, syntax.attributes));
    return this.#attributes;
  }

  get baseType(): NamedType | undefined {
    return this.#resolveBases().baseType;
  }

  get interfaces(): readonly NamedType[] {
    return this.#resolveBases().interfaces;
  }

  get unknownBases(): readonly UnknownType[] {
    return this.#resolveBases().unknown;
  }

  get allInterfaces(): readonly NamedType[] {
    if (this.#allInterfaces) return this.#allInterfaces;
    this.#allInterfaces = [];
    const { baseType, interfaces } = this;
    const all = [
      ...interfaces.flatMap((each) => [each, ...interfacesOf(each)]),
      ...(baseType ? interfacesOf(baseType) : []),
    ];
    this.#allInterfaces = all.filter((each, index) => all.findIndex((other) => sameType(each, other)) === index);
    return this.#allInterfaces;
  }

  get members(): readonly AnyMember[] {
    this.#members ??= listMembers(this, this.declarations);
    return this.#members;
  }

  membersNamed(name: string): readonly AnyMember[] {
    if (!this.#byName) {
      const byName = new Map<string, AnyMember[]>();
      for (const member of this.members) {
        if (member.parts.explicitInterface) continue;
        if (!byName.get(member.name)?.push(member)) byName.set(member.name, [member]);
      }
      this.#byName = byName;
    }
    return this.#byName.get(name) ?? noMembers;
  }

  get enumType(): NamedType | undefined {
    if (this.syntax.kind !== 'EnumDeclaration') return undefined;
    const { scope } = this.declarations[0];
    const written = this.syntax.underlyingType && resolveType(scope, this.syntax.underlyingType);
    return written?.kind === 'named' && written.symbol.keyword ? written : scope.program.keyword('int');
  }

  get invoke(): MethodSymbol | undefined {
    return this.kind === 'delegate' ? (this.members[0] as MethodSymbol) : undefined;
  }

  get implementations(): readonly Implementation[] {
    this.#implementations ??= findImplementations(this);
    return this.#implementations;
  }

  #resolveBases(): Bases {
    if (this.#bases) return this.#bases;
    // Set first, as looking up a base's name may come back here.
    const bases: Bases = { baseType: undefined, interfaces: [], unknown: [] };
    this.#bases = bases;
    for (const { scope, syntax } of this.declarations) {
      if (syntax.kind === 'TypeDeclaration') for (const base of syntax.baseTypes) this.#addBase(bases, scope, base);
    }
    if (this.kind !== 'interface' && this.keyword !== 'object') {
      bases.baseType ??= this.declarations[0].scope.program.system(implicitBases[this.kind]);
    }
    return bases;
  }

  #addBase(bases: Bases, scope: Scope, syntax: TypeSyntax): void {
    const { problems } = scope.program;
    const type = resolveType(scope, syntax);
    if (type.kind === 'unknown') {
      bases.unknown.push(type);
      if (!this.module) problems.push(type.problem);
    } else if (type.kind !== 'named' || !this.#mayDeriveFrom(type.symbol)) {
      const fault = invalid(`${this.name} cannot derive from ${scope.file.slice(syntax)}.`);
      problems.push({ ...fault, file: scope.file, syntax });
    } else if (type.symbol.kind === 'interface') bases.interfaces.push(type);
    else bases.baseType ??= type;
  }

  #mayDeriveFrom(base: TypeSymbol): boolean {
    const isOpenClass = base.kind === 'class' && !base.isStatic && this.kind === 'class';
    // The API derives as its TypeScript does.
    const isAllowed = base.kind === 'interface' || isOpenClass || this.module !== undefined;
    return isAllowed && !derivesFrom(base, this) && !extendsInterface(base, this);
  }
}

function extendsInterface(symbol: TypeSymbol, ancestor: TypeSymbol): boolean {
  if (ancestor.kind !== 'interface') return false;
  const reached = new Set([symbol]);
  for (const each of reached) for (const base of each.interfaces) reached.add(base.symbol);
  return reached.has(ancestor);
}
