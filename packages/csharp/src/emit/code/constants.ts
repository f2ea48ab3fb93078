/** Constants and default values. */

import { shortestDecimalOf } from '../../lower/index.js';
import {
  attributeOf,
  type BoundExpression,
  type ConstantValue,
  isPair,
  isReferenceType,
  keywordOf,
  type NamedType,
  storageKeyword,
  type Type,
  valuePartsOf,
} from '../../semantics/index.js';
import { call, cast, construct, member, nothing, number, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { decimalLiteralOf, newDecimal } from './decimals.js';
import { classTokens, tokenOf } from './tokens.js';
import { classOf, spell, spellArguments } from './types.js';
import type { Writer } from './writer.js';

export const asFloat = (writer: Writer, code: Expression) => call(writer.value('playerloop', 'float'), code);

export function constantOf(writer: Writer, value: ConstantValue, type: Type): Expression {
  if (value === null) return nothing;
  if (typeof value === 'string') return text(value);
  if (typeof value === 'boolean') return word(String(value));
  if (type.kind === 'named' && type.symbol.kind === 'enum') return enumConstant(writer, value, type);
  if (keywordOf(type) === 'decimal') return newDecimal(writer, String(value));
  const written = typeof value === 'number' && keywordOf(type) === 'float' ? shortestDecimalOf(value) : value;
  return Object.is(written, value) ? number(value) : asFloat(writer, number(written));
}

function enumConstant(writer: Writer, value: number | bigint, type: NamedType): Expression {
  const named = type.symbol.members.find((each) => each.kind === 'field' && each.constant === value);
  return named ? member(classOf(writer, type.symbol), named.name) : cast(number(value), spell(writer, type));
}

export function isStringEnum(type: Type): boolean {
  return type.kind === 'named' && attributeOf(type.symbol, 'JsStringEnum') !== undefined;
}

/** Hexadecimal and binary numbers stay so. */
export function literalOf(writer: Writer, node: BoundExpression): Expression {
  const { constant, type, syntax } = node;
  if (keywordOf(type) === 'decimal') return decimalLiteralOf(writer, node);
  const written =
    syntax.kind === 'Literal' &&
    /^0[xb][\da-f_]*[\da-f]/i
      .exec(writer.source.slice(syntax))?.[0]
      .replace(/^(0.)_+/, '$1')
      .replace(/_+/g, '_');
  const isSame = written && typeof constant !== 'string' && Number(written.replaceAll('_', '')) === Number(constant);
  return isSame
    ? word(typeof constant === 'bigint' ? `${written}n` : written)
    : constantOf(writer, constant as ConstantValue, type);
}

const zeroes: Record<string, ConstantValue> = { bool: false, char: '\0', long: 0n, ulong: 0n };

export function defaultOf(writer: Writer, type: Type): Expression {
  const keyword = storageKeyword(type) ?? keywordOf(type);
  if (isReferenceType(type)) return nothing;
  if (keyword) return constantOf(writer, zeroes[keyword] ?? 0, type);
  const parts = () => valuePartsOf(type).map((each) => defaultOf(writer, each));
  if (type.kind === 'tuple') return tupleOf(writer, type, parts());
  if (type.kind === 'typeParameter')
    return writer.analysis.tokens.has(type)
      ? cast(writer.helper('defaultOf', tokenOf(writer, type)), spell(writer, type))
      : nothing;
  if (type.kind !== 'named' || spell(writer, type) === 'unknown' || attributeOf(type.symbol, 'JsType')) return nothing;
  const args = isPair(type) ? parts() : classTokens(writer, type);
  return construct(classOf(writer, type.symbol), args, spellArguments(writer, type));
}

export function tupleOf(writer: Writer, type: Type, items: Expression[]): Expression {
  const code = writer.helper('tuple', ...items);
  const isInferred = type.kind !== 'tuple' || type.elements.every(keywordOf);
  return isInferred || code.kind !== 'call'
    ? code
    : { ...code, typeArguments: [`[${type.elements.map((each) => spell(writer, each)).join(', ')}]`] };
}
