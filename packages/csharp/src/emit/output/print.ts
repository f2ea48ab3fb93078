import { builders, printer } from 'prettier/doc';
import { type Doc, ExpressionPrinter, list, startsWithBrace, withComments } from './print-expression.js';
import { quote } from './text.js';
import type { Case, Statement } from './tree.js';

const { group, hardline, indent, join, line, softline } = builders;
const expressions = new ExpressionPrinter(braces);

/** A file's text. */
export function print(file: Statement[]): string {
  const options = { printWidth: 120, tabWidth: 2, useTabs: false };
  return printer.printDocToString([lines(file), hardline], options).formatted;
}

/** One below the other, with no blank line at the top. */
function lines(statements: Statement[]): Doc {
  const shown = statements.filter((statement) => statement.kind !== 'comments' || statement.leading?.some(Boolean));
  return join(
    hardline,
    shown.map((statement, at) => {
      const leading = at === 0 && statement.leading?.[0] === '' ? statement.leading.slice(1) : statement.leading;
      if (statement.kind === 'comments')
        return join(hardline, leading?.at(-1) ? leading : (leading ?? []).slice(0, -1));
      return withComments(bare(statement), { leading, trailing: statement.trailing });
    }),
  );
}

function braces(body: Statement[]): Doc {
  const isEmpty = body.every((statement) => statement.kind === 'comments' && !statement.leading?.some(Boolean));
  return isEmpty ? '{}' : ['{', indent([hardline, lines(body)]), hardline, '}'];
}

function bare(statement: Statement): Doc {
  switch (statement.kind) {
    case 'comments':
      return '';
    case 'expression':
    case 'variables':
      return [clause(statement), ';'];
    case 'jump':
      return [statement.keyword, statement.value ? [' ', expressions.result(statement.value)] : '', ';'];
    case 'if':
      return branches(statement);
    case 'while':
      return ['while ', expressions.condition(statement.test), ' ', braces(statement.body)];
    case 'do':
      return ['do ', braces(statement.body), ' while ', expressions.condition(statement.test), ';'];
    case 'for': {
      const { start, test, steps, body } = statement;
      const stepping = join(
        ', ',
        steps.map((step) => expressions.print(step, 0)),
      );
      const parts = [start ? clause(start) : '', ';', test ? [line, expressions.print(test)] : '', ';'];
      const head = indent([softline, parts, steps.length > 0 ? [line, stepping] : '']);
      return [group(['for (', head, softline, ') ']), braces(body)];
    }
    case 'forOf':
      return [`for (${statement.variable} of `, expressions.print(statement.items), ') ', braces(statement.body)];
    case 'switch': {
      const cases = indent(statement.cases.map((section) => [hardline, printCase(section)]));
      return ['switch ', expressions.condition(statement.value), ' {', cases, hardline, '}'];
    }
    case 'try': {
      const { body, caught, finally: last } = statement;
      const handler = caught ? [caught.name ? ` catch (${caught.name}) ` : ' catch ', braces(caught.body)] : '';
      return ['try ', braces(body), handler, last ? [' finally ', braces(last)] : ''];
    }
    case 'labeled':
      return [statement.label, ': ', bare(statement.statement)];
    case 'block': {
      const head = [statement.head ?? []]
        .flat()
        .map((part) => (typeof part === 'string' ? part : expressions.print(part)));
      return [head, head.length > 0 ? ' ' : '', braces(statement.body)];
    }
    case 'function':
      return [
        statement.head,
        expressions.signature(statement.signature),
        statement.body ? [' ', braces(statement.body)] : ';',
      ];
    case 'field':
      return [expressions.declarator({ ...statement, name: statement.head }), statement.end ?? ';'];
    case 'import':
      return [
        statement.isType ? 'import type ' : 'import ',
        list('{', statement.names, '}', line),
        ` from ${quote(statement.from)};`,
      ];
  }
}

/** A statement that can also start a `for`. */
function clause(statement: Statement): Doc {
  if (statement.kind === 'expression') {
    const doc = expressions.print(statement.expression, 0);
    return startsWithBrace(statement.expression) ? ['(', doc, ')'] : doc;
  }
  if (statement.kind !== 'variables') return '';
  const variables = statement.variables.map((each) => expressions.declarator(each));
  return [statement.keyword, ' ', join(', ', variables)];
}

function branches({ test, whenTrue, whenFalse, isBare }: Statement & { kind: 'if' }): Doc {
  const head = ['if ', expressions.condition(test)];
  const isPlain = ({ leading }: Statement) => !leading?.some(Boolean);
  const [only] = whenTrue;
  if (isBare && !whenFalse && whenTrue.length === 1 && isPlain(only) && /^(jump|expression)$/.test(only.kind)) {
    return withComments(group([head, indent([line, bare(only)])]), { trailing: only.trailing });
  }
  if (!whenFalse) return [head, ' ', braces(whenTrue)];
  const [next] = whenFalse;
  if (whenFalse.length !== 1 || next.kind !== 'if') return [head, ' ', braces(whenTrue), ' else ', braces(whenFalse)];
  const comments = (next.leading ?? []).filter(Boolean).map((comment) => [hardline, comment]);
  const rest = withComments(branches({ ...next, isBare: false }), { trailing: next.trailing });
  return [head, ' ', braces(whenTrue), comments, comments.length > 0 ? hardline : ' ', 'else ', rest];
}

function printCase(section: Case): Doc {
  const labels = join(
    hardline,
    section.tests.map((test) => (test ? ['case ', expressions.print(test), ':'] : 'default:')),
  );
  const [first] = section.body;
  const isBlock = section.body.length === 1 && first.kind === 'block' && !first.leading?.some(Boolean);
  const body = isBlock ? [' ', lines(section.body)] : first ? indent([hardline, lines(section.body)]) : '';
  return withComments([labels, body], { ...section, leading: section.leading?.filter(Boolean) });
}
