import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Leftover, removeLeftovers } from './leftovers.js';

const leftovers = new Set<Leftover>();
let reaper: ChildProcess | undefined;

/**
 * Removes a folder or ends a process when this one ends, even by SIGKILL. A child cannot do that itself: while its script
 * is in a loop, it would not notice. Returns a function that cancels the request.
 */
export function removeAtExit(leftover: Leftover): () => void {
  const tell = (change: 'add' | 'delete') => {
    leftovers[change](leftover);
    reaper ??= startReaper();
    reaper.stdin?.write(`${JSON.stringify([change, leftover])}\n`);
  };
  tell('add');
  return () => tell('delete');
}

function startReaper(): ChildProcess {
  // Detached, so that a signal to the command's whole group spares it.
  const child = spawn(process.execPath, [fileURLToPath(new URL('./reaper.js', import.meta.url))], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  // Without it the command still works, and cleans up after any end but SIGKILL.
  for (const source of [child, child.stdin]) source.on('error', () => {});
  child.unref();
  process.once('exit', () => {
    removeLeftovers(leftovers);
    child.kill('SIGKILL');
  });
  return child;
}
