import { limits } from '#source';

/** The value of an `#if` condition, or `undefined` if it is malformed. */
export function evaluateCondition(condition: string, symbols: ReadonlySet<string>): boolean | undefined {
  const words = condition.match(/[\p{L}\p{N}_]+|&&|\|\||[=!]=|\S/gu) ?? [];
  let at = 0;
  let wellFormed = true;

  function accept(word: string): boolean {
    if (words[at] !== word) return false;
    at++;
    return true;
  }

  function either(depth: number): boolean {
    let value = both(depth);
    while (accept('||')) value = both(depth) || value;
    return value;
  }

  function both(depth: number): boolean {
    let value = comparison(depth);
    while (accept('&&')) value = comparison(depth) && value;
    return value;
  }

  function comparison(depth: number): boolean {
    let value = operand(depth);
    for (;;) {
      if (accept('==')) value = value === operand(depth);
      else if (accept('!=')) value = value !== operand(depth);
      else return value;
    }
  }

  function operand(depth: number): boolean {
    if (depth < limits.nesting && accept('!')) return !operand(depth + 1);
    if (depth < limits.nesting && accept('(')) {
      const value = either(depth + 1);
      if (!accept(')')) wellFormed = false;
      return value;
    }
    const word = words[at++] ?? '';
    if (!isSymbol(word)) wellFormed = false;
    return word === 'true' || symbols.has(word);
  }

  const value = either(0);
  return wellFormed && at === words.length ? value : undefined;
}

export function isSymbol(word: string): boolean {
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(word);
}
