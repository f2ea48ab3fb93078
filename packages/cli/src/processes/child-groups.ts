import type { ChildProcess } from 'node:child_process';
import { signalIfAlive } from './leftovers.js';
import { removeAtExit } from './remove-at-exit.js';

/** Windows has no groups of processes, and itself ends a child with its parent. */
export const hasGroups = process.platform !== 'win32';

const groups = new Set<number>();

/**
 * For a child that was started with `detached: hasGroups`: makes it end with this process, and the programs that it starts
 * end with it. Returns a function that ends them all now.
 */
export function superviseGroup(child: ChildProcess): () => void {
  if (!hasGroups || child.pid === undefined) return () => void child.kill('SIGKILL');
  const group = -child.pid;
  const forget = removeAtExit(group);
  const kill = () => groups.has(group) && signalIfAlive(group, 'SIGKILL');
  if (groups.add(group).size === 1) process.on('SIGTSTP', pauseAll);
  child.once('exit', () => {
    kill();
    forget();
    groups.delete(group);
    if (groups.size === 0) process.off('SIGTSTP', pauseAll);
  });
  return kill;
}

/** A terminal's Ctrl-Z reaches only the command's own group. */
function pauseAll(): void {
  for (const group of groups) signalIfAlive(group, 'SIGSTOP');
  process.kill(process.pid, 'SIGSTOP');
  for (const group of groups) signalIfAlive(group, 'SIGCONT');
}
