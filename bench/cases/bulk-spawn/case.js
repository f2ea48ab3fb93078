import { defineCase } from '../../harness/define-case.js';
import { atMost, bytesAtMost } from '../../harness/targets.js';

export default defineCase({
  name: 'bulk-spawn',
  work: 'The last world is dropped, a new one is filled with the entities of `system-move`, and the system runs over them once.',
  per: 'entity',
  count: 1_000_000,
  metrics: ['time', 'bytes'],
  warmUpFrames: 1,
  minSamples: 1,
  rows: [
    'playerloop',
    'bitecs',
    { library: 'playerloop', variant: 'linked', note: 'with `world.bitecs` in use', params: { linked: true } },
  ],
  targets: [atMost(1.25, 'bitecs'), atMost(1.25, 'bitecs', { of: 'playerloop:linked' }), bytesAtMost(450)],
});
