/**
 * Each source file becomes one module, with its imports pointed at the other compiled modules. A bundle would be
 * simpler, but it renames classes, turns top-level constants into variables that V8 cannot fold, has one
 * `import.meta` for all files, and would give a job's module and the entry a copy each of what they share.
 */
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { init, parse } from 'es-module-lexer';
import { CommandError } from '../errors.js';
import { digest } from '../files/digest.js';
import { displayPath } from '../files/paths.js';
import { type BuildFolder, type BuiltModule, needsCompiling } from './build-folder.js';
import { physicsUsedBy } from './physics-need.js';
import { type Resolve, withResolver } from './resolve.js';
import { compileError, transpile } from './transpile.js';

/** As long as `import`, so that swapping it in leaves the source map's columns true. */
const dynamicImport = '$mport';
const moduleUrl = /new URL\("([^"]+\.m?[jt]s)", import\.meta\.url\)/g;

/** Compiles a source file and what it imports into the folder. Resolves to the paths of the files that it read. */
export async function compile(source: string, folder: BuildFolder): Promise<string[]> {
  await init();
  return withResolver(async (resolve) => {
    const sources = new Set<string>();
    const roots = new Set([source]);
    for (const root of roots) {
      const graph = new ModuleGraph(folder, resolve);
      try {
        await graph.compile(root);
      } catch (error) {
        // A module that is only mentioned may never be loaded. If it is, its error comes then.
        if (root === source || !(error instanceof CommandError)) throw error;
      }
      for (const path of graph.sources) sources.add(path);
      for (const path of graph.mentioned) roots.add(path);
    }
    return [...sources];
  });
}

class ModuleGraph {
  readonly sources = new Set<string>();
  /** Modules that may be loaded later: by `import()`, or as a job. */
  readonly mentioned = new Set<string>();
  readonly #modules = new Map<string, BuiltModule>();

  constructor(
    readonly folder: BuildFolder,
    readonly resolve: Resolve,
  ) {}

  async compile(root: string): Promise<void> {
    // Level by level, and the first failure in import order, so that the error does not depend on timing.
    for (let level = [root]; level.length > 0; ) {
      const fresh = [...new Set(level)].filter((path) => !this.sources.has(path) && !this.folder.has(path));
      for (const path of fresh) this.sources.add(path);
      const outcomes = await Promise.allSettled(fresh.map((path) => this.#compileModule(path)));
      level = outcomes.flatMap((outcome) => {
        if (outcome.status === 'rejected') throw outcome.reason;
        return outcome.value;
      });
    }
    this.folder.add(this.#modules);
  }

  /** Resolves to the source files that the module imports. */
  async #compileModule(path: string): Promise<string[]> {
    const module = await transpile(path, prologue(path, this.folder), this.folder.compilesScripts);
    const origin = { digest: digest(readFileSync(path, 'utf8')), imports: [] as string[] };
    if (module.isCommonJs) {
      this.#modules.set(path, { ...module, origin, code: reexport(path), physics: [] });
      return [];
    }
    const imported: string[] = [];
    let code = '';
    let copied = 0;
    const replace = (start: number, end: number, text: string) => {
      code += module.code.slice(copied, start) + text;
      copied = end;
    };
    const prologueEnd = module.code.indexOf('\n', module.code.indexOf(dynamicImport));
    for (const found of parse(module.code)[0]) {
      if (found.type === 'import-meta' || found.importStart < prologueEnd) continue;
      if (found.type === 'dynamic') {
        replace(found.importStart, found.dynamicStart, dynamicImport);
        if (found.specifier !== undefined && !found.glob) await this.#mention(found.specifier, path);
        continue;
      }
      const target = await this.resolve(found.specifier, path);
      if ('problem' in target) throw await importError(path, found.specifier, target.problem);
      const source = sourceAt(target.url);
      if (source) imported.push(source);
      if (target.url.startsWith('file:')) origin.imports.push(fileURLToPath(target.url));
      // Compiled JSON is JavaScript, so its `with { type: 'json' }` goes.
      replace(
        found.start - 1,
        source ? found.importEnd : found.end + 1,
        JSON.stringify(source ? this.folder.urlOf(source) : target.url),
      );
    }
    for (const [, url] of module.written.matchAll(moduleUrl))
      await this.#mention(new URL(url, pathToFileURL(path)).href, path);
    const physics = await physicsUsedBy(module.written);
    this.#modules.set(path, { ...module, origin, physics, code: code + module.code.slice(copied) });
    return imported;
  }

  async #mention(specifier: string, importer: string): Promise<void> {
    const target = await this.resolve(specifier, importer);
    const source = 'url' in target && sourceAt(target.url);
    if (source) this.mentioned.add(source);
  }
}

/** The path of the file at a URL, if that is one to compile. */
function sourceAt(url: string): string | undefined {
  const path = url.startsWith('file:') ? fileURLToPath(url) : undefined;
  return path !== undefined && needsCompiling(path) && existsSync(path) ? path : undefined;
}

/** One line that makes a compiled module behave as if it lay where its source does. */
function prologue(path: string, folder: BuildFolder): string {
  const [url, filename, directory, loader, folderPath] = [
    pathToFileURL(path).href,
    path,
    dirname(path),
    import.meta.resolve('./load.js'),
    folder.path,
  ].map((text) => JSON.stringify(text));
  return (
    `Object.assign(import.meta, { url: ${url}, filename: ${filename}, dirname: ${directory}, ` +
    `resolve: ((resolve) => (to) => /^[./]/.test(to) ? new URL(to, ${url}).href : resolve(to))(import.meta.resolve) }); ` +
    `async function ${dynamicImport}(specifier, options) { ` +
    `return (await import(${loader})).importFrom(${filename}, String(specifier), options, ${folderPath}); }`
  );
}

function reexport(path: string): string {
  const url = JSON.stringify(pathToFileURL(path).href);
  return `export * from ${url};\nexport { default } from ${url};\n`;
}

function importError(importer: string, specifier: string, text: string): Promise<CommandError> {
  const lines = readFileSync(importer, 'utf8').split(/\r?\n/);
  const columnIn = (line: string) => Math.max(line.indexOf(`'${specifier}'`), line.indexOf(`"${specifier}"`));
  const index = Math.max(
    lines.findIndex((line) => columnIn(line) >= 0),
    0,
  );
  const lineText = lines[index];
  const location = {
    file: displayPath(importer),
    line: index + 1,
    column: Math.max(columnIn(lineText), 0),
    length: specifier.length + 2,
    lineText,
  };
  return compileError([{ text, location }]);
}
