import { LIBRARIES } from './libraries.js';

/**
 * Describes a case: one piece of work, and a row for each way of doing it.
 *
 * @param {object} description
 * @param {string} description.name Also the folder in `cases/` that holds its cells.
 * @param {string} description.work What is measured, for the tables.
 * @param {string} [description.per] What a figure is for one of.
 * @param {(count: number) => number} [description.operations] How many of those a frame holds.
 * @param {number} [description.count] The number of objects.
 * @param {boolean} [description.fixedCount] Whether `--count` leaves the case alone.
 * @param {('time' | 'bytes' | 'allocated')[]} [description.metrics] `bytes` are kept; `allocated` needs `time`.
 * @param {(count: number) => number} [description.sameFrames] For work that changes as it runs: every row warms up
 *   for this many frames and is timed over as many again, as far as time allows. The frames must be synchronous.
 * @param {number} [description.warmUpFrames] The fewest frames before anything is measured.
 * @param {number} [description.minSamples] The fewest samples that benny takes.
 * @param {boolean} [description.compare] Whether the table compares each row with the first.
 * @param {string} [description.chart] Its panel's title, if it belongs in the chart.
 * @param {(string | Row)[]} description.rows A string is short for `{ library }`.
 * @param {object[]} [description.targets] See `targets.js`.
 */
export function defineCase({ rows, ...description }) {
  const benchCase = {
    per: 'object and frame',
    operations: (count) => count,
    count: 100_000,
    metrics: ['time'],
    warmUpFrames: 5,
    minSamples: 5,
    compare: true,
    targets: [],
    ...description,
  };
  return {
    ...benchCase,
    rows: rows.map((row) => defineRow(benchCase, typeof row === 'string' ? { library: row } : row)),
  };
}

/**
 * @typedef {object} Row
 * @property {string} library A key of `LIBRARIES`.
 * @property {string} [variant] Tells apart the rows of one library; the row's id is then `library:variant`.
 * @property {string} [note] Follows the library's name in tables, in place of the variant.
 * @property {string} [folder] Where `<library>.js` is, if not in the case's own folder. A case may set it for all rows.
 * @property {object} [params] Given to the cell beside `count`. A case may set them for all rows.
 * @property {boolean} [compiled] Whether it runs under `playerloop/register`, as playerloop's rows do by default.
 * @property {boolean} [ofBaseline] Whether it runs only with `--baseline`, whose folder its cell gets as `checkout`.
 * @property {number} [scale] Multiplies the case's count.
 * @property {number} [cap] The most objects that this library is given, because it is too slow for more.
 * @property {(count: number) => number} [operations] In place of the case's.
 * @property {number} [warmUpFrames] In place of the case's.
 */
function defineRow(benchCase, row) {
  const { library, variant, note = variant } = row;
  if (!Object.hasOwn(LIBRARIES, library)) {
    throw new Error(`Case ${benchCase.name} has a row for "${library}". Add that library to harness/libraries.js.`);
  }
  const { name, folder = name, params, operations, warmUpFrames } = benchCase;
  return {
    id: variant ? `${library}:${variant}` : library,
    label: note ? `${LIBRARIES[library]} (${note})` : LIBRARIES[library],
    folder,
    params,
    operations,
    warmUpFrames,
    compiled: library === 'playerloop',
    scale: 1,
    cap: Number.POSITIVE_INFINITY,
    ...row,
  };
}

/** How many objects a row gets, given `--count` or none. */
export function sizeOf(benchCase, row, requestedCount) {
  const base = benchCase.fixedCount ? benchCase.count : (requestedCount ?? benchCase.count);
  const wanted = Math.round(base * row.scale);
  return { count: Math.min(wanted, row.cap), capped: row.cap < wanted };
}

export function cellUrl(row) {
  return new URL(`../cases/${row.folder}/${row.library}.js`, import.meta.url);
}
