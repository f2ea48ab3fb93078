/**
 * Finds the variables that can borrow a struct, which is to use the original where C# has a copy. A variable can if it
 * is only read, hands the object to nothing that keeps it, and no code changes what it reads before its last use.
 */

import {
  argumentsOf,
  type BoundExpression,
  type BoundNode,
  type Compilation,
  type FieldSymbol,
  type LocalSymbol,
  type MemberSymbol,
  type MethodSymbol,
  memberOf,
  type ParameterSymbol,
  receiverOf,
  type VariableSymbol,
  walk,
} from '../semantics/index.js';
import { isDispatched } from './code-units.js';
import { Memo } from './memo.js';
import type { Mutation } from './mutation.js';
import type { Ownership } from './ownership.js';
import { refSourceOf } from './references.js';
import { elementLocation, type Location, locationOf, overlaps, type StructWrites, wholeOf } from './struct-writes.js';
import { isStruct, mayBeStruct } from './structs.js';

interface Read {
  /** Undefined for all of the struct. */
  readonly field: FieldSymbol | undefined;
  /** Where in the source it ends. */
  readonly end: number;
}

/** A borrow over more statements is not checked, so that a long block takes linear time. */
const longestBorrow = 50;

export class Borrows {
  readonly #indexed = new Set<MemberSymbol>();
  readonly #parents = new Map<BoundNode, BoundNode | undefined>();
  readonly #uses = new Map<VariableSymbol, BoundExpression[]>();
  readonly #declarations = new Map<VariableSymbol, BoundNode>();
  /** Undefined for a variable whose struct may be kept. */
  readonly #reads = new Memo<VariableSymbol, Read[] | undefined>(undefined, 20);

  constructor(
    private readonly compilation: Compilation,
    private readonly mutation: Mutation,
    private readonly ownership: Ownership,
    private readonly writes: StructWrites,
  ) {}

  /** Whether a local of `member` can borrow its initial value, or a loop's variable each element. */
  byLocal(member: MemberSymbol, local: LocalSymbol): boolean {
    this.#index(member);
    const [declaration, reads] = [this.#declarations.get(local), this.#readsOf(local)];
    if (!declaration || !reads) return false;
    if (declaration.kind === 'foreach') {
      const { collection, element, body } = declaration;
      return (
        collection.type.kind === 'array' &&
        this.#isUndisturbed(elementLocation(element.input.type), reads, this.writes.in(body))
      );
    }
    const block = this.#parents.get(declaration);
    if (block?.kind !== 'block' || declaration.kind !== 'declaration') return false;
    const source = declaration.declarators.find((each) => each.local === local)?.value as BoundExpression;
    const start = block.statements.indexOf(declaration);
    const end = reads.reduce((last, read) => Math.max(last, read.end), 0);
    const lifetime = block.statements.slice(start, start + longestBorrow).filter(({ syntax }) => syntax.start < end);
    // A jump back could come from after the last use.
    if (lifetime.length === longestBorrow || lifetime.some(({ kind }) => kind === 'labeled')) return false;
    return this.#isUndisturbed(locationOf(source), reads, this.writes.in(lifetime), source);
  }

  /** Whether the method's parameter can borrow the argument. */
  byParameter(call: BoundNode, parameter: ParameterSymbol, argument: BoundExpression): boolean {
    const method = memberOf(call);
    const reads = method?.kind === 'method' && this.#readsOfParameter(method, parameter);
    if (!reads) return false;
    // The call itself may change its receiver and its `ref` arguments.
    return reads.length === 0 || this.#isUndisturbed(locationOf(argument), reads, this.writes.in(call), argument);
  }

  /** Whether a method's result is a variable's own object, which nothing else has been given. */
  readonly isMoved = (method: MethodSymbol, result: BoundExpression): boolean => {
    const variable = result.kind === 'variable' && result.variable;
    if (!variable || !this.mutation.changes(variable) || variable.refKind || variable.isCaptured) return false;
    this.#index(method);
    const isUnshared = (use: BoundExpression) =>
      this.#parents.get(use)?.kind === 'return' || this.ownership.isLive(use) || !!this.#readsAt(use);
    return this.#uses.get(variable)?.every(isUnshared) ?? false;
  };

  #isUndisturbed(
    location: Location,
    reads: readonly Read[],
    written: readonly Location[],
    source?: BoundExpression,
  ): boolean {
    const fields = source && wholeOf(source) ? [location.field] : [...new Set(reads.map(({ field }) => field))];
    return !fields.some((field) => written.some((each) => overlaps({ ...location, field }, each)));
  }

  #readsOfParameter(method: MethodSymbol, parameter: ParameterSymbol): Read[] | undefined {
    const body = !isDispatched(method) && !method.isAsync && !method.isImplicit && this.compilation.bodyOf(method);
    if (!body || body.yieldType || method.methodKind === 'localFunction') return undefined;
    // A method that changes its parameter begins by copying it.
    if (this.mutation.changes(parameter) && !body.chain) return [];
    this.#index(method);
    return this.#readsOf(parameter);
  }

  #readsOf(variable: VariableSymbol): Read[] | undefined {
    if (variable.isReassigned || variable.isCaptured || variable.refKind || this.mutation.changes(variable))
      return undefined;
    return this.#reads.of(variable, () => {
      const reads = (this.#uses.get(variable) ?? []).map((use) => this.#readsAt(use));
      return reads.every((each) => each !== undefined) ? reads.flat() : undefined;
    });
  }

  /** `field` is the part of the variable that the value is. */
  #readsAt(value: BoundExpression, field?: FieldSymbol): Read[] | undefined {
    const parent = this.#parents.get(value) as BoundNode;
    const read = [{ field, end: value.syntax.end }];
    if (!mayBeStruct(value.type)) return read;
    if (parent.kind === 'field' || parent.kind === 'element') {
      const isFirst = value.kind === 'variable' && parent.kind === 'field' && !parent.field.module;
      return this.#readsAt(parent, isFirst ? parent.field : field);
    }
    if (parent.kind !== 'declaration') return this.#onlyReads(parent, value) ? read : undefined;
    const local = parent.declarators.find((each) => each.value === value)?.local as LocalSymbol;
    return this.mutation.changes(local)
      ? read
      : this.#readsOf(local)
          ?.map(({ end }) => ({ field, end }))
          .concat(read);
  }

  #onlyReads(parent: BoundNode, value: BoundExpression): boolean {
    if (parent.kind === 'interpolation' || (parent.kind === 'binary' && parent.family === 'concat')) return true;
    if (parent.kind === 'assignment') {
      const isApis =
        parent.target.kind === 'property' && !!parent.target.property.module && isStruct(parent.target.property.type);
      return this.ownership.owns(parent.target) || (isApis && this.#parents.get(parent)?.kind === 'expression');
    }
    const used = memberOf(parent);
    if (!used || parent.kind === 'methodReference' || refSourceOf(parent)) return false;
    // A struct's method copies its `this` before it keeps it. An automatic property has what nothing changes.
    if (receiverOf(parent) === value) return isStruct(value.type);
    const parameter = argumentsOf(parent).find((each) => each.value === value)?.parameter;
    if (!parameter || used.module) return !!parameter && isStruct(parameter.type);
    return used.kind === 'method' && !!this.#readsOfParameter(used, parameter);
  }

  #index(member: MemberSymbol): void {
    if (this.#indexed.has(member)) return;
    this.#indexed.add(member);
    const code = member.kind === 'method' ? this.compilation.bodyOf(member) : this.compilation.initializerOf(member);
    walk(code, (node, parent) => {
      this.#parents.set(node, parent);
      if (node.kind === 'variable' && !this.#uses.get(node.variable)?.push(node)) this.#uses.set(node.variable, [node]);
      if (node.kind === 'declaration') for (const { local } of node.declarators) this.#declarations.set(local, node);
      if (node.kind === 'foreach' && node.variable.kind === 'local') this.#declarations.set(node.variable, node);
      return true;
    });
  }
}
