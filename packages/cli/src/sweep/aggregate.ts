import { max } from 'd3-array';
import { digest } from '../files/digest.js';
import type { Params } from '../options/params.js';
import type { Point } from '../report/charts.js';
import { recordedValue, type StoredRecord } from './run-result.js';
import type { SweepFolder } from './sweep-folder.js';
import type { FinishedRun } from './tables.js';

/** A script may record under a name per object; the CSV has them all. */
export const maxNames = 24;
const stretchCount = 200;
const maxLabelLength = 200;

/** Values that fall on one point of a chart. */
export class Tally {
  #count = 0;
  #x = 0;
  #y = 0;
  #low = Infinity;
  #high = -Infinity;

  add(x: number, y: number): void {
    // Running means, since a sum of large values overflows.
    this.#count++;
    this.#x += (x - this.#x) / this.#count;
    this.#y += (y - this.#y) / this.#count;
    this.#low = Math.min(this.#low, y);
    this.#high = Math.max(this.#high, y);
  }

  get point(): Point {
    return { x: this.#x, y: this.#y, low: this.#low, high: this.#high };
  }
}

/** What the successful runs recorded under one name. Maps are by combination of parameters. */
export class Quantity {
  /** By stretch of frames: the mean of each run in that stretch. */
  readonly timelines = new Map<Params, Map<number, Tally>>();
  /** For each run, the mean of the numbers in the last frame that has any. Booleans count as 0 and 1. */
  readonly finals = new Map<Params, number[]>();
  /** The runs whose last frame has NaN or an infinity. An earlier value would hide that they diverged, so they have no final. */
  readonly diverged: FinishedRun[] = [];
  /** How many runs ended on each text. */
  readonly finalTexts = new Map<string, number>();

  addRun(run: FinishedRun, { stretches, last, lastText }: RunSeries): void {
    const { params } = run;
    if (lastText !== undefined) {
      const label = labelOf(lastText);
      this.finalTexts.set(label, (this.finalTexts.get(label) ?? 0) + 1);
    }
    if (!last) return;
    const final = last.tally.point.y;
    if (Number.isFinite(final)) obtain(this.finals, params, () => []).push(final);
    else this.diverged.push(run);
    if (stretches.size === 0) return;
    const timeline = obtain(this.timelines, params, () => new Map());
    for (const [stretch, { point }] of stretches) obtain(timeline, stretch, () => new Tally()).add(point.x, point.y);
  }
}

/** What one run recorded under one name. */
class RunSeries {
  readonly stretches = new Map<number, Tally>();
  last: { frame: number; tally: Tally } | undefined;
  lastText: string | undefined;

  add([frame, time, , stored]: StoredRecord, framesPerStretch: number): void {
    const value = recordedValue(stored);
    if (typeof value === 'string') {
      this.lastText = value;
      return;
    }
    if (this.last?.frame !== frame) this.last = { frame, tally: new Tally() };
    this.last.tally.add(time, Number(value));
    if (!Number.isFinite(Number(value))) return;
    obtain(this.stretches, Math.floor(frame / framesPerStretch), () => new Tally()).add(time, Number(value));
  }
}

/** The digest keeps long texts with the same start apart. The copy lets go of the whole text, as a slice would not. */
function labelOf(text: string): string {
  return text.length <= maxLabelLength ? text : `${[...text.slice(0, maxLabelLength)].join('')}… (${digest(text)})`;
}

/** Reads a batch of records at a time. `isComplete` is false if there were more names than a report has room for. */
export function aggregate(
  runs: readonly FinishedRun[],
  folder: SweepFolder,
): { quantities: Map<string, Quantity>; isComplete: boolean } {
  const successful = runs.filter((run) => run.status === 'ok');
  const longest = max(successful, (run) => run.state?.frames) ?? 0;
  const framesPerStretch = Math.max(Math.ceil(longest / stretchCount), 1);
  const quantities = new Map<string, Quantity>();
  let isComplete = true;
  for (const run of successful) {
    const seriesByName = new Map<string, RunSeries>();
    for (const batch of folder.records(run)) {
      for (const record of batch) {
        const name = record[2];
        if (!quantities.has(name) && quantities.size < maxNames) quantities.set(name, new Quantity());
        if (quantities.has(name)) obtain(seriesByName, name, () => new RunSeries()).add(record, framesPerStretch);
        else isComplete = false;
      }
    }
    for (const [name, timeline] of seriesByName) quantities.get(name)?.addRun(run, timeline);
  }
  return { quantities, isComplete };
}

export function obtain<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}
