import type { Parser } from './parser.js';

/** From the loosest to the tightest. */
const levels = [
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >= is as',
  '<< >> >>>',
  '+ -',
  '* / %',
  'switch with',
  '..',
];

const precedences: ReadonlyMap<string, number> = new Map(
  levels.flatMap((operators, level) => operators.split(' ').map((operator) => [operator, level + 1] as const)),
);

export function precedenceOf(operator: string): number {
  return precedences.get(operator) ?? 0;
}

/** The operator at the cursor, with touching `>` tokens joined. */
export function peekOperator(p: Parser): string {
  if (p.word === 'with' && p.peek() === '{') return 'with';
  let operator = p.kind;
  for (let next = p.index + 1; (operator === '>' || operator === '>>') && p.touches(next); next++) {
    const kind = p.kindAt(next);
    if (kind !== '>' && kind !== '>=') break;
    operator += kind;
  }
  return operator;
}

export function takeOperator(p: Parser, operator: string): void {
  p.index += operator.startsWith('>>') ? operator.replace('=', '').length : 1;
}
