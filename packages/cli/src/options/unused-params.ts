import { readFileSync } from 'node:fs';
import { note } from '../output/streams.js';
import { didYouMean } from './suggestion.js';

const word = /[\p{ID_Continue}$]+/gu;

/** A misspelt parameter would otherwise leave its default in place, and show only in the results. */
export function warnOfUnusedParams(names: readonly string[], sources: readonly string[]): void {
  if (names.length === 0) return;
  const texts = sources.map((path) => readFileSync(path, 'utf8'));
  const words = new Set(texts.flatMap((text) => text.match(word) ?? []));
  for (const name of names) {
    // A name such as max-speed is no word, and stands in quotes.
    const isMentioned = name.match(word)?.[0] === name ? words.has(name) : texts.some((text) => text.includes(name));
    if (isMentioned) continue;
    const remedy = didYouMean(name, words) || ' Check its spelling.';
    note(`warning: the entry and its imports never mention --param ${name}.${remedy}`);
  }
}
