import { dirname, extname, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Plugin, transform } from 'esbuild';
import { isWithin, loaderOf, locateFile, readSource } from '#files';
import { compiledText, isUserModule } from '#plugins';
import { type PhysicsUse, physicsNeededFor, physicsUsedBy } from '../entry/physics-need.js';
import { dist } from '../installation.js';
import { withModuleUrls } from './module-urls.js';
import { projectRootOf } from './site-paths.js';

const scriptFile = /\.m?[jt]sx?$/;

/** The user's files, as the passes so far have found them. They decide what the next pass builds. */
export class Sources {
  /** What each uses of physics, by its path. */
  readonly files = new Map<string, readonly PhysicsUse[]>();
  /** The output's name for each file that a `new URL(..., import.meta.url)` names. */
  readonly mentioned = new Map<string, string>();

  get jobModules(): [path: string, name: string][] {
    return [...this.mentioned].filter(([path]) => scriptFile.test(path));
  }

  get dataFiles(): [path: string, name: string][] {
    return [...this.mentioned].filter(([path]) => !scriptFile.test(path));
  }

  get physics(): string[] {
    return physicsNeededFor([...this.files.values()].flat());
  }
}

/** Notes the user's files, gives their modules their URLs, and compiles them. */
export function sourcesPlugin(entry: string, sources: Sources, compile: boolean): Plugin {
  const root = projectRootOf(entry);
  const mention = (importer: string, written: string): string | undefined => {
    const path = locateFile(new URL(written, pathToFileURL(importer)).href);
    if (!path || !(scriptFile.test(path) || isWithin(path, root))) return undefined;
    const name =
      sources.mentioned.get(path) ?? `file-${sources.mentioned.size}${scriptFile.test(path) ? '.js' : extname(path)}`;
    sources.mentioned.set(path, name);
    return name;
  };
  return {
    name: 'sources',
    setup(plugin) {
      plugin.onLoad({ filter: /\.([cm]?[jt]sx?|json)$/, namespace: 'file' }, async ({ path }) => {
        if (isWithin(path, dist) || path.split(sep).includes('node_modules')) return undefined;
        const text = readSource(path);
        // The bundling itself reports what does not parse.
        const plain = await transform(text, { loader: loaderOf(path) }).catch(() => ({ code: '' }));
        sources.files.set(path, await physicsUsedBy(plain.code));
        if (!scriptFile.test(path)) return undefined;
        const ownUrl = `../${relative(dirname(entry), path).split(sep).map(encodeURIComponent).join('/')}`;
        // URLs first: they are found by how the user wrote them.
        const placed = text.includes('import.meta.url')
          ? await withModuleUrls(text, ownUrl, (written) => mention(path, written))
          : text;
        const contents = (compile && isUserModule(path) && compiledText(path, placed)) || placed;
        return contents === text ? undefined : { contents, loader: loaderOf(path) };
      });
    },
  };
}
