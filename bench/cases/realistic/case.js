import { defineCase } from '../../harness/define-case.js';
import { windowFrames } from '../../harness/frame-window.js';
import { allocatesAtMost, atMost, fasterThan, withBaseline } from '../../harness/targets.js';
import { WORKLOADS } from './workloads.js';

function caseOf({ name, work, keeps = 0, hasCSharp = true }) {
  const row = (variant, note, form, settings) => ({
    library: 'playerloop',
    variant,
    note,
    params: { workload: name, form },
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
      { library: 'bare', params: { workload: name } },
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

export default {
  name: 'realistic',
  work: `The geometric mean of ${WORKLOADS.map(({ name }) => `\`${name}\``).join(', ')}: scripts written as for Unity, with no thought of speed.`,
  chart: 'Nine untuned simulations, geometric mean',
  cases: WORKLOADS.map(caseOf),
  targets: [atMost(3, 'bare'), withBaseline(fasterThan(4, 'playerloop:baseline'))],
};
