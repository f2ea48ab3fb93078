/**
 * Declares a variable ahead of an initializer that uses it. C# has the variable by then, and JavaScript has not.
 *
 *     int x = TryParse(s, out x) ? x : 0   becomes   int x; x = TryParse(s, out x) ? x : 0
 */
import {
  type BoundDeclaration,
  type BoundDeclarator,
  type BoundNode,
  type BoundStatement,
  contains,
} from '../semantics/index.js';
import { assignment, read, spanOf } from './build.js';
import type { Pass } from './pass.js';
import { rewrite } from './rewrite.js';

const usesItself = ({ local, value }: BoundDeclarator) =>
  contains(value, (node) => node.kind === 'variable' && node.variable === local);

export const splitDeclarations: Pass = (code) => rewrite(code, split);

export const mustSplit = (node: BoundNode | undefined): node is BoundDeclaration =>
  node?.kind === 'declaration' && node.declarators.some(usesItself);

function split(node: BoundNode): BoundNode {
  switch (node.kind) {
    case 'block':
      return withSplitStatements(node);
    case 'switch':
      return 'sections' in node ? { ...node, sections: node.sections.map(withSplitStatements) } : node;
    case 'for': {
      if (!mustSplit(node.declaration)) return node;
      const loop = { ...node, syntax: spanOf(node.syntax), declaration: undefined, declares: undefined };
      const statements = [...declaredFirst({ ...node.declaration, declares: node.declares }), loop];
      return { kind: 'block', syntax: node.syntax, statements };
    }
    default:
      return node;
  }
}

function withSplitStatements<List extends { readonly statements: readonly BoundStatement[] }>(list: List): List {
  if (!list.statements.some(mustSplit)) return list;
  return { ...list, statements: list.statements.flatMap((each) => (mustSplit(each) ? declaredFirst(each) : each)) };
}

function declaredFirst(node: BoundDeclaration): BoundStatement[] {
  const assignments = node.declarators.flatMap(({ local, value }): BoundStatement[] =>
    value ? [{ kind: 'expression', syntax: spanOf(local.syntax), expression: assignment(read(local), value) }] : [],
  );
  return [{ ...node, declarators: node.declarators.map((each) => ({ ...each, value: undefined })) }, ...assignments];
}
