import { existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { isWithin } from '#files';
import { wholeLines } from '../../files/lines.js';
import { changing, type Input, isList, keyOf, listState } from './input.js';
import type { Reading, Writing } from './input-log.js';

/** What a run has read and has not itself written, in an order that does not depend on timing. */
export function readInputLog(file: string): Input[] {
  const pieces = existsSync(file) ? [...wholeLines(file)] : [];
  const lines = pieces.flatMap((piece) => JSON.parse(`[${piece.replaceAll('\n', ',')}]`) as (Reading | Writing)[]);
  const writings = lines.filter((line) => 'use' in line);
  const written = new Set(writings.map(({ at }) => at));
  const replaced = new Set(writings.filter(({ use }) => use === 'replace').map(({ at }) => at));
  const isReplaced = (path: string): boolean =>
    replaced.has(path) || (path !== dirname(path) && isReplaced(dirname(path)));
  const grown = new Set(writings.filter(({ isNew }) => isNew).map(({ at }) => dirname(at)));
  const readings = lines.filter((line) => 'input' in line).filter(({ at }) => !isReplaced(at));
  const read = readings.filter(({ input }) => input.kind === 'file' || input.kind === 'module').map(({ at }) => at);

  const inputs = new Map<string, Input>();
  for (const reading of readings) {
    const { at, input } = reading;
    const hasGrown = input.kind === 'tree' ? [...grown].some((folder) => isWithin(folder, at)) : grown.has(at);
    if (!written.has(at) && !hasGrown) add(input, inputs);
    else if (isList(input.kind)) for (const part of partsBesideOutput(reading, read, [...written])) add(part, inputs);
  }
  return [...inputs].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, input]) => input);
}

/** A run may wait for a file to come or go, but not take data from two versions of it. */
function add(input: Input, inputs: Map<string, Input>): void {
  const before = inputs.get(keyOf(input))?.state ?? 'missing';
  const isChanging = input.kind === 'file' && before !== 'missing' && before !== input.state;
  inputs.set(keyOf(input), isChanging ? { ...input, state: changing } : input);
}

/** Each run sees another listing of a folder that runs write to. So only the types of file that they never write count. */
function partsBesideOutput({ at, input, names }: Reading, read: string[], written: string[]): Input[] {
  const isListed = (path: string) => (input.kind === 'tree' ? isWithin(dirname(path), at) : dirname(path) === at);
  const [ofData, ofOutput] = [read, written].map(
    (paths) => new Set(paths.filter(isListed).map((path) => extname(path))),
  );
  const extensions = [...ofData].filter((extension) => extension !== '' && !ofOutput.has(extension));
  return names ? extensions.map((only) => ({ ...input, only, state: listState(names, only) })) : [];
}
