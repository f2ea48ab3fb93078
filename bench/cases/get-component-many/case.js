import { defineCase } from '../../harness/define-case.js';
import { SCRIPTED_ENGINES } from '../../harness/libraries.js';
import { fasterThan } from '../../harness/targets.js';

export default defineCase({
  name: 'get-component-many',
  work: 'Each object has eight scripts. All eight are looked up by class on every object, and so is a ninth class that none has.',
  per: 'look-up',
  operations: (count) => 9 * count,
  count: 10_000,
  folder: 'get-component',
  params: { kind: 'many' },
  rows: ['playerloop', ...SCRIPTED_ENGINES],
  targets: [fasterThan(3, SCRIPTED_ENGINES)],
});
