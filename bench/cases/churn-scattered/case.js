import { defineCase } from '../../harness/define-case.js';
import { atMost } from '../../harness/targets.js';
import { TURNOVER } from '../churn/turnover.js';

const params = { scattered: true };

export default defineCase({
  name: 'churn-scattered',
  work: 'The work of `churn`, with the tenth that is destroyed picked at random, as the victims of a game are.',
  ...TURNOVER,
  // By then nine objects in ten have been replaced.
  warmUpFrames: 22,
  folder: 'churn',
  params,
  rows: ['playerloop', 'bitecs', { library: 'bitecs', variant: 'pooled', params: { ...params, pooled: true } }],
  targets: [atMost(0.75, 'bitecs')],
});
