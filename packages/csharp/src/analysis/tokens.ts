/**
 * Finds the type parameters that code needs at run time. Each is then passed as a token, ahead of the arguments. A plain
 * token, such as `List`, is enough to make or print a value. An exact one, such as `generic(List, Types.int)`, is passed
 * where the program can see the difference.
 */

import {
  type BoundCall,
  type BoundExpression,
  type BoundNode,
  type Compilation,
  interfacesOf,
  isInterface,
  isNamed,
  isPair,
  isReferenceType,
  isValueType,
  keywordOf,
  type MemberSymbol,
  memberOf,
  sameType,
  type Type,
  type TypeParameter,
  type TypeSymbol,
  typeParametersOf,
  valuePartsOf,
} from '../semantics/index.js';
import { argumentListOf, typeItemOf } from './api-mapping.js';
import { type CodeUnit, isStored } from './code-units.js';
import { reachedFrom } from './serialized-generics.js';
import { instantiationOf, TypeFlow } from './type-flow.js';
import { elementsOf, isErasable, isGenericAndConcrete, isOpen, isUnbound, partsOf } from './type-shapes.js';
import { TypeUses } from './type-uses.js';
import { printedBy } from './usage.js';
import { Visibility } from './visibility.js';

export function hasStaticsPerArgument(type: TypeSymbol): boolean {
  const isState = (member: MemberSymbol) => member.isStatic && (isStored(member) || member.name === '.cctor');
  return !type.module && type.kind !== 'enum' && type.allTypeParameters.length > 0 && type.members.some(isState);
}

/** Whether the node turns a typed enumerator into the non-generic `IEnumerator`. */
export function untypesEnumerator(node: BoundNode): Type | undefined {
  if (node.kind !== 'conversion' || !isNamed(node.type, 'System.Collections.IEnumerator')) return undefined;
  const { type } = node.operand;
  const typed = type.kind === 'named' && type.symbol.module ? [type, ...interfacesOf(type)] : [];
  return typed.find((each) => isNamed(each, 'System.Collections.Generic.IEnumerator'))?.typeArguments[0];
}

export class Tokens {
  readonly uses: TypeUses;
  readonly visibility: Visibility;
  /** The user's generic classes whose instances keep all their type arguments, and give their type. */
  readonly typed = new Set<TypeSymbol>();
  /** The interfaces that a class implements for several type arguments. Their members are told which is meant. */
  readonly split = new Set<TypeSymbol>();
  /** The named types whose tokens are passed on. */
  readonly passed = new Set<TypeSymbol>();
  /** The named types that are part of an exact token. */
  readonly identified = new Set<TypeSymbol>();
  /** Whether a type may be one that a plain token does not tell from others. */
  readonly mayBeErasable: (type: Type) => boolean;
  /** Whether a type may be, or hold, a `char`, which is not ordered as its string is. */
  readonly mayHoldChar: (type: Type) => boolean;
  readonly mayBeNullable: (type: Type) => boolean;
  readonly mayBeReference: (type: Type) => boolean;
  /** The serialized members whose type arguments JsonUtility must know. */
  readonly describedFields = new Set<MemberSymbol>();
  readonly #flow: TypeFlow;
  readonly #needed = new Set<TypeParameter>();
  readonly #exact = new Set<TypeParameter>();
  /** The parameters that come to a `new T()` or a `default(T)`. */
  readonly #made: { type: Type; isDefault: boolean }[] = [];
  /** The `T` of each class that is an `IEnumerable<T>` for several. */
  readonly #ambiguousElements: Type[];

  constructor(compilation: Compilation, types: readonly TypeSymbol[], units: readonly CodeUnit[]) {
    for (const type of types) {
      const interfaces = type.allInterfaces.map(({ symbol }) => symbol);
      for (const each of interfaces)
        if (!each.module && interfaces.indexOf(each) !== interfaces.lastIndexOf(each)) this.split.add(each);
    }
    const flow = new TypeFlow(types, units);
    this.#flow = flow;
    this.uses = new TypeUses(units);
    this.visibility = new Visibility(compilation, types, flow, this.uses, this.split);
    this.mayBeErasable = flow.mayBe(isErasable);
    this.mayBeReference = flow.mayBe((type) => !isValueType(type));
    this.mayBeNullable = flow.mayBe(({ kind }) => kind === 'nullable');
    this.mayHoldChar = flow.mayBe((type) => keywordOf(type) === 'char' || valuePartsOf(type).some(this.mayHoldChar));
    this.#ambiguousElements = types.map(({ type }) => elementsOf(type)).flatMap((all) => (all.length > 1 ? all : []));

    for (const type of types) this.#noteDeclaration(type);
    for (const { nodes } of units) for (const node of nodes) this.#note(node);
    this.#noteUses();
    for (const type of this.uses.serialized) this.#noteJson(type);
    do this.#propagate();
    while (this.#findTypesMadeByToken());
  }

  has(parameter: TypeParameter): boolean {
    return this.#needed.has(parameter);
  }

  /** The type itself, or all that a parameter may stand for. */
  valuesOf(type: Type): readonly Type[] {
    return this.#flow.valuesOf(type);
  }

  isExact(parameter: TypeParameter): boolean {
    return this.#exact.has(parameter);
  }

  /** The element type of an interface through which a class with several `IEnumerable<T>` may be looped over. */
  ambiguousElementOf(sequence: Type): Type | undefined {
    if (this.#ambiguousElements.length === 0 || (sequence.kind !== 'typeParameter' && !isInterface(sequence)))
      return undefined;
    const [element, ...others] = elementsOf(sequence);
    const mayMatch = (rival: Type) => [rival, element].some(isOpen) || sameType(rival, element);
    return element && others.length === 0 && this.#ambiguousElements.some(mayMatch) ? element : undefined;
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

  #need(type: Type): void {
    if (type.kind === 'typeParameter') this.#needed.add(type);
    else if (type.kind === 'named') this.passed.add(type.symbol);
    for (const part of valuePartsOf(type)) if (!isReferenceType(part)) this.#need(part);
  }

  #needExactly(type: Type): void {
    this.#need(type);
    if (type.kind === 'typeParameter') this.#exact.add(type);
    else if (type.kind === 'named') this.identified.add(type.symbol);
    for (const part of partsOf(type)) this.#needExactly(part);
  }

  #needDefault(type: Type): void {
    if (type.kind === 'tuple' || isPair(type)) for (const part of valuePartsOf(type)) this.#needDefault(part);
    else if (type.kind === 'typeParameter' && !isReferenceType(type)) this.#needToMake(type, true);
  }

  #needToMake(type: Type, isDefault = false): void {
    this.#need(type);
    this.#made.push({ type, isDefault });
  }

  /** A value of a type parameter is boxed to be tested or compared, if it might not show its type. */
  #needToBox(type: Type): void {
    if (type.kind === 'typeParameter' && !isReferenceType(type) && this.visibility.hides(type)) this.#need(type);
  }

  #makeTyped(type: TypeSymbol): void {
    this.typed.add(type);
    this.#needExactly(type.type);
  }

  #propagate(): void {
    for (const parameter of this.#exact) for (const type of this.#flow.givenFor(parameter)) this.#needExactly(type);
    for (const parameter of this.#needed) for (const type of this.#flow.givenFor(parameter)) this.#need(type);
  }

  /** A class that takes tokens can be made from its own only if that is exact. Says whether it has found any more. */
  #findTypesMadeByToken(): boolean {
    const before = this.typed.size + this.#exact.size;
    const takesTokens = (symbol: TypeSymbol) => isGenericAndConcrete(symbol) && this.ofType(symbol).length > 0;
    const visit = (sink: Type, type: Type, isDefault: boolean, seen: Set<Type>) => {
      for (const value of this.#flow.valuesOf(type)) {
        if (seen.has(value)) continue;
        seen.add(value);
        for (const part of valuePartsOf(value)) visit(sink, part, true, seen);
        if (value.kind !== 'named' || !takesTokens(value.symbol) || (isDefault && isReferenceType(value))) continue;
        this.#makeTyped(value.symbol);
        this.#needExactly(sink);
      }
    };
    for (const { type, isDefault } of this.#made) visit(type, type, isDefault, new Set());
    if (this.uses.members.has('Activator.CreateInstance'))
      for (const symbol of this.identified) if (takesTokens(symbol)) this.#makeTyped(symbol);
    return this.typed.size + this.#exact.size > before;
  }

  #noteDeclaration(type: TypeSymbol): void {
    if (hasStaticsPerArgument(type) || this.split.has(type))
      for (const parameter of type.allTypeParameters) this.#needExactly(parameter);
    if (isGenericAndConcrete(type) && this.visibility.needsArguments(type)) this.#makeTyped(type);
    for (const member of type.members) if (isStored(member)) this.#needDefault(member.type);
    const elements = elementsOf(type.type);
    if (elements.length > 1) for (const element of elements) this.#needExactly(element);
  }

  #noteUses(): void {
    const { uses, visibility } = this;
    for (const type of uses.named) {
      if (type.kind === 'named' && isUnbound(type)) this.identified.add(type.symbol);
      else this.#needExactly(type);
    }
    for (const { node, input, target } of uses.tests) {
      if (this.mayBeErasable(target) && !visibility.implied.has(node)) this.#needExactly(target);
      else this.#need(target);
      if (input) this.#needToBox(input);
    }
    for (const { type } of visibility.marked) this.#needExactly(type);
    for (const { type } of uses.asked)
      if (type.kind === 'named' && partsOf(type).length === 0) this.identified.add(type.symbol);
    for (const element of uses.sequences.map((each) => this.ambiguousElementOf(each)))
      if (element) this.#needExactly(element);
  }

  #noteJson(root: Type): void {
    const { classes, members } = reachedFrom(this.#flow, root);
    if (classes.length > 0 || members.length > 0) this.#needExactly(root);
    for (const symbol of classes) this.#makeTyped(symbol);
    for (const member of members) {
      this.describedFields.add(member);
      this.#needExactly(member.type);
    }
  }

  #note(node: BoundNode): void {
    const member = memberOf(node);
    if (member?.module) this.#noteApiUse(node, member);
    // A number that is printed or boxed needs its type.
    for (const { type } of printedBy(node)) if (!isReferenceType(type)) this.#need(type);
    const element = this.visibility.readsUntyped && untypesEnumerator(node);
    if (element && this.visibility.hides(element)) this.#needExactly(element);
    if (node.kind === 'default' || node.kind === 'discard') this.#needDefault(node.type);
    else if (node.kind === 'newArray' && !node.elements) this.#needDefault(node.type.element);
    else if (node.kind === 'new' && node.type.kind === 'typeParameter') this.#needToMake(node.type);
    else if (node.kind === 'constant') this.#needToBox(node.inputType);
  }

  #noteApiUse(node: BoundNode, member: MemberSymbol): void {
    const { parameters, types } = instantiationOf(node, member);
    // The API leaves an `out` argument at its default if it has nothing to give.
    for (const { refKind, value } of 'arguments' in node ? node.arguments : [])
      if (refKind === 'out') this.#needDefault(value.type);
    if (node.kind === 'call' && node.receiver) this.#noteReceiver(node, node.receiver);
    for (const item of argumentListOf(member) ?? []) {
      const { form, name } = typeItemOf(item);
      const type = types[parameters.findIndex((each) => each.name === name)];
      if (form === 'default') this.#needDefault(node.kind === 'property' ? node.type : type);
      else if (form === 'typeof' && member.container.name === 'Activator') this.#needToMake(type);
      else if (form === 'typeof' || (form === 'hint' && !isReferenceType(type))) this.#need(type);
      else if (form === 'order' && this.mayHoldChar(type)) this.#need(type);
    }
  }

  #noteReceiver({ method: { name, container }, arguments: [other] }: BoundCall, { type }: BoundExpression): void {
    if (name === 'GetValueOrDefault' && type.kind === 'nullable') this.#needDefault(type.underlying);
    if (/^(Equals|CompareTo)$/.test(name) && other && keywordOf(other.value.type) === 'object') this.#needToBox(type);
    if (container.fullName === 'System.IConvertible') this.#needToBox(type);
    if (name === 'CompareTo' && this.mayHoldChar(type)) this.#need(type);
    if (/^(Equals|GetHashCode|CompareTo)$/.test(name) && this.mayBeNullable(type)) this.#need(type);
  }
}
