import { defineCase } from '../../harness/define-case.js';
import { atMost } from '../../harness/targets.js';

export default defineCase({
  name: 'after-churn',
  work: 'The frames of `script-move`, after thirty frames of `churn-scattered` have shuffled the objects.',
  folder: 'churn',
  params: { scattered: true, stopsAfter: 30 },
  rows: [
    'playerloop',
    { library: 'playerloop', variant: 'fresh', note: 'before any churn', folder: 'script-move' },
    'bitecs',
  ],
  targets: [atMost(0.75, 'bitecs')],
});
