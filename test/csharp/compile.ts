import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import * as playerloop from 'playerloop';
import * as components from 'playerloop/components';
import * as dotnet from 'playerloop/dotnet';
import * as physics from 'playerloop/physics';
import { inject } from 'vitest';
import { Emitter } from '../../packages/csharp/src/emit/index.js';
import { bind, diagnosticOf } from '../../packages/csharp/src/semantics/index.js';
import { parse } from '../../packages/csharp/src/syntax/index.js';
import { packageFiles } from '../../packages/migrate/src/package-files.js';
import { SourceFile } from '../../packages/source/src/index.js';
import { compileEverything } from '../compiler/everything.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const packages = {
  playerloop,
  'playerloop/components': components,
  'playerloop/dotnet': dotnet,
  'playerloop/physics': physics,
};

/** `sources` is one C# text, or texts by their paths. */
export function compile(sources, options = {}) {
  const entries = Object.entries(typeof sources === 'string' ? { 'Script.cs': sources } : sources);
  const trees = entries.map(([path, text]) => parse(new SourceFile(path, text), options));
  const compilation = bind(trees);
  const emitter = new Emitter(compilation, trees, options);
  const files = emitter.run();
  const findings = [
    ...trees.flatMap((tree) => tree.diagnostics),
    ...compilation.problems.map(diagnosticOf),
    ...files.flatMap((file) => file.findings),
  ];
  return {
    compilation,
    emitter,
    files,
    findings,
    errors: findings.filter(({ severity }) => severity === 'error'),
    text: files[0].text,
  };
}

/** The exports of the compiled files, on the same copy of playerloop as the test. */
export async function load({ files }) {
  const isCompiled = inject('compiled');
  if (isCompiled) packages['playerloop/internal'] = await import('playerloop/internal');
  const code = (path, text) => (isCompiled ? compileEverything(`/${path}`, text)?.code : undefined) ?? text;
  const texts = new Map(files.map(({ path, text }) => [`/${path.replace(/ts$/, 'js')}`, code(path, text)]));
  const inMemory = {
    name: 'in-memory',
    setup(builder) {
      builder.onResolve({ filter: /^\./ }, ({ path, importer }) => ({
        path: posix.join('/', posix.dirname(importer), path),
        namespace: 'output',
      }));
      builder.onLoad({ filter: /./, namespace: 'output' }, ({ path }) => ({ contents: texts.get(path), loader: 'ts' }));
    },
  };
  const contents = [...texts.keys()].map((path) => `export * from ${JSON.stringify(`.${path}`)};`).join('\n');
  const settings = {
    bundle: true,
    write: false,
    format: 'cjs',
    target: 'es2022',
    keepNames: true,
    external: Object.keys(packages),
    logLevel: 'silent',
  };
  const { outputFiles } = await build({ ...settings, stdin: { contents }, plugins: [inMemory] });
  const module = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(module, (name) => packages[name]);
  return module.exports;
}

/** What TypeScript says of compiled programs, given by name, under the settings that `migrate` writes. */
export function typeErrorsOf(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'playerloop-types-'));
  try {
    const files = Object.entries(programs).flatMap(([name, program]) =>
      program.files.map(({ path, text }) => ({ path: `${name}/${path}`, text })),
    );
    for (const { path, text } of [...files, ...packageFiles('programs')]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(root, join(folder, 'node_modules/playerloop'), 'junction');
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    const { stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
      cwd: folder,
      encoding: 'utf8',
    });
    const lineOf = (path, line) =>
      files
        .find((file) => file.path === path)
        ?.text.split('\n')
        [line - 1].trim();
    const errors = `${stdout}${stderr}`.split('\n').filter((line) => /^\S/.test(line));
    return errors.map((error) =>
      error.replace(/^(.*?)\((\d+),\d+\)/, (_, path, line) => `${path}: ${lineOf(path, Number(line))}`),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
