import { formatFigure } from './format.js';

// A target compares the row `of` with the best of the rows `against`, or with a plain number when there are none.

/** The row is at least `factor` times as fast as the fastest of `against`. */
export function fasterThan(factor, against, { of = 'playerloop' } = {}) {
  return { of, against: [against].flat(), metric: 'time', relation: 'at least', limit: factor };
}

/** The row costs at most `factor` times what `against` does. */
export function atMost(factor, against, { of = 'playerloop', metric = 'time' } = {}) {
  return { of, against: [against], metric, relation: 'at most', limit: factor };
}

/** The row costs less than `against`: a tie misses. */
export function lessThan(against, { of = 'playerloop', metric = 'time' } = {}) {
  return { of, against: [against], metric, relation: 'under', limit: 1 };
}

export function bytesAtMost(limit, { of = 'playerloop' } = {}) {
  return { of, against: [], metric: 'bytes', relation: 'at most', limit };
}

export function allocatesAtMost(limit, { of = 'playerloop' } = {}) {
  return { of, against: [], metric: 'allocated', relation: 'at most', limit };
}

/** The target counts only in a run with `--baseline`. */
export const withBaseline = (target) => ({ ...target, needsBaseline: true });

const HOLDS = {
  'at least': (figure, limit) => figure >= limit,
  'at most': (figure, limit) => figure <= limit,
  under: (figure, limit) => figure < limit,
};

/** Gives `{ status: 'met' | 'missed' | 'not judged', text }` for a target and the measured rows of one case. */
export function judge({ of, against, metric, relation, limit }, rows) {
  const rowOf = (id) => rows.find((row) => row.id === id);
  const absent = [of, ...against].filter((id) => !rowOf(id)?.[metric]);
  if (absent.length > 0) return { status: 'not judged', text: `a target needs figures for ${absent.join(', ')}` };

  const cost = (row) => row[metric].median;
  const subject = rowOf(of);
  const [rival] = against.map(rowOf).sort((a, b) => cost(a) - cost(b));
  const verdict = (figure, unit, claim) => ({
    status: HOLDS[relation](figure, limit) ? 'met' : 'missed',
    text: `${subject.label} ${claim(formatFigure(figure) + unit)} (target: ${relation} ${limit}${unit})`,
  });

  const verb = metric === 'allocated' ? 'allocates' : 'takes';
  if (!rival) return verdict(cost(subject), ' bytes', (bytes) => `${verb} ${bytes}`);
  if (relation === 'at least') {
    return verdict(cost(rival) / cost(subject), 'x', (ratio) => `is ${ratio} as fast as ${rival.label}`);
  }
  const resource = metric === 'time' ? 'time' : 'memory';
  return verdict(cost(subject) / cost(rival), 'x', (ratio) => `takes ${ratio} the ${resource} of ${rival.label}`);
}
