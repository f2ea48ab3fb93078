/** Finds the types that each type parameter may stand for. */

import { cached } from '#source';
import {
  type BoundNode,
  componentsOf,
  type MemberSymbol,
  memberOf,
  type Type,
  type TypeParameter,
  type TypeSymbol,
  typeParametersOf,
} from '../semantics/index.js';
import { type CodeUnit, isStored } from './code-units.js';
import { Memo } from './memo.js';
import { isUnbound, operandOf } from './type-shapes.js';

/** The type parameters of a member that a node uses, its class's first, and what it gives for them. */
export function instantiationOf(node: BoundNode, member: MemberSymbol): { parameters: TypeParameter[]; types: Type[] } {
  const container =
    'container' in node ? node.container : node.kind === 'new' && node.type.kind === 'named' ? node.type : undefined;
  return {
    parameters: [...(container?.symbol.allTypeParameters ?? []), ...typeParametersOf(member)],
    types: [...(container?.typeArguments ?? []), ...('typeArguments' in node ? node.typeArguments : [])],
  };
}

export class TypeFlow {
  readonly #given = new Map<TypeParameter, Set<Type>>();
  readonly #values = new Map<TypeParameter, Type[]>();

  constructor(types: readonly TypeSymbol[], units: readonly CodeUnit[]) {
    for (const type of types) this.#noteDeclaration(type);
    const operands: Type[] = [];
    let makesTypes = false;
    for (const { nodes } of units) {
      for (const node of nodes) {
        this.#note(node);
        if (node.kind === 'typeof') operands.push(operandOf(node));
        if (node.kind === 'call' && node.method.name === 'MakeGenericType') makesTypes = true;
      }
    }
    const parameters = makesTypes ? operands.filter(isUnbound).flatMap(componentsOf) : [];
    const bound = operands.filter((each) => !isUnbound(each));
    for (const parameter of parameters) for (const type of bound) this.#pass([parameter as TypeParameter], [type]);
  }

  /** The type arguments that the code gives for it, some of which may be other parameters. */
  givenFor(parameter: TypeParameter): Iterable<Type> {
    return this.#given.get(parameter) ?? [];
  }

  /** The type itself or, for a parameter, all that reaches it and is no parameter. */
  valuesOf(type: Type): readonly Type[] {
    if (type.kind !== 'typeParameter') return [type];
    return cached(this.#values, type, () => {
      const reached = new Set<Type>([type]);
      for (const each of reached)
        if (each.kind === 'typeParameter') for (const given of this.givenFor(each)) reached.add(given);
      return [...reached].filter(({ kind }) => kind !== 'typeParameter');
    });
  }

  /** Extends a test to parameters, which pass if one of their values does. `test` may call the result. */
  mayBe(test: (type: Type) => boolean): (type: Type) => boolean {
    // `F<T>` may call `F<List<T>>`, so the question may come again while it is open.
    const known = new Memo<TypeParameter, boolean>(false);
    return (type) =>
      type.kind === 'typeParameter' ? known.of(type, () => this.valuesOf(type).some(test)) : test(type);
  }

  #pass(parameters: readonly TypeParameter[], types: readonly Type[]): void {
    for (const [at, parameter] of parameters.entries())
      if (types[at]) this.#given.set(parameter, (this.#given.get(parameter) ?? new Set()).add(types[at]));
  }

  /** A type of which an instance may be made. */
  #noteType(type: Type): void {
    if (type.kind === 'named' && !type.symbol.module) this.#pass(type.symbol.allTypeParameters, type.typeArguments);
    for (const part of componentsOf(type)) this.#noteType(part);
  }

  #noteDeclaration(type: TypeSymbol): void {
    for (const base of [...(type.baseType ? [type.baseType] : []), ...type.allInterfaces]) this.#noteType(base);
    const pairs = type.implementations.map(({ member, implementation }) => [member, implementation]);
    for (const member of type.members) {
      if (isStored(member)) this.#noteType(member.type);
      if (member.overridden) pairs.push([member, member.overridden]);
    }
    for (const [a, b] of pairs.map((pair) => pair.map(typeParametersOf))) {
      this.#pass(a, b);
      this.#pass(b, a);
    }
  }

  #note(node: BoundNode): void {
    if (node.kind === 'typeof') this.#noteType(node.operand);
    else if (/^(new|newArray|default|discard)$/.test(node.kind) && 'type' in node) this.#noteType(node.type);
    const member = memberOf(node);
    if (!member || node.kind === 'localFunction') return;
    const { parameters, types } = instantiationOf(node, member);
    // An object of a class has had its type arguments since it was made.
    const isMade = member.container.kind === 'class' && !member.isStatic;
    const skipped = isMade ? parameters.length - typeParametersOf(member).length : 0;
    if (!member.module) this.#pass(parameters.slice(skipped), types.slice(skipped));
    for (const type of types.slice(skipped)) this.#noteType(type);
  }
}
