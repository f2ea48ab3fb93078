/** Patterns as tests. A pattern's variables are declared before its statement, and assigned within the test. */

import { lacksValue } from '../../analysis/type-shapes.js';
import {
  type BoundAnyPattern,
  type BoundConstantPattern,
  type BoundExpression,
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
import { temporaryOf } from './locals.js';
import { variableOf } from './members.js';
import { unnarrowed } from './narrowing.js';
import { hintOf, testedTokenOf, tokenOf } from './tokens.js';
import { dotnet, type Writer } from './writer.js';

const yes = word('true');

/** `input` must be repeatable, unless the pattern is null or begins with a type test. */
export function matches(writer: Writer, pattern: BoundPattern, input: BoundExpression): Expression {
  if (input.kind === 'sequence') return after(writer, input.steps, () => matches(writer, pattern, input.value));
  switch (pattern.kind) {
    case 'any':
      return pattern.variable ? binds(writer, pattern, writer.expression(input)) : yes;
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

function after(writer: Writer, steps: readonly BoundExpression[], test: () => Expression): Expression {
  return sequence([...writer.expressions(steps, 'effect'), test()]);
}

/** Gives the pattern's variable what has matched. */
function assigned(
  writer: Writer,
  { variable, conversion }: BoundAnyPattern | BoundTypePattern,
  value: Expression,
): Expression {
  const local = variable as LocalSymbol;
  const holder = local.source ? temporaryOf(writer, local) : variableOf(writer, local);
  return assign(holder, conversion ? writer.applied(conversion, value) : value);
}

const binds = (...given: Parameters<typeof assigned>) => sequence([assigned(...given), yes]);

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
  const { type, variable, members, steps = [], needsTypeTest } = pattern;
  const tests: Expression[] = [];
  if (needsTypeTest) {
    const code = testedValueOf(writer, input, 'test');
    if (!variable) return instanceTest(writer, code, pattern);
    tests.push(isNotNull(assigned(writer, pattern, typedTest(writer, 'tryCast', code, type, pattern))));
  } else {
    if (!isValueType(input.type) || input.type.kind === 'nullable')
      tests.push(isNotNull(writer.expression(input, 'test')));
    if (variable) tests.push(binds(writer, pattern, writer.expression(input)));
  }
  writer.supplied.set(
    pattern.placeholder,
    needsTypeTest && variable ? variableOf(writer, variable) : writer.expression(input),
  );
  tests.push(after(writer, steps, () => yes));
  return all([...tests, ...members.map(({ value, pattern: inner }) => matches(writer, inner, value))]);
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

export function switchExpressionOf(writer: Writer, node: BoundSwitchExpression): Expression {
  const arms = node.arms.map(({ pattern, guard, value }) => ({
    test: all([matches(writer, pattern, node.operand), guard ? writer.expression(guard) : yes]),
    value: writer.expression(value),
  }));
  const unmatched = () => construct(writer.value(dotnet, 'SwitchExpressionException'));
  const last = isWord(arms.at(-1)?.test ?? not(yes), 'true') ? arms.pop()?.value : undefined;
  return arms.reduceRight(
    (rest, { test, value }) => conditional(test, value, rest),
    last ?? writer.helper('raise', unmatched()),
  );
}
