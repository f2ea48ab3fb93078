/** The part of Node that jobs use. It is reached through `process`, so that a bundler finds no import of it. */
interface NodeProcess {
  readonly execArgv: readonly string[];
  readonly sourceMapsEnabled?: boolean;
  setSourceMapsEnabled?(enabled: boolean): void;
  getBuiltinModule(name: 'node:os'): { availableParallelism(): number };
  getBuiltinModule(name: 'node:worker_threads'): {
    readonly workerData: unknown;
    readonly Worker: new (url: URL, options: NodeWorkerOptions & { resourceLimits: object }) => NodeWorker;
  };
}

interface NodeWorkerOptions {
  readonly workerData: unknown;
  readonly transferList: readonly MessagePort[];
  readonly execArgv?: readonly string[];
}

interface NodeWorker {
  on(event: 'error', listener: (error: unknown) => void): void;
  on(event: 'exit', listener: (code: number) => void): void;
  unref(): void;
  terminate(): unknown;
}

export function nodeProcess(): NodeProcess | undefined {
  const { process } = globalThis as { process?: Partial<NodeProcess> };
  return process?.getBuiltinModule ? (process as NodeProcess) : undefined;
}

/** Ample for kernels. V8 would reserve several times as much for each thread's machine code, which `ulimit -v` counts. */
const codeRangeSizeMb = 16;

/** Starts a thread, and calls `onEnd` with the cause when it has ended. */
export function startNodeThread(url: URL, options: NodeWorkerOptions, onEnd: (cause: string) => void): NodeWorker {
  const { Worker } = (nodeProcess() as NodeProcess).getBuiltinModule('node:worker_threads');
  const worker = new Worker(url, { ...options, resourceLimits: { codeRangeSizeMb } });
  let cause: string | undefined;
  worker.on('error', (error) => {
    cause ??= error instanceof Error ? error.message : String(error);
  });
  worker.on('exit', (code) => onEnd(cause ?? `it was terminated or called process.exit, with code ${code}`));
  return worker;
}
