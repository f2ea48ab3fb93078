import type { Span } from '#source';
import type { LiteralValue } from '../tree/expressions.js';

/**
 * A keyword's or punctuator's kind is its text. The other kinds are in capitals:
 * `Name`, `Literal`, `Bad`, `End`, and the pieces of an interpolated string, which come as
 * `StringStart (Text | HoleStart tokens Format? HoleEnd)* StringEnd`.
 */
export interface Token extends Span {
  kind: string;
  /** A name without its `@`, the characters of a `Text` or `Format`, or what is wrong with a `Bad` token. */
  text: string;
  literal: LiteralValue | undefined;
}

export function token(kind: string, start: number, end: number, text = '', literal?: LiteralValue): Token {
  return { kind, start, end, text, literal };
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const typeKeywords = wordSet(
  'bool byte sbyte short ushort int uint long ulong float double decimal char string object void',
);

/** The reserved words. Contextual ones, such as `var` and `yield`, are names. */
export const keywords: ReadonlySet<string> = new Set([
  ...typeKeywords,
  ...wordSet(`abstract as base break case catch checked class const continue default delegate do else enum event
    explicit extern false finally fixed for foreach goto if implicit in interface internal is lock namespace new null
    operator out override params private protected public readonly ref return sealed sizeof stackalloc static struct
    switch this throw true try typeof unchecked unsafe using virtual volatile while`),
]);
