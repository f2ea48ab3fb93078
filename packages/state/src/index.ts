export { dumpOf } from './dump.js';
export * from './inspection.js';
export * from './public.js';
export { stateHashOf } from './state-hash.js';
