import { isRepeatable } from '../../analysis/effects.js';
import {
  type BoundError,
  type BoundExpression,
  type BoundIf,
  type BoundStatement,
  problemOf,
} from '../../semantics/index.js';
import { block, jump, prefix, run, runEach, when } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { isDropped } from './calls.js';
import { commented } from './comments.js';
import { tryOf } from './exceptions.js';
import { localFunctionOf } from './functions.js';
import { jumpOf } from './jumps.js';
import { declarationOf, declareEmpty, withTemporaries } from './locals.js';
import { declaredPerIteration, forEachOf, forOf, merged, whileOf } from './loops.js';
import { given, narrow } from './narrowing.js';
import { disposing, embedded, localsOf, statementsOf } from './statement-lists.js';
import { switchOf } from './switches.js';
import { spell } from './types.js';
import { sourceAsComment, untranslatedCall } from './untranslated.js';
import type { Writer } from './writer.js';

/** Never throws: what cannot be written becomes an untranslated place. */
export function statementOf(writer: Writer, node: BoundStatement): Statement[] {
  const { syntax } = node;
  const reported = writer.findings.length;
  writer.at = syntax;
  try {
    if (node.kind === 'error') return commented(syntax, failureOf(writer, node));
    const ofRounds = declaredPerIteration(node);
    const declarations = declareEmpty(
      writer,
      node.declares?.filter((local) => !ofRounds.includes(local)),
    );
    const statements = withTemporaries(writer, () => write(writer, node));
    const keywordFor = (name: string) =>
      node.declares?.some((local) => local.isReassigned && writer.nameOf(local) === name) ? 'let' : 'const';
    return commented(syntax, merged(declarations, statements, keywordFor));
  } catch (thrown) {
    writer.findings.length = reported;
    const problem = problemOf(thrown, writer.source, syntax);
    return commented(syntax, failureOf(writer, { kind: 'error', syntax, problem, declares: localsOf(node) }));
  }
}

function failureOf(writer: Writer, { problem, syntax, declares = [] }: BoundError): Statement[] {
  const thrown = jump('throw', untranslatedCall(writer, problem, syntax));
  const locals = declares.filter((local) => !writer.hoisted.has(local));
  const variables = locals.map((local) => ({
    name: writer.declare(local),
    type: writer.analysis.usage.passedInBox.has(local)
      ? `{ value: ${spell(writer, local.type)} }`
      : spell(writer, local.type),
  }));
  return [
    ...(variables.length > 0 ? [{ kind: 'variables', keyword: 'let', variables } as const] : []),
    { ...thrown, leading: sourceAsComment(writer.source, syntax) },
  ];
}

function write(writer: Writer, node: BoundStatement): Statement[] {
  switch (node.kind) {
    case 'block':
      return [block(writer.inScope(() => statementsOf(writer, { block: node })))];
    case 'expression':
      return effectOf(writer, node.expression);
    case 'declaration':
      return node.declarators.flatMap((each) => declarationOf(writer, each));
    case 'localFunction':
      return [localFunctionOf(writer, node)];
    case 'if':
      return [branchesOf(writer, node)];
    case 'while':
    case 'do':
      return [whileOf(writer, node)];
    case 'for':
      return [forOf(writer, node)];
    case 'foreach':
      return [forEachOf(writer, node)];
    case 'switch':
      return switchOf(writer, node);
    case 'break':
    case 'continue':
      return [jumpOf(writer, node.kind)];
    case 'goto':
      return (writer.frame.labels.get(node.label) as () => Statement[])();
    case 'gotoCase':
      return writer.frame.jumps.findLast(({ kind }) => kind === 'switch')?.goTo?.(node.section) ?? [];
    case 'return':
      return leaving('return', node.value ? writer.expression(node.value) : writer.frame.result);
    case 'throw':
      return leaving('throw', node.value ? writer.expression(node.value) : writer.frame.caught);
    case 'yield':
      return [run(prefix('yield', writer.expression(node.value)))];
    case 'yieldBreak':
      return [jump('return')];
    case 'try':
      return [tryOf(writer, node)];
    case 'using': {
      const statements = writer.inScope(() =>
        disposing(writer, node.resources, () => (node.body ? embedded(writer, node.body) : [])),
      );
      return [block(statements)];
    }
    case 'lock':
      // There is one thread.
      return [
        ...(isRepeatable(node.operand) ? [] : effectOf(writer, node.operand)),
        block(embedded(writer, node.body)),
      ];
    default:
      return [];
  }
}

function effectOf(writer: Writer, node: BoundExpression): Statement[] {
  const last = node.kind === 'sequence' ? node.value : node;
  if (last.kind === 'call' && isDropped(writer, last)) return [];
  return runEach(writer.expression(node, 'effect')).map((statement) => {
    const code = statement.kind === 'expression' ? statement.expression : undefined;
    const isGuard = code?.kind === 'binary' && code.operator === '&&';
    return isGuard ? when(code.left, runEach(code.right)) : statement;
  });
}

function leaving(keyword: string, value: Expression | undefined): Statement[] {
  if (value?.kind !== 'sequence') return [jump(keyword, value)];
  return [...value.items.slice(0, -1).map(run), jump(keyword, value.items.at(-1))];
}

function branchesOf(writer: Writer, { condition, whenTrue, whenFalse }: BoundIf): Statement {
  const test = writer.expression(condition);
  const { narrowed } = writer.frame;
  // Inside the branch, TypeScript narrows what the test compared.
  const compared = [...narrowed.values()].filter((seen) => !seen.has('*'));
  for (const seen of compared) seen.add('*');
  const first = given(writer, test, true, () => embedded(writer, whenTrue));
  for (const seen of compared) seen.delete('*');
  const second = whenFalse && given(writer, test, false, () => embedded(writer, whenFalse));
  if (first.at(-1)?.kind === 'jump') narrow(writer, test, false);
  if (second?.at(-1)?.kind === 'jump') narrow(writer, test, true);
  return {
    kind: 'if',
    test,
    whenTrue: first,
    whenFalse: second,
    isBare: whenTrue.kind !== 'block',
  };
}
