import { readFileSync, statSync } from 'node:fs';
import { UnreadableFile } from './unreadable-file.js';

/** The contents of one of a project's files. Throws `UnreadableFile`. */
export function readFile(path: string, maxBytes: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= maxBytes) bytes = readFileSync(path);
  } catch (error) {
    const message = `The file cannot be read (${(error as NodeJS.ErrnoException).code}).`;
    throw new UnreadableFile('unreadable-file', message, 'Check that it exists, and its permissions.');
  }
  if (!bytes)
    throw new UnreadableFile('over-limit', `The file is over the limit of ${maxBytes / 2 ** 20} MB.`, 'Split it.');
  if (bytes.toString('latin1', 0, 64).startsWith('version https://git-lfs')) {
    const message = 'This is a Git LFS pointer, and not the file itself.';
    throw new UnreadableFile('lfs-pointer', message, 'Run "git lfs pull", and migrate again.');
  }
  return bytes;
}
