import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import * as sources from 'playerloop';

const require = createRequire(import.meta.url);
export const { compileModule } = require('../../dist/compiler/index.js');
const built = {
  playerloop: require('../../dist/world/public.js'),
  'playerloop/dotnet': require('../../dist/dotnet/public.js'),
  'playerloop/internal': require('../../dist/internal.js'),
};

// Imports are not live here, so the engine's variables get their values first.
new built.playerloop.World().dispose();

/**
 * A program's exports, and its engine. Compiled, it runs on the build, whose hot code is compiled too. Otherwise it runs
 * on the engine's sources, so that nothing in it has been through the compiler. `files` is one text, or texts by name
 * with the imported ones first. `loaded` has texts that are loaded in place of those that importers were compiled against.
 */
export function load(files, { compiled, compilerOptions, loaded = {} }) {
  const texts = Object.entries(typeof files === 'string' ? { 'script.ts': files } : files);
  const modules = compiled ? { ...built } : { playerloop: sources };
  const folder = mkdtempSync(join(tmpdir(), 'playerloop-compiler-'));
  const functions = [];
  try {
    for (const [name, text] of texts) writeFileSync(join(folder, name), text);
    for (const [name, written] of texts) {
      const text = loaded[name] ?? written;
      const result = compiled ? compileModule(join(folder, name), text) : { functions: [] };
      functions.push(...result.functions);
      modules[`./${name}`] = evaluate(result.output?.code ?? text, modules, compilerOptions);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const program = Object.assign({}, ...texts.map(([name]) => modules[`./${name}`]));
  return { program, engine: modules.playerloop, internal: built['playerloop/internal'], functions };
}

/** Imports become constants of the same names, so that V8's messages quote them as they are written. */
function evaluate(text, modules, compilerOptions) {
  const linked = text.replace(
    /import (\{[^}]*\}) from ('[^']+');/g,
    (_, names, specifier) => `const ${names.replaceAll(' as ', ': ')} = modules[${specifier}];`,
  );
  const { code } = transformSync(linked, {
    loader: 'ts',
    format: 'cjs',
    target: 'es2022',
    tsconfigRaw: { compilerOptions },
  });
  const module = { exports: {} };
  new Function('module', 'modules', `'use strict';${code}`)(module, modules);
  return module.exports;
}
