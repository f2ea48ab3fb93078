import { readFileSync, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Loader } from 'esbuild';

/** The real path of the file at a `file:` URL. TypeScript's convention lets `kernel.js` stand for `kernel.ts`. */
export function locateFile(url: string): string | undefined {
  if (!url.startsWith('file:')) return undefined;
  const named = fileURLToPath(url);
  const found = [named, named.replace(/\.(m?)js$/, '.$1ts')].find(isFile);
  return found && realpathSync(found);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A module's text, without a byte-order mark. */
export function readSource(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

export function loaderOf(path: string): Loader {
  return extname(path).slice(1).replace('m', '') as Loader;
}
