/**
 * Copies a struct where sharing its object could be seen, and nowhere else. analysis/mutation.ts has the rule, and
 * analysis/borrows.ts the exceptions. In a program that has `bodies[i].mass = 1` somewhere:
 *
 *     saved = bodies[i]                        becomes   saved = bodies[i].clone()
 *     bodies[i] = saved                        becomes   bodies[i].copy(saved)
 *     Body b = bodies[i]; total += b.mass;     stays as it is
 */
import type { Facts } from '../analysis/facts.js';
import { alternativesOf, isReadonlyResult } from '../analysis/ownership.js';
import { refSourceOf } from '../analysis/references.js';
import { mayBeStruct } from '../analysis/structs.js';
import {
  type BoundArgument,
  type BoundAssignment,
  type BoundBody,
  type BoundCall,
  type BoundExpression,
  type BoundForEach,
  type BoundNode,
  type BoundPattern,
  type BoundResource,
  type BoundStatement,
  componentsOf,
  contains,
  isDelegate,
  isInterface,
  isSequence,
  leavesOf,
  type MemberSymbol,
  memberOf,
  type ParameterSymbol,
  type VariableSymbol,
} from '../semantics/index.js';
import { assignment, copy, placeholder, read, spanOf, withArguments } from './build.js';
import type { Pass } from './pass.js';
import { rewrite } from './rewrite.js';

export const insertCopies: Pass = (code, facts, member) => {
  const copies = new Copies(facts, member, code);
  const lowered = rewrite([code], (node) => copies.at(node))[0];
  if (!('block' in lowered) || member.kind !== 'method') return lowered;
  const { container, isStatic, isAsync, parameters } = member;
  const body = copies.withParameters(lowered as typeof lowered & BoundBody, parameters);
  const copiesThis = container.kind === 'struct' && !container.isReadonly && !isStatic && (isAsync || !!body.yieldType);
  return copiesThis ? { ...body, copiesThis } : body;
};

class Copies {
  /** Locals whose TypeScript type may be a read-only struct. */
  readonly #readonlyLocals = new Set<VariableSymbol>();

  constructor(
    private readonly facts: Facts,
    private readonly member: MemberSymbol,
    private readonly code: object,
  ) {}

  at(node: BoundNode): BoundNode {
    const { mutation } = this.facts;
    switch (node.kind) {
      case 'initializer':
        return { ...node, value: this.#kept(node.value, mutation.changes(this.member)) };
      case 'declaration':
        return { ...node, declarators: node.declarators.map((each) => this.#declared(each)) };
      case 'using':
        return { ...node, resources: node.resources.map((each) => this.#declared(each)) };
      case 'foreach':
        return this.#inLoop(node);
      case 'return':
        return node.value && mayBeStruct(node.value.type) && !this.#diesOnReturn(node.value)
          ? { ...node, value: this.#kept(node.value) }
          : node;
      case 'yield':
        return { ...node, value: this.#kept(node.value) };
      case 'lambda':
        return { ...node, body: this.withParameters(node.body, node.parameters) };
      case 'localFunction':
        return { ...node, body: this.withParameters(node.body, node.method.parameters) };
      case 'assignment':
        return mayBeStruct(node.target.type) ? this.#assigned(node) : node;
      case 'coalesceAssignment':
        return { ...node, right: this.#storedIn(node.left, node.right) };
      case 'deconstruction': {
        // A swap's tuple is never made, so each element is copied only as its target needs.
        const { value } = node;
        const targets = leavesOf(node.targets);
        const original = (each: BoundExpression) => (each.kind === 'copy' ? each.operand : each);
        if (value.kind !== 'tuple') return node;
        const elements = value.elements.map((each, at) => this.#storedIn(targets[at], original(each)));
        return { ...node, value: { ...value, elements } };
      }
      case 'spill':
        return this.#isReadonly(node.value) ? { ...node, value: copy(node.value, true) } : node;
      case 'tuple':
      case 'newAnonymous':
      case 'newArray': {
        if (!node.elements?.some(({ type }) => mayBeStruct(type))) return node;
        const isOwned = (each: BoundExpression) => node.kind !== 'newAnonymous' && mutation.changesElements(each.type);
        return { ...node, elements: node.elements.map((each) => this.#kept(each, isOwned(each))) };
      }
      case 'is':
        return { ...node, pattern: this.#inPattern(node.pattern, node.operand) };
      case 'switch': {
        const matching = <Case extends { pattern: BoundPattern | undefined }>(each: Case): Case =>
          each.pattern ? { ...each, pattern: this.#inPattern(each.pattern, node.operand) } : each;
        if ('arms' in node) return { ...node, arms: node.arms.map(matching) };
        return { ...node, sections: node.sections.map((each) => ({ ...each, labels: each.labels.map(matching) })) };
      }
      case 'conversion':
        if (node.conversion !== 'boxing') return this.#inCall(node);
        return { ...node, operand: this.#kept(node.operand, mutation.changesWhenBoxed(node.operand.type)) };
      default:
        return node.kind === 'invoke' || (node.kind !== 'field' && memberOf(node)) ? this.#inCall(node) : node;
    }
  }

  /** A function begins by copying the arguments that it changes. */
  withParameters<Body extends BoundBody>(body: Body, parameters: readonly ParameterSymbol[]): Body {
    const changed = parameters.filter((each) => !each.refKind && this.facts.mutation.changes(each));
    const copies = changed.map(
      (each): BoundStatement => ({
        kind: 'expression',
        syntax: spanOf(each.syntax),
        expression: assignment(read(each), copy(read(each))),
      }),
    );
    return copies.length > 0
      ? { ...body, block: { ...body.block, statements: [...copies, ...body.block.statements] } }
      : body;
  }

  /** A value that is stored somewhere. `isOwned` if that place is changed in place. */
  #kept(node: BoundExpression, isOwned = false, isBorrowed = () => false): BoundExpression {
    if (!mayBeStruct(node.type) || node.kind === 'reference') return node;
    if (node.kind === 'conversion' && node.conversion === 'wrap')
      return { ...node, operand: this.#kept(node.operand, isOwned) };
    if (node.kind === 'sequence') return { ...node, value: this.#kept(node.value, isOwned) };
    const { ownership, borrows } = this.facts;
    const mustCopy = isOwned ? !ownership.isFresh(node, borrows.isMoved) : ownership.isLive(node) && !isBorrowed();
    return mustCopy || this.#isReadonly(node) ? copy(node, !mustCopy) : node;
  }

  #isReadonly(node: BoundExpression): boolean {
    if (node.kind === 'variable') return this.#readonlyLocals.has(node.variable);
    return (
      mayBeStruct(node.type) && (alternativesOf(node)?.some((each) => this.#isReadonly(each)) ?? isReadonlyResult(node))
    );
  }

  #declared<Declarator extends BoundResource>(declarator: Declarator): Declarator {
    const { local, value } = declarator;
    if (!value || !mayBeStruct(value.type)) return declarator;
    const isBorrowed = () => !!local && this.facts.borrows.byLocal(this.member, local);
    const kept = this.#kept(value, !local || this.facts.mutation.changes(local), isBorrowed);
    if (local && !local.isReassigned && kept.kind === 'copy' && kept.isElided) this.#readonlyLocals.add(local);
    return { ...declarator, value: kept };
  }

  #inLoop(node: BoundForEach): BoundForEach {
    const { variable, element, collection } = node;
    const { mutation, ownership, borrows } = this.facts;
    if (variable.kind !== 'local') return node;
    const { input, output } = element;
    const isOwned = mutation.changes(variable);
    if (output !== input) return { ...node, element: { input, output: this.#kept(output, isOwned) } };
    const mustCopy =
      isOwned || (ownership.yieldsAliases(collection.type, input.type) && !borrows.byLocal(this.member, variable));
    return mustCopy ? { ...node, element: { input, output: copy(input) } } : node;
  }

  /** Only a `finally` could still change the variable. */
  #diesOnReturn(value: BoundExpression): boolean {
    if (value.kind !== 'variable' || value.variable.isCaptured || value.variable.refKind || this.#isReadonly(value))
      return false;
    return !this.facts.usage.hasFinally || !contains(this.code, (node) => node.kind === 'try' && !!node.finally);
  }

  #assigned(node: BoundAssignment): BoundExpression {
    const { syntax, type, target, value } = node;
    const { ownership, structWrites } = this.facts;
    if (value.kind === 'reference') return node;
    // Unknown code could replace the object while the value is computed, as sorting its array does.
    const fills =
      ownership.mustFill(target) ||
      (ownership.canFill(target) && !structWrites.in(value).some(({ root }) => root === 'anywhere'));
    return fills ? { kind: 'fill', syntax, type, target, value } : { ...node, value: this.#storedIn(target, value) };
  }

  #storedIn(target: BoundExpression, value: BoundExpression): BoundExpression {
    const member = memberOf(target);
    const isCopiedByApi = member?.module && member.kind === 'property' && member.type.kind !== 'typeParameter';
    return isCopiedByApi ? value : this.#kept(value, this.facts.ownership.owns(target));
  }

  #inPattern(pattern: BoundPattern, subject: BoundExpression): BoundPattern {
    const { mutation } = this.facts;
    if (pattern.kind === 'constant') return pattern;
    if (pattern.kind === 'not') return { ...pattern, pattern: this.#inPattern(pattern.pattern, subject) };
    if (pattern.kind === 'and' || pattern.kind === 'or' || !('variable' in pattern))
      return {
        ...pattern,
        left: this.#inPattern(pattern.left, subject),
        right: this.#inPattern(pattern.right, subject),
      };
    const isOwned = !!pattern.variable && mutation.changes(pattern.variable);
    const isTested = pattern.kind === 'type' && pattern.needsTypeTest;
    const value = subject.kind === 'sequence' ? subject.value : subject;
    const input = placeholder(isTested ? { ...pattern, type: { kind: 'nullable', underlying: pattern.type } } : value);
    const kept = isTested
      ? isOwned || mutation.changesWhenBoxed(pattern.type)
        ? copy(input)
        : input
      : this.#kept(value, isOwned);
    const conversion = kept.kind === 'copy' ? { input, output: { ...kept, operand: input } } : undefined;
    if (pattern.kind === 'any') return { ...pattern, conversion };
    const members = pattern.members.map((each) => ({ ...each, pattern: this.#inPattern(each.pattern, each.value) }));
    return { ...pattern, conversion, members };
  }

  #inCall(call: BoundNode): BoundNode {
    const used = memberOf(call);
    const node = withArguments(call, (each) =>
      mayBeStruct(each.value.type) ? this.#passed(call, used, each) : each.value,
    );
    if (node.kind === 'call' && this.#leaksAliases(node)) return { ...node, copiesElements: true };
    if ((node.kind !== 'call' && node.kind !== 'property') || !node.receiver) return node;
    // Where C# would change a copy, so does this.
    const { mutation, ownership, borrows } = this.facts;
    const { receiver } = node;
    const changes = mutation.changesReceiver(node.kind === 'call' ? node.method : node.property.getter);
    const mustCopy =
      changes &&
      mayBeStruct(receiver.type) &&
      !this.#isWritable(receiver) &&
      !ownership.isFresh(receiver, borrows.isMoved);
    return mustCopy ? { ...node, receiver: copy(receiver) } : node;
  }

  #passed(
    call: BoundNode,
    callee: MemberSymbol | undefined,
    { parameter, value, refKind }: BoundArgument,
  ): BoundExpression {
    if (callee?.module) return parameter.type.kind === 'typeParameter' ? this.#kept(value) : value;
    if (refKind === 'in' && value.kind !== 'property' && !this.#isReadonly(value)) return value;
    return this.#kept(value, false, () => this.facts.borrows.byParameter(call, parameter, value));
  }

  /** Whether LINQ would give an array's own structs to code that may keep them: a function, or a later operator. */
  #leaksAliases({ method, type, arguments: [first, ...others] }: BoundCall): boolean {
    if (!method.module || !method.isExtension || !isSequence(first.value.type)) return false;
    const source = first.value.kind === 'conversion' ? first.value.operand : first.value;
    const keeps = isInterface(type) || others.some((each) => isDelegate(each.value.type));
    return keeps && this.facts.ownership.yieldsAliases(source.type, componentsOf(first.value.type)[0]);
  }

  #isWritable(node: BoundExpression): boolean {
    const source = refSourceOf(node);
    if (source) return !source.returnsReadonlyRef;
    if (node.kind === 'sequence') return this.#isWritable(node.value);
    if (node.kind === 'variable') return node.variable.refKind !== 'in';
    if (node.kind === 'placeholder') return !this.facts.mutation.nullableValues.has(node);
    if (node.kind !== 'field' && node.kind !== 'element') return /^(this|arrayElement)$/.test(node.kind);
    const isFrozen = node.kind === 'field' && node.field.isReadonly && !/^\.c?ctor$/.test(this.member.name);
    return !isFrozen && (!node.receiver || !mayBeStruct(node.receiver.type) || this.#isWritable(node.receiver));
  }
}
