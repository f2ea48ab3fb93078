/**
 * How each `ref` is passed. A struct is passed as itself and filled in place, and all else as a `{ value }` box. Generic
 * code cannot know a struct, so whatever must share a signature with a `ref T` takes a box too.
 */
import {
  type BoundExpression,
  type BoundNode,
  invokeOf,
  isByReference,
  type MemberSymbol,
  type MethodSymbol,
  type TypeSymbol,
  type VariableSymbol,
  walk,
} from '../semantics/index.js';
import { type CodeUnit, methodsOf } from './code-units.js';
import { isStruct, mayBeStruct } from './structs.js';

/** A parameter, a `ref` local, a method's result, or the `ref x` that is returned. */
export type Slot = VariableSymbol | MethodSymbol | BoundExpression;

/** Lowering replaces an expression, but keeps its syntax. */
const keyOf = (slot: Slot) => (slot.kind === 'reference' || slot.kind === 'conditional' ? slot.syntax : slot);

export class References {
  /** The slots that share a signature with another. */
  readonly linked: ReadonlySet<unknown>;
  readonly #boxedStructs = new Set<unknown>();

  constructor(types: readonly TypeSymbol[], units: readonly CodeUnit[]) {
    const links = linkedSlots(types, units, (slot) => this.box(slot));
    this.linked = new Set(links.flat());
    for (let size = -1; size !== this.#boxedStructs.size; ) {
      size = this.#boxedStructs.size;
      for (const pair of links) if (pair.some((slot) => this.takesBox(slot))) for (const slot of pair) this.box(slot);
    }
  }

  box(slot: Slot): void {
    this.#boxedStructs.add(keyOf(slot));
  }

  takesBox(slot: Slot): boolean {
    return !isStruct(slot.type) || this.#boxedStructs.has(keyOf(slot));
  }

  /** Whether it is a `ref` or `out` variable that is the struct itself. */
  isFilledInPlace(variable: VariableSymbol): boolean {
    return isByReference(variable) && !this.takesBox(variable);
  }

  isBoxed(variable: VariableSymbol): boolean {
    return isByReference(variable) && this.takesBox(variable);
  }

  isBoxedResult(method: MethodSymbol | undefined): boolean {
    return !!method?.returnsRef && this.takesBox(method);
  }

  returnsBox(node: BoundNode): boolean {
    return this.isBoxedResult(refSourceOf(node));
  }
}

/** The method whose `ref` result this node is. */
export function refSourceOf(node: BoundNode): MethodSymbol | undefined {
  const method =
    node.kind === 'call'
      ? node.method
      : node.kind === 'invoke'
        ? invokeOf(node.delegate.type)
        : node.kind === 'property' || node.kind === 'indexer'
          ? node.property.getter
          : undefined;
  return method?.returnsRef ? method : undefined;
}

/** Whether a `ref` that lasts could lose its struct: generic code, or an assignment to the struct around it, replaces the object. */
function needsBox(reference: BoundExpression): boolean {
  if (reference.kind === 'conditional') return needsBox(reference.whenTrue) || needsBox(reference.whenFalse);
  if (reference.kind !== 'reference') return false;
  const { target } = reference;
  const source = refSourceOf(target);
  if (source) return !isStruct(source.type) || (source.container.kind === 'struct' && !source.isStatic);
  if (target.kind === 'field' && !isStruct(target.field.type)) return true;
  return (
    (target.kind === 'field' || target.kind === 'element') && !!target.receiver && mayBeStruct(target.receiver.type)
  );
}

/** Pairs of slots that must be passed alike. `box` is given those that need a box in any case. */
function linkedSlots(
  types: readonly TypeSymbol[],
  units: readonly CodeUnit[],
  box: (slot: Slot) => void,
): [Slot, Slot][] {
  const links: [Slot, Slot][] = [];
  const linkParameters = (own: readonly VariableSymbol[], other: readonly VariableSymbol[] = []) => {
    // An extension method as a delegate has one more.
    for (const [at, each] of other.entries()) if (each.refKind) links.push([own[at + own.length - other.length], each]);
  };
  const linkMethods = (own: MethodSymbol, other: MethodSymbol | undefined) => {
    if (!other || own.module) return;
    linkParameters(own.parameters, other.parameters);
    if (own.returnsRef) links.push([own, other]);
  };
  const linkMembers = (own: MemberSymbol, other: MemberSymbol | undefined) => {
    const [method] = methodsOf(own);
    const isCallable = own.kind === 'method' || method?.returnsRef;
    if (other && isCallable) linkMethods(method, methodsOf(other)[0]);
  };
  const linkReturns = (code: unknown, method: MethodSymbol | undefined) =>
    method?.returnsRef &&
    walk(code, (node) => {
      if (node.kind === 'return' && node.value) links.push([node.value, method]);
      if (node.kind === 'return' && node.value && needsBox(node.value)) box(method);
      return node.kind !== 'lambda' && node.kind !== 'localFunction';
    });
  for (const type of types) {
    for (const member of type.members) linkMembers(member, member.overridden);
    for (const { member, implementation } of type.implementations) linkMembers(implementation, member);
  }
  for (const { member, code, nodes } of units) {
    linkReturns(code, methodsOf(member)[0]);
    for (const node of nodes) {
      if (node.kind === 'methodReference') linkMethods(node.method, invokeOf(node.type));
      else if (node.kind === 'localFunction') linkReturns(node.body, node.method);
      else if (node.kind === 'lambda') {
        linkParameters(node.parameters, invokeOf(node.type)?.parameters);
        linkReturns(node.body, invokeOf(node.type));
      } else if (node.kind === 'declaration') {
        for (const { local, value } of node.declarators) if (value && needsBox(value)) box(local);
      }
    }
  }
  return links;
}
