import { describeValue } from '#ecs-core';
import { KeyCode } from './key-code.js';

/** A KeyCode, a KeyCode's name ("LeftShift"), or a name as Unity's Input Manager spells it ("left shift"). */
export type Key = KeyCode | string;

const codes = new Map<unknown, KeyCode>();
const names = new Map<KeyCode, string>();

/** The code of a key, or undefined if there is no such key. */
export function findKey(key: unknown): KeyCode | undefined {
  if (codes.size === 0) fillTables();
  const known = codes.get(key);
  if (known !== undefined || typeof key !== 'string') return known;
  const code = codes.get(plainName(key));
  // Scripts ask for the same few spellings in every frame.
  if (code !== undefined) codes.set(key, code);
  return code;
}

export function codeOf(key: unknown): KeyCode {
  const code = findKey(key);
  if (code === undefined) throw new RangeError(unknownKey(key));
  return code;
}

export function unknownKey(key: unknown): string {
  return `There is no key ${describeValue(key)}. Use a KeyCode or a name such as "a", "space", "left shift" or "mouse 0".`;
}

/** The KeyCode name of a key. */
export function nameOf(key: Key): string {
  return names.get(codeOf(key)) as string;
}

function plainName(name: string): string {
  return name
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/^(up|down|left|right)$/, '$1arrow')
    .replace(/ctrl$/, 'control')
    .replace(/cmd$/, 'command')
    .replace(/super$/, 'windows')
    .replace(/^(enter|\[enter]|\[equals])$/, (word) => `keypad${word.replace(/\W/g, '')}`);
}

function fillTables(): void {
  for (const [name, code] of Object.entries(KeyCode)) {
    codes.set(code, code).set(name.toLowerCase(), code);
    if (!names.has(code)) names.set(code, name);
    if (code > KeyCode.Space && code < KeyCode.Delete) codes.set(String.fromCharCode(code), code);
  }
  for (const [i, label] of [...'0123456789./*-+'].entries()) codes.set(`[${label}]`, KeyCode.Keypad0 + i);
  codes.set('[=]', KeyCode.KeypadEquals);
}
