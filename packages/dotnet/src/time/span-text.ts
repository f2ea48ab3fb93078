// Lengths of time as the invariant culture prints and reads them.
import { fillPattern, literalSource, padded, piecesOf, refuseFormat } from './patterns.js';

const perSecond = 10_000_000n;

/** By their letters in a pattern. */
type Parts<T> = Partial<Record<string, T>>;

export function formatSpan(ticks: bigint, format: string): string {
  const size = ticks < 0n ? -ticks : ticks;
  const seconds = Number(size / perSecond);
  const d = Math.floor(seconds / 86_400);
  const parts: Parts<number> = {
    d,
    h: Math.floor(seconds / 3600) % 24,
    m: Math.floor(seconds / 60) % 60,
    s: seconds % 60,
  };
  const fill = (pattern: string) =>
    fillPattern(pattern, padded(Number(size % perSecond), 7), (letter, count) =>
      count > (letter === 'd' ? 8 : 2) ? refuseFormat() : padded(parts[letter] ?? refuseFormat(), count),
    );
  if (format.length > 1) return fill(format);
  const sign = ticks < 0n ? '-' : '';
  const hasFraction = size % perSecond > 0n;
  if ('ctT'.includes(format)) return sign + fill(`${d ? "d'.'" : ''}hh':'mm':'ss${hasFraction ? "'.'fffffff" : ''}`);
  if (format === 'g') return sign + fill(`${d ? "d':'" : ''}h':'mm':'ss${hasFraction ? "'.'FFFFFFF" : ''}`);
  return format === 'G' ? sign + fill("d':'hh':'mm':'ss'.'fffffff") : refuseFormat();
}

function ticksOf({ sign, d = '0', h = '0', m = '0', s = '0', f = '' }: Parts<string>): bigint | 'overflow' {
  const seconds = ((BigInt(d) * 24n + BigInt(h)) * 60n + BigInt(m)) * 60n + BigInt(s);
  const ticks = (seconds * perSecond + BigInt(f.padEnd(7, '0'))) * (sign ? -1n : 1n);
  const fits = Number(h) < 24 && Number(m) < 60 && Number(s) < 60 && f.length <= 7;
  return fits && ticks === BigInt.asIntN(64, ticks) ? ticks : 'overflow';
}

/** The ticks, or undefined for a malformed text. */
export function parseSpan(text: string): bigint | 'overflow' | undefined {
  const [, sign, days, clock, f] = /^(-)?(?:(\d+)\.)?(\d+(?::\d+){0,3})(?:\.(\d+))?$/.exec(text.trim()) ?? [];
  const numbers = clock?.split(':') ?? [];
  if (!clock || (f && numbers.length < 3) || (days && (numbers.length === 1 || numbers.length === 4))) return undefined;
  // Three numbers whose first is too large for an hour are days, hours and minutes.
  const startsWithDays = numbers.length % 3 === 1 || (!days && !f && numbers.length === 3 && Number(numbers[0]) > 23);
  const [d, h, m, s] = startsWithDays ? numbers : [days, ...numbers];
  return ticksOf({ sign, d, h, m, s, f });
}

/** The same for a text that has just this format. */
export function parseExactSpan(text: string, format: string): bigint | 'overflow' | undefined {
  if (format.length === 1) return 'ctTgG'.includes(format) ? parseSpan(text) : refuseFormat();
  const sources = piecesOf(format).map(({ text: run, letter }) => {
    if (!letter) return literalSource(run);
    const [least, most] =
      letter === 'F'
        ? [0, run.length]
        : [run.length, run === 'd' ? 8 : letter === 'f' ? run.length : Math.max(run.length, 2)];
    return 'dhmsfF'.includes(letter) ? `(?<${letter.toLowerCase()}>\\d{${least},${most}})` : refuseFormat();
  });
  const parts = new RegExp(`^${sources.join('')}$`).exec(text)?.groups;
  return parts && ticksOf(parts);
}
