/** A switch on constants stays one. With patterns it becomes `switch (true)`, and with `goto case` a loop around it. */
import {
  type BoundExpression,
  type BoundStatement,
  type BoundSwitch,
  type BoundSwitchLabel,
  type BoundSwitchSection,
  contains,
  keywordOf,
  sameType,
  withoutNullable,
} from '../../semantics/index.js';
import { all, any, assign, binary, block, declare, jump, number, run, runEach, word } from '../output/build.js';
import type { Case, Expression, Statement } from '../output/tree.js';
import { closingOf, commentsOf } from './comments.js';
import { labeledIfNeeded, within } from './jumps.js';
import { given, unnarrowed } from './narrowing.js';
import { matches, subjectOf } from './patterns.js';
import { hoist, localsOf, statementListOf } from './statement-lists.js';
import { spell } from './types.js';
import type { JumpTarget, Writer } from './writer.js';

/** Without a last `goto case` that only falls through. */
function ownStatements({ statements }: BoundSwitchSection, at: number): readonly BoundStatement[] {
  const last = statements.at(-1);
  return last?.kind === 'gotoCase' && last.section === at + 1
    ? [...statements.slice(0, -1), { kind: 'empty', syntax: last.syntax }]
    : statements;
}

export function switchOf(writer: Writer, node: BoundSwitch): Statement[] {
  const { operand, sections } = node;
  const isConstant = ({ pattern, guard }: BoundSwitchLabel) =>
    !guard &&
    (!pattern ||
      (pattern.kind === 'constant' &&
        pattern.operator === '==' &&
        (pattern.value.constant === null || sameType(pattern.value.type, withoutNullable(operand.type)))));
  const allLabels = sections.flatMap(({ labels }) => labels);
  const isPlain = allLabels.every(isConstant) && keywordOf(withoutNullable(operand.type)) !== 'decimal';
  // Any section may call a local function, so those go before the switch, with the variables that they use.
  const functions = sections.flatMap(({ statements }) => statements.filter(({ kind }) => kind === 'localFunction'));
  const bodies = sections.map((section, at) => ownStatements(section, at).filter((each) => !functions.includes(each)));
  const shared = bodies.flatMap((body, at) =>
    body
      .flatMap(localsOf)
      .filter((local) =>
        contains([bodies.slice(at + 1), functions], (each) => each.kind === 'variable' && each.variable === local),
      ),
  );
  const before = [...hoist(writer, shared), ...statementListOf(writer, functions)];
  const setup: Expression[] = [];
  const input = isPlain ? operand : subjectOf(writer, operand, allLabels, setup);
  const value = isPlain ? unnarrowed(writer, operand, writer.expression(operand), undefined, 'switch') : word('true');
  const tests = sections.map(({ labels }) => labels.map((label) => testOf(writer, label, isPlain ? undefined : input)));
  before.push(...setup.flatMap(runEach));

  const state = jumpsBetweenSections(bodies) ? word(writer.freshName(isPlain ? 'selected' : 'section')) : undefined;
  const label = state && writer.freshName('cases');
  const goTo = (section: number) => [
    run(assign(state as Expression, isPlain ? (tests[section][0] ?? word('undefined')) : number(section))),
    jump(`continue ${label}`),
  ];
  const target: JumpTarget = { kind: 'switch', goTo: state && goTo };
  const guarded = (test: Expression | undefined, at: number) =>
    test && state && !isPlain
      ? binary(binary(state, '===', number(at)), '||', all([binary(state, '<', number(0)), test]))
      : test;
  const cases = within(writer, target, () =>
    sections.map((section, at): Case => {
      const matched = any(tests[at].map((test) => (test && isPlain ? binary(value, '===', test) : word('true'))));
      const body = given(writer, matched, true, () => writer.inScope(() => statementListOf(writer, bodies[at])));
      const needsBraces = body.some(({ kind }) => kind === 'variables');
      return {
        ...commentsOf(section.syntax),
        tests: tests[at].map((test) => guarded(test, at)),
        body: needsBraces ? [block(body)] : body,
      };
    }),
  );
  const written = [
    labeledIfNeeded(target, { kind: 'switch', value: state && isPlain ? state : value, cases }),
    ...closingOf(node.syntax),
  ];
  if (state?.kind !== 'word' || !label) return [...before, ...written];
  const start = isPlain
    ? declare('let', state.text, writer.expression(operand), spell(writer, operand.type))
    : declare('let', state.text, number(-1));
  return [
    ...before,
    start,
    { kind: 'labeled', label, statement: { kind: 'for', steps: [], body: [...written, jump('break')] } },
  ];
}

function jumpsBetweenSections(code: unknown): boolean {
  const nested = new Set<unknown>();
  return contains(code, (node) => {
    if (node.kind === 'switch') contains(node, (inner) => inner.kind === 'gotoCase' && !nested.add(inner));
    return node.kind === 'gotoCase' && !nested.has(node);
  });
}

function testOf(
  writer: Writer,
  { pattern, guard }: BoundSwitchLabel,
  input: BoundExpression | undefined,
): Expression | undefined {
  if (!pattern) return undefined;
  if (!input) return pattern.kind === 'constant' ? writer.expression(pattern.value) : undefined;
  return all([matches(writer, pattern, input), ...(guard ? [writer.expression(guard)] : [])]);
}
