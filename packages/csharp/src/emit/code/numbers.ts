/** Arithmetic and numeric casts with C#'s results. `long` is a bigint, `char` a string, and all else a number. */

import { intRange, isWithin, type Range, rangeOfType } from '../../analysis/ranges.js';
import {
  type BoundBinary,
  type BoundExpression,
  type BoundRounding,
  integerFormats,
  type Keyword,
  storageKeyword,
} from '../../semantics/index.js';
import { binary, call, invoke, member, number, prefix, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { asFloat } from './constants.js';
import { decimalOperation, fromDecimal, toDecimal } from './decimals.js';
import { cutToLong, isLong, longArithmetic } from './longs.js';
import type { Writer } from './writer.js';

const zero = number(0);

/** Brings a whole number of any size into the type's range. */
export function wrap(writer: Writer, code: Expression, keyword: Keyword, isChecked = false): Expression {
  if (isChecked && integerFormats[keyword]) return writer.helper('checked', code, text(keyword));
  switch (keyword) {
    case 'int':
      return binary(code, '|', zero);
    case 'uint':
      return binary(code, '>>>', zero);
    case 'byte':
      return binary(code, '&', word('0xff'));
    case 'char':
    case 'ushort':
      return binary(code, '&', word('0xffff'));
    case 'sbyte':
    case 'short': {
      const shift = number(keyword === 'sbyte' ? 24 : 16);
      return binary(binary(code, '<<', shift), '>>', shift);
    }
    case 'long':
    case 'ulong':
      return cutToLong(writer, code, keyword);
    default:
      return code;
  }
}

/** Ranges are doubles, so those beyond 2^53 prove nothing. */
function fitsIn(range: Range, keyword: Keyword): boolean {
  return isWithin(range, rangeOfType(keyword)) && isWithin(range, [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]);
}

/** `range` is that of the value, if more is known than its type says. */
export function convertNumber(
  writer: Writer,
  code: Expression,
  from: Keyword,
  to: Keyword,
  isChecked = false,
  range = rangeOfType(from),
): Expression {
  if (from === to) return code;
  if (from === 'char') return convertNumber(writer, invoke(code, 'charCodeAt', zero), 'ushort', to, isChecked);
  if (from === 'decimal') return fromDecimal(writer, code, to);
  if (to === 'decimal') return toDecimal(writer, code, from);
  if (to === 'char')
    return call(
      member(word('String'), 'fromCharCode'),
      isLong(from) || isChecked ? convertNumber(writer, code, from, 'ushort', isChecked) : code,
    );
  if (!integerFormats[to]) return isLong(from) ? writer.helper(`${from}ToNumber`, code) : code;
  const isExact = integerFormats[from] && fitsIn(range, to);
  if (isChecked && !isExact) return wrap(writer, code, to, true);
  if (isLong(from) && !isLong(to)) {
    const low = writer.helper('lowBits', code);
    return to === 'int' ? low : wrap(writer, low, to);
  }
  if (integerFormats[from]) {
    const same = isLong(to) && !isLong(from) ? call(word('BigInt'), code) : code;
    return isExact ? same : wrap(writer, same, to);
  }
  if (isLong(to)) return writer.helper(to === 'long' ? 'toLong' : 'toULong', code);
  const whole = writer.helper(to === 'uint' ? 'toUInt' : 'toInt', code);
  return to === 'int' || to === 'uint' ? whole : wrap(writer, whole, to);
}

/** A whole number that is known to be small is a float already. */
export function roundingOf(writer: Writer, { operand }: BoundRounding): Expression {
  const code = writer.expression(operand);
  const source = operand.kind === 'conversion' && operand.conversion === 'numeric' ? operand.operand : undefined;
  const isWhole = source && integerFormats[storageKeyword(source.type) as Keyword];
  return isWhole && isWithin(writer.analysis.ranges.of(source), [-(2 ** 24), 2 ** 24]) ? code : asFloat(writer, code);
}

const isSum = (node: BoundExpression): node is BoundBinary =>
  node.kind === 'binary' &&
  node.family === 'numeric' &&
  !node.isLifted &&
  !node.isChecked &&
  /^[+-]$/.test(node.operator);

/** `+ - * / % & | ^ << >>`. With `isCompared`, a result of -0 does no harm. */
export function arithmetic(writer: Writer, node: BoundBinary, isCompared = false): Expression {
  const { operator, left, right, isChecked } = node;
  const keyword = storageKeyword(node.type) as Keyword;
  const { ranges } = writer.analysis;
  if (isLong(keyword) && !(isChecked && /^[+*-]$/.test(operator))) return longArithmetic(writer, node, keyword);
  if (integerFormats[keyword] && isSum(node)) {
    // Wrapping once at the end gives what wrapping each step would.
    const sum = (part: BoundExpression): Expression =>
      isSum(part) ? binary(sum(part.left), part.operator, sum(part.right)) : writer.expression(part);
    const staysIn = (part: BoundExpression): boolean =>
      !isSum(part) || (fitsIn(ranges.unwrapped(part) as Range, keyword) && staysIn(part.left) && staysIn(part.right));
    return staysIn(node) || node.constant === plainValue(node) ? sum(node) : wrap(writer, sum(node), keyword);
  }
  const [a, b] = [writer.expression(left), writer.expression(right)];
  if (keyword === 'decimal') return decimalOperation(operator, a, b);
  if (!integerFormats[keyword]) return binary(a, operator, b);
  const plain = binary(a, operator, b);
  const isNatural = ranges.of(left)[0] >= 0 && ranges.of(right)[0] >= 0;
  const hasSafeDivisor = ranges.of(right)[0] > 0;
  switch (operator) {
    case '*': {
      if (isChecked) return wrap(writer, plain, keyword, true);
      if (isNatural && isWithin(ranges.unwrapped(node) ?? intRange, [0, intRange[1]])) return plain;
      const product = call(member(word('Math'), 'imul'), a, b);
      return keyword === 'int' ? product : wrap(writer, product, keyword);
    }
    case '/':
      return hasSafeDivisor ? wrap(writer, plain, keyword) : writer.helper('divide', a, b);
    case '%':
      if (!hasSafeDivisor) return writer.helper('remainder', a, b);
      return isNatural || isCompared ? plain : wrap(writer, plain, keyword);
    case '+':
    case '-':
      return wrap(writer, plain, keyword, isChecked);
    default:
      if (keyword !== 'uint') return plain;
      return operator === '>>' ? binary(a, '>>>', b) : wrap(writer, plain, keyword);
  }
}

/** The sum of constants without wrap-around, or NaN. */
function plainValue(node: BoundExpression): number | bigint {
  if (!isSum(node)) return (node.constant as number | bigint | undefined) ?? Number.NaN;
  const [a, b] = [plainValue(node.left), plainValue(node.right)] as number[];
  return typeof a !== typeof b ? Number.NaN : node.operator === '+' ? a + b : a - b;
}

/** `-x` and `~x`. */
export function negated(
  writer: Writer,
  operator: string,
  operand: BoundExpression,
  keyword: Keyword,
  isChecked: boolean,
): Expression {
  if (keyword === 'decimal') return invoke(writer.expression(operand), 'neg');
  const plain = prefix(operator, writer.expression(operand));
  if (!integerFormats[keyword]) return plain;
  if (operator === '~') return integerFormats[keyword].isSigned ? plain : wrap(writer, plain, keyword);
  return Number(operand.constant) > 0 ? plain : wrap(writer, plain, keyword, isChecked);
}
