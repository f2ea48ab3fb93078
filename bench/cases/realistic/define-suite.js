import { defineCase } from '../../harness/define-case.js';
import { windowFrames } from '../../harness/frame-window.js';
import { allocatesAtMost, atMost, fasterThan, withBaseline } from '../../harness/targets.js';

function caseOf(suiteName, { name, work, keeps = 0, hasCSharp = true }) {
  const workload = `${suiteName}/${name}`;
  const row = (variant, note, form, settings) => ({
    library: 'playerloop',
    variant,
    note,
    params: { workload, form },
    ...settings,
  });
  return defineCase({
    name,
    work,
    folder: 'realistic',
    metrics: ['time', 'allocated'],
    sameFrames: windowFrames,
    rows: [
      row(undefined, undefined, 'typescript'),
      ...(hasCSharp ? [row('migrated', 'migrated C#', 'csharp')] : []),
      row('uncompiled', 'uncompiled', 'plain', { compiled: false }),
      row('baseline', 'baseline', 'plain', { compiled: false, ofBaseline: true }),
      { library: 'bare', params: { workload } },
    ],
    targets: [
      atMost(8, 'bare'),
      // One byte allows for what a frame allocates once, whatever the number of objects.
      allocatesAtMost(keeps + 1),
      ...(hasCSharp ? [atMost(1.25, 'playerloop', { of: 'playerloop:migrated' })] : []),
      withBaseline(atMost(1, 'playerloop:baseline', { of: 'playerloop:uncompiled' })),
    ],
  });
}

/** A set of workloads, whose folders are in `cases/<name>`. */
export const defineSuite = ({ name, chart, workloads }) => ({
  name,
  work: `The geometric mean of ${workloads.map(({ name }) => `\`${name}\``).join(', ')}: scripts written as for Unity, with no thought of speed.`,
  chart,
  runsInBrowser: true,
  cases: workloads.map((workload) => caseOf(name, workload)),
  targets: [atMost(3, 'bare'), withBaseline(fasterThan(4, 'playerloop:baseline'))],
});
