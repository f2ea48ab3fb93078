// Dates as the invariant culture prints them.
import { fillPattern, padded, refuseFormat } from './patterns.js';

const iso = 'yyyy-MM-ddTHH:mm:ss';
const standardPatterns: Record<string, string> = {
  d: 'MM/dd/yyyy',
  D: 'dddd, dd MMMM yyyy',
  f: 'dddd, dd MMMM yyyy HH:mm',
  F: 'dddd, dd MMMM yyyy HH:mm:ss',
  g: 'MM/dd/yyyy HH:mm',
  G: 'MM/dd/yyyy HH:mm:ss',
  m: 'MMMM dd',
  M: 'MMMM dd',
  o: `${iso}.fffffffK`,
  O: `${iso}.fffffffK`,
  r: "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
  R: "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
  s: iso,
  t: 'HH:mm',
  T: 'HH:mm:ss',
  u: "yyyy-MM-dd HH:mm:ss'Z'",
  U: 'dddd, dd MMMM yyyy HH:mm:ss',
  y: 'yyyy MMMM',
  Y: 'yyyy MMMM',
};

/** The pattern that a one-letter format stands for. A longer format is its own pattern. */
export function patternOf(format: string): string {
  return (format.length === 1 ? standardPatterns[format] : format) || refuseFormat();
}

export const monthNames = 'January February March April May June July August September October November December'.split(
  ' ',
);
export const dayNames = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** As in "+05:30". */
export function formatOffset(minutes: number): string {
  const size = Math.abs(minutes);
  return `${minutes < 0 ? '-' : '+'}${padded(Math.floor(size / 60), 2)}:${padded(Math.floor(size % 60), 2)}`;
}

/** `clock` shows the date in its UTC fields. `offset` is in minutes east, and `zone` is what "K" shows. */
export function formatDate(clock: Date, fraction: string, offset: number, zone: string, format: string): string {
  const hour = clock.getUTCHours();
  const names: Record<string, string> = { d: dayNames[clock.getUTCDay()], M: monthNames[clock.getUTCMonth()] };
  const numbers: Record<string, number> = {
    d: clock.getUTCDate(),
    M: clock.getUTCMonth() + 1,
    H: hour,
    h: hour % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
  };
  const part = (letter: string, count: number) => {
    if (count > 2 && letter in names) return names[letter].slice(0, count === 3 ? 3 : undefined);
    if (letter === 'y') return padded(clock.getUTCFullYear() % (count > 2 ? 10_000 : 100), count);
    if (letter === 't') return (hour < 12 ? 'AM' : 'PM').slice(0, count);
    if (letter === 'g') return 'A.D.';
    if (letter === 'K') return zone;
    if (letter === 'z')
      return formatOffset(offset)
        .slice(0, count > 2 ? 6 : 3)
        .replace(count > 1 ? /^/ : /(?<=^.)0/, '');
    return letter in numbers ? padded(numbers[letter], Math.min(count, 2)) : letter.repeat(count);
  };
  return fillPattern(patternOf(format), fraction, part, true);
}
