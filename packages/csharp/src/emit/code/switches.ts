/** A switch on constants stays one. With patterns it becomes `switch (true)`, and with `goto` a loop around it. */
import {
  type BoundExpression,
  type BoundStatement,
  type BoundSwitch,
  type BoundSwitchLabel,
  type BoundSwitchSection,
  contains,
  type LabelSymbol,
  testsOnlyConstants,
} from '../../semantics/index.js';
import {
  all,
  any,
  assign,
  binary,
  block,
  cast,
  declare,
  jump,
  number,
  relay,
  run,
  runEach,
  word,
} from '../output/build.js';
import type { Case, Expression, Statement } from '../output/tree.js';
import { closingOf, commentsOf } from './comments.js';
import { labeledIfNeeded, within } from './jumps.js';
import { given, unnarrowed } from './narrowing.js';
import { matches } from './patterns.js';
import { declaresConstants, hoist, jumpsTo, localsOf, statementListOf, stretchesOf, uses } from './statement-lists.js';
import { spell } from './types.js';
import type { JumpTarget, Writer } from './writer.js';

/** A section, or what follows a label in it that another section jumps to. */
interface Part extends BoundSwitchSection {
  readonly label?: LabelSymbol;
}

function partsOf({ sections }: BoundSwitch): Part[] {
  return sections.flatMap((section): Part | Part[] => {
    const [first, ...others] = stretchesOf(section.statements);
    const isEntered = others.some(({ label }) => sections.some((other) => other !== section && jumpsTo(other, label)));
    if (!isEntered) return section;
    const syntax = { kind: 'Labeled', start: section.syntax.start, end: section.syntax.end };
    return [{ ...section, statements: first.statements }, ...others.map((each) => ({ ...each, syntax, labels: [] }))];
  });
}

/** Without a last `goto case` that only falls through to the section `next`. */
function ownStatements({ statements }: Part, next: number): readonly BoundStatement[] {
  const last = statements.at(-1);
  return last?.kind === 'gotoCase' && last.section === next
    ? [...statements.slice(0, -1), { kind: 'empty', syntax: last.syntax }]
    : statements;
}

export function switchOf(writer: Writer, node: BoundSwitch): Statement[] {
  const { steps = [], value: operand } = node.operand.kind === 'sequence' ? node.operand : { value: node.operand };
  const sections = partsOf(node);
  const starts = sections.flatMap(({ label }, at) => (label ? [] : at));
  const hasLabels = starts.length < sections.length;
  const isPlain = !hasLabels && testsOnlyConstants(node);
  // Any section may use a local function or a constant, so those go before the switch, with the variables that they use.
  const ahead = sections.flatMap(({ statements }) =>
    statements.filter((each) => each.kind === 'localFunction' || declaresConstants(each)),
  );
  const bodies = sections.map((section, at) =>
    ownStatements(section, starts.indexOf(at + 1)).filter((each) => !ahead.includes(each)),
  );
  const shared = bodies.flatMap((body, at) =>
    body.flatMap(localsOf).filter((local) => uses([bodies.slice(at + 1), ahead], local)),
  );
  const before = [...hoist(writer, shared), ...statementListOf(writer, ahead)];
  before.push(...steps.flatMap((step) => runEach(writer.expression(step, 'effect'))));
  const value = isPlain ? unnarrowed(writer, operand, writer.expression(operand), undefined, 'switch') : word('true');
  const tests = sections.map(({ labels }) =>
    labels.map((label) => testOf(writer, label, isPlain ? undefined : operand)),
  );

  const state =
    hasLabels || jumpsBetweenSections(bodies) ? word(writer.freshName(isPlain ? 'selected' : 'section')) : undefined;
  const label = state && writer.freshName('cases');
  const goTo = (section: number) => [
    run(assign(state as Expression, isPlain ? (tests[section][0] ?? word('undefined')) : number(section))),
    jump(`continue ${label}`),
  ];
  const target: JumpTarget = { kind: 'switch', goTo: state && ((section) => goTo(starts[section])) };
  for (const [at, part] of sections.entries()) if (part.label) writer.frame.labels.set(part.label, () => goTo(at));
  const guarded = (test: Expression | undefined, at: number) =>
    test && state && !isPlain
      ? binary(binary(state, '===', number(at)), '||', all([binary(state, '<', number(0)), test]))
      : test;
  const cases = within(writer, target, () =>
    sections.map((section, at): Case => {
      const matched = isPlain
        ? any(tests[at].map((test) => (test ? binary(value, '===', test) : word('true'))))
        : value;
      const body = given(writer, matched, true, () => writer.inScope(() => statementListOf(writer, bodies[at])));
      const needsBraces = body.some(({ kind }) => kind === 'variables');
      return {
        ...commentsOf(section.syntax),
        tests: state && section.label ? [binary(state, '===', number(at))] : tests[at].map((test) => guarded(test, at)),
        body: needsBraces ? [block(body)] : body,
      };
    }),
  );
  const written = [
    labeledIfNeeded(target, { kind: 'switch', value: state && isPlain ? state : value, cases }),
    ...closingOf(node.syntax),
  ];
  if (state?.kind !== 'word' || !label) return [...before, ...written];
  // A cast, as TypeScript would narrow a declared type to what it knows of the value.
  const start = isPlain ? cast(writer.expression(operand), spell(writer, operand.type)) : number(-1);
  return [...before, declare('let', state.text, start), relay(label, written)];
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
