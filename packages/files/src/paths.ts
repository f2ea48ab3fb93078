import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Whether a path is the folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/**
 * Where a path leads once links are followed, even if its last parts do not exist yet. The native call also gives names
 * the case that they have on the disk: on macOS, `mygame/assets` lies in `MyGame`.
 */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  // A drive that is not there.
  if (dirname(absolute) === absolute) return absolute;
  return join(realPathOf(dirname(absolute)), basename(absolute));
}
