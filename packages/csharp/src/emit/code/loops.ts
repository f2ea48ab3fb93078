import {
  type BoundFor,
  type BoundForEach,
  type BoundStatement,
  type BoundWhile,
  callTo,
  keywordOf,
  type LocalSymbol,
} from '../../semantics/index.js';
import { block, invoke, jump, not, run, sequence, text, when, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { labeledIfNeeded, within } from './jumps.js';
import { declarationOf, declareAtAssignment, declareEmpty, withTemporaries } from './locals.js';
import { given, narrow } from './narrowing.js';
import { elementsThrough, isPassedOver } from './sequences.js';
import { embedded, uses } from './statement-lists.js';
import type { JumpTarget, Writer } from './writer.js';

function inHead<T>(target: JumpTarget, write: () => T): T {
  target.isInHead = true;
  const code = write();
  target.isInHead = false;
  return code;
}

/** The variables of a loop's condition that must be new in each iteration, since a lambda may capture them. */
export function declaredPerIteration(node: BoundStatement): LocalSymbol[] {
  if (node.kind !== 'while' && node.kind !== 'for') return [];
  const outside = node.kind === 'for' ? [node.declaration, node.initializers, node.iterators] : [];
  return (node.declares ?? []).filter((local) => local.isCaptured && !uses(outside, local));
}

/** The start of a body that declares those variables, and so must test the condition itself. */
function testInBody(writer: Writer, node: BoundWhile | BoundFor): (() => Statement[]) | undefined {
  const [locals, { condition }] = [declaredPerIteration(node), node];
  if (locals.length === 0 || !condition) return undefined;
  return () => [...declareEmpty(writer, locals), when(not(writer.expression(condition)), [jump('break')])];
}

export function whileOf(writer: Writer, node: BoundWhile): Statement {
  const { kind, condition, body } = node;
  const target: JumpTarget = { kind: 'loop' };
  return within(writer, target, () => {
    const first = testInBody(writer, node);
    if (first) return labeledIfNeeded(target, { kind, test: word('true'), body: embedded(writer, body, first) });
    const test = inHead(target, () => writer.expression(condition));
    const loop = { kind, test, body: given(writer, test, true, () => embedded(writer, body)) };
    narrow(writer, test, false);
    return labeledIfNeeded(target, loop);
  });
}

export function forOf(writer: Writer, node: BoundFor): Statement {
  const target: JumpTarget = { kind: 'loop' };
  const statements = writer.inScope(() =>
    withTemporaries(writer, () => {
      const declarators = node.declaration?.declarators ?? [];
      const starts = declarators.flatMap((each) => declarationOf(writer, each));
      if (node.initializers.length > 0) starts.push(run(sequence(writer.expressions(node.initializers, 'effect'))));
      // C# has one variable for the whole loop, and JavaScript's `let` one for each iteration.
      const isShared = declarators.some(({ local }) => local.isCaptured);
      const variables = starts.flatMap((each) => (each.kind === 'variables' ? each.variables : []));
      const start: Statement | undefined = isShared
        ? undefined
        : variables.length > 0
          ? { kind: 'variables', keyword: 'let', variables }
          : starts[0];
      const loop = within(writer, target, (): Statement => {
        const first = testInBody(writer, node);
        const condition = first ? undefined : node.condition;
        const test = inHead(target, () => condition && writer.expression(condition));
        const steps = inHead(target, () => writer.expressions(node.iterators, 'effect'));
        return { kind: 'for', start, test, steps, body: embedded(writer, node.body, first) };
      });
      return [...(isShared ? starts : []), labeledIfNeeded(target, loop)];
    }),
  );
  return statements.length === 1 ? statements[0] : block(statements);
}

export function forEachOf(writer: Writer, node: BoundForEach): Statement {
  const { variable, element } = node;
  const items = itemsOf(writer, node);
  const target: JumpTarget = { kind: 'loop' };
  const loop = writer.inScope(() =>
    within(writer, target, (): Statement => {
      const isDirect = variable.kind === 'local' && element.output === element.input;
      const name = isDirect ? writer.declare(variable) : writer.freshName('item');
      writer.supplied.set(element.input, word(name));
      const unpack = () => {
        if (variable.kind === 'expression') return writer.statement(variable);
        const local = variable as LocalSymbol;
        return isDirect ? [] : declarationOf(writer, { syntax: local.syntax, local, value: element.output });
      };
      return {
        kind: 'forOf',
        variable: `const ${name}`,
        items,
        body: embedded(writer, node.body, () => withTemporaries(writer, unpack)),
      };
    }),
  );
  return labeledIfNeeded(target, loop);
}

function itemsOf(writer: Writer, { collection, getEnumerator, element, syntax }: BoundForEach): Expression {
  const code = writer.expression(collection);
  // JavaScript would go by code points, and C# goes by UTF-16 units.
  if (keywordOf(collection.type) === 'string') return invoke(code, 'split', text(''));
  if (getEnumerator && isPassedOver(writer, getEnumerator))
    return writer.helper('iterate', invoke(code, writer.analysis.names.of(getEnumerator)));
  if (!getEnumerator?.isExtension) return elementsThrough(writer, code, collection.type, element.output.type);
  return writer.helper('iterate', writer.expression(callTo(syntax, getEnumerator, [collection])));
}

/** `let a; a = 1;` as one declaration, where a statement assigns to the variable. */
export function merged(
  declarations: Statement[],
  statements: Statement[],
  keywordFor: (name: string) => 'const' | 'let',
): Statement[] {
  const kept = declarations.filter((each) => {
    const variable = each.kind === 'variables' ? each.variables[0] : undefined;
    return !variable || variable.value || !declareAtAssignment(statements, variable, keywordFor(variable.name));
  });
  return [...kept, ...statements];
}
