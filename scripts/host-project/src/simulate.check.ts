import { writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { simulate } from './simulate.js';

test('the simulation runs', async () => writeFileSync('outcome.json', await simulate()), 60_000);
