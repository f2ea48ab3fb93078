/** Finds the type parameters that code needs at run time. Each is then passed as a token, ahead of the arguments. */
import {
  type BoundNode,
  isPair,
  isReferenceType,
  type MemberSymbol,
  memberOf,
  type Type,
  type TypeParameter,
  type TypeSymbol,
  typeParametersOf,
  valuePartsOf,
} from '../../semantics/index.js';
import { argumentListOf, typeItemOf } from '../api/mapping.js';
import { type CodeUnit, isStored } from './code-units.js';
import { printedBy } from './usage.js';

export function hasStaticsPerArgument(type: TypeSymbol): boolean {
  const isState = (member: MemberSymbol) => member.isStatic && (isStored(member) || member.name === '.cctor');
  return !type.module && type.kind !== 'enum' && type.allTypeParameters.length > 0 && type.members.some(isState);
}

export class Tokens {
  /** The user's generic types that code tests values for, whose instances must list their type arguments. */
  readonly tested = new Set<TypeSymbol>();
  /** The interfaces that a class implements for several type arguments. Their methods are told which is meant. */
  readonly split = new Set<TypeSymbol>();
  /** The named types that are given for a parameter that is needed. */
  readonly passed = new Set<TypeSymbol>();
  /** The types whose identity counts: in `typeof`, or as the key of static fields. */
  readonly compared = new Set<Type>();
  /** The types that come to a `new T()`. */
  readonly constructed = new Set<Type>();
  /** The types that come to a `default(T)`. */
  readonly defaulted = new Set<Type>();
  readonly #needed = new Set<TypeParameter>();
  /** The type arguments that are given for a type parameter. */
  readonly #arguments = new Map<TypeParameter, Type[]>();

  constructor(types: readonly TypeSymbol[], units: readonly CodeUnit[]) {
    for (const type of types) {
      const interfaces = type.allInterfaces.map(({ symbol }) => symbol);
      for (const each of interfaces)
        if (!each.module && interfaces.indexOf(each) !== interfaces.lastIndexOf(each)) this.split.add(each);
      this.#noteDeclaration(type);
    }
    for (const type of this.split) for (const parameter of type.allTypeParameters) this.#need(parameter);
    for (const { nodes } of units) for (const node of nodes) this.#note(node);
    for (const parameter of this.#needed) for (const type of this.#arguments.get(parameter) ?? []) this.#need(type);
    for (const set of [this.compared, this.constructed, this.defaulted])
      for (const each of set) for (const type of this.#arguments.get(each as TypeParameter) ?? []) set.add(type);
  }

  has(parameter: TypeParameter): boolean {
    return this.#needed.has(parameter);
  }

  ofType(type: TypeSymbol): TypeParameter[] {
    return type.module || type.kind === 'interface'
      ? []
      : type.allTypeParameters.filter((each) => this.#needed.has(each));
  }

  /** A static member takes its class's too. */
  ofMember(member: MemberSymbol): TypeParameter[] {
    const own = member.module ? [] : typeParametersOf(member).filter((each) => this.#needed.has(each));
    if (this.split.has(member.container) && member.kind === 'method' && !member.owner)
      return [...member.container.allTypeParameters, ...own];
    return member.isStatic ? [...this.ofType(member.container), ...own] : own;
  }

  #need(type: Type | undefined): void {
    if (type?.kind === 'typeParameter') this.#needed.add(type);
    else if (type?.kind === 'named') this.passed.add(type.symbol);
    for (const part of type ? valuePartsOf(type) : []) if (!isReferenceType(part)) this.#need(part);
  }

  #needFor(purpose: Set<Type>, type: Type): void {
    this.#need(type);
    purpose.add(type);
  }

  #needDefault(type: Type): void {
    if (type.kind === 'tuple' || isPair(type)) for (const part of valuePartsOf(type)) this.#needDefault(part);
    else if (type.kind === 'typeParameter' && !isReferenceType(type)) this.#needFor(this.defaulted, type);
    else if (type.kind === 'named' && type.symbol.kind === 'struct')
      this.#pass(type.symbol.allTypeParameters, type.typeArguments);
  }

  #pass(parameters: readonly TypeParameter[], types: readonly Type[]): void {
    for (const [at, parameter] of parameters.entries()) {
      if (types[at] && !this.#arguments.get(parameter)?.push(types[at])) this.#arguments.set(parameter, [types[at]]);
    }
  }

  #noteDeclaration(type: TypeSymbol): void {
    for (const base of [...(type.baseType ? [type.baseType] : []), ...type.allInterfaces])
      this.#pass(base.symbol.allTypeParameters, base.typeArguments);
    if (hasStaticsPerArgument(type))
      for (const parameter of type.allTypeParameters) this.#needFor(this.compared, parameter);
    const pairs = type.implementations.map(({ member, implementation }) => [member, implementation]);
    for (const member of type.members) {
      if (isStored(member)) this.#needDefault(member.type);
      if (member.overridden) pairs.push([member, member.overridden]);
    }
    for (const [a, b] of pairs.map((pair) => pair.map(typeParametersOf))) {
      this.#pass(a, b);
      this.#pass(b, a);
    }
  }

  #noteTest(type: Type): void {
    this.#need(type);
    if (
      type.kind !== 'named' ||
      type.symbol.module ||
      type.typeArguments.length === 0 ||
      /^(enum|delegate)$/.test(type.symbol.kind)
    )
      return;
    this.tested.add(type.symbol);
    this.#pass(type.symbol.allTypeParameters, type.typeArguments);
    for (const parameter of type.symbol.allTypeParameters) this.#need(parameter);
  }

  #note(node: BoundNode): void {
    const member = memberOf(node);
    if (member && node.kind !== 'localFunction') this.#noteUse(node, member);
    // A number that is printed or boxed needs its type.
    for (const { type } of printedBy(node)) if (!isReferenceType(type)) this.#need(type);
    if (node.kind === 'typeof') this.#needFor(this.compared, node.operand);
    else if (node.kind === 'as' || (node.kind === 'type' && node.needsTypeTest)) this.#noteTest(node.type);
    else if (node.kind === 'default' || node.kind === 'discard') this.#needDefault(node.type);
    else if (node.kind === 'newArray' && !node.elements) this.#needDefault(node.type.element);
    else if (node.kind === 'try') for (const { type } of node.catches) this.#need(type);
    else if (node.kind === 'conversion' && (node.conversion === 'downcast' || node.conversion === 'unboxing'))
      this.#need(node.type);
    else if (node.kind === 'new') {
      if (node.type.kind === 'typeParameter') this.#needFor(this.constructed, node.type);
      else if (node.type.kind === 'named') this.#pass(node.type.symbol.allTypeParameters, node.type.typeArguments);
    }
  }

  #noteUse(node: BoundNode, member: MemberSymbol): void {
    const container =
      'container' in node ? node.container : node.kind === 'new' && node.type.kind === 'named' ? node.type : undefined;
    const parameters = [...(container?.symbol.allTypeParameters ?? []), ...typeParametersOf(member)];
    const types = [...(container?.typeArguments ?? []), ...('typeArguments' in node ? node.typeArguments : [])];
    if (!member.module) {
      this.#pass(parameters, types);
      return;
    }
    // The API leaves an `out` argument at its default if it has nothing to give.
    for (const { refKind, value } of 'arguments' in node ? node.arguments : [])
      if (refKind === 'out') this.#needDefault(value.type);
    for (const item of argumentListOf(member) ?? []) {
      const { form, name } = typeItemOf(item);
      const type = types[parameters.findIndex((each) => each.name === name)];
      if (form === 'default') this.#needDefault(type);
      else if (form === 'typeof' || (form === 'hint' && !isReferenceType(type))) this.#need(type);
    }
  }
}
