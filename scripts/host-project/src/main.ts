import { simulate } from './simulate.js';

simulate().then(console.log);
