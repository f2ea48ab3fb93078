/** Constant folding. Integers are computed as bigints and wrapped; undefined means that there is no constant. */
import type { BinaryOperator } from '../model/expressions.js';
import type { ConstantValue } from '../model/symbols.js';
import type { Keyword } from '../model/types.js';
import { integerFormats, wrapInteger } from './numbers.js';

type Folded = ConstantValue | undefined;

function numberOf(value: ConstantValue): number | bigint {
  if (typeof value === 'string') return value.charCodeAt(0);
  return typeof value === 'bigint' ? value : Number(value);
}

/** A number, bigint or char as a value of a numeric type. */
export function castConstant(value: ConstantValue, to: Keyword): Folded {
  const number = numberOf(value);
  if (!integerFormats[to]) return to === 'float' ? Math.fround(Number(number)) : Number(number);
  if (typeof number === 'number' && !Number.isFinite(number)) return undefined;
  const wrapped = wrapInteger(typeof number === 'bigint' ? number : BigInt(Math.trunc(number)), to);
  if (to === 'char') return String.fromCharCode(Number(wrapped));
  return to === 'long' || to === 'ulong' ? wrapped : Number(wrapped);
}

export function foldUnary(operator: string, value: ConstantValue, keyword: Keyword): Folded {
  if (operator === '!') return !value;
  if (operator === '+') return value;
  return castConstant(operator === '-' ? -numberOf(value) : ~BigInt(numberOf(value)), keyword);
}

/** `keyword` is the type in which the operator works. */
export function foldBinary(operator: BinaryOperator, a: ConstantValue, b: ConstantValue, keyword: Keyword): Folded {
  if (operator === '==') return a === b;
  if (operator === '!=') return a !== b;
  if (keyword === 'bool') return foldLogic(operator, a === true, b === true);
  const [x, y] = [numberOf(a), numberOf(b)];
  if (operator === '<') return x < y;
  if (operator === '>') return x > y;
  if (operator === '<=') return x <= y;
  if (operator === '>=') return x >= y;
  const format = integerFormats[keyword];
  const result = format
    ? foldInteger(operator, BigInt(x), BigInt(y), format.bits)
    : foldReal(operator, Number(x), Number(y));
  // The output computes decimals itself. Here, dropping a double's last digits keeps `0.1m + 0.2m` equal to `0.3m`.
  if (keyword === 'decimal') return Number(Number(result).toPrecision(15));
  return result === undefined ? undefined : castConstant(result, keyword);
}

function foldLogic(operator: BinaryOperator, a: boolean, b: boolean): boolean {
  if (operator === '^') return a !== b;
  return operator === '&' || operator === '&&' ? a && b : a || b;
}

function foldInteger(operator: BinaryOperator, a: bigint, b: bigint, bits: number): bigint | undefined {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return b === 0n ? undefined : a / b;
    case '%':
      return b === 0n ? undefined : a % b;
    case '&':
      return a & b;
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    case '<<':
      return a << (b & BigInt(bits - 1));
    default:
      return a >> (b & BigInt(bits - 1));
  }
}

export function foldReal(operator: BinaryOperator, a: number, b: number): number {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  return operator === '/' ? a / b : a % b;
}
