import { defineCase } from '../../harness/define-case.js';
import { SCRIPTED_ENGINES } from '../../harness/libraries.js';
import { fasterThan } from '../../harness/targets.js';

export default defineCase({
  name: 'get-component-cold',
  work: 'The work of `get-component` on objects that nobody has asked before, so that no answer is cached. They are made anew before each frame, off the clock.',
  per: 'pair of look-ups',
  count: 2000,
  // The objects of earlier frames stay, and must fit in the heap.
  fixedCount: true,
  sameFrames: () => 30,
  folder: 'get-component',
  params: { kind: 'cold' },
  rows: ['playerloop', ...SCRIPTED_ENGINES],
  targets: [fasterThan(1, SCRIPTED_ENGINES)],
});
