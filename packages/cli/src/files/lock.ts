import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** A lock that is older was left by a process that was killed. */
const staleMs = 2000;
const pauseMs = 2;

/** Does a short piece of work on a file while no other process does, and blocks until then. */
export function withLock(path: string, work: () => void): void {
  const lock = `${path}.lock`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    while (!take(lock)) {
      const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Math.abs(Date.now() - madeAt) > staleMs) rmSync(lock, { recursive: true, force: true });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  } catch {
    // The file cannot be written either, and the work reports that.
    work();
    return;
  }
  try {
    work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

function take(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
