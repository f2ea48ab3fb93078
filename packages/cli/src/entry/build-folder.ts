import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { displayPath } from '../files/paths.js';
import { writeWhole } from '../files/write.js';
import { installationRoot } from '../installation.js';
import type { PhysicsUse } from './physics-need.js';
import type { Transpiled } from './transpile.js';

/** What a module was made from. */
export interface Origin {
  /** Of its source's text. */
  readonly digest: string;
  /** The paths of the files that it imports, compiled or not. */
  readonly imports: readonly string[];
}

export interface BuiltModule extends Transpiled {
  readonly origin: Origin;
  readonly physics: readonly PhysicsUse[];
}

const compileMark = 'compile-scripts';

/**
 * A temporary folder with one compiled module for each of the user's source files. A module's name follows from
 * its source's path alone, so the processes and threads of one command share the folder without talking.
 */
export class BuildFolder {
  constructor(readonly path: string) {}

  /** A new one, which goes when this process exits. */
  static create(compileScripts: boolean): BuildFolder {
    const path = realpathSync(mkdtempSync(join(tmpdir(), 'playerloop-')));
    process.once('exit', () => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
    if (compileScripts) writeFileSync(join(path, compileMark), '');
    return new BuildFolder(path);
  }

  /** Whether modules go through the script compiler on their way here. */
  get compilesScripts(): boolean {
    return existsSync(join(this.path, compileMark));
  }

  /** How many modules the script compiler has changed. */
  get compiledModules(): number {
    return readdirSync(this.path).filter((name) => name.endsWith('.compiled')).length;
  }

  urlOf(source: string): string {
    return pathToFileURL(this.#pathOf(source)).href;
  }

  /** Whether the source and all that it imports are compiled. */
  has(source: string): boolean {
    return existsSync(`${this.#pathOf(source)}.ready`);
  }

  originOf(source: string): Origin {
    return JSON.parse(readFileSync(`${this.#pathOf(source)}.origin`, 'utf8'));
  }

  /** Adds modules, by source path, that import nothing but each other and what is here. */
  add(modules: ReadonlyMap<string, BuiltModule>): void {
    for (const [source, { code, map, isCompiled, origin }] of modules) {
      const path = this.#pathOf(source);
      if (isCompiled) writeFileSync(`${path}.compiled`, '');
      writeWhole(`${path}.origin`, JSON.stringify(origin));
      const payload = JSON.parse(map) as { sources: string[] };
      const sources = payload.sources.map((name) => new URL(name, pathToFileURL(source)).href);
      writeWhole(`${path}.map`, JSON.stringify({ ...payload, sources }));
      writeWhole(path, `${code}//# sourceMappingURL=${basename(path)}.map\n`);
    }
    for (const [source, { physics }] of modules) writeWhole(`${this.#pathOf(source)}.ready`, JSON.stringify(physics));
  }

  /** What the modules use of physics. */
  physicsUses(): PhysicsUse[] {
    const names = readdirSync(this.path).filter((name) => name.endsWith('.ready'));
    return names.flatMap((name) => JSON.parse(readFileSync(join(this.path, name), 'utf8')));
  }

  /** Rewrites places in compiled modules as places in their sources. Node does not in link errors, or in workers. */
  restoreSources(text: string): string {
    return text.replace(compiledPlace, (place, name: string, line?: string, column?: string) => {
      const mapPath = join(this.path, `${name}.map`);
      if (!existsSync(mapPath)) return place;
      const map = new SourceMap(JSON.parse(readFileSync(mapPath, 'utf8')));
      const found: Partial<SourceMapping> = line ? map.findEntry(Number(line) - 1, Number(column ?? 1) - 1) : {};
      const url = found.originalSource ?? map.payload.sources[0];
      if (!url) return place;
      const source = url.startsWith('file:') ? fileURLToPath(url) : url;
      if (found.originalLine === undefined) return displayPath(source);
      return `${source}:${found.originalLine + 1}${column ? `:${(found.originalColumn ?? 0) + 1}` : ''}`;
    });
  }

  #pathOf(source: string): string {
    return join(this.path, `${createHash('sha256').update(source).digest('hex').slice(0, 16)}.mjs`);
  }
}

const compiledPlace = /file:\/\/\S*?\/playerloop-\w+\/([0-9a-f]{16}\.mjs)(?::(\d+)(?::(\d+))?)?/g;

/** Whether a file is compiled before it runs. Node itself loads packages, the runtime and CommonJS. */
export function needsCompiling(path: string): boolean {
  if (/\.(m?ts|[jt]sx|json)$/.test(path)) return true;
  const installed = path.includes(`${sep}node_modules${sep}`) && !path.startsWith(installationRoot + sep);
  const runtime = ['dist', 'node_modules'].some((folder) => path.startsWith(join(installationRoot, folder) + sep));
  return /\.m?js$/.test(path) && !installed && !runtime;
}
