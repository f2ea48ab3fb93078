import { fork } from 'node:child_process';
import { once } from 'node:events';

const TIME_LIMIT_SECONDS = 300;

/** Runs one cell in a process of its own, so that no other has shaped its heap or its compiled code. */
export async function forkCell(benchCase, row, { count, baseline }) {
  const args = [benchCase.name, row.id];
  if (count) args.push('--count', String(count));
  if (row.ofBaseline) args.push('--baseline', baseline);
  const child = fork(new URL('../cell.js', import.meta.url), args, {
    execArgv: row.compiled ? ['--import', import.meta.resolve('playerloop/register')] : [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: TIME_LIMIT_SECONDS * 1000,
    killSignal: 'SIGKILL',
  });
  let figures;
  let errorOutput = '';
  child.on('message', (message) => {
    figures = message;
  });
  child.stderr.on('data', (chunk) => {
    // A script that throws in every frame would fill the memory, and its first complaint says it all.
    if (errorOutput.length < 2000) errorOutput = (errorOutput + chunk).slice(0, 2000);
  });

  const [status, signal] = await once(child, 'close');
  if (status === 0 && figures) return figures;
  const cause = child.killed ? `did not end in ${TIME_LIMIT_SECONDS} s` : `ended with ${signal ?? `status ${status}`}`;
  throw new Error(`"node bench/cell.js ${args.join(' ')}" ${cause}\n${errorOutput}`.trim());
}
