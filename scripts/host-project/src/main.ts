import { simulate } from './simulate.js';

console.log(await simulate());
