import { defineSuite } from './define-suite.js';
import { WORKLOADS } from './workloads.js';

export default defineSuite({
  name: 'realistic',
  chart: 'Nine untuned simulations, geometric mean',
  workloads: WORKLOADS,
});
