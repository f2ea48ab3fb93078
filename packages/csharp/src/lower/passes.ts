/**
 * The passes, in their order. Two more run first, in lower.ts, as they need no facts and the facts are learnt from their
 * result: declarations.ts and floats.ts.
 */
import { lowerAssignments } from './assignments.js';
import { lowerAsync } from './async.js';
import { markSafeIndices } from './bounds.js';
import { insertCopies } from './copies.js';
import { lowerDeconstruction } from './deconstruction.js';
import { lowerOperators } from './operators.js';
import { keepOrder } from './order.js';
import { lowerOverflow } from './overflow.js';
import type { Pass } from './pass.js';
import { lowerReferences } from './references.js';

export const passes: readonly Pass[] = [
  // Before any array or index is spilled, which would hide the loop that it belongs to.
  markSafeIndices,
  // These three leave only plain assignments, calls and operators for the rest to know.
  lowerDeconstruction,
  lowerAssignments,
  lowerOperators,
  // After all that makes calls, and while a `ref` argument is still a place.
  keepOrder,
  // Its accessors are the last assignments to be made.
  lowerReferences,
  // After all that stores or passes a value.
  insertCopies,
  // After all that makes arithmetic. Ranges cannot be seen through its nodes.
  lowerOverflow,
  // Last, so that every other pass finds an async body where any body is.
  lowerAsync,
];
