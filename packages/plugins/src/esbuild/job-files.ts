/*
 * esbuild cannot take on entry points in the middle of a build. So each kernel, and the script of the workers, is a
 * bundle of its own, which the outer build gets as an asset: it names, writes, serves and watches that like an image.
 */
import { join, parse, resolve } from 'node:path';
import type { BuildFailure, BuildOptions, OnLoadResult, Plugin, PluginBuild } from 'esbuild';
import { installationRoot } from '../installation.js';
import { jobHostExpression, withJobUrls } from '../job-modules.js';

const prefix = 'playerloop-job:';
const workerScript = join(installationRoot, 'dist/ecs-core/jobs/job-worker.js');

/** Returns the function that points a module at the bundles of the kernels that it names. */
export function bundleJobFiles(build: PluginBuild, inner: Plugin): (path: string, text: string) => Promise<string> {
  const { platform, format = platform === 'neutral' ? 'esm' : undefined } = build.initialOptions;
  // The asset takes its name and ending from the path, and the whole path tells it from others.
  build.onResolve({ filter: /^playerloop-job:/ }, ({ path }) => {
    const source = path.slice(prefix.length);
    const { dir, name } = parse(source);
    const ending = platform === 'node' ? 'mjs' : 'js';
    return { path: join(dir, `${name}.${ending}`), namespace: 'playerloop-job', pluginData: source };
  });
  build.onLoad({ filter: /^/, namespace: 'playerloop-job' }, ({ pluginData: source }) => {
    if (format === 'esm') return bundleAlone(build, inner, source);
    return {
      errors: [{ text: `Jobs find ${source} by import.meta.url, which only ES modules have. Set format: 'esm'.` }],
    };
  });

  return async (path, text) => {
    const imports: string[] = [];
    const importOf = (module: string) => {
      const name = `$jobFile${imports.length}`;
      imports.push(`import ${name} from ${JSON.stringify(prefix + module)};`);
      return name;
    };
    const code = await withJobUrls(path, text, (module) => `$jobUrl(${importOf(module)})`);
    if (imports.length === 0) return text;
    const worker = importOf(workerScript);
    return `${code}
${imports.join('\n')}
function $jobUrl(file) {
  ${jobHostExpression}.worker = new URL(${worker}, import.meta.url).href;
  return new URL(file, import.meta.url);
}
`;
  };
}

async function bundleAlone(build: PluginBuild, inner: Plugin, source: string): Promise<OnLoadResult> {
  const { plugins = [], sourcemap, absWorkingDir = process.cwd(), outdir, outfile, ...shared } = build.initialOptions;
  const options = {
    ...shared,
    absWorkingDir,
    entryPoints: [source],
    stdin: undefined,
    outfile: join(outdir ?? parse(outfile ?? '').dir, 'job.js'),
    splitting: false,
    write: false,
    metafile: true,
    sourcemap: sourcemap ? 'inline' : false,
    logLevel: 'silent',
    plugins: plugins.map((plugin) => (plugin.name === inner.name ? inner : forModulesAlone(plugin))),
  } satisfies BuildOptions;
  try {
    const { outputFiles = [], metafile, warnings } = await build.esbuild.build(options);
    const watchFiles = Object.keys(metafile.inputs).map((input) => resolve(absWorkingDir, input));
    const script = outputFiles.find(({ path }) => path.endsWith('job.js'));
    return { contents: script?.contents, loader: 'file', warnings, watchFiles };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const places = errors.flatMap(({ location }) => (location ? [resolve(absWorkingDir, location.file)] : []));
    return { errors, watchFiles: [source, ...places] };
  }
}

/** What a plugin does at the start and the end of a build, such as writing a page, is for the outer build alone. */
function forModulesAlone({ name, setup }: Plugin): Plugin {
  return { name, setup: (build) => setup({ ...build, onStart() {}, onEnd() {} }) };
}
