/**
 * The plugin for Vite and vitest. It compiles a project's own modules, and makes its jobs work.
 *
 * @packageDocumentation
 */
import { pathToFileURL } from 'node:url';
import type { Alias, Plugin, ResolvedConfig, UserConfig } from 'vite';
import { compileCached } from './compile.js';
import { installationRoot, internalEntryPoint, isUserModule } from './installation.js';
import { isolationHeaders } from './isolation.js';
import { jobHostExpression, withJobUrls } from './job-modules.js';
import { type HookOptions, hooksUrl } from './node/hook-options.js';
import type { PluginOptions } from './options.js';

export type { PluginOptions };

/** The options of the Vite plugin. */
export interface ViteOptions extends PluginOptions {
  /**
   * Whether the dev and preview servers isolate the page, which threads need. An isolated page loads from other origins
   * only what they allow. The default is true.
   */
  readonly isolate?: boolean;
}

/** The plugin's type, kept minimal so that it fits every version of Vite. */
export interface VitePlugin {
  /** Vite's name for it in messages. */
  readonly name: string;
}

const jobHooksModule = 'virtual:playerloop/job-hooks';
const notCode = /[?&](raw|url|inline|worker|sharedworker)\b/;

/** Use it as `plugins: [playerloop()]`. */
export default function playerloop({ compile = true, isolate = true }: ViteOptions = {}): VitePlugin {
  const plugin: Plugin = {
    ...modulesPlugin(compile),
    config: ({ server, preview }): UserConfig => ({
      // Pre-bundling would separate the engine from its job-worker.js, and would find playerloop/internal too late.
      optimizeDeps: { exclude: ['playerloop'] },
      ...(isolate && {
        server: { headers: { ...isolationHeaders, ...server?.headers } },
        preview: { headers: { ...isolationHeaders, ...(preview?.headers ?? server?.headers) } },
      }),
      worker: { plugins: () => [modulesPlugin(compile)] },
    }),
  };
  return plugin;
}

function modulesPlugin(compile: boolean): Plugin {
  let config: ResolvedConfig;
  const kernelChunks = new Set<string>();
  return {
    name: 'playerloop',
    // The compiler reads types, so it goes before they are stripped.
    enforce: 'pre',
    configResolved(resolved) {
      config = resolved;
    },
    async resolveId(id, importer, options) {
      if (id === jobHooksModule) return `\0${id}`;
      if (id !== internalEntryPoint) return undefined;
      // The compiler may add this import to a module of a package that does not depend on playerloop.
      const from = (module?: string) => this.resolve(id, module, { ...options, skipSelf: true });
      return (await from(importer)) ?? from(`${installationRoot}/package.json`);
    },
    load(id) {
      if (id !== `\0${jobHooksModule}`) return undefined;
      const url = hooksUrl({ compile, aliases: config.resolve.alias.map(plainAlias) });
      return `${jobHostExpression}.hooks = ${JSON.stringify(url)};`;
    },
    // Vite's own answer starts at the site's base, which means nothing in a build for Node.
    resolveFileUrl: ({ referenceId, relativePath }) =>
      kernelChunks.has(referenceId) ? `new URL(${JSON.stringify(relativePath)}, import.meta.url).href` : undefined,
    async transform(written, id, options) {
      const path = id.replace(/\?.*/, '');
      if (id.startsWith('\0') || notCode.test(id) || !isUserModule(path)) return undefined;
      let source = written;
      if (config.command === 'build') {
        source = await withJobUrls(path, written, (module) => {
          const chunk = this.emitFile({ type: 'chunk', id: module, preserveSignature: 'strict' });
          kernelChunks.add(chunk);
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      } else if (runsInNode(config, options?.ssr) && written.includes('import.meta')) {
        const absolute = await withJobUrls(path, written, (module) => {
          this.addWatchFile(module);
          return JSON.stringify(pathToFileURL(module).href);
        });
        // With a stand-in for the DOM, Vite would turn a relative URL into that of a server that does not exist.
        source = `${options?.ssr ? written : absolute}\nimport '${jobHooksModule}';\n`;
      }
      const output = compile ? compileCached(path, source) : undefined;
      if (output) return output;
      return source === written ? undefined : { code: source, map: null };
    },
  };
}

/** Node's workers are beyond Vite's reach, so there Node itself loads kernels, through playerloop/register. */
function runsInNode(config: ResolvedConfig, ssr: boolean | undefined): boolean {
  const { test } = config as { test?: { browser?: { enabled?: boolean } } };
  return ssr || (config.plugins.some(({ name }) => name.startsWith('vitest')) && !test?.browser?.enabled);
}

function plainAlias({ find, replacement }: Alias): HookOptions['aliases'][number] {
  if (typeof find !== 'string') return [find.source, find.flags, replacement];
  return [`^${find.replace(/\W/g, '\\$&')}(?=/|$)`, '', replacement.replaceAll('$', '$$$$')];
}
