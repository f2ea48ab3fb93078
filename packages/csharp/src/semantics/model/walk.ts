import type { BoundArgument, BoundBinary, BoundExpression, BoundTargets } from './expressions.js';
import type { BoundPattern } from './patterns.js';
import type { BoundChain, BoundInitializer, BoundStatement, BoundSwitch, BoundSwitchLabel } from './statements.js';
import type { MemberSymbol, RefKind, VariableSymbol } from './symbols.js';
import { keywordOf, sameType, withoutNullable } from './type-facts.js';

export type BoundNode = BoundExpression | BoundStatement | BoundPattern | BoundChain | BoundInitializer;

/** The keys under which a bound node holds other nodes, directly or in lists and records. */
const childKeys = new Set(
  `access arguments arms array block body catches chain collection condition conversion declaration declarators
  deconstruct delegate element elements expression filter finally from guard indices initializer initializers inner
  iterators labels left members operand output parts pattern patterns range receiver resources right sections sizes
  statement statements steps target targets to value variable whenFalse whenTrue`.split(/\s+/),
);

/** The operand of `typeof` is a type. The others are most of all nodes, and are passed over for speed. */
const isLeaf = (kind: unknown) => kind === 'variable' || kind === 'literal' || kind === 'typeof';

/** Visits bound code from the top. `visit` returns false to pass over what is inside a node. */
export function walk(
  code: unknown,
  visit: (node: BoundNode, parent?: BoundNode) => boolean | undefined,
  parent?: BoundNode,
): void {
  if (typeof code !== 'object' || code === null) return;
  if (Array.isArray(code)) {
    for (const item of code) walk(item, visit, parent);
    return;
  }
  const node = code as Record<string, unknown>;
  if (node.kind === 'local' || node.kind === 'parameter') return;
  const isNode = node.kind && node.syntax;
  if (isNode && visit(code as BoundNode, parent) === false) return;
  if (isLeaf(node.kind)) return;
  for (const key in node) if (childKeys.has(key)) walk(node[key], visit, isNode ? (code as BoundNode) : parent);
}

/** All the nodes in the code, from the top. */
export function nodesIn(code: unknown): BoundNode[] {
  const nodes: BoundNode[] = [];
  walk(code, (node) => nodes.push(node) > 0);
  return nodes;
}

export function contains(code: unknown, test: (node: BoundNode) => boolean): boolean {
  let found = false;
  walk(code, (node) => {
    found ||= test(node);
    return !found;
  });
  return found;
}

type Replace = (child: BoundNode) => BoundNode;

function mapPart(part: unknown, replace: Replace): unknown {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return mapChildren(part, replace);
  const { kind, syntax } = part as Record<string, unknown>;
  if (kind === 'local' || kind === 'parameter') return part;
  return kind && syntax ? replace(part as BoundNode) : mapChildren(part, replace);
}

/** A copy of the code in which each nearest node is replaced. Whatever has not changed is shared. */
export function mapChildren<Code extends object>(code: Code, replace: Replace): Code {
  if (Array.isArray(code)) {
    let items: unknown[] = code;
    for (let at = 0; at < code.length; at++) {
      const item = mapPart(code[at], replace);
      if (item === code[at]) continue;
      if (items === code) items = [...code];
      items[at] = item;
    }
    return items as Code;
  }
  const node = code as Record<string, unknown>;
  if (isLeaf(node.kind)) return code;
  let copy = node;
  for (const key in node) {
    if (!childKeys.has(key)) continue;
    const part = mapPart(node[key], replace);
    if (part === node[key]) continue;
    if (copy === node) copy = Object.assign({}, node);
    copy[key] = part;
  }
  if (copy !== node && node.kind === 'compoundAssignment') copy.operation = operationIn(copy.value as BoundExpression);
  return copy as Code;
}

const operationIn = (value: BoundExpression): BoundBinary =>
  value.kind === 'binary' ? value : operationIn((value as { operand: BoundExpression }).operand);

export function memberOf(node: BoundNode): MemberSymbol | undefined {
  if (node.kind === 'field') return node.field;
  if (node.kind === 'property' || node.kind === 'indexer') return node.property;
  return node.kind === 'event' ? node.event : 'method' in node ? node.method : undefined;
}

export const receiverOf = (node: BoundNode) => ('receiver' in node ? node.receiver : undefined);

/** The variable or member that a node names. */
export function symbolOf(node: BoundNode): VariableSymbol | MemberSymbol | undefined {
  return node.kind === 'variable' ? node.variable : memberOf(node);
}

/** The value before it was cast to a base or made nullable, neither of which changes it. */
export function withoutUpcasts(node: BoundExpression): BoundExpression {
  return node.kind === 'conversion' && /^(upcast|wrap)$/.test(node.conversion) ? withoutUpcasts(node.operand) : node;
}

/** Whether JavaScript's `switch` can compare the operand with each label. */
export function testsOnlyConstants({ operand, sections }: BoundSwitch): boolean {
  const type = withoutNullable(operand.type);
  const isConstant = ({ pattern, guard }: BoundSwitchLabel) => {
    if (guard || pattern?.kind !== 'constant') return !guard && !pattern;
    const { constant } = pattern.value;
    return (
      pattern.operator === '==' && !Number.isNaN(constant) && (constant === null || sameType(pattern.value.type, type))
    );
  };
  return keywordOf(type) !== 'decimal' && sections.every(({ labels }) => labels.every(isConstant));
}

export const isByReference = ({ refKind }: { readonly refKind: RefKind }) => refKind === 'ref' || refKind === 'out';

/** The arguments of any call, which for a declared operator or conversion are its operands. */
export function argumentsOf(node: BoundNode): readonly BoundArgument[] {
  if ('arguments' in node) return node.arguments;
  if (!('method' in node) || !node.method) return [];
  const operands =
    node.kind === 'binary'
      ? [node.left, node.right]
      : node.kind === 'unary' || node.kind === 'conversion'
        ? [node.operand]
        : [];
  const parameters = node.method.parameters.slice(0, operands.length);
  return parameters.map((parameter, order) => ({
    parameter,
    value: operands[order],
    refKind: undefined,
    form: 'given',
    order,
  }));
}

export const leavesOf = ({ parts }: BoundTargets): BoundExpression[] =>
  parts.flatMap(({ target }) => (target.kind === 'targets' ? leavesOf(target) : target));

/** The children that a node writes to or takes a reference to, and does not simply read. */
export function placesOf(node: BoundNode): BoundExpression[] {
  if (node.kind === 'deconstruction') return leavesOf(node.targets);
  if (node.kind === 'coalesceAssignment') return [node.left];
  if ('target' in node) return [node.target];
  return 'arguments' in node ? node.arguments.filter(isByReference).map(({ value }) => value) : [];
}
