import { pathToFileURL } from 'node:url';
import type { TransformFailure, TransformOptions } from 'esbuild';
import { loaderOf } from '#files';
import { cached } from '../cache/cached.js';
import { renamesAClass } from '../class-names.js';
import { require } from '../installation.js';
import { tsconfigOf } from './tsconfig.js';

export const needsStripping = /\.(m?ts|[jt]sx)$/;

/** TypeScript or JSX as JavaScript for this Node. Its source map goes on through one that ends `text`. */
export function stripTypes(path: string, text: string): string {
  const options: TransformOptions = {
    loader: loaderOf(path),
    format: 'esm',
    target: `node${process.versions.node}`,
    sourcefile: pathToFileURL(path).href,
    sourcemap: 'inline',
    tsconfigRaw: JSON.stringify({ compilerOptions: tsconfigOf(path)?.config.compilerOptions }),
    logLevel: 'silent',
  };
  return cached(['strip', require('esbuild/package.json').version, options, text], () => {
    const plain = transform(path, text, options);
    const value = renamesAClass(text, plain) ? transform(path, text, { ...options, keepNames: true }) : plain;
    return { value, dependencies: [] };
  });
}

function transform(path: string, text: string, options: TransformOptions): string {
  try {
    return (require('esbuild') as typeof import('esbuild')).transformSync(text, options).code;
  } catch (error) {
    const first = (error as Partial<TransformFailure>).errors?.[0];
    if (!first?.location) throw error;
    const { line, column, lineText } = first.location;
    const failure = new SyntaxError(
      `${path}:${line}:${column + 1}: ${first.text}\n\n${lineText}\n${' '.repeat(column)}^`,
    );
    failure.stack = String(failure);
    throw failure;
  }
}
