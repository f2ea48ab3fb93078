/** The numeric types: which widens to which, and what two operands are promoted to. */
import type { ConstantValue } from '../model/symbols.js';
import { keywordOf } from '../model/type-facts.js';
import type { Keyword, Type } from '../model/types.js';

const reals: Keyword[] = ['float', 'double', 'decimal'];

const widenings: Partial<Record<Keyword, readonly Keyword[]>> = {
  sbyte: ['short', 'int', 'long', ...reals],
  byte: ['short', 'ushort', 'int', 'uint', 'long', 'ulong', ...reals],
  short: ['int', 'long', ...reals],
  ushort: ['int', 'uint', 'long', 'ulong', ...reals],
  char: ['ushort', 'int', 'uint', 'long', 'ulong', ...reals],
  int: ['long', ...reals],
  uint: ['long', 'ulong', ...reals],
  long: reals,
  ulong: reals,
  float: ['double'],
  double: [],
  decimal: [],
};

export const integerFormats: Partial<Record<Keyword, { bits: number; isSigned: boolean }>> = {
  sbyte: { bits: 8, isSigned: true },
  byte: { bits: 8, isSigned: false },
  short: { bits: 16, isSigned: true },
  ushort: { bits: 16, isSigned: false },
  char: { bits: 16, isSigned: false },
  int: { bits: 32, isSigned: true },
  uint: { bits: 32, isSigned: false },
  long: { bits: 64, isSigned: true },
  ulong: { bits: 64, isSigned: false },
};

/** The keyword of a number or `char`. */
export function numericKeyword(type: Type): Keyword | undefined {
  const keyword = keywordOf(type);
  return keyword && widenings[keyword] ? keyword : undefined;
}

/** The same, or the underlying keyword of an enum. */
export function storageKeyword(type: Type): Keyword | undefined {
  return numericKeyword((type.kind === 'named' && type.symbol.enumType) || type);
}

export function widens(from: Keyword, to: Keyword): boolean {
  return widenings[from]?.includes(to) ?? false;
}

export function wrapInteger(value: bigint, keyword: Keyword): bigint {
  const { bits, isSigned } = integerFormats[keyword] ?? { bits: 64, isSigned: true };
  return isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
}

/** Whether a constant may become a narrower integer without a cast. */
export function constantFits(value: ConstantValue | undefined, from: Keyword, to: Keyword): boolean {
  if (typeof value !== 'number' && typeof value !== 'bigint') return false;
  if (from === 'long') return to === 'ulong' && value >= 0;
  if (from !== 'int' || to === 'char' || !integerFormats[to]) return false;
  return wrapInteger(BigInt(value), to) === BigInt(value);
}

/** The types that have operators, narrowest first. */
export const arithmeticKeywords: readonly Keyword[] = ['int', 'uint', 'long', 'ulong', ...reals];
