/**
 * The plugin for esbuild. It compiles a project's own modules, and adds to a bundle the files that its jobs need.
 *
 * @packageDocumentation
 */
import { extname } from 'node:path';
import type { Plugin, PluginBuild } from 'esbuild';
import { loaderOf, moduleFile, readSource } from '#files';
import { compiledText } from './compile.js';
import { bundleJobFiles } from './esbuild/job-files.js';
import { installationRoot, internalEntryPoint, isUserModule } from './installation.js';
import type { PluginOptions } from './options.js';

export type { PluginOptions };

/** The plugin's type, kept minimal so that it fits every version of esbuild. */
export interface EsbuildPlugin {
  /** esbuild's name for it in messages. */
  name: string;
  /** esbuild calls it. */
  setup(build: object): void;
}

/** Use it as `plugins: [playerloop()]`. */
export default function playerloop({ compile = true }: PluginOptions = {}): EsbuildPlugin {
  const forKernels: Plugin = { name: 'playerloop', setup: (build) => compileModules(build, compile) };
  return {
    name: 'playerloop',
    setup: (build: PluginBuild) =>
      compileModules(build, compile, build.initialOptions.bundle ? bundleJobFiles(build, forKernels) : undefined),
  };
}

function compileModules(
  build: PluginBuild,
  compile: boolean,
  rewrite = async (_path: string, text: string) => text,
): void {
  build.onLoad({ filter: moduleFile, namespace: 'file' }, async ({ path, with: attributes }) => {
    const loader = build.initialOptions.loader?.[extname(path)] ?? loaderOf(path);
    if (!isUserModule(path) || !/^[jt]sx?$/.test(loader) || attributes?.type) return undefined;
    const written = readSource(path);
    const source = await rewrite(path, written);
    const contents = (compile && compiledText(path, source)) || source;
    return contents === written ? undefined : { contents, loader };
  });
  // The compiler may add this import to a module of a package that does not depend on playerloop.
  build.onResolve({ filter: /^playerloop\/internal$/ }, async ({ resolveDir, kind }) => {
    const { errors } = await build.resolve('playerloop', { resolveDir, kind });
    if (errors.length === 0 || resolveDir === installationRoot) return undefined;
    return build.resolve(internalEntryPoint, { resolveDir: installationRoot, kind });
  });
}
