import { UsageError } from '../errors.js';
import { decimal, isSeed } from './numbers.js';
import { type Params, paramText, paramValue, splitAssignment } from './params.js';

/** A parameter and the values that it takes. */
export interface Axis {
  readonly name: string;
  readonly values: readonly unknown[];
}

/** More than this is a typing mistake, and would exhaust memory before it said so. */
export const maxRuns = 1_000_000;

/** Reads each `--param name=a,b,c`. An item may be a range, `1..5` or `0..1:0.25`. */
export function parseGrid(assignments: readonly string[] = []): Axis[] {
  const axes = assignments.map(splitAssignment).map(([name, text]) => ({ name, values: parseList(name, text) }));
  const twice = firstRepeat(axes.map((axis) => axis.name));
  if (twice !== undefined) {
    throw new UsageError(`--param ${twice} is given twice. Put its values in one list: --param ${twice}=1,2,3.`);
  }
  const size = gridSize(axes);
  if (size > maxRuns) throw new UsageError(`The parameters have ${size} combinations; the most is ${maxRuns}.`);
  return axes;
}

/** Reads `10` (seeds 1 to 10), a range (`5..8` or `5-8`), or a list of seeds and ranges. */
export function parseSeeds(text: string): number[] {
  const count = decimal(text);
  if (count % 1) throw new UsageError(`--seeds ${text} is no count. Give a whole number, a range or a list.`);
  if (count < 1) throw new UsageError(`--seeds ${text} asks for no runs. For that one seed, write --seed ${text}.`);
  const items = Number.isNaN(count) ? text.replace(/(\d)-(\d)/g, '$1..$2').split(',') : [`1..${text}`];
  const seeds = items.flatMap((item) => parseRange(item, '--seeds')?.map(String) ?? [item]).map(decimal);
  if (!seeds.every(isSeed)) throw new UsageError(`Each of --seeds ${text} must be a whole number of 32 bits.`);
  const twice = firstRepeat(seeds);
  if (twice !== undefined) throw new UsageError(`--seeds lists ${twice} twice, which would give the same run twice.`);
  return seeds;
}

export function gridSize(axes: readonly Axis[]): number {
  return axes.reduce((size, axis) => size * axis.values.length, 1);
}

/** Every combination, the last axis changing fastest. */
export function combinations(axes: readonly Axis[]): Params[] {
  return axes.reduce<Params[]>(
    (sofar, { name, values }) => sofar.flatMap((params) => values.map((value) => ({ ...params, [name]: value }))),
    [{}],
  );
}

/** The axes with more than one value. */
export function variedAxes(axes: readonly Axis[]): Axis[] {
  return axes.filter((axis) => axis.values.length > 1);
}

function parseList(name: string, text: string): unknown[] {
  const flag = `--param ${name}`;
  const items = splitList(text);
  if (items.length > 1 && items.includes('')) {
    throw new UsageError(`${flag} has an empty item in "${text}". Remove the stray comma, or write "" for empty text.`);
  }
  if (items.slice(1).some((item) => /^0\d\d$/.test(item))) {
    throw new UsageError(`${flag} is a list, "${text}". Commas separate values, so write numbers as 1000 and 0.5.`);
  }
  const values = items.flatMap((item): unknown[] => parseRange(item, flag) ?? [paramValue(item)]);
  const twice = firstRepeat(values.map(paramText));
  if (twice !== undefined) throw new UsageError(`${flag} lists ${twice} twice. Give each value once.`);
  return values;
}

/** Splits at the commas outside JSON strings, arrays and objects. */
function splitList(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|./gs)) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (token === ',' && depth <= 0) items.push('');
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim());
}

function parseRange(text: string, flag: string): number[] | undefined {
  const parts = /^(.+?)\.\.([^:]+)(?::(.+))?$/.exec(text.trim());
  if (!parts) return undefined;
  const [first, last, step] = [parts[1], parts[2], parts[3] ?? '1'].map(decimal);
  if (Number.isNaN(first + last + step)) return undefined;
  if (step <= 0 || last < first) {
    throw new UsageError(`${flag} has the empty range ${text}. Write FIRST..LAST:STEP, upwards, such as 0..1:0.25.`);
  }
  // The tolerance and the rounding make 0..0.3:0.1 end on 0.3, not before it or on 0.30000000000000004.
  const length = Math.floor((last - first) / step + 1e-9) + 1;
  if (!(length <= maxRuns)) throw new UsageError(`${flag} has ${length} values in ${text}; the most is ${maxRuns}.`);
  const scale = Math.max(Math.abs(first), Math.abs(last), step);
  const decimals = Math.min(Math.max(14 - Math.ceil(Math.log10(scale)), 0), 100);
  return Array.from({ length }, (_, i) => Number((first + i * step).toFixed(decimals)) || 0);
}

function firstRepeat<T>(values: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return values.find((value) => seen.size === seen.add(value).size);
}
