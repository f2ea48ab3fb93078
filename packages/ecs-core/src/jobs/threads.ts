import { jobHost } from './host.js';
import type { Command, Port, Reply } from './messages.js';
import { nodeProcess, startNodeThread } from './node-builtins.js';
import { hasSharedMemory } from './shared-memory.js';
import type { SupervisorData } from './supervisor.js';
import type { WorkQueue } from './work-queue.js';

/** Workers, whatever the platform. */
export interface Threads {
  readonly ports: readonly Port<Reply, Command>[];
  /** For how long a busy worker may show no sign of life. */
  readonly timeoutSeconds: number;
  /** Stops them from keeping the process alive. */
  unref(): void;
  terminate(): void;
}

/** Told of a worker's death. The cause is on the queue already if it is not given. */
export type OnDeath = (worker: number, cause?: string) => void;

export function coreCount(): number {
  const cores = nodeProcess()?.getBuiltinModule('node:os').availableParallelism();
  return cores ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** Why there can be no workers here, if so. */
export function whyNoThreads(): string | undefined {
  if (!hasSharedMemory()) {
    return 'there is no SharedArrayBuffer. A page gets it when served with "Cross-Origin-Opener-Policy: same-origin" and "Cross-Origin-Embedder-Policy: require-corp"';
  }
  return nodeProcess() || typeof Worker === 'function' ? undefined : 'there are no workers';
}

export function startThreads(queue: WorkQueue, count: number, onDeath: OnDeath): Threads {
  return nodeProcess() ? startNodeThreads(queue, count, onDeath) : startWebWorkers(count, onDeath);
}

function startWebWorkers(count: number, onDeath: OnDeath): Threads {
  const elsewhere = jobHost().worker;
  const workers = Array.from({ length: count }, (_, index) => {
    const worker = elsewhere
      ? new Worker(elsewhere, { type: 'module' })
      : // Bundlers look for exactly this expression.
        new Worker(new URL('./job-worker.js', import.meta.url), { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      onDeath(
        index,
        event.message ??
          "playerloop's job-worker.js did not load; build with playerloop/vite or playerloop/esbuild, or put it beside the bundle",
      );
    };
    return worker;
  });
  return {
    ports: workers as unknown as Port<Reply, Command>[],
    // A browser says nothing when a worker is gone, so the only sign of life is a finished slice.
    timeoutSeconds: 20,
    unref() {},
    terminate() {
      for (const worker of workers) worker.terminate();
    },
  };
}

function startNodeThreads(queue: WorkQueue, count: number, onDeath: OnDeath): Threads {
  const { execArgv = [], sourceMapsEnabled = false } = nodeProcess() ?? {};
  const here = import.meta.url;
  // A test runner that loads these sources does not compile them for workers, which then take the build.
  const fromSources = here.endsWith('.ts');
  const lines = Array.from({ length: count }, () => new MessageChannel());
  const deaths = new MessageChannel();
  const workerData: SupervisorData = {
    role: 'supervisor',
    queue: queue.buffer,
    ports: lines.map((line) => line.port2),
    deaths: deaths.port2,
    sourceMaps: sourceMapsEnabled,
  };
  const options = {
    workerData,
    transferList: [...workerData.ports, deaths.port2],
    // A worker inherits Node's flags, but refuses a file under --input-type, and must not be pointed at the sources.
    execArgv: fromSources || execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined,
  };
  const url = new URL(
    jobHost().worker ?? `${fromSources ? '../../../../dist/ecs-core/jobs' : '.'}/job-worker.js`,
    here,
  );
  const supervisor = startNodeThread(url, options, (cause) => {
    for (let worker = 0; worker < count; worker++) onDeath(worker, cause);
  });
  deaths.port1.onmessage = ({ data }) => onDeath(data);
  const ports = lines.map((line) => line.port1);
  return {
    ports: ports as unknown as Port<Reply, Command>[],
    timeoutSeconds: 5,
    unref() {
      for (const handle of [supervisor, deaths.port1, ...ports]) (handle as { unref(): void }).unref();
    },
    terminate: () => void supervisor.terminate(),
  };
}
