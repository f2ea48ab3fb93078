import {
  type BoundCatch,
  type BoundNode,
  type BoundTry,
  contains,
  isNamed,
  lineageOf,
  symbolOf,
} from '../../semantics/index.js';
import { all, assign, binary, cast, declare, isWord, jump, run, sequence, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { embedded } from './statement-lists.js';
import { testedTokenOf } from './tokens.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

export function tryOf(writer: Writer, node: BoundTry): Statement {
  for (const clause of node.catches) warnIfFilteredLate(writer, clause);
  const body = embedded(writer, node.block);
  const caught = node.catches.length > 0 ? writer.inScope(() => handlerOf(writer, node.catches)) : undefined;
  return { kind: 'try', body, caught, finally: node.finally && embedded(writer, node.finally) };
}

/** C# runs a filter before the `finally` blocks between it and the `throw`, and JavaScript can only do so after them. */
function warnIfFilteredLate(writer: Writer, { filter }: BoundCatch): void {
  const { changedByFinally, hasFinally } = writer.analysis.usage;
  const isSensitive = (node: BoundNode) => {
    const used = symbolOf(node);
    return !!used && (changedByFinally.has(used) || (hasFinally && node.kind === 'call' && !node.method.module));
  };
  if (!filter || !contains(filter, isSensitive)) return;
  const message = 'This filter runs after the finally blocks that the exception passes, and in C# before them.';
  writer.warn('differs', message, 'Check that the order does not matter, or test only the exception.', filter.syntax);
}

const catchesAll = ({ type }: BoundCatch) => !type || isNamed(type, 'System.Exception');

function handlerOf(writer: Writer, clauses: readonly BoundCatch[]): { name: string; body: Statement[] } {
  const name = writer.freshName('error');
  const { frame } = writer;
  const outer = frame.caught;
  frame.caught = word(name);
  try {
    const converted = writer.helper('toException', frame.caught);
    const [only] = clauses;
    if (clauses.length === 1 && catchesAll(only) && !only.filter) {
      // Even unused, the conversion keeps a `catch` from hiding an untranslated place.
      const first = () => [
        only.variable
          ? declare(only.variable.isReassigned ? 'let' : 'const', writer.declare(only.variable), converted)
          : run(converted),
      ];
      return { name, body: embedded(writer, only.block, first) };
    }
    const exception = writer.freshName('exception');
    const start = [declare('const', exception, converted)];
    const branches = clauses.map((clause) => branchOf(writer, clause, word(exception), word(name), start));
    const chain = branches.reduceRight<Statement[]>(
      (whenFalse, { test, body }) => (isWord(test, 'true') ? body : [{ kind: 'if', test, whenTrue: body, whenFalse }]),
      [jump('throw', word(name))],
    );
    return { name, body: [...start, ...chain] };
  } finally {
    frame.caught = outer;
  }
}

function branchOf(
  writer: Writer,
  clause: BoundCatch,
  exception: Expression,
  thrown: Expression,
  start: Statement[],
): { test: Expression; body: Statement[] } {
  const { type, variable, filter } = clause;
  if (type?.kind === 'unknown') {
    const message = `${type.name} is not declared, so this catch never runs.`;
    writer.warn('missing-api', message, 'Catch Exception instead, if the code can fail in other ways.', clause.syntax);
    return { test: word('false'), body: [] };
  }
  // The engine's own exceptions are not .NET's, and are tested as they were thrown.
  const isEngines =
    type?.kind === 'named' && lineageOf(type.symbol).some(({ module }) => module && module !== 'dotnet');
  const isOfType = (token: Expression) =>
    type?.kind === 'typeParameter' || token.kind === 'call'
      ? writer.helper('isInstance', exception, token)
      : binary(isEngines ? thrown : cast(exception, 'unknown'), 'instanceof', token);
  const tests = type && !catchesAll(clause) ? [isOfType(testedTokenOf(writer, type))] : [];
  const value =
    variable && (catchesAll(clause) || isEngines ? exception : cast(exception, spell(writer, variable.type)));
  const spelled = variable && !isEngines ? spell(writer, variable.type) : undefined;
  const isFiltered = variable && contains(filter, (node) => node.kind === 'variable' && node.variable === variable);
  if (isFiltered && value) {
    start.push(declare('let', writer.declare(variable), undefined, spelled));
    tests.push(sequence([assign(word(writer.nameOf(variable)), value), word('true')]));
  }
  if (filter) tests.push(writer.expression(filter));
  const first = () =>
    variable && !isFiltered ? [declare(variable.isReassigned ? 'let' : 'const', writer.declare(variable), value)] : [];
  return { test: all(tests), body: embedded(writer, clause.block, first) };
}
