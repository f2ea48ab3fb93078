/**
 * Finds where structs are changed in place, which is the only way in which sharing one could be seen. Such a place
 * owns its value: what goes in is copied, and so is what comes out. All other places share freely.
 */
import {
  type BoundAssignment,
  type BoundCompoundAssignment,
  type BoundExpression,
  type BoundNode,
  contains,
  isKindOf,
  type MemberSymbol,
  type MethodSymbol,
  placesOf,
  receiverOf,
  type SyntaxNode,
  sameType,
  type Type,
  type TypeSymbol,
  type VariableSymbol,
} from '../semantics/index.js';
import type { CodeUnit } from './code-units.js';
import { refSourceOf } from './references.js';
import { isApiMutator, isStruct, mayBeStruct } from './structs.js';

interface Loop extends SyntaxNode {
  /** Variables that are declared before this last from one iteration to the next. */
  readonly roundStart: number;
}

const keyOf = (type: Type) => (type.kind === 'named' ? type.symbol : type.kind);

export class Mutation {
  /** For each variable or field, where its last change ends. */
  readonly #places = new Map<VariableSymbol | MemberSymbol, number>();
  readonly #elementTypes = new Set<TypeSymbol | string>();
  readonly #types = new Set<TypeSymbol | string>();
  readonly #mutators = new Set<MemberSymbol>();
  /** Fields and variables that a `ref` of the user's may point at, which an assignment must therefore not replace. */
  readonly #aliased = new Set<MemberSymbol | VariableSymbol>();
  /** The same for the types of array elements. */
  readonly #aliasedElements = new Set<TypeSymbol | string>();

  /** What `?.` gives of a nullable struct, which is a copy. */
  readonly nullableValues = new Set<BoundNode>();

  /** `overridden` has the `ref T` parameters that other code may implement. */
  constructor(
    types: readonly TypeSymbol[],
    units: readonly CodeUnit[],
    private readonly overridden: ReadonlySet<unknown>,
  ) {
    const ofStructs = units.filter(({ member }) => member.container.kind === 'struct');
    for (let known = -1; known !== this.#mutators.size; ) {
      known = this.#mutators.size;
      for (const unit of ofStructs) this.#scan(unit);
    }
    for (const type of types) {
      for (const { member, implementation } of type.kind === 'struct' ? type.implementations : []) {
        if (this.#mutators.has(implementation)) this.#mutators.add(member);
      }
    }
    // A `foreach` calls an enumerator's MoveNext, though the code does not show it.
    for (const { name, container } of this.#mutators) if (name === 'MoveNext') this.#types.add(container);
    for (const unit of units) this.#scan(unit);
    // A generic method that changes its `ref T` may be found after its callers.
    if (this.#types.has('typeParameter')) for (const unit of units) this.#scan(unit);
    // A struct that is changed owns the structs in its fields, so that assigning to it or to them allocates nothing.
    for (const type of this.#types) {
      for (const member of typeof type === 'string' || type.module ? [] : type.members) {
        if (member.kind !== 'field' || member.isStatic || member.isReadonly || !isStruct(member.type)) continue;
        this.#places.set(member, 0);
        this.#types.add(keyOf(member.type));
      }
    }
  }

  changes(place: VariableSymbol | MemberSymbol): boolean {
    return this.#places.has(place);
  }

  changesAfter(variable: VariableSymbol, { start }: SyntaxNode): boolean {
    return (this.#places.get(variable) ?? 0) > (variable.isCaptured ? 0 : start);
  }

  /** Whether elements of this type, in any array or tuple, are changed in place. */
  changesElements(type: Type): boolean {
    if (!mayBeStruct(type)) return false;
    return type.kind === 'typeParameter' ? this.#elementTypes.size > 0 : this.#elementTypes.has(keyOf(type));
  }

  changesValuesOf(type: Type): boolean {
    return type.kind === 'typeParameter' ? this.#types.size > 0 : this.#types.has(keyOf(type));
  }

  changesReceiver(method: MemberSymbol | undefined): boolean {
    return (
      method !== undefined &&
      (method.module && method.container.kind === 'struct' ? isApiMutator(method) : this.#mutators.has(method))
    );
  }

  /** Whether a boxed value of the type can be changed through an interface. */
  changesWhenBoxed(type: Type): boolean {
    return (
      type.kind === 'named' &&
      !type.symbol.module &&
      type.symbol.implementations.some(
        ({ member }) => this.#mutators.has(member) || (member.kind === 'property' && !!member.setter),
      )
    );
  }

  isAliased(place: MemberSymbol | VariableSymbol): boolean {
    return this.#aliased.has(place);
  }

  hasAliasedElements(type: Type): boolean {
    return isStruct(type) && this.#aliasedElements.has(keyOf(type));
  }

  #scan({ member, nodes }: CodeUnit): void {
    const loops: Loop[] = [];
    const jumpsBack = nodes.some(({ kind }) => kind === 'goto' || kind === 'gotoCase');
    for (const node of nodes) {
      if (node.kind === 'for' || node.kind === 'foreach' || node.kind === 'while' || node.kind === 'do')
        loops.push({ ...node.syntax, roundStart: (node.kind === 'for' ? node.body : node).syntax.start });
      if (node.kind === 'conditionalAccess' && node.receiver.type.kind === 'nullable')
        this.nullableValues.add(node.placeholder);
      // A `ref` may change its struct at any later time.
      const end = jumpsBack || node.kind === 'reference' ? Number.POSITIVE_INFINITY : node.syntax.end;
      for (const changed of this.#changedBy(node)) this.#mark(changed, member, end, loops);
    }
  }

  /** The struct values that a node changes. */
  #changedBy(node: BoundNode): (BoundExpression | undefined)[] {
    switch (node.kind) {
      case 'assignment':
      case 'compoundAssignment':
        return [holderOf(node.target), this.#isUpdate(node) ? node.target : undefined];
      case 'increment':
      case 'coalesceAssignment':
      case 'deconstruction':
        return placesOf(node).map(holderOf);
      case 'reference':
        if (node.target.kind === 'variable' && isStruct(node.type)) this.#aliased.add(node.target.variable);
        return [this.#referenced(node.target, mayBeStruct(node.type), true)];
      case 'property':
        return this.changesReceiver(node.property.getter) ? [node.receiver] : [];
      case 'call':
      case 'invoke':
      case 'new': {
        const method = node.kind === 'invoke' ? undefined : node.method;
        const changed = node.arguments.flatMap(({ parameter, value, refKind }) => {
          if (method?.module === 'physics' && value.type.kind === 'array')
            this.#elementTypes.add(keyOf(value.type.element));
          if (refKind === 'in' && !method?.module && mayBeReplaced(value)) return [this.#referenced(value, true, true)];
          return refKind === 'ref' || refKind === 'out'
            ? [this.#referenced(value, this.#mayChangeInPlace(parameter), !method?.module)]
            : [];
        });
        return node.kind === 'call' && this.changesReceiver(method) ? [...changed, node.receiver] : changed;
      }
      default:
        return [];
    }
  }

  /**
   * Whether it is a step such as `points[i] += velocity`, which is quicker done in place: each new struct would outlive
   * the young heap. The script compiler does the same for a script's own fields.
   */
  #isUpdate({ kind, target, value }: BoundAssignment | BoundCompoundAssignment): boolean {
    if (!isStruct(target.type)) return false;
    if (target.kind === 'field') {
      const { module, container } = target.field;
      return kind !== 'assignment' && !module && !isKindOf(container, 'UnityEngine.Object');
    }
    if (target.kind !== 'arrayElement') return false;
    if (value.kind === 'variable') return this.changes(value.variable);
    const isElement = (node: BoundNode) =>
      node !== value && node.kind === 'arrayElement' && sameType(node.type, target.type);
    return kind !== 'assignment' || contains(value, isElement);
  }

  #mayChangeInPlace(parameter: VariableSymbol): boolean {
    return isStruct(parameter.type) || this.changes(parameter) || this.overridden.has(parameter);
  }

  #referenced(target: BoundExpression, isInPlace: boolean, isByUser: boolean): BoundExpression | undefined {
    if (isInPlace && isByUser) {
      if (target.kind === 'field') this.#aliased.add(target.field);
      else if (target.kind === 'arrayElement') this.#aliasedElements.add(keyOf(target.type));
      else if (target.kind === 'variable' && target.variable.isCaptured) this.#aliased.add(target.variable);
    }
    return isInPlace ? target : holderOf(target);
  }

  #mark(place: BoundExpression | undefined, within: MemberSymbol, end: number, loops: readonly Loop[]): void {
    if (!place || !mayBeStruct(place.type) || place.kind === 'placeholder') return;
    if (place.kind === 'this') {
      if ((within as MethodSymbol).methodKind !== 'constructor') this.#mutators.add(within);
      return;
    }
    this.#types.add(keyOf(place.type));
    if (place.kind === 'variable') {
      const { variable, syntax } = place;
      const repeating = loops.find(
        (loop) => loop.roundStart > variable.syntax.start && loop.start <= syntax.start && loop.end >= syntax.end,
      );
      const isInOwnLoopHead = loops.some(
        (loop) => loop.start < variable.syntax.start && loop.end >= syntax.end && place.isDeclaration,
      );
      const last = isInOwnLoopHead ? Number.POSITIVE_INFINITY : Math.max(end, repeating?.end ?? 0);
      this.#places.set(variable, Math.max(last, this.#places.get(variable) ?? 0));
    } else if (place.kind === 'field') this.#places.set(place.field, 0);
    else if (place.kind === 'arrayElement' || place.kind === 'element' || refSourceOf(place))
      this.#elementTypes.add(keyOf(place.type));
    if (place.kind === 'field' || place.kind === 'element') this.#mark(place.receiver, within, end, loops);
  }
}

/** Whether a method that has this struct as an `in` argument could assign to it. */
function mayBeReplaced(place: BoundExpression): boolean {
  if (!isStruct(place.type)) return false;
  if (place.kind === 'field') return !place.field.isReadonly && !place.field.module;
  return place.kind === 'arrayElement' || (place.kind === 'variable' && place.variable.isCaptured);
}

/** What changes when `target` is assigned to. */
function holderOf(target: BoundExpression): BoundExpression | undefined {
  if (target.kind === 'rounding') return holderOf(target.operand);
  return target.kind === 'this' || refSourceOf(target) ? target : receiverOf(target);
}
