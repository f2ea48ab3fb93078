/** Patterns as tests. A pattern's variables are declared before its statement, and assigned within the test. */

import { lacksValue } from '../../analysis/type-shapes.js';
import {
  type BoundConstantPattern,
  type BoundExpression,
  type BoundIs,
  type BoundPattern,
  type BoundSwitchExpression,
  type BoundTypePattern,
  isValueType,
  keywordOf,
  type LocalSymbol,
  sameType,
  withoutNullable,
} from '../../semantics/index.js';
import {
  all,
  assign,
  binary,
  conditional,
  construct,
  invoke,
  isNotNull,
  isNull,
  isWord,
  not,
  number,
  pathOf,
  sequence,
  word,
} from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { testedValueOf, typedTest } from './conversions.js';
import { cloned, isLive, kept } from './copies.js';
import { partsOf } from './deconstruction.js';
import { variableOf } from './members.js';
import { unnarrowed } from './narrowing.js';
import { heldNode, mayAssign, snapshot, standIn } from './temporaries.js';
import { hintOf, testedTokenOf, tokenOf } from './tokens.js';
import { spell } from './types.js';
import { dotnet, type Writer } from './writer.js';

const yes = word('true');

export function isTest(writer: Writer, { operand, pattern }: BoundIs): Expression {
  const setup: Expression[] = [];
  const isReadOnce =
    pattern.kind === 'type' ? pattern.needsTypeTest : pattern.kind === 'constant' && pattern.value.constant === null;
  const test = matches(writer, pattern, isReadOnce ? operand : heldNode(writer, operand, setup));
  return sequence([...setup, test]);
}

/** `input` must be repeatable, unless the pattern is null or begins with a type test. */
export function matches(writer: Writer, pattern: BoundPattern, input: BoundExpression): Expression {
  switch (pattern.kind) {
    case 'any':
      return pattern.variable ? binds(writer, pattern.variable, input) : yes;
    case 'not': {
      const test = not(matches(writer, pattern.pattern, input));
      if (input.kind === 'variable' || input.kind === 'field')
        writer.frame.narrowed.get(pathOf(writer.expression(input)) ?? '')?.add('*');
      return test;
    }
    case 'and':
    case 'or':
      return binary(
        matches(writer, pattern.left, input),
        pattern.kind === 'and' ? '&&' : '||',
        matches(writer, pattern.right, input),
      );
    case 'constant':
      return matchesConstant(writer, pattern, input);
    case 'type':
      return matchesType(writer, pattern, input);
  }
}

function binds(writer: Writer, variable: LocalSymbol, value: BoundExpression): Expression {
  return sequence([
    assign(variableOf(writer, variable), kept(writer, value, writer.analysis.mutation.changes(variable))),
    yes,
  ]);
}

function matchesConstant(
  writer: Writer,
  { operator, value }: BoundConstantPattern,
  input: BoundExpression,
): Expression {
  const code = writer.expression(input, 'test');
  if (value.constant === null) return isNull(code);
  const constant = writer.expression(value);
  if (sameType(withoutNullable(input.type), value.type)) {
    if (Number.isNaN(value.constant)) return writer.helper('areEqual', code, constant);
    const isPresent = input.type.kind === 'nullable' ? isNotNull(code) : yes;
    if (keywordOf(value.type) === 'decimal')
      return all([
        isPresent,
        binary(invoke(code, 'CompareTo', constant), operator === '==' ? '===' : operator, number(0)),
      ]);
    if (operator === '==') return binary(unnarrowed(writer, input, code, constant, operator), '===', constant);
    return all([isPresent, binary(code, operator, constant)]);
  }
  const hint = hintOf(writer, value.type);
  const tested = testedValueOf(writer, input, 'test');
  if (operator === '==')
    return writer.helper('areEqual', tested, hint ? writer.helper('box', constant, hint) : constant);
  return all([
    writer.helper('isInstance', tested, tokenOf(writer, value.type)),
    binary(typedTest(writer, 'cast', tested, value.type), operator, constant),
  ]);
}

function matchesType(writer: Writer, pattern: BoundTypePattern, input: BoundExpression): Expression {
  const { type, variable, members, deconstruct, syntax } = pattern;
  const tests: Expression[] = [];
  let matched = input;
  if (pattern.needsTypeTest) {
    const code = testedValueOf(writer, input, 'test');
    if (!variable && members.length === 0 && !deconstruct) return instanceTest(writer, code, pattern);
    const { mutation } = writer.analysis;
    const holder = variable ? variableOf(writer, variable) : writer.temporary('matched', spell(writer, type));
    const found = typedTest(writer, 'tryCast', code, type, pattern);
    const isCopied = (variable && mutation.changes(variable)) || mutation.changesWhenBoxed(type);
    tests.push(
      isNotNull(assign(holder, isCopied ? cloned(writer, found, { kind: 'nullable', underlying: type }) : found)),
    );
    matched = standIn(writer, { syntax, type }, { code: holder });
  } else {
    if (!isValueType(input.type) || input.type.kind === 'nullable')
      tests.push(isNotNull(writer.expression(input, 'test')));
    if (variable) tests.push(binds(writer, variable, input));
  }
  writer.supplied.set(pattern.placeholder, { code: writer.expression(matched), isLive: isLive(writer, matched) });
  const steps: Expression[] = [];
  const parts = deconstruct
    ? partsOf(
        writer,
        pattern.placeholder,
        deconstruct.method,
        deconstruct.patterns.map((each) => each.inputType),
        steps,
      )
    : [];
  if (steps.length > 0) tests.push(sequence([...steps, yes]));
  for (const [at, part] of parts.entries())
    tests.push(matches(writer, deconstruct?.patterns[at] as BoundPattern, part));
  for (const { value, pattern: inner } of members) {
    const setup: Expression[] = [];
    const test = matches(writer, inner, heldNode(writer, value, setup));
    tests.push(sequence([...setup, test]));
  }
  return all(tests);
}

function instanceTest(writer: Writer, code: Expression, pattern: BoundTypePattern): Expression {
  const { type, inputType } = pattern;
  const token = testedTokenOf(writer, type, pattern);
  const isClass =
    type.kind === 'named' &&
    !keywordOf(type) &&
    !lacksValue(type.symbol) &&
    (type.symbol.kind === 'class' || !type.symbol.module) &&
    !/^(enum|delegate)$/.test(type.symbol.kind);
  const isNative =
    isClass &&
    token.kind !== 'call' &&
    inputType.kind === 'named' &&
    !isValueType(inputType) &&
    keywordOf(inputType) !== 'string';
  return isNative ? binary(code, 'instanceof', token) : writer.helper('isInstance', code, token);
}

/** What a switch tests. Every case sees the first value, even after a `when` has changed the variable. */
export function subjectOf(
  writer: Writer,
  operand: BoundExpression,
  cases: readonly { readonly guard: BoundExpression | undefined }[],
  setup: Expression[],
): BoundExpression {
  return (cases.some(({ guard }) => mayAssign(guard)) ? snapshot : heldNode)(writer, operand, setup, 'subject');
}

export function switchExpressionOf(writer: Writer, node: BoundSwitchExpression): Expression {
  const setup: Expression[] = [];
  const input = subjectOf(writer, node.operand, node.arms, setup);
  const arms = node.arms.map(({ pattern, guard, value }) => ({
    test: all([matches(writer, pattern, input), guard ? writer.expression(guard) : yes]),
    value: writer.expression(value),
  }));
  const unmatched = () => construct(writer.value(dotnet, 'SwitchExpressionException'));
  const last = isWord(arms.at(-1)?.test ?? not(yes), 'true') ? arms.pop()?.value : undefined;
  return sequence([
    ...setup,
    arms.reduceRight(
      (rest, { test, value }) => conditional(test, value, rest),
      last ?? writer.helper('raise', unmatched()),
    ),
  ]);
}
