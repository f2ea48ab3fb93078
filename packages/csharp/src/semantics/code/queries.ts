/** Rewrites a LINQ query as the calls that it stands for. Several variables travel together as one anonymous row. */
import type * as Syntax from '../../syntax/index.js';
import { impliedParameter } from '../declarations/parameters.js';
import { queryRows } from './lambdas.js';

type Expression = Syntax.Expression;

export function queryAsCalls(query: Syntax.Query): Expression {
  const span = { start: query.start, end: query.end };
  const name = (text: string): Expression => ({ ...span, kind: 'Name', name: text, typeArguments: [] });
  const call = (
    target: Expression,
    method: string,
    args: Expression[],
    typeArguments: Syntax.TypeSyntax[] = [],
  ): Expression => ({
    ...span,
    kind: 'Invocation',
    target: { ...span, kind: 'MemberAccess', target, name: method, typeArguments },
    arguments: args.map((expression) => ({ ...span, kind: 'Argument', expression })),
  });
  const sourceOf = ({ source, type }: Syntax.FromClause | Syntax.JoinClause) =>
    type ? call(source, 'Cast', [], [type]) : source;
  const lambda = (body: Expression, ...lists: string[][]): Expression => {
    const parameters = lists.map((names) => impliedParameter(query, names.length === 1 ? names[0] : 'row'));
    for (const [at, parameter] of parameters.entries()) if (lists[at].length > 1) queryRows.add(parameter);
    return { ...span, kind: 'Lambda', isAsync: false, omitsParameters: false, parameters, body };
  };

  const [first, ...clauses] = query.clauses as [Syntax.FromClause, ...Syntax.QueryClause[]];
  let result = sourceOf(first);
  let variables = [first.name];
  const rowWith = (added: string, value = name(added)): Expression => ({
    ...span,
    kind: 'AnonymousObject',
    members: [...variables.map((each) => ({ name: each, value: name(each) })), { name: added, value }],
  });
  const apply = (method: string, args: Expression[], added?: string) => {
    result = call(result, method, args);
    if (added) variables = [...variables, added];
  };

  for (const [place, clause] of clauses.entries()) {
    const [previous, next] = [clauses[place - 1], clauses[place + 1]];
    // A `select` straight after `from` or `join` is part of that call.
    const pairWith = (added: string) =>
      lambda(next?.kind === 'SelectClause' ? next.value : rowWith(added), variables, [added]);
    switch (clause.kind) {
      case 'FromClause':
        apply('SelectMany', [lambda(sourceOf(clause), variables), pairWith(clause.name)], clause.name);
        break;
      case 'LetClause':
        apply('Select', [lambda(rowWith(clause.name, clause.value), variables)], clause.name);
        break;
      case 'WhereClause':
        apply('Where', [lambda(clause.condition, variables)]);
        break;
      case 'JoinClause': {
        const added = clause.into ?? clause.name;
        const keys = [lambda(clause.left, variables), lambda(clause.right, [clause.name])];
        apply(clause.into ? 'GroupJoin' : 'Join', [sourceOf(clause), ...keys, pairWith(added)], added);
        break;
      }
      case 'OrderByClause':
        for (const [at, { key, descending }] of clause.orderings.entries()) {
          apply(`${at === 0 ? 'OrderBy' : 'ThenBy'}${descending ? 'Descending' : ''}`, [lambda(key, variables)]);
        }
        break;
      case 'SelectClause': {
        const isIdentity = clauses.length > 1 && clause.value.kind === 'Name' && clause.value.name === variables.join();
        const isMerged = previous?.kind === 'FromClause' || previous?.kind === 'JoinClause';
        if (!isIdentity && !isMerged) apply('Select', [lambda(clause.value, variables)]);
        break;
      }
      case 'GroupClause':
        apply('GroupBy', [lambda(clause.key, variables), lambda(clause.value, variables)]);
        break;
      case 'IntoClause':
        variables = [clause.name];
    }
  }
  return result;
}
