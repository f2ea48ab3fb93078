/* Why an import fails, in the same words for Node and for the browser's bundle. */
import { isAbsolute } from 'node:path';
import { entryPoints } from '../installation.js';

const notForScripts = /\/(internal|register|vite|esbuild|package\.json)$/;

export function noSuchEntryPoint(specifier: string): string {
  return `There is no "${specifier}". Import one of ${entryPoints.filter((name) => !notForScripts.test(name)).join(', ')}.`;
}

export function notFound(specifier: string): string {
  const isPath = /^([./#]|file:)/.test(specifier) || isAbsolute(specifier);
  return `Cannot find "${specifier}". ${isPath ? 'Check the path.' : "Install that package in the entry's project."}`;
}
