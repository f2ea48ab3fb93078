/** Both ends of running a simulation in a process of its own. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { CommandError, messageOf, UsageError } from '../errors.js';
import { flushed } from '../output/streams.js';
import { hasGroups, superviseGroup } from '../processes/child-groups.js';

export type Outcome<Result> =
  | { readonly kind: 'done'; readonly result: Result }
  | { readonly kind: 'failed' | 'timeout'; readonly message: string };

type Reply<Result> = Outcome<Result> | { readonly kind: 'usage'; readonly message: string };

export interface Isolation {
  /** Receives what the process prints, on either stream. Without it, that is dropped. */
  readonly onOutput?: (chunk: Buffer) => void;
  readonly signal?: AbortSignal;
  readonly timeoutSeconds?: number;
  readonly nodeFlags?: readonly string[];
}

/** setTimeout fires at once beyond this. */
const longestTimeoutMs = 2 ** 31 - 1;
/** How long a process that has ended may keep its output open through programs that have left its group. */
const lingerMs = 1000;

/** Sends a task to a new process whose main module calls `serve`. Wrong usage, which all runs share, is thrown. */
export async function runIsolated<Result>(module: URL, task: object, isolation: Isolation): Promise<Outcome<Result>> {
  const { onOutput = () => {}, signal, timeoutSeconds, nodeFlags = [] } = isolation;
  const child = fork(module, {
    execArgv: [...process.execArgv.filter((flag) => !flag.startsWith('--inspect')), ...nodeFlags],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    serialization: 'advanced',
    detached: hasGroups,
  });
  let reply: Reply<Result> | undefined;
  const kill = superviseGroup(child);
  const timeOut = () => {
    reply ??= { kind: 'timeout', message: `Stopped after the timeout of ${timeoutSeconds} s.` };
    kill();
  };
  // If this process was busy, a reply that came in time may be waiting to be read.
  const timer =
    timeoutSeconds && setTimeout(() => setImmediate(timeOut), Math.min(timeoutSeconds * 1000, longestTimeoutMs));
  signal?.addEventListener('abort', kill);
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', onOutput);
  child.on('message', (message: { playerloop?: Reply<Result> }) => {
    reply ??= message?.playerloop;
  });
  child.once('exit', () => {
    setTimeout(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()), lingerMs).unref();
  });
  // If sending fails the process has died, and its exit says more.
  child.send(task, () => {});
  try {
    const [code, killedBy] = await once(child, 'close');
    if (reply?.kind === 'usage') throw new UsageError(reply.message);
    return reply ?? { kind: 'failed', message: deathMessage(code, killedBy) };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
  }
}

/** Carries out the one task that the parent sends, replies and exits. */
export async function serve<Task, Result>(perform: (task: Task) => Promise<Result>): Promise<void> {
  const [task] = await once(process, 'message');
  process.once('disconnect', () => process.exit(1));
  // The channel must not keep the process alive, or an entry that waits for ever would go unnoticed.
  process.channel?.unref();
  const reply = await perform(task).then(
    (result): Reply<Result> => ({ kind: 'done', result }),
    (error): Reply<Result> => {
      if (!(error instanceof CommandError)) console.error(error);
      return { kind: error instanceof UsageError ? 'usage' : 'failed', message: messageOf(error) };
    },
  );
  await flushed();
  process.channel?.ref();
  process.send?.({ playerloop: reply }, undefined, undefined, () => process.exit(0));
}

function deathMessage(code: number | null, signal: string | null): string {
  // Windows has no signals, and there V8 ends a process that is out of memory with this status.
  if (code === 134) return 'The process was aborted, perhaps for lack of memory.';
  if (signal === null)
    return `The process exited with status ${code} before the run ended. End a run with Application.Quit.`;
  const hint = signal === 'SIGABRT' || signal === 'SIGKILL' ? ', perhaps for lack of memory' : '';
  return `The process was ended by ${signal}${hint}.`;
}
