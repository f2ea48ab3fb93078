import type { SyntaxNode } from '../model/syntax-node.js';

/** Visits a syntax tree from the top. `visit` returns whether to look inside a node. */
export function searchSyntax(value: unknown, visit: (node: SyntaxNode) => boolean): void {
  if (typeof value !== 'object' || value === null) return;
  const node = value as Record<string, unknown>;
  if (Array.isArray(value)) for (const item of value) searchSyntax(item, visit);
  else if (!node.kind || visit(value as SyntaxNode)) for (const key in node) searchSyntax(node[key], visit);
}

/** Whether a function's own code has such a node, that of its lambdas and local functions aside. */
export function ownCodeHas(code: unknown, test: (node: SyntaxNode) => boolean): boolean {
  let found = false;
  searchSyntax(code, (node) => {
    found ||= test(node);
    return !found && node.kind !== 'Lambda' && node.kind !== 'LocalFunction';
  });
  return found;
}
