import { describeValue } from '#ecs-core';
import { findKey, type Key, unknownKey } from './key-names.js';

/** One thing that happens to the input. `step` is the length of frames from here on; null hands it back to the host. */
export type InputAction =
  | { readonly press: Key }
  | { readonly release: Key }
  | { readonly mouse: readonly [x: number, y: number] }
  | { readonly mouseBy: readonly [x: number, y: number] }
  | { readonly scroll: readonly [x: number, y: number] }
  | { readonly text: string }
  | { readonly axis: readonly [name: string, value: number] }
  | { readonly screen: readonly [width: number, height: number] }
  | { readonly step: number | null };

/** For each kind of action, what its value must be. */
const rules = new Map<string, [fits: (value: unknown) => boolean, wanted: string]>([
  ['mouse', [isPoint, 'two finite numbers, [x, y]']],
  ['mouseBy', [isPoint, 'two finite numbers, [x, y]']],
  ['scroll', [isPoint, 'two finite numbers, [x, y]']],
  ['text', [(value) => typeof value === 'string', 'a string']],
  ['axis', [isAxisValue, 'a name and a finite number, such as ["Horizontal", 0.5]']],
  ['screen', [isScreenSize, 'two whole numbers above 0, [width, height]']],
  [
    'step',
    [(value) => value === null || (Number.isFinite(value) && Number(value) >= 0), 'seconds, 0 or more, or null'],
  ],
]);

/** What is wrong with an action, with the remedy; undefined if it is valid. */
export function problemOfAction(action: object): string | undefined {
  const kinds = Object.keys(action);
  const [kind] = kinds;
  const value: unknown = Reflect.get(action, kind);
  const rule = rules.get(kind);
  if (kinds.length !== 1 || !(rule || kind === 'press' || kind === 'release')) {
    const found = kinds.map(describeValue).join(' and ') || 'no action';
    return `It has ${found}. Give each event one of press, release, ${[...rules.keys()].join(', ')}.`;
  }
  if (!rule) return findKey(value) === undefined ? unknownKey(value) : undefined;
  const shown = Array.isArray(value) ? `[${value.slice(0, 4).map(describeValue).join(', ')}]` : describeValue(value);
  return rule[0](value) ? undefined : `"${kind}" is ${shown}. Make it ${rule[1]}.`;
}

export function isScreenSize(value: unknown): boolean {
  return isPair(value) && value.every((pixels) => Number.isInteger(pixels) && Number(pixels) > 0);
}

function isPoint(value: unknown): boolean {
  return isPair(value) && value.every(Number.isFinite);
}

function isAxisValue(value: unknown): boolean {
  return isPair(value) && typeof value[0] === 'string' && Number.isFinite(value[1]);
}

function isPair(value: unknown): value is [unknown, unknown] {
  return Array.isArray(value) && value.length === 2;
}
