import { hasEffects } from '../../analysis/effects.js';
import {
  type BoundBinary,
  type BoundExpression,
  type BoundNode,
  type BoundUnary,
  isComparison,
  isEquality,
  isNamed,
  type Keyword,
  keywordOf,
  type MethodSymbol,
  memberOf,
  type NamedType,
  sameType,
  storageKeyword,
  withoutNullable,
} from '../../semantics/index.js';
import {
  all,
  any,
  binary,
  cast,
  conditional,
  isNotNull,
  isNull,
  isWord,
  not,
  nothing,
  sequence,
  word,
} from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callOperator } from './calls.js';
import { aliveTest } from './conversions.js';
import { decimalOperation } from './decimals.js';
import { given, unnarrowed, widenedBoolean } from './narrowing.js';
import { arithmetic, negated } from './numbers.js';
import { held, heldNode, isFixed, isRepeatable, mayAssign, snapshot, standIn } from './temporaries.js';
import { joinedText } from './text.js';
import type { Writer } from './writer.js';

const isNullLiteral = (node: BoundExpression) => node.constant === null;
const isDecimal = ({ type }: BoundExpression) => keywordOf(withoutNullable(type)) === 'decimal';
const bare = (node: BoundExpression): BoundExpression =>
  node.kind === 'conversion' && /^(upcast|wrap)$/.test(node.conversion) ? bare(node.operand) : node;

export function unaryOf(writer: Writer, node: BoundUnary): Expression {
  const { operator, operand, method } = node;
  if (node.isLifted) {
    return lifted(writer, [operand], nothing, ([value]) =>
      unaryOf(writer, { ...node, isLifted: false, type: withoutNullable(node.type), operand: value }),
    );
  }
  if (method) return callOperator(writer, node, method, node.container as NamedType, [operand]);
  if (operator === '+') return writer.expression(operand);
  if (operator === '!') return not(writer.expression(operand));
  return negated(writer, operator, operand, storageKeyword(node.type) as Keyword, node.isChecked);
}

/** An operator on nullable values, which gives `otherwise` if any is null. */
function lifted(
  writer: Writer,
  operands: readonly BoundExpression[],
  otherwise: Expression | ((codes: Expression[]) => Expression),
  apply: (values: BoundExpression[]) => Expression,
): Expression {
  const setup: Expression[] = [];
  const codes = operands.map((each, at) => held(writer, bare(each), setup, 'value', !isRepeatable(operands[at + 1])));
  const open = codes.filter((_, at) => bare(operands[at]).type.kind === 'nullable' || isNullLiteral(operands[at]));
  const result = apply(
    operands.map(({ syntax, type }, at) =>
      standIn(writer, { syntax, type: withoutNullable(type) }, { code: codes[at] }),
    ),
  );
  const fallback = typeof otherwise === 'function' ? otherwise(open) : otherwise;
  const isFalse = fallback.kind === 'word' && fallback.text === 'false';
  if (open.length === 0) return sequence([...setup, result]);
  return sequence([
    ...setup,
    isFalse ? all([...open.map(isNotNull), result]) : conditional(any(open.map(isNull)), fallback, result),
  ]);
}

export function binaryOf(writer: Writer, node: BoundBinary, isCompared = false): Expression {
  const { operator, left, right } = node;
  const asWritten = (test: Expression) => (operator === '!=' ? not(test) : test);
  if (node.isLifted) {
    if (node.family === 'bool' && (operator === '&' || operator === '|')) return logic(writer, node);
    const isPlain = node.family !== 'user' && node.family !== 'tuple' && !isDecimal(left);
    if (isEquality(operator) && isPlain) return comparison(writer, node);
    const otherwise = isEquality(operator)
      ? (open: Expression[]) => (open.length === 2 ? asWritten(all(open.map(isNull))) : word(String(operator === '!=')))
      : isComparison(operator)
        ? word('false')
        : nothing;
    const type = withoutNullable(node.type);
    return lifted(writer, [left, right], otherwise, ([a, b]) =>
      binaryOf(writer, { ...node, isLifted: false, type, left: a, right: b }),
    );
  }
  switch (node.family) {
    case 'concat':
      return joinedText(writer, node);
    case 'user':
      return declaredOperator(writer, node, node.method as MethodSymbol);
    case 'bool':
      return isEquality(operator) ? comparison(writer, node) : logic(writer, node);
    case 'delegate':
      if (isEquality(operator))
        return asWritten(writer.helper('Delegates.Equals', writer.expression(left), writer.expression(right)));
      return writer.helper(
        operator === '+' ? 'Delegates.Combine' : 'Delegates.Remove',
        writer.expression(left),
        writer.expression(right),
      );
    case 'tuple':
      return tupleEquality(writer, node);
    case 'record':
      return asWritten(writer.helper('areEqual', writer.expression(left), writer.expression(right)));
    case 'enum':
      return isComparison(operator) ? comparison(writer, node) : arithmetic(writer, node);
    default:
      return isComparison(operator) ? comparison(writer, node) : arithmetic(writer, node, isCompared);
  }
}

/** Element by element, each with its own `==`. All are evaluated before any is compared. */
function tupleEquality(writer: Writer, { operator, left, right, elements = [] }: BoundBinary): Expression {
  const setup: Expression[] = [];
  const hold = mayAssign([left, right]) ? snapshot : heldNode;
  const heldWhole = (node: BoundExpression): BoundExpression =>
    node.kind === 'tuple' ? { ...node, elements: node.elements.map(heldWhole) } : hold(writer, node, setup);
  const [a, b] = [left, right].map(heldWhole);
  const elementOf = (whole: BoundExpression, index: number, operand: BoundExpression): BoundExpression => {
    if (operand.kind === 'conversion') return { ...operand, operand: elementOf(whole, index, operand.operand) };
    const { syntax, type } = operand;
    return whole.kind === 'tuple' ? whole.elements[index] : { kind: 'element', syntax, type, receiver: whole, index };
  };
  const join = operator === '==' ? all : any;
  const tests: Expression[] = [];
  for (const [at, each] of elements.entries()) {
    const pair = { ...each, left: elementOf(a, at, each.left), right: elementOf(b, at, each.right) };
    tests.push(given(writer, at > 0 ? join(tests) : nothing, operator === '==', () => binaryOf(writer, pair)));
  }
  return sequence([...setup, join(tests)]);
}

function logic(writer: Writer, { operator, left, right, isLifted }: BoundBinary): Expression {
  const a = writer.expression(left);
  const b = given(writer, a, operator[0] === '&', () => writer.expression(right));
  if (operator === '^') return binary(widenedBoolean(writer, left, a), '!==', b);
  if (operator.length === 2 || (!isLifted && (right.kind === 'variable' || right.constant !== undefined))) {
    return binary(a, operator[0].repeat(2), b);
  }
  return writer.helper(operator === '&' ? 'both' : 'either', a, b);
}

function comparison(writer: Writer, { operator, left, right, family, isLifted }: BoundBinary): Expression {
  const side = (node: BoundExpression, other: BoundExpression) => {
    if (node.kind === 'binary' && node.family === 'numeric') return binaryOf(writer, node, true);
    return writer.expression(
      node,
      other.constant !== undefined || bare(other).constant !== undefined ? 'test' : 'value',
    );
  };
  const [a, b] = [side(left, right), side(right, left)];
  if (isNullLiteral(left) || isNullLiteral(right)) return binary(a, operator, b);
  if (family === 'numeric' && isDecimal(left)) return decimalOperation(operator, a, b);
  if (family === 'bool' && !isLifted && right.kind === 'literal')
    return right.constant === (operator === '==') ? a : not(a);
  if (family === 'bool') return binary(widenedBoolean(writer, left, a), `${operator}=`, b);
  if (!isEquality(operator)) return binary(a, operator, b);
  const areUnrelated =
    family === 'reference' &&
    !sameType(left.type, right.type) &&
    [left, right].every(({ type }) => keywordOf(type) !== 'object');
  // TypeScript refuses a comparison with NaN, and C# only warns.
  if (isWord(b, 'NaN')) return binary(a, `${operator}=`, cast(b, 'number'));
  return binary(areUnrelated ? cast(a, 'unknown') : unnarrowed(writer, left, a, b, operator), `${operator}=`, b);
}

function declaredOperator(writer: Writer, node: BoundBinary, method: MethodSymbol): Expression {
  const { operator, left, right } = node;
  const container = node.container as NamedType;
  if (isNamed(container, 'UnityEngine.Object')) {
    const test = engineEquality(writer, left, right);
    return operator === '==' ? test : not(test);
  }
  if (isNamed(container, 'System.Type'))
    return binary(
      left.kind === 'typeof' ? cast(writer.expression(left), 'unknown') : writer.expression(left),
      `${operator}=`,
      writer.expression(right),
    );
  if (method.module && (isNullLiteral(left) || isNullLiteral(right)))
    return binary(writer.expression(left), operator, writer.expression(right));
  const setup: Expression[] = [];
  if (operator !== '&&' && operator !== '||') {
    // The API's `2 * v` is `v.mul(2)`.
    const isSwapped = !!method.module && !!keywordOf(left.type) && mustKeepOrder(writer, left, right);
    const operands = [isSwapped ? heldNode(writer, left, setup, 'factor', true) : left, right];
    return sequence([...setup, callOperator(writer, node, method, container, operands)]);
  }
  const first = heldNode(writer, left, setup);
  const [decides] = container.symbol.membersNamed(operator === '&&' ? 'op_False' : 'op_True') as MethodSymbol[];
  const both = callOperator(writer, node, method, container, [first, right]);
  return sequence([
    ...setup,
    conditional(callOperator(writer, node, decides, container, [first]), writer.expression(first), both),
  ]);
}

function mustKeepOrder({ analysis: { compilation } }: Writer, a: BoundExpression, b: BoundExpression): boolean {
  const isRandom = (node: BoundNode) => memberOf(node)?.container.name === 'Random';
  // A draw changes only later draws.
  const disturbs = (first: BoundExpression, other: BoundExpression) =>
    hasEffects(compilation, first) &&
    (isRandom(first.kind === 'rounding' ? first.operand : first) ? hasEffects(compilation, other) : !isFixed(other));
  return disturbs(a, b) || disturbs(b, a);
}

/** Unity's `==`, by which a destroyed object equals null. */
function engineEquality(writer: Writer, left: BoundExpression, right: BoundExpression): Expression {
  if (isNullLiteral(left) || isNullLiteral(right)) return not(aliveTest(writer, isNullLiteral(left) ? right : left));
  const isOwn = (node: BoundExpression) =>
    node.kind === 'property' && !!node.property.module && /^(gameObject|transform)$/.test(node.property.name);
  const [a, b] = [writer.expression(left), writer.expression(right)];
  // These throw rather than give a destroyed object.
  const isExact = [left, right].some((each) => isOwn(bare(each))) && sameType(bare(left).type, bare(right).type);
  return isExact ? binary(a, '===', b) : writer.helper('sameObject', a, b);
}
