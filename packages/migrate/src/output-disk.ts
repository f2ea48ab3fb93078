import { existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin, realPathOf, replaceFile } from '#files';
import { MigrationError } from './errors.js';
import { hashOf } from './manifest.js';

/** The files under `--out`, by their paths from it. No path or link leads out of it or into the source. */
export class OutputDisk {
  readonly root: string;
  readonly #sourcePlaces: readonly string[];

  /** It checks the folder, and writes nothing yet. `name` is the path as the user gave it. */
  constructor(
    readonly name: string,
    sourcePlaces: readonly string[],
  ) {
    this.root = realPathOf(name);
    this.#sourcePlaces = sourcePlaces;
    if (sourcePlaces.some((place) => isWithin(this.root, place)))
      throw new MigrationError(
        `--out ${name} lies in the source, which is never written to. Choose a folder outside it.`,
      );
    if (existsSync(name) && !statSync(name).isDirectory())
      throw new MigrationError(`--out ${name} is a file. Name a folder.`);
  }

  /** Undefined if the path, or a link on the way, leads out of the folder or into the source. */
  targetOf(path: string): string | undefined {
    const named = join(this.root, path);
    const target = join(realPathOf(dirname(named)), named.slice(dirname(named).length));
    const isSafe = isWithin(target, this.root) && !this.#sourcePlaces.some((place) => isWithin(target, place));
    return isSafe ? target : undefined;
  }

  /** The same, or else it throws. */
  require(path: string): string {
    const target = this.targetOf(path);
    if (target) return target;
    throw new MigrationError(
      `${join(this.name, path)} leads out of --out or into the source, so nothing was written. Choose another folder.`,
    );
  }
}

function entryAt(target: string) {
  const isInFolder = existsSync(dirname(target)) && statSync(dirname(target)).isDirectory();
  return isInFolder ? lstatSync(target, { throwIfNoEntry: false, bigint: true }) : undefined;
}

/** Undefined if nothing is there. A link or a folder matches no hash, and so counts as an edit. */
export function hashAt(target: string): string | undefined {
  const entry = entryAt(target);
  return entry && (entry.isFile() ? hashOf(target, readFileSync(target)) : 'no file');
}

/** Undefined unless it is a plain file. */
export function contentAt(target: string): Buffer | undefined {
  return entryAt(target)?.isFile() ? readFileSync(target) : undefined;
}

/** On many disks, two names that differ only in case are one file. */
export function isSameFile(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase() && entryAt(a)?.ino === entryAt(b)?.ino;
}

export function replace(target: string, content: string | Uint8Array): void {
  mkdirSync(dirname(target), { recursive: true });
  replaceFile(target, (draft) => writeFileSync(draft, content, { flag: 'wx' }));
}
