/*
 * The file of a finished run is one JSON object, which may be too large for one string. So its `records` come last,
 * one a line. Laid out in any other way, it is read whole.
 */

import * as v from 'valibot';
import { CommandError, UsageError, unlessItThrows } from '../errors.js';
import { wholeLines } from '../files/lines.js';
import { parseStored, readStored, type StoredFormat } from '../files/stored.js';
import { writeWhole } from '../files/write.js';
import type { Run } from './plan.js';
import type { RunResult, StoredRecord } from './run-result.js';

const runFormat: StoredFormat = {
  format: 'playerloop-sweep-run',
  version: 1,
  description: 'the result of a run of a sweep',
  shape: {
    status: v.picklist(['ok', 'failed', 'timeout']),
    inputs: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))),
    records: v.custom(areRecords),
  },
};

const [opening, closing] = [',"records":[', ']}'];

/** `lines` are pieces of text with a record's JSON on each line. */
export function writeRunFile(path: string, { seed, params }: Run, result: RunResult, lines: Iterable<string>): void {
  const { format, version } = runFormat;
  const { status, error, state, inputs } = result;
  function* pieces(): Generator<string> {
    yield JSON.stringify({ format, version, seed, params, status, error, state, inputs }).slice(0, -1) + opening;
    let separator = '\n';
    for (const piece of lines) {
      yield separator + piece.replaceAll('\n', ',\n');
      separator = ',\n';
    }
    yield `\n${closing}\n`;
  }
  writeWhole(path, pieces());
}

export function readResult(path: string): RunResult {
  const [first = ''] = wholeLines(path);
  const { status, error, state, inputs } = parseStart(path, first);
  return { status, error, state, inputs };
}

/** In batches, since a generator's step for each record would cost more than parsing it. */
export function* readRecords(path: string): Generator<readonly StoredRecord[]> {
  const pieces = wholeLines(path);
  try {
    const first = pieces.next().value ?? '';
    const heading = headingIn(first);
    if (heading === undefined) return yield parseStart(path, first).records;
    for (
      let piece: string | undefined = first.slice(heading.length);
      piece !== undefined;
      piece = pieces.next().value
    ) {
      const isLast = piece === closing || piece.endsWith(`\n${closing}`);
      yield parseRecords(path, isLast ? piece.slice(0, -closing.length) : piece.replace(/,$/, ''));
      if (isLast) return;
    }
    throw damaged(`Cannot use the result ${path}: it is cut short.`);
  } finally {
    pieces.return(undefined);
  }
}

function headingIn(firstPiece: string): string | undefined {
  const [line] = firstPiece.split('\n', 1);
  return line.startsWith('{') && line.endsWith(opening) ? line : undefined;
}

/** Has no records if the file has a heading. */
function parseStart(path: string, firstPiece: string): RunResult & { records: StoredRecord[] } {
  const heading = headingIn(firstPiece);
  try {
    if (heading === undefined) return readStored(path, 'the result', runFormat);
    return parseStored(heading + closing, `the result ${path}`, runFormat);
  } catch (error) {
    throw error instanceof UsageError ? damaged(error.message) : error;
  }
}

function parseRecords(path: string, text: string): StoredRecord[] {
  const records: unknown = unlessItThrows(() => JSON.parse(`[${text}]`));
  if (areRecords(records)) return records;
  throw damaged(`Cannot use the result ${path}: its records are damaged.`);
}

function areRecords(records: unknown): records is StoredRecord[] {
  return Array.isArray(records) && records.every((record) => Array.isArray(record) && record.length === 4);
}

function damaged(problem: string): CommandError {
  return new CommandError(`${problem} Delete it, and the sweep does that run again.`);
}
