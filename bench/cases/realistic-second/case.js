import { defineSuite } from '../realistic/define-suite.js';
import { WORKLOADS } from './workloads.js';

export default defineSuite({ name: 'realistic-second', workloads: WORKLOADS });
