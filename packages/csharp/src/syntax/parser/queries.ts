import type { Query, QueryClause } from '../tree/queries.js';
import type { TypeSyntax } from '../tree/types.js';
import { declaredNameEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { parseType } from './types.js';

export function atQuery(p: Parser): boolean {
  if (p.word !== 'from') return false;
  if (p.peek() === 'Name' && p.peek(2) === 'in') return true;
  const end = declaredNameEnd(p, p.index + 1);
  return end > 0 && p.kindAt(end) === 'in';
}

export function parseQuery(p: Parser): Query {
  const { start, inQuery } = p;
  const outer = p.beginChain();
  p.inQuery = true;
  const clauses: QueryClause[] = [];
  for (;;) {
    const clause = parseClause(p);
    clauses.push(clause);
    p.link();
    if (clause.kind !== 'SelectClause' && clause.kind !== 'GroupClause') continue;
    const intoStart = p.start;
    if (!p.acceptWord('into')) break;
    const name = p.name();
    clauses.push({ kind: 'IntoClause', start: intoStart, end: p.end, name });
  }
  p.inQuery = inQuery;
  p.endChain(outer);
  return { kind: 'Query', start, end: p.end, clauses };
}

function parseClause(p: Parser): QueryClause {
  const { start } = p;
  const after = (word: string) => {
    p.expectWord(word);
    return p.expression();
  };
  switch (p.word) {
    case 'from':
      return { kind: 'FromClause', start, ...parseRangeVariable(p), end: p.end };
    case 'join': {
      const join = { ...parseRangeVariable(p), left: after('on'), right: after('equals') };
      return { kind: 'JoinClause', start, ...join, into: p.acceptWord('into') ? p.name() : undefined, end: p.end };
    }
    case 'let': {
      p.take();
      const name = p.name();
      p.expect('=');
      return { kind: 'LetClause', start, name, value: p.expression(), end: p.end };
    }
    case 'where':
      return { kind: 'WhereClause', start, condition: after('where'), end: p.end };
    case 'orderby': {
      p.take();
      const orderings = p.separated(() => ({
        key: p.expression(),
        descending: !p.acceptWord('ascending') && p.acceptWord('descending'),
      }));
      return { kind: 'OrderByClause', start, orderings, end: p.end };
    }
    case 'select':
      return { kind: 'SelectClause', start, value: after('select'), end: p.end };
    case 'group':
      return { kind: 'GroupClause', start, value: after('group'), key: after('by'), end: p.end };
    default:
      return p.expected("'select' or 'group'");
  }
}

function parseRangeVariable(p: Parser) {
  p.take();
  const type: TypeSyntax | undefined = p.peek() === 'in' ? undefined : parseType(p);
  const name = p.name();
  p.expect('in');
  return { type, name, source: p.expression() };
}
