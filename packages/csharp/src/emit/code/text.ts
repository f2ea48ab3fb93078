/** Values as C# prints them, and strings put together. */
import {
  type BoundExpression,
  type BoundHole,
  isEnum,
  isNamed,
  isReferenceType,
  keywordOf,
  type Type,
  withoutNullable,
} from '../../semantics/index.js';
import { binary, invoke, nothing, number, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { isStringEnum } from './constants.js';
import { hintOf, tokenOf } from './tokens.js';
import type { Writer } from './writer.js';

/** The value before it was boxed. Only what keeps it needs the copy of a struct. */
export function withoutBoxing(node: BoundExpression, isKept = false): BoundExpression {
  if (node.kind !== 'conversion') return node;
  const { conversion, operand, type } = node;
  if (conversion === 'boxing') return operand.kind === 'copy' && !isKept ? operand.operand : operand;
  return conversion === 'upcast' && keywordOf(type) === 'object' ? operand : node;
}

export function isNeverNull(node: BoundExpression): boolean {
  if (node.constant !== undefined) return node.constant !== null;
  if (node.kind === 'conditional') return isNeverNull(node.whenTrue) && isNeverNull(node.whenFalse);
  if (node.kind === 'coalesce') return isNeverNull(node.right);
  if (node.kind === 'property') return !!node.property.module && /^([nN]ame|tag|Message)$/.test(node.property.name);
  if (node.kind === 'call') {
    const { module, name, container } = node.method;
    // The user's `ToString` may return null, and may override that of an open class.
    const isApis = !!module && (container.kind === 'struct' || container.isSealed);
    return (name === 'ToString' && isApis) || container.keyword === 'string';
  }
  return node.kind === 'interpolation' || node.kind === 'binary';
}

const isInteger = (keyword: string | undefined) => /^(s?byte|u?(short|int|long))$/.test(keyword ?? '');

/** Code that a template prints as C# would. For an integer it is not yet a string. */
function printable(writer: Writer, source: BoundExpression, format?: Expression): Expression {
  const node = withoutBoxing(source);
  const code = writer.expression(node);
  const type = withoutNullable(node.type);
  const keyword = keywordOf(type);
  const formats = format ? [format] : [];
  if (node.type.kind !== 'nullable') {
    if (keyword === 'string') return isNeverNull(node) ? code : binary(code, '??', text(''));
    if (keyword === 'char' || isStringEnum(type) || (isInteger(keyword) && !format)) return code;
    if (keyword === 'float' || keyword === 'double')
      return writer.helper(keyword === 'float' ? 'formatFloat' : 'formatDouble', code, ...formats);
    if (isEnum(type)) return writer.helper('formatEnum', code, tokenOf(writer, type), ...formats);
  }
  // A list or an array in a `T` prints the type that it is marked with.
  const isMarked = type.kind === 'typeParameter' && writer.analysis.tokens.visibility.marked.has(node);
  if (isMarked && !isReferenceType(type))
    return writer.helper('formatValue', writer.helper('box', code, tokenOf(writer, type)), ...formats);
  const hint = hintOf(writer, type);
  return writer.helper('formatValue', code, ...(hint ? [format ?? word('undefined'), hint] : formats));
}

export function textOf(writer: Writer, node: BoundExpression, format?: Expression): Expression {
  const code = printable(writer, node, format);
  return !format && isInteger(keywordOf(withoutBoxing(node).type)) ? { kind: 'template', parts: [code] } : code;
}

function partsOf(writer: Writer, node: BoundExpression): (string | Expression)[] {
  if (node.kind === 'binary' && node.family === 'concat')
    return [...partsOf(writer, node.left), ...partsOf(writer, node.right)];
  if (node.kind === 'literal' && typeof node.constant === 'string') return [node.constant];
  if (node.kind === 'interpolation')
    return node.parts.flatMap((part) => (typeof part === 'string' ? part : holeOf(writer, part)));
  const code = printable(writer, node);
  return code.kind === 'template' ? code.parts : [code];
}

function isFormattable(type: Type): boolean {
  return (
    type.kind === 'named' &&
    !type.symbol.module &&
    type.symbol.allInterfaces.some((each) => isNamed(each, 'System.IFormattable')) &&
    !isEnum(type)
  );
}

function holeOf(writer: Writer, { value, format, alignment }: BoundHole): (string | Expression)[] {
  const formatText = format !== undefined ? text(format) : isFormattable(value.type) ? nothing : undefined;
  if (!formatText && !alignment) return partsOf(writer, value);
  const code = textOf(writer, value, formatText);
  return [alignment ? invoke(code, alignment < 0 ? 'padEnd' : 'padStart', number(Math.abs(alignment))) : code];
}

/** `a + b` of strings, or an interpolated string. */
export function joinedText(writer: Writer, node: BoundExpression): Expression {
  const parts: (string | Expression)[] = [];
  for (const part of partsOf(writer, node)) {
    // Joined first, so that a `$` and a `{` from two pieces are escaped.
    if (typeof part === 'string' && typeof parts.at(-1) === 'string') parts[parts.length - 1] += part;
    else parts.push(part);
  }
  return parts.every((part) => typeof part === 'string') ? text(parts.join('')) : { kind: 'template', parts };
}
