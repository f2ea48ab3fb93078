import { fileURLToPath } from 'node:url';

const { findSourceMap } = process.getBuiltinModule('node:module');
const place = /(file:\/\/\S+?):(\d+):(\d+)/g;

/**
 * Vite's module runner replaces Node's way of writing stacks with one that knows only its own modules. This adds the
 * source maps of those that Node loaded, which alone appear by URL.
 */
export function mapStacksOfKernels(): void {
  const prepare = Error.prepareStackTrace;
  if (!prepare) return;
  Error.prepareStackTrace = (error, frames) => {
    const stack = prepare(error, frames);
    return typeof stack === 'string' ? stack.replace(place, originOf) : stack;
  };
}

function originOf(whole: string, url: string, line: string, column: string): string {
  const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
  if (!origin || !('fileName' in origin) || !origin.fileName.startsWith('file:')) return whole;
  return `${fileURLToPath(origin.fileName)}:${origin.lineNumber}:${origin.columnNumber}`;
}
