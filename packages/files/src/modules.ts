/* The files of a user's modules. The command, Node's hooks, the bundlers' plugins and the compiler must agree on them. */
import { readFileSync, realpathSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loader } from 'esbuild';
import { isFile } from './paths.js';

/** An ES module in TypeScript or JavaScript. */
export const moduleFile = /\.(m?[jt]s|[jt]sx)$/;

/** What an import may leave out, in the order in which they are tried. */
export const importEndings = ['.ts', '.tsx', '.mts', '.js', '.jsx', '.mjs', '.cjs', '.json'];

/** The path, and those that it may stand for: TypeScript's convention lets `kernel.js` mean `kernel.ts`. */
export function spellingsOf(path: string): string[] {
  return [...new Set([path, path.replace(/\.(m?)js(x?)$/, '.$1ts$2'), path.replace(/\.js$/, '.tsx')])];
}

/** The files that an import of a path may mean. The first that exists counts. */
export function importCandidates(path: string): string[] {
  if (importEndings.includes(extname(path))) return spellingsOf(path);
  return [path, ...[path, join(path, 'index')].flatMap((start) => importEndings.map((ending) => start + ending))];
}

/** The real path of the file at a `file:` URL, in any of its spellings. */
export function locateFile(url: string): string | undefined {
  const found = url.startsWith('file:') ? spellingsOf(fileURLToPath(url)).find(isFile) : undefined;
  return found && realpathSync(found);
}

/** A module's text, without a byte-order mark. */
export function readSource(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

export function loaderOf(path: string): Loader {
  return extname(path).slice(1).replace('m', '') as Loader;
}
