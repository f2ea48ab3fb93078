import type * as Syntax from '../../syntax/index.js';
import { searchSyntax } from '../declarations/syntax-search.js';

/** Whether the end of a statement cannot be reached. A lambda with such a body needs no `return` to have a result type. */
export function neverEnds(statement: Syntax.Statement): boolean {
  switch (statement.kind) {
    case 'Throw':
    case 'Goto':
    case 'GotoCase':
    // What could not be read may have been a `return`.
    case 'BadStatement':
      return true;
    case 'Block': {
      const lastLabel = statement.statements.findLastIndex(({ kind }) => kind === 'Labeled');
      return statement.statements.slice(Math.max(lastLabel, 0)).some(neverEnds);
    }
    case 'If':
      return statement.alternate !== undefined && neverEnds(statement.consequent) && neverEnds(statement.alternate);
    case 'While':
    case 'Do':
    case 'For': {
      const { condition, body } = statement;
      return (!condition || (condition.kind === 'Literal' && condition.value === true)) && !breaksOut(body);
    }
    case 'Switch': {
      const { sections } = statement;
      return sections.some(({ labels }) => labels.some(({ pattern }) => !pattern)) && !breaksOut(sections);
    }
    case 'Try':
      return [statement, ...statement.catches].every(({ body }) => neverEnds(body));
    case 'Using':
    case 'Lock':
    case 'Checked':
      return neverEnds(statement.body);
    default:
      return false;
  }
}

function breaksOut(body: unknown): boolean {
  let found = false;
  searchSyntax(body, ({ kind }) => {
    found ||= kind === 'Break';
    return !/^(While|Do|For|ForEach|Switch)$/.test(kind);
  });
  return found;
}
