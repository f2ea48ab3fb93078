import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** A module with every function put through the compiler, whether or not it has anything to gain. */
export function compileEverything(path, source) {
  const { output, functions } = require('../../dist/compiler/index.js').compileModule(path, source, {
    everything: true,
  });
  const failed = functions.find(({ leftBecause }) => /gave up|last known use/.test(leftBecause));
  if (failed) throw new Error(`${path}, ${failed.name}: ${failed.leftBecause}`);
  return output;
}
