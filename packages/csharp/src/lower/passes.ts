/** The passes, in their order. floats.ts runs first, in lower.ts, as its nodes are part of what the facts are learnt from. */
import { refSourceOf } from '../analysis/references.js';
import { mayBeStruct } from '../analysis/structs.js';
import { type BoundNode, isByReference } from '../semantics/index.js';
import { lowerAssignments } from './assignments.js';
import { lowerAsync } from './async.js';
import { markSafeIndices } from './bounds.js';
import { insertCopies } from './copies.js';
import { mustSplit, splitDeclarations } from './declarations.js';
import { lowerDeconstruction } from './deconstruction.js';
import { lowerOperators } from './operators.js';
import { keepOrder } from './order.js';
import { lowerOverflow } from './overflow.js';
import { onlyWith, type Pass } from './pass.js';
import { lowerReferences } from './references.js';

const deconstructs = (node: BoundNode) =>
  node.kind === 'foreach' ? node.variable.kind === 'targets' : node.kind === 'deconstruction' || node.kind === 'type';
const hasRareOperator = (node: BoundNode) =>
  ('isLifted' in node && node.isLifted) ||
  (node.kind === 'binary' && (node.family === 'tuple' || (node.family !== 'numeric' && /^[&|]/.test(node.operator))));
const takesReference = (node: BoundNode) =>
  ('arguments' in node && node.arguments.some(isByReference)) ||
  node.kind === 'reference' ||
  !!refSourceOf(node) ||
  deconstructs(node);

const mayMoveStruct = (node: BoundNode) =>
  ('type' in node && mayBeStruct(node.type)) || (node.kind === 'call' && node.method.isExtension) || deconstructs(node);

export const passes: readonly Pass[] = [
  onlyWith(mustSplit, splitDeclarations),
  // Before any array or index is spilled, which would hide the loop that it belongs to.
  onlyWith(({ kind }) => kind === 'for', markSafeIndices),
  // These three leave only plain assignments, calls and operators for the rest to know.
  onlyWith(deconstructs, lowerDeconstruction),
  lowerAssignments,
  onlyWith(hasRareOperator, lowerOperators),
  // After all that makes calls, and while a `ref` argument is still a place.
  keepOrder,
  // Its accessors are the last assignments to be made.
  onlyWith(takesReference, lowerReferences),
  // After all that stores or passes a value.
  onlyWith(mayMoveStruct, insertCopies),
  // After all that makes arithmetic. Ranges cannot be seen through its nodes.
  lowerOverflow,
  // Last, so that every other pass finds an async body where any body is.
  lowerAsync,
];
