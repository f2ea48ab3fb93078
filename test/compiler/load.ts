import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { transformSync } from 'esbuild';
import * as sources from 'playerloop';

const require = createRequire(import.meta.url);
export const { compileModule } = require('../../dist/compiler/index.js');
const built = {
  playerloop: require('../../dist/facade/public.js'),
  'playerloop/internal': require('../../dist/internal.js'),
};

/**
 * A program's exports, and its engine. Compiled, it runs on the build, whose hot code is compiled too. Otherwise it runs
 * on the engine's sources, so that nothing in it has been through the compiler.
 */
export function load(source, { compiled, name = 'script.ts' }) {
  const result = compiled ? compileModule(resolve(name), source) : {};
  const modules = compiled ? built : { playerloop: sources };
  const { code } = transformSync(result.output?.code ?? source, { loader: 'ts', format: 'cjs', target: 'esnext' });
  const module = { exports: {} };
  // Named imports become plain names, so that V8's messages quote them as they are written.
  const named = code.replace(/\(0, import_playerloop\.(\w+)\)|import_playerloop\.(\w+)/g, '$1$2');
  const imports = Object.keys(sources).filter((each) => new RegExp(`import_playerloop\\.${each}\\b`).test(code));
  const run = new Function('module', 'require', ...imports, `'use strict';{${named}}`);
  run(module, (specifier) => modules[specifier], ...imports.map((each) => modules.playerloop[each]));
  return {
    program: module.exports,
    engine: modules.playerloop,
    internal: built['playerloop/internal'],
    functions: result.functions ?? [],
  };
}
