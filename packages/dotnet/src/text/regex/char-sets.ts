// .NET matches UTF-16 units against Unicode's categories. JavaScript knows the categories only in its "u" mode, which
// matches whole characters. So a set is written for that mode, and then spelled out as ranges of units for the other.

/** Matches one character in JavaScript's "u" mode. */
export type CharSet = string;

const escaped = (code: number) => `\\u${code.toString(16).padStart(4, '0')}`;

export const rangeSet = (first: number, last = first): CharSet =>
  `[\\u{${first.toString(16)}}-\\u{${last.toString(16)}}]`;
export const without = (set: CharSet, unwanted: CharSet): CharSet => `(?!${unwanted})(?:${set})`;
export const allBut = (set: CharSet): CharSet => without('[^]', set);

/** By the letter of their escape. */
export const shorthandSets: Readonly<Record<string, CharSet>> = {
  w: '[\\p{L}\\p{Mn}\\p{Nd}\\p{Pc}]',
  d: '\\p{Nd}',
  s: '\\p{White_Space}',
};

const blocks: Readonly<Record<string, readonly [number, number]>> = {
  IsBasicLatin: [0, 0x7f],
  'IsLatin-1Supplement': [0x80, 0xff],
  'IsLatinExtended-A': [0x100, 0x17f],
  'IsLatinExtended-B': [0x180, 0x24f],
  IsCombiningDiacriticalMarks: [0x300, 0x36f],
  IsGreek: [0x370, 0x3ff],
  IsCyrillic: [0x400, 0x4ff],
  IsHebrew: [0x590, 0x5ff],
  IsArabic: [0x600, 0x6ff],
  IsDevanagari: [0x900, 0x97f],
  IsThai: [0xe00, 0xe7f],
  IsHangulJamo: [0x1100, 0x11ff],
  IsCJKSymbolsandPunctuation: [0x3000, 0x303f],
  IsHiragana: [0x3040, 0x309f],
  IsKatakana: [0x30a0, 0x30ff],
  IsCJKUnifiedIdeographsExtensionA: [0x3400, 0x4dbf],
  IsCJKUnifiedIdeographs: [0x4e00, 0x9fff],
  IsHangulSyllables: [0xac00, 0xd7af],
  IsHalfwidthandFullwidthForms: [0xff00, 0xffef],
};

/** What `\p{name}` stands for, if it is a category or one of the common blocks. */
export function namedSet(name: string): CharSet | undefined {
  if (/^(?:L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfson]?)$/.test(name)) return `\\p{${name}}`;
  return Object.hasOwn(blocks, name) ? rangeSet(...blocks[name]) : undefined;
}

/** Every unit in order. It is cut where the last high surrogate would pair with the first low one. */
let allUnits: readonly string[] | undefined;

const unitsFrom = (first: number, end: number) =>
  Array.from({ length: end - first }, (_, at) => String.fromCharCode(first + at)).join('');

/** The set as a class that matches one unit, in a pattern with no flags. */
export function classOf(set: CharSet, ignoresCase: boolean): string {
  allUnits ??= [unitsFrom(0, 0xdc00), unitsFrom(0xdc00, 0x10000)];
  const runs = allUnits.flatMap((units) => units.match(new RegExp(`(?:${set})+`, ignoresCase ? 'giu' : 'gu')) ?? []);
  return `[${runs.map((run) => `${escaped(run.charCodeAt(0))}-${escaped(run.charCodeAt(run.length - 1))}`).join('')}]`;
}

/** The same for one char. */
export function classOfChar(char: string, ignoresCase: boolean): string {
  const cases = ignoresCase ? [char, char.toLowerCase(), char.toUpperCase()].filter((each) => !each[1]) : [char];
  return `[${cases.map((each) => escaped(each.charCodeAt(0))).join('')}]`;
}
