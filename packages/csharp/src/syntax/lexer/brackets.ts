import type { Token } from './token.js';

/**
 * For each opening bracket, the index of the token that closes it, else 0. This lets the parser look past a bracket
 * in one step. When a file's braces do not add up, indentation tells which one is the odd one out, so that the
 * mistake costs only the code around it. A surplus `}` is turned into a `Bad` token.
 */
export function pairBrackets(tokens: Token[], text: string): Int32Array {
  const closers = new Int32Array(tokens.length);
  let surplus = 0;
  for (const { kind } of tokens) surplus += kind === '{' ? 1 : kind === '}' ? -1 : 0;
  const lines = surplus === 0 ? undefined : measureLines(tokens, text);

  const braces: number[] = [];
  const others: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { kind } = tokens[index];
    if (kind === '{') {
      braces.push(index);
    } else if (kind === '(' || kind === '[') {
      others.push(index);
    } else if (kind === ')' || kind === ']') {
      const open = others.at(-1) ?? -1;
      if (open > (braces.at(-1) ?? -1) && tokens[open].kind === (kind === ')' ? '(' : '[')) {
        closers[open] = index;
        others.pop();
      }
    } else if (kind === '}') {
      if (lines?.isFirst[index] && braces.length > 0) {
        const indentPastOpener = () => lines.indents[index] - lines.indents[braces[braces.length - 1]];
        for (; surplus > 0 && braces.length > 1 && indentPastOpener() < 0; surplus--) braces.pop();
        if (surplus < 0 && indentPastOpener() > 0) {
          Object.assign(tokens[index], { kind: 'Bad', text: "This '}' closes nothing." });
          surplus++;
          continue;
        }
      }
      const open = braces.pop() ?? -1;
      if (open >= 0) closers[open] = index;
      while ((others.at(-1) ?? -1) > open) others.pop();
    }
  }
  return closers;
}

export interface Lines {
  /** For each token, the indentation of its line. */
  indents: Int32Array;
  /** For each token, whether it is the first on its line. */
  isFirst: Uint8Array;
}

export function measureLines(tokens: Token[], text: string): Lines {
  const indents = new Int32Array(tokens.length);
  const isFirst = new Uint8Array(tokens.length);
  let indent = 0;
  for (let index = 0; index < tokens.length; index++) {
    const gap = text.slice(index === 0 ? 0 : tokens[index - 1].end, tokens[index].start);
    const lineEnd = gap.lastIndexOf('\n');
    if (lineEnd >= 0 || index === 0) {
      isFirst[index] = 1;
      indent = 0;
      for (let at = lineEnd + 1; gap[at] === ' ' || gap[at] === '\t'; at++) indent += gap[at] === ' ' ? 1 : 4;
    }
    indents[index] = indent;
  }
  return { indents, isFirst };
}
