import { defineCase } from '../../harness/define-case.js';
import { SCRIPTED_ENGINES } from '../../harness/libraries.js';
import { atMost } from '../../harness/targets.js';
import { TURNOVER } from './turnover.js';

export default defineCase({
  name: 'churn',
  work: 'In each frame the oldest tenth of the objects of `script-move` is destroyed, as many are made, and all move.',
  chart: 'A tenth of the objects is replaced each frame',
  ...TURNOVER,
  rows: [
    'playerloop',
    { library: 'playerloop', variant: 'linked', note: 'with bitecs', params: { linked: true } },
    'bitecs',
    { library: 'bitecs', variant: 'pooled', params: { pooled: true } },
    { library: 'koota', cap: 20_000 },
    // These search a list for each object that they remove, so their cost per object grows with the count.
    ...['three', ...SCRIPTED_ENGINES].map((library) => ({ library, cap: 5000 })),
  ],
  targets: [atMost(0.75, 'bitecs')],
});
