// Dates as the invariant culture reads them.
import { dayNames, monthNames, patternOf } from './date-text.js';
import { literalSource, piecesOf } from './patterns.js';

/** How a date is read. */
export enum DateTimeStyles {
  /** A text with a zone gives local time, and one without gives an unspecified kind. */
  None = 0,
  /** Spaces may stand before, between and after the parts. */
  AllowWhiteSpaces = 7,
  /** A time whose zone is known becomes universal time. */
  AdjustToUniversal = 16,
  /** A text without a zone is in local time. */
  AssumeLocal = 32,
  /** A text without a zone is in universal time. */
  AssumeUniversal = 64,
  /** A text that ends in "Z" stays in universal time. */
  RoundtripKind = 128,
}

/** What a text says, which may be no real date. */
export interface ParsedDate {
  /** From the year to the second. */
  readonly parts: number[];
  readonly ticks: bigint;
  /** Minutes east, if the text has a zone. */
  readonly offset?: number;
  /** Whether the zone is named as universal time, and not by an offset. */
  readonly isUniversal: boolean;
  readonly weekday?: number;
}

type Fields = Record<string, string | undefined>;

const nameIndex = (names: string[], start: string) =>
  names.findIndex((name) => name.toLowerCase().startsWith(start.toLowerCase()));

function dateOf(fields: Fields): ParsedDate | undefined {
  const { hour = 0, minute = 0, second = 0, fraction = '', half, zone, weekday } = fields;
  const isAfternoon = /^p/i.test(half ?? '');
  if (half && Number(hour) > 12 && !isAfternoon) return undefined;
  const [, sign, zoneHours = 0, zoneMinutes = 0] = /^([+-])(\d\d?):?(\d\d)?$/.exec(zone ?? '') ?? [];
  const offset = Number(zoneHours) * 60 + Number(zoneMinutes);
  if (offset > 14 * 60 || Number(zoneMinutes) > 59) return undefined;
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : hour;
  return {
    parts: [...dayOf(fields), hours, minute, second].map(Number),
    ticks: BigInt(Math.round(Number(`0.${fraction}`) * 1e7)),
    offset: zone ? (sign === '-' ? -offset : offset) : undefined,
    isUniversal: !!zone && !sign,
    weekday: weekday ? nameIndex(dayNames, weekday) : undefined,
  };
}

/** A text with no date means today, and one with no year means this year. */
function dayOf({ year, shortYear, month, monthName, day }: Fields): (string | number)[] {
  const today = new Date();
  if (!(year ?? shortYear ?? month ?? monthName ?? day))
    return [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  const fullYear = shortYear ? Number(shortYear) + (Number(shortYear) < 30 ? 2000 : 1900) : year;
  return [fullYear ?? today.getFullYear(), monthName ? nameIndex(monthNames, monthName) + 1 : (month ?? 1), day ?? 1];
}

const timePattern =
  /(?:T|\b)(?<hour>\d\d?)(?::(?<minute>\d\d?)(?::(?<second>\d\d?)(?:[.,](?<fraction>\d+))?)?|(?=\s*[AP]M\b))\s*(?<half>[AP]M\b)?\s*(?<zone>Z|GMT|[+-]\d\d?(?::?\d\d)?)?/i;

const isNameIn = (names: string[], word: string) =>
  names.some((name) => [name, name.slice(0, 3)].some((each) => each.toLowerCase() === word.toLowerCase()));

/** The fields that a date's parts stand for, by their shapes: "Y" a long number, "n" a short one, "M" a month's name. */
const fieldsByShape: Readonly<Record<string, string>> = {
  Ynn: 'year month day',
  nnY: 'month day year',
  nnn: 'month day shortYear',
  Yn: 'year month',
  nY: 'month year',
  nn: 'month day',
  MnY: 'monthName day year',
  nMY: 'day monthName year',
  YMn: 'year monthName day',
  Mnn: 'monthName day shortYear',
  nMn: 'day monthName shortYear',
  MY: 'monthName year',
  YM: 'year monthName',
  Mn: 'monthName day',
  nM: 'day monthName',
};

/** Reads a date, a time of day or both. Without a long year in front, a month in digits comes before its day. */
export function parseDate(text: string): ParsedDate | undefined {
  const time = timePattern.exec(text);
  const words = text.replace(timePattern, ' ').match(/[^\s,./-]+/g) ?? [];
  const weekday = words.find((word) => isNameIn(dayNames, word));
  const parts = words.filter((word) => word !== weekday);
  const shapeOf = (part: string) =>
    /^\d{3,4}$/.test(part) ? 'Y' : /^\d\d?$/.test(part) ? 'n' : isNameIn(monthNames, part) ? 'M' : '?';
  const names = time && parts.length === 0 ? [] : fieldsByShape[parts.map(shapeOf).join('')]?.split(' ');
  return (
    names && dateOf({ ...time?.groups, ...Object.fromEntries(names.map((name, at) => [name, parts[at]])), weekday })
  );
}

const numberFields: Fields = { d: 'day', M: 'month', H: 'hour', m: 'minute', s: 'second', y: 'shortYear' };
const offsetSource = '[+-]\\d\\d?:?\\d\\d';

/** The field that a run of a letter stands for, and the regular expression of its text. */
function fieldOf(letter: string, count: number): [field: string, source: string] | undefined {
  const oneOf = (names: string[]) => names.map((name) => (count === 3 ? name.slice(0, 3) : name)).join('|');
  if (count > 2 && letter === 'd') return ['weekday', oneOf(dayNames)];
  if (count > 2 && letter === 'M') return ['monthName', oneOf(monthNames)];
  if (count > 2 && letter === 'y') return ['year', `\\d{${count}}`];
  const number = numberFields[letter];
  if (number) return [number, count === 1 ? '\\d\\d?' : '\\d\\d'];
  switch (letter) {
    case 'h':
      return ['hour', count === 1 ? '1[0-2]|0?\\d' : '1[0-2]|0\\d'];
    case 'f':
      return ['fraction', `\\d{${count}}`];
    case 'F':
      return ['fraction', `\\d{0,${count}}`];
    case 't':
      return ['half', count === 1 ? '[AP]' : '[AP]M'];
    case 'z':
      return ['zone', count > 2 ? offsetSource : '[+-]\\d\\d?'];
    case 'K':
      return ['zone', `Z|${offsetSource}|`];
    case 'Z':
      return ['zone', 'Z|GMT'];
    default:
      return undefined;
  }
}

/** Reads a date that has just this format. */
export function parseExactDate(text: string, format: string, styles: DateTimeStyles): ParsedDate | undefined {
  const gap = styles & DateTimeStyles.AllowWhiteSpaces ? '\\s*' : '';
  const pieces = piecesOf(patternOf(format));
  const names: string[] = [];
  const sources = pieces.map(({ text: run, letter }, at) => {
    const field = letter && fieldOf(letter, run.length);
    if (field) {
      names.push(field[0]);
      return `(${field[1]})`;
    }
    if (letter === ' ' && gap) return '';
    // With no digits after it, the point is left out too.
    if (run === '.' && pieces[at + 1]?.letter === 'F') return '\\.?';
    return literalSource(run);
  });
  const found = new RegExp(`^${gap}${sources.filter(Boolean).join(gap)}${gap}$`, 'i').exec(text);
  if (!found) return undefined;
  const fields: Fields = Object.fromEntries(names.map((name, at) => [name, found[at + 1]]));
  // An hour on the 12-hour clock is in the morning, unless the text says otherwise.
  return dateOf(pieces.some((piece) => piece.letter === 'h') ? { half: 'AM', ...fields } : fields);
}
