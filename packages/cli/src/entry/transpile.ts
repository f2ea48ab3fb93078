import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type BuildFailure, build, formatMessages, type PartialMessage, type Plugin } from 'esbuild';
import { loaderOf } from '#files';
import { compiledText, isUserModule, renamesAClass } from '#plugins';
import { CommandError } from '../errors.js';
import { displayPath } from '../files/paths.js';
import { readText } from '../files/read-text.js';
import { note } from '../output/streams.js';

export interface Transpiled {
  readonly code: string;
  readonly map: string;
  readonly isCommonJs: boolean;
  /** The code without the script compiler's changes: what to search for the names that the user wrote. */
  readonly written: string;
  /** Whether the script compiler changed it. */
  readonly isCompiled?: boolean;
}

/** Turns one source file into an ES module for this Node, under the tsconfig.json that applies to it. */
export async function transpile(path: string, banner: string, compileScripts: boolean): Promise<Transpiled> {
  const source = readText(path, 'the module');
  // The user's own text goes first, so that errors quote it.
  const plain = await keepingClassNames(source, (keepNames) => runEsbuild(path, banner, keepNames));
  const compiled = compileScripts && !plain.isCommonJs && isUserModule(path) && compiledText(path, source);
  if (!compiled) return plain;
  try {
    const module = await keepingClassNames(compiled, (keepNames) => runEsbuild(path, banner, keepNames, compiled));
    return { ...module, written: plain.written, isCompiled: true };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    warnOfUnusableOutput(error.message);
    return plain;
  }
}

/** For when esbuild takes the user's text but not what the script compiler made of it. The program still runs. */
export function warnOfUnusableOutput(problem: string): void {
  note(
    `warning: some scripts run as written, and so more slowly, through a fault in playerloop's script compiler. Please report it: ${problem.split('\n')[0]}`,
  );
}

async function keepingClassNames(input: string, run: (keepNames: boolean) => Promise<Transpiled>): Promise<Transpiled> {
  const module = await run(false);
  return renamesAClass(input, module.code) ? run(true) : module;
}

export async function compileError(messages: PartialMessage[]): Promise<CommandError> {
  const [{ text, location }] = messages;
  const place = location ? `${location.file}:${location.line}:${(location.column ?? 0) + 1}: ` : '';
  const [first, ...others] = await formatMessages(messages.slice(0, 5), { kind: 'error', color: false });
  const excerpt = first.slice(first.indexOf('\n\n') + 2).replace(/^ {4}\S.*:\d+:\d+:\n/, '');
  return new CommandError([`${place}${text}\n`, excerpt, ...others].join('').trimEnd());
}

/** `contents` take the place of the file's. */
async function runEsbuild(path: string, banner: string, keepNames: boolean, contents?: string): Promise<Transpiled> {
  const substitute: Plugin = {
    name: 'compiled',
    setup: (plugin) => plugin.onLoad({ filter: /^/ }, () => ({ contents, loader: loaderOf(path) })),
  };
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [path],
      outdir: dirname(path),
      outExtension: { '.js': '.compiled' },
      write: false,
      metafile: true,
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      sourcemap: 'external',
      sourcesContent: false,
      banner: { js: banner },
      keepNames,
      logLevel: 'silent',
      plugins: contents === undefined ? [] : [substitute],
    });
    const [map, code] = ['.map', '.compiled'].map(
      (end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '',
    );
    const isCommonJs = Object.values(metafile.inputs)[0].format === 'cjs' && path.endsWith('.js');
    return { code, map, isCommonJs, written: code };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors?.length) throw error;
    if (readFileSync(path).subarray(0, 4).includes(0)) {
      throw new CommandError(`${displayPath(path)} is not UTF-8 text (it looks like UTF-16). Save it as UTF-8.`);
    }
    throw await compileError(
      errors.map((message) => ({
        ...message,
        location: message.location && { ...message.location, file: displayPath(path) },
      })),
    );
  }
}
