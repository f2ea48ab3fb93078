import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** Without it, V8 reserves 10 GB of addresses for each WebAssembly memory, in place of checking bounds. */
const noTrapHandlerFlag = '--disable-wasm-trap-handler';
const limitsFile = '/proc/self/limits';
const wasmPageBytes = 65536;
const mostWasmPages = 65536;
/** A thread takes about 40 MB of addresses before it does anything, and V8 ends the process if they run out. */
const bytesForEachThread = 250e6;

/** What `ulimit -v` has set, in bytes. Only Linux enforces it. */
function addressLimit(): number | undefined {
  const found = existsSync(limitsFile) && /^Max address space +(\d+)/m.exec(readFileSync(limitsFile, 'utf8'));
  return found ? Number(found[1]) : undefined;
}

/** The threads asked for, or by default the cores, as far as there are addresses for them. */
export function threadsThatFit(wanted: number | undefined): number | undefined {
  const limit = addressLimit();
  return limit ? Math.min(wanted ?? availableParallelism(), Math.ceil(limit / bytesForEachThread), 256) : wanted;
}

/**
 * Under `ulimit -v`, as on a cluster, runs the command again in a Node that reserves less address space, and exits with
 * its status. Node takes the flag only at start-up, and it slows physics, so it is not given where there is no limit.
 */
export async function fitInAddressSpace(): Promise<void> {
  const limit = addressLimit();
  if (limit === undefined || process.execArgv.includes(noTrapHandlerFlag)) return;
  const [{ spawn }, { removeAtExit }] = await Promise.all([
    import('node:child_process'),
    import('./remove-at-exit.js'),
  ]);
  const args = process.argv.slice(1);
  // A memory that can grow still reserves all that it can get, and a run may have four: two of them for physics.
  const pages = Math.min(Math.floor(limit / 8 / wasmPageBytes), mostWasmPages);
  const flags = [`--wasm-max-mem-pages=${pages}`, ...process.execArgv, noTrapHandlerFlag];
  const child = spawn(process.execPath, [...flags, ...args], {
    stdio: descriptorsFor(args),
    // glibc would reserve 64 MB for each thread.
    env: { MALLOC_ARENA_MAX: '2', ...process.env },
  });
  const forget = child.pid === undefined ? undefined : removeAtExit(child.pid);
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, () => child.kill(name));
  const [status, signal] = await once(child, 'exit');
  forget?.();
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(status ?? 1);
}

/** The standard three, and those that a shell's `>(gzip)` has named as /dev/fd/63. */
function descriptorsFor(args: readonly string[]): (number | 'ignore')[] {
  const named = args.flatMap((arg) => /\/fd\/(\d{1,3})$/.exec(arg)?.slice(1).map(Number) ?? []);
  const kept = [0, 1, 2, ...named.filter((descriptor) => existsSync(`/dev/fd/${descriptor}`))];
  return Array.from({ length: Math.max(...kept) + 1 }, (_, number) => (kept.includes(number) ? number : 'ignore'));
}
