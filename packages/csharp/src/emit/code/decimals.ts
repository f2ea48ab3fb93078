/** `decimal` is the class `Decimal`, whose operators are methods. */
import {
  type BoundBinary,
  type BoundExpression,
  integerFormats,
  isComparison,
  isEquality,
  type Keyword,
} from '../../semantics/index.js';
import { binary, call, construct, invoke, not, number, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { dotnet, type Writer } from './writer.js';

const methodNames: Record<string, string> = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'mod' };

export function newDecimal(writer: Writer, digits: string): Expression {
  return construct(writer.value(dotnet, 'Decimal'), [text(digits)]);
}

/** From its text, which has all its digits and its trailing zeroes. */
export function decimalLiteralOf(writer: Writer, { syntax, constant }: BoundExpression): Expression {
  const written = /^[\d._e+-]+(?=m$)/i.exec(writer.source.slice(syntax))?.[0].replaceAll('_', '');
  return newDecimal(writer, written && Number(written) === constant ? written : String(constant));
}

export function decimalOperation(operator: string, a: Expression, b: Expression): Expression {
  if (isEquality(operator as BoundBinary['operator']))
    return operator === '==' ? invoke(a, 'equals', b) : not(invoke(a, 'equals', b));
  return isComparison(operator as BoundBinary['operator'])
    ? binary(invoke(a, 'CompareTo', b), operator, number(0))
    : invoke(a, methodNames[operator], b);
}

/** `from` is any other number but `char`. */
export function toDecimal(writer: Writer, code: Expression, from: Keyword): Expression {
  return writer.helper(`Decimal.from${from === 'float' ? 'Float' : from === 'double' ? 'Double' : ''}`, code);
}

/** A whole number that does not fit throws, also in unchecked code. */
export function fromDecimal(writer: Writer, code: Expression, to: Keyword): Expression {
  if (!integerFormats[to]) return invoke(code, 'toDouble');
  const whole = writer.helper('checked', invoke(code, 'toBigInt'), text(to));
  return to === 'char' ? call(word('String.fromCharCode'), whole) : whole;
}
