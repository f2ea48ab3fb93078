/** `int x = TryParse(s, out x) ? x : 0` has its `x` before the initializer runs, and JavaScript has not. */
import {
  type BoundDeclaration,
  type BoundDeclarator,
  type BoundNode,
  type BoundStatement,
  contains,
  mapChildren,
} from '../semantics/index.js';
import { spanOf } from './build.js';

const usesItself = ({ local, value }: BoundDeclarator) =>
  contains(value, (node) => node.kind === 'variable' && node.variable === local);

export function splitDeclarations<Code extends object>(code: Code): Code {
  return mapChildren(code, (node) => split(splitDeclarations(node)));
}

function split(node: BoundNode): BoundNode {
  switch (node.kind) {
    case 'block':
      return withSplitStatements(node);
    case 'switch':
      return 'sections' in node ? { ...node, sections: node.sections.map(withSplitStatements) } : node;
    case 'for': {
      if (!node.declaration?.declarators.some(usesItself)) return node;
      const loop = { ...node, syntax: spanOf(node.syntax), declaration: undefined, declares: undefined };
      const statements = [...declaredFirst({ ...node.declaration, declares: node.declares }), loop];
      return { kind: 'block', syntax: node.syntax, statements };
    }
    default:
      return node;
  }
}

function withSplitStatements<List extends { readonly statements: readonly BoundStatement[] }>(list: List): List {
  const mustSplit = (each: BoundStatement): each is BoundDeclaration =>
    each.kind === 'declaration' && each.declarators.some(usesItself);
  if (!list.statements.some(mustSplit)) return list;
  return { ...list, statements: list.statements.flatMap((each) => (mustSplit(each) ? declaredFirst(each) : each)) };
}

function declaredFirst(node: BoundDeclaration): BoundStatement[] {
  const assignments = node.declarators.flatMap(({ local, value }): BoundStatement[] => {
    const common = { syntax: spanOf(local.syntax), type: local.type };
    const target = { kind: 'variable', ...common, variable: local } as const;
    return value
      ? [{ kind: 'expression', syntax: common.syntax, expression: { kind: 'assignment', ...common, target, value } }]
      : [];
  });
  return [{ ...node, declarators: node.declarators.map((each) => ({ ...each, value: undefined })) }, ...assignments];
}
