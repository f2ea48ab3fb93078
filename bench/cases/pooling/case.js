import { defineCase } from '../../harness/define-case.js';
import { atMost } from '../../harness/targets.js';
import { TURNOVER } from '../churn/turnover.js';

export default defineCase({
  name: 'pooling',
  work: 'In each frame a tenth of the active objects is deactivated, as many are reactivated, and the active ones move. bitecs does the same with a tag, or else the work of `churn`.',
  ...TURNOVER,
  rows: [
    'playerloop',
    { library: 'bitecs', note: 'add and remove', folder: 'churn' },
    { library: 'bitecs', variant: 'pooled' },
  ],
  targets: [atMost(0.25, 'bitecs'), atMost(1, 'bitecs:pooled')],
});
