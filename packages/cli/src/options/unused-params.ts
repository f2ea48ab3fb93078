import { readFileSync } from 'node:fs';
import { note } from '../output/streams.js';
import type { Axis } from './grid.js';
import { didYouMean } from './suggestion.js';

const word = /[\p{ID_Continue}$]+/gu;
/** Any shorter name is close to some word. */
const shortestMisspelling = 4;

/** A misspelt parameter would otherwise leave its default in place, and show only in the results. */
export function warnOfUnusedParams(names: readonly string[], sources: readonly string[]): void {
  for (const { name, suggestion } of unmentioned(names, sources)) warn(name, suggestion);
}

/** A parameter with one value may be just a label for a table, so it is reported only if it looks misspelt. */
export function warnOfUnusedAxes(axes: readonly Axis[], sources: readonly string[]): void {
  const counts = new Map(axes.map(({ name, values }) => [name, values.length]));
  for (const { name, suggestion } of unmentioned([...counts.keys()], sources))
    if (counts.get(name) !== 1 || (suggestion && name.length >= shortestMisspelling)) warn(name, suggestion);
}

function unmentioned(names: readonly string[], sources: readonly string[]): { name: string; suggestion: string }[] {
  const texts = names.length > 0 ? sources.map((path) => readFileSync(path, 'utf8')) : [];
  const words = new Set(texts.flatMap((text) => text.match(word) ?? []));
  // A name such as max-speed is no word, and stands in quotes.
  const isMentioned = (name: string) =>
    name.match(word)?.[0] === name ? words.has(name) : texts.some((text) => text.includes(name));
  return names.filter((name) => !isMentioned(name)).map((name) => ({ name, suggestion: didYouMean(name, words) }));
}

function warn(name: string, suggestion: string): void {
  note(`warning: the entry and its imports never mention --param ${name}.${suggestion || ' Check its spelling.'}`);
}
