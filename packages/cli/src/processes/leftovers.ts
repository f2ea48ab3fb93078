import { rmSync } from 'node:fs';

/** An absolute path, or the id of a process. A negative id stands for a group of processes. */
export type Leftover = string | number;

/** Processes first, so that none of them writes to a folder that is going. */
export function removeLeftovers(leftovers: Iterable<Leftover>): void {
  const all = [...leftovers];
  for (const id of all) if (typeof id === 'number') signalIfAlive(id, 'SIGKILL');
  for (const path of all) if (typeof path === 'string') rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** Returns whether there is such a process. Signal 0 only asks. */
export function signalIfAlive(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
