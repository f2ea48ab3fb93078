import { hasFailed } from './run-case.js';
import { judge } from './targets.js';

/**
 * The result of a suite: for each row that all its cases have, the geometric mean of their times. It is undefined
 * unless every case ran and none failed. A suite is `{ name, work, chart, cases, targets }`.
 */
export function resultOfSuite({ name, work, chart, cases, targets }, results, { baseline } = {}) {
  const parts = cases.map((benchCase) => results.find((result) => result.name === benchCase.name));
  if (parts.some((part) => !part || hasFailed(part))) return undefined;

  const [{ per, rounds, machine, date }] = parts;
  const rows = parts[0].rows.flatMap(({ id, library, label, count, capped }) => {
    const times = parts.map((part) => part.rows.find((row) => row.id === id)?.time);
    if (times.includes(undefined)) return [];
    const time = {
      median: geometricMean(times.map(({ median }) => median)),
      rounds: times[0].rounds.map((_, round) => geometricMean(times.map((figure) => figure.rounds[round]))),
    };
    return { id, library, label, count, capped, time };
  });
  const verdicts = targets.filter((target) => baseline || !target.needsBaseline).map((target) => judge(target, rows));
  return { name, work, per, metrics: ['time'], compare: true, chart, rounds, rows, verdicts, machine, date };
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
