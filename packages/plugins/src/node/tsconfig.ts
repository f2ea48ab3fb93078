import { dirname } from 'node:path';
import type { TsConfigResult } from 'get-tsconfig';
import { require } from '../installation.js';

const library = () => require('get-tsconfig') as typeof import('get-tsconfig');
const files = new Map<string, unknown>();

/** The nearest tsconfig.json, with what it extends. */
export function tsconfigOf(path: string): TsConfigResult | null {
  return library().getTsconfig(dirname(path), 'tsconfig.json', files);
}

/** The paths that a bare specifier stands for under the `paths` of the importer's tsconfig.json. */
export function aliasedPaths(specifier: string, importer: string): string[] {
  const tsconfig = tsconfigOf(importer);
  return (tsconfig && library().createPathsMatcher(tsconfig)?.(specifier)) ?? [];
}
