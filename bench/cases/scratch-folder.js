import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const THIS_CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** An empty folder whose modules can import the playerloop in `checkout`. It goes when the process ends. */
export function scratchFolder(checkout = THIS_CHECKOUT) {
  const folder = mkdtempSync(join(tmpdir(), 'playerloop-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(checkout, join(folder, 'node_modules/playerloop'), 'junction');
  return folder;
}
