/*
 * Bundles an entry with the viewer's page.
 *
 * The site's root stands for the entry's folder, and the bundle lies in one folder below it. Each of the user's modules
 * gets the `import.meta.url` that it would have if it were served from there, so the files beside it are found.
 */
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type BuildFailure, build } from 'esbuild';
import { compileError, warnOfUnusableOutput } from '../entry/transpile.js';
import { dist, installationRoot } from '../installation.js';
import { restated } from './build-errors.js';
import { runtimePlugin } from './runtime-plugin.js';
import { appFolder } from './site-paths.js';
import { Sources, sourcesPlugin } from './sources-plugin.js';

/** How the page is built, and what it is told. */
export interface PageSettings {
  readonly title: string;
  readonly seed: number;
  readonly params: Readonly<Record<string, unknown>>;
  readonly scene?: string;
  readonly attach: readonly string[];
  readonly threads?: number;
  readonly compile: boolean;
}

export interface Bundle {
  /** The contents of `appFolder`, by name; empty if it failed. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The user's files that went into it. */
  readonly sources: readonly string[];
  readonly error?: string;
}

export async function bundle(entry: string, settings: PageSettings, minify: boolean): Promise<Bundle> {
  const first = await tryBundle(entry, settings, minify);
  if (first.error === undefined || !settings.compile) return first;
  // An error must quote the user's text, and not the script compiler's.
  const plain = await tryBundle(entry, { ...settings, compile: false }, minify);
  if (plain.error === undefined) warnOfUnusableOutput(first.error);
  return plain;
}

async function tryBundle(entry: string, settings: PageSettings, minify: boolean): Promise<Bundle> {
  const sources = new Sources();
  const plan = () => `${sources.jobModules} ${sources.physics}`;
  try {
    // The first pass leaves the page out, and only looks.
    for (let planned: string | undefined; ; ) {
      const files = await runEsbuild(entry, sources, planned === undefined ? undefined : settings, minify);
      if (planned === plan()) {
        for (const [path, name] of sources.dataFiles) files.set(name, readFileSync(path));
        return { files, sources: [...sources.files.keys(), ...sources.mentioned.keys()] };
      }
      planned = plan();
    }
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors?.length) throw error;
    return {
      files: new Map(),
      sources: [entry, ...sources.files.keys()],
      error: (await compileError(errors.map(restated))).message,
    };
  }
}

/** What a page needs even when the entry does not build: its styles, and the script that shows the error. */
export async function bundleShell(): Promise<Map<string, Uint8Array>> {
  const sources = [
    join(dist, 'viewer/page/reload.js'),
    join(installationRoot, 'packages/viewer/src/page/styles/page.css'),
  ];
  const { outputFiles } = await build({
    entryPoints: sources,
    entryNames: '[name]',
    outdir: dist,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [relative(dist, path), contents]));
}

async function runEsbuild(entry: string, sources: Sources, settings: PageSettings | undefined, minify: boolean) {
  const outdir = join(dirname(entry), appFolder);
  const jobs = sources.jobModules.map(([path, name]) => ({ in: path, out: name.replace(/\.js$/, '') }));
  const page = [
    { in: 'playerloop:start', out: 'main' },
    { in: join(dist, 'ecs-core/jobs/job-worker.js'), out: 'job-worker' },
  ];
  const { outputFiles } = await build({
    entryPoints: settings ? [...page, ...jobs] : [entry],
    outdir,
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    // The inspector, the profiler and error messages all show class names.
    keepNames: true,
    minify,
    sourcemap: !minify && 'linked',
    logLevel: 'silent',
    plugins: [
      runtimePlugin(settings && startScript(entry, settings, sources.physics)),
      sourcesPlugin(entry, sources, settings?.compile ?? false),
    ],
  });
  return new Map<string, Uint8Array>(outputFiles.map(({ path, contents }) => [relative(outdir, path), contents]));
}

function startScript(entry: string, { compile: _, ...settings }: PageSettings, physics: readonly string[]): string {
  const quoted = JSON.stringify;
  return `import { openPage } from ${quoted(join(dist, 'viewer/page/page.js'))};
openPage({
  ...JSON.parse(${quoted(quoted(settings))}),
  async load() {
    ${physics.map((kind) => `await (await import('playerloop/physics')).loadPhysics(${quoted(kind)});`).join(' ')}
    return import(${quoted(entry)});
  },
});`;
}
