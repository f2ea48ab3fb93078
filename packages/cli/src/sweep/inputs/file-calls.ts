/* Node has no way to ask what a process has read, so the functions of `fs` are wrapped. Its loaders use them too. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { InputKind } from './input.js';

/** What a call does with a path: it learns something of it, writes to it, or replaces it and all below. */
export type FileUse = InputKind | 'write' | 'replace';

/** By function, the use of each argument. Streams call `open`. */
const uses: Record<string, (args: readonly unknown[]) => readonly FileUse[]> = {
  readFile: () => ['file'],
  openAsBlob: () => ['file'],
  open: ([, flags]) => [isWriting(flags) ? 'write' : 'file'],
  copyFile: () => ['file', 'write'],
  readdir: ([, options]) => [listingFor(options)],
  opendir: ([, options]) => [listingFor(options)],
  exists: () => ['presence'],
  access: () => ['presence'],
  stat: () => ['presence'],
  lstat: () => ['presence'],
  realpath: () => ['link'],
  readlink: () => ['link'],
  writeFile: () => ['write'],
  appendFile: () => ['write'],
  mkdir: () => ['write'],
  unlink: () => ['write'],
  rmdir: () => ['replace'],
  rm: () => ['replace'],
  rename: () => ['replace', 'replace'],
};

/**
 * Tells `listener` of each use of a path, before it happens. The listener's own calls are left out, as are
 * those of work that is given to the result.
 */
export function watchFileCalls(listener: (use: FileUse, path: string) => void): (work: () => void) => void {
  let isMuted = false;
  const muted = (work: () => void) => {
    if (isMuted) return;
    isMuted = true;
    try {
      work();
    } finally {
      isMuted = false;
    }
  };
  for (const [name, usesOf] of Object.entries(uses)) {
    const apply = (original: () => unknown, self: unknown, args: unknown[]) => {
      muted(() => {
        for (const [index, use] of usesOf(args).entries()) {
          const path = pathIn(args[index]);
          if (path) listener(use, path);
        }
      });
      return Reflect.apply(original, self, args);
    };
    for (const [holder, key] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const) {
      if (key in holder) Reflect.set(holder, key, new Proxy(Reflect.get(holder, key), { apply }));
    }
  }
  syncBuiltinESMExports();
  return muted;
}

/** A file that is opened for both, as a database is, counts as read. */
function isWriting(flags: unknown): boolean {
  const { O_WRONLY, O_TRUNC } = fs.constants;
  return typeof flags === 'number'
    ? (flags & (O_WRONLY | O_TRUNC)) !== 0
    : /^[wa]/.test(typeof flags === 'string' ? flags : 'r');
}

function listingFor(options: unknown): InputKind {
  return (options as { recursive?: boolean } | undefined)?.recursive ? 'tree' : 'listing';
}

function pathIn(argument: unknown): string | undefined {
  if (argument instanceof URL) return argument.protocol === 'file:' ? fileURLToPath(argument) : undefined;
  return typeof argument === 'string' || Buffer.isBuffer(argument) ? String(argument) : undefined;
}
