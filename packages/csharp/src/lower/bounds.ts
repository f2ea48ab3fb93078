/**
 * Marks the array elements that need no bounds check.
 *
 *     for (int i = 0; i < a.Length; i++) a[i]   becomes   a[i]
 *     a[j]                                      stays     at(a, j)
 */
import type { Pass } from './pass.js';
import { rewrite } from './rewrite.js';

export const markSafeIndices: Pass = (code, { ranges }) =>
  rewrite(code, (node) =>
    node.kind === 'arrayElement' && node.indices.length === 1 && ranges.isInBounds(node.array, node.indices[0])
      ? { ...node, isInBounds: true }
      : node,
  );
