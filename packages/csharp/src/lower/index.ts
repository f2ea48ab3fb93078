export { shortestDecimalOf } from './float-constants.js';
export { type LowerOptions, lower } from './lower.js';
