/** Wrap-around and numeric casts. `long` is a bigint, `char` a string, and all else a number. */
import { integerFormats, type Keyword } from '../../semantics/index.js';
import { binary, call, invoke, member, number, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { fromDecimal, toDecimal } from './decimals.js';
import type { Writer } from './writer.js';

const isLong = (keyword: Keyword) => keyword === 'long' || keyword === 'ulong';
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
      return writer.helper(keyword, code);
    default:
      return code;
  }
}

/** V8 makes a bigint without a call only from what it can see to be a 32-bit integer. */
function widened(writer: Writer, code: Expression, from: Keyword): Expression {
  const isEvident =
    code.kind === 'binary'
      ? /^[|&^<>]+$/.test(code.operator)
      : code.kind === 'call' && code.callee.kind === 'member' && code.callee.name === 'charCodeAt';
  return call(word('BigInt'), isEvident ? code : wrap(writer, code, from === 'uint' ? from : 'int'));
}

/** `isExact` if it is a whole number that fits. */
export function convertNumber(
  writer: Writer,
  code: Expression,
  from: Keyword,
  to: Keyword,
  isChecked = false,
  isExact = false,
): Expression {
  if (from === to) return code;
  if (from === 'char') return convertNumber(writer, invoke(code, 'charCodeAt', zero), 'ushort', to, isChecked, isExact);
  if (from === 'decimal') return fromDecimal(writer, code, to);
  if (to === 'decimal') return toDecimal(writer, code, from);
  if (to === 'char')
    return call(
      member(word('String'), 'fromCharCode'),
      isLong(from) || isChecked ? convertNumber(writer, code, from, 'ushort', isChecked, isExact) : code,
    );
  if (!integerFormats[to]) return isLong(from) ? writer.helper(`${from}ToNumber`, code) : code;
  if (isChecked && !isExact) return wrap(writer, code, to, true);
  if (isLong(from) && !isLong(to)) {
    const low = writer.helper('lowBits', code);
    return to === 'int' ? low : wrap(writer, low, to);
  }
  if (integerFormats[from]) {
    const same = isLong(to) && !isLong(from) ? widened(writer, code, from) : code;
    return isExact ? same : wrap(writer, same, to);
  }
  if (isLong(to)) return writer.helper(to === 'long' ? 'toLong' : 'toULong', code);
  const whole = writer.helper(to === 'uint' ? 'toUInt' : 'toInt', code);
  return to === 'int' || to === 'uint' ? whole : wrap(writer, whole, to);
}
