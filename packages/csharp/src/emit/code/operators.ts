import {
  type BoundBinary,
  type BoundExpression,
  type BoundUnary,
  isComparison,
  isEquality,
  isNamed,
  keywordOf,
  type MethodSymbol,
  type NamedType,
  sameType,
  storageKeyword,
  withoutNullable,
  withoutUpcasts,
} from '../../semantics/index.js';
import { binary, cast, invoke, isWord, not, prefix } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callOperator } from './calls.js';
import { aliveTest } from './conversions.js';
import { decimalOperation } from './decimals.js';
import { given, unnarrowed, widenedBoolean } from './narrowing.js';
import { joinedText } from './text.js';
import type { Writer } from './writer.js';

const isNullLiteral = (node: BoundExpression) => node.constant === null;
const isDecimal = ({ type }: BoundExpression) => keywordOf(withoutNullable(type)) === 'decimal';

export function unaryOf(writer: Writer, node: BoundUnary): Expression {
  const { operator, operand, method } = node;
  if (method) return callOperator(writer, node);
  const code = writer.expression(operand);
  if (operator === '+') return code;
  return operator === '!' ? not(code) : isDecimal(node) ? invoke(code, 'neg') : prefix(operator, code);
}

export function binaryOf(writer: Writer, node: BoundBinary): Expression {
  const { operator, left, right } = node;
  const asWritten = (test: Expression) => (operator === '!=' ? not(test) : test);
  const byHelper = (name: string) => writer.helper(name, writer.expression(left), writer.expression(right));
  // Lowering leaves only a `==` or `!=` that is the same for null in JavaScript.
  if (node.isLifted) return comparison(writer, node);
  switch (node.family) {
    case 'concat':
      return joinedText(writer, node);
    case 'user':
      return declaredOperator(writer, node, node.method as MethodSymbol);
    case 'bool':
      return isEquality(operator) ? comparison(writer, node) : logic(writer, node);
    case 'delegate':
      if (isEquality(operator)) return asWritten(byHelper('Delegates.Equals'));
      return byHelper(operator === '+' ? 'Delegates.Combine' : 'Delegates.Remove');
    case 'record':
      return asWritten(byHelper('areEqual'));
    default:
      return isComparison(operator) ? comparison(writer, node) : arithmetic(writer, node);
  }
}

function arithmetic(writer: Writer, node: BoundBinary): Expression {
  const [a, b] = [writer.expression(node.left), writer.expression(node.right)];
  if (isDecimal(node)) return decimalOperation(node.operator, a, b);
  return binary(a, node.operator === '>>' && storageKeyword(node.type) === 'uint' ? '>>>' : node.operator, b);
}

function logic(writer: Writer, { operator, left, right }: BoundBinary): Expression {
  const a = writer.expression(left);
  const b = given(writer, a, operator[0] === '&', () => writer.expression(right));
  return operator === '^' ? binary(widenedBoolean(writer, left, a), '!==', b) : binary(a, operator, b);
}

function comparison(writer: Writer, { operator, left, right, family, isLifted }: BoundBinary): Expression {
  const side = (node: BoundExpression, other: BoundExpression) =>
    writer.expression(
      node,
      other.constant !== undefined || withoutUpcasts(other).constant !== undefined ? 'test' : 'value',
    );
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
  return callOperator(writer, node);
}

/** Unity's `==`, by which a destroyed object equals null. */
function engineEquality(writer: Writer, left: BoundExpression, right: BoundExpression): Expression {
  if (isNullLiteral(left) || isNullLiteral(right)) return not(aliveTest(writer, isNullLiteral(left) ? right : left));
  const isOwn = (node: BoundExpression) =>
    node.kind === 'property' && !!node.property.module && /^(gameObject|transform)$/.test(node.property.name);
  const [a, b] = [writer.expression(left), writer.expression(right)];
  // These throw rather than give a destroyed object.
  const isExact =
    [left, right].some((each) => isOwn(withoutUpcasts(each))) &&
    sameType(withoutUpcasts(left).type, withoutUpcasts(right).type);
  return isExact ? binary(a, '===', b) : writer.helper('sameObject', a, b);
}
