import type { KernelAddress } from './definition.js';
import { type Command, decodeThrown, type Reply } from './messages.js';
import type { Run } from './run.js';
import { startThreads, type Threads } from './threads.js';
import { Word, WorkerState, WorkerStatus, WorkQueue } from './work-queue.js';

const replySeconds = 30;
const spinsBeforeSleep = 3000;
const sleepMilliseconds = 50;

/** One world's workers, as the main thread sees them. */
export class Pool {
  readonly #queue: WorkQueue;
  readonly #statuses: WorkerStatus[];
  readonly #threads: Threads;
  /** The workers whose death has not been reported. */
  #living: WorkerStatus[];
  /** By job: who has yet to answer, and what to call with the first problem or the last answer. */
  readonly #requests = new Map<number, { waiting: Set<WorkerStatus>; settle(problem?: unknown): void }>();
  #messagesSent = 0;
  #maySleep = true;

  constructor(workers: number) {
    this.#queue = new WorkQueue(new SharedArrayBuffer(WorkQueue.bytesFor(workers)));
    this.#living = this.#statuses = Array.from(
      { length: workers },
      (_, worker) => new WorkerStatus(this.#queue, worker),
    );
    this.#threads = startThreads(this.#queue, workers, (worker, cause) => this.#died(this.#statuses[worker], cause));
    for (const [worker, port] of this.#threads.ports.entries()) {
      port.onmessage = ({ data }) => this.#answered(this.#statuses[worker], data);
    }
    this.#threads.unref();
  }

  start(): Promise<void> {
    for (const [worker, port] of this.#threads.ports.entries()) {
      port.postMessage({ type: 'start', queue: this.#queue.buffer, worker } as Command);
    }
    return this.#awaitReplies(0);
  }

  load(job: number, address: KernelAddress): Promise<void> {
    this.send({ type: 'load', job, address });
    return this.#awaitReplies(job);
  }

  send(command: Command): void {
    // Counted first: a worker must never have read more than the queue says.
    Atomics.store(this.#queue.words, Word.messages, ++this.#messagesSent);
    for (const port of this.#threads.ports) port.postMessage(command);
    this.#queue.wakeWorkers();
  }

  /** Does a share of the slices, and returns when the workers have done the rest or died. */
  share(job: number, run: Run): void {
    const queue = this.#queue;
    queue.offer(job, run.count, run.slices);
    for (let slice = queue.claim(this.#messagesSent); slice >= 0; slice = queue.claim(this.#messagesSent)) {
      run.doSlice(slice);
    }
    for (const status of this.#living) {
      this.#waitFor(status);
      if (status.state === WorkerState.dead) run.noteDeath(this.#removeDead(status));
      else if (status.failedSlice >= 0) {
        run.noteFailure(status.failedSlice, decodeThrown(status.errorText));
        status.clearFailure();
      }
    }
  }

  close(): void {
    this.#living = [];
    this.#threads.terminate();
    for (const { settle } of this.#requests.values()) settle();
  }

  #waitFor(status: WorkerStatus): void {
    for (let spin = 0; spin < spinsBeforeSleep; spin++) if (status.state !== WorkerState.busy) return;
    const { timeoutSeconds } = this.#threads;
    let heartbeat = 0;
    // Sleeps are counted rather than timed, so that suspending the machine does not make a worker look dead.
    for (let sleeps = 0; status.state === WorkerState.busy; sleeps++) {
      const latest = Atomics.load(this.#queue.words, Word.heartbeat);
      if (latest !== heartbeat) sleeps = 0;
      heartbeat = latest;
      if (sleeps * sleepMilliseconds < timeoutSeconds * 1000) this.#sleepBriefly(status);
      else {
        this.#threads.terminate();
        for (const other of this.#statuses) other.die(`it showed no sign of life for ${timeoutSeconds} seconds`);
      }
    }
  }

  #sleepBriefly(status: WorkerStatus): void {
    try {
      if (this.#maySleep) status.sleepWhileBusy(sleepMilliseconds);
    } catch {
      // A page's main thread may only spin.
      this.#maySleep = false;
    }
    if (this.#maySleep) return;
    const end = performance.now() + sleepMilliseconds;
    while (status.state === WorkerState.busy && performance.now() < end);
  }

  /** Returns the cause of death. */
  #removeDead(status: WorkerStatus): string {
    this.#living = this.#living.filter((other) => other !== status);
    return status.errorText;
  }

  #awaitReplies(job: number): Promise<void> {
    const waiting = new Set(this.#living.filter((status) => status.state !== WorkerState.dead));
    return new Promise((resolve, reject) => {
      const settle = (problem?: unknown) => {
        clearTimeout(timer);
        this.#requests.delete(job);
        if (problem === undefined) resolve();
        else reject(problem);
      };
      // This timer is also what keeps Node alive until the replies have come.
      const timer = setTimeout(settle, replySeconds * 1000, new Error(`No answer came in ${replySeconds} seconds.`));
      this.#requests.set(job, { waiting, settle });
      if (waiting.size === 0) settle();
    });
  }

  #answered(status: WorkerStatus, { job, problem }: Reply): void {
    const request = this.#requests.get(job);
    request?.waiting.delete(status);
    if (problem !== undefined) request?.settle(decodeThrown(problem));
    else if (request?.waiting.size === 0) request.settle();
  }

  /** If no request is waiting for this worker, the next run reports its death. */
  #died(status: WorkerStatus, cause: string | undefined): void {
    if (cause !== undefined) status.die(cause);
    for (const { waiting, settle } of this.#requests.values()) {
      if (waiting.has(status)) settle(new Error(`The thread ended: ${this.#removeDead(status)}.`));
    }
  }
}
