import { randomUUID } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Lets `write` make a draft beside the file, and then renames that, so that a reader or a crash never meets half a
 * file. A link is replaced, and not followed.
 */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = join(dirname(path), `.playerloop-${randomUUID()}`);
  try {
    write(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
