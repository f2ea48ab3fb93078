import { relative } from 'node:path';
import { isWithin } from '#files';

/** Relative to the working folder if it lies inside. */
export function displayPath(path: string): string {
  return isWithin(path, process.cwd()) ? relative(process.cwd(), path) || '.' : path;
}
