/** The main module of a process that outlives a command which is killed, and removes what that has left. */
import { createInterface } from 'node:readline';
import { type Leftover, removeLeftovers } from './leftovers.js';

const leftovers = new Set<Leftover>();
// The system closes the pipe when the command ends, however it does.
for await (const line of createInterface({ input: process.stdin })) {
  const [change, leftover] = JSON.parse(line) as ['add' | 'delete', Leftover];
  leftovers[change](leftover);
}
removeLeftovers(leftovers);
