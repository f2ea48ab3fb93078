import { SpatialIndex } from '../spatial/spatial-index.js';
import { BoundKernel, importKernel, type Kernel } from './kernel.js';
import { type Command, encodeThrown, type Port, type Reply } from './messages.js';
import { Word, WorkerStatus, WorkQueue } from './work-queue.js';

/** About 50 µs, in which the next job of the frame is likely to come. Waking from sleep takes as long. */
const spinsBeforeSleep = 3000;

/** Makes this thread a worker. */
export function serve(port: Port<Command, Reply>): void {
  port.onmessage = ({ data }) => {
    if (data.type === 'start') void new Server(port, new WorkQueue(data.queue), data.worker).run();
  };
}

class Server {
  readonly #port: Port<Command, Reply>;
  readonly #queue: WorkQueue;
  readonly #status: WorkerStatus;
  readonly #kernels = new Map<number, Kernel>();
  readonly #bound = new Map<number, BoundKernel>();
  #messagesRead = 0;
  #onMessageRead = () => {};

  constructor(port: Port<Command, Reply>, queue: WorkQueue, worker: number) {
    this.#port = port;
    this.#queue = queue;
    this.#status = new WorkerStatus(queue, worker);
    port.onmessage = ({ data }) => this.#read(data);
    port.postMessage({ job: 0 });
  }

  async run(): Promise<void> {
    const { words } = this.#queue;
    for (;;) {
      const signal = Atomics.load(words, Word.signal);
      if (this.#messagesRead !== Atomics.load(words, Word.messages)) {
        await new Promise<void>((resolve) => {
          this.#onMessageRead = resolve;
        });
      } else if (!this.#queue.hasOffer()) await sleep(words, signal);
      else if (this.#status.begin()) this.#work();
      else return;
    }
  }

  #work(): void {
    const queue = this.#queue;
    const status = this.#status;
    for (let slice = queue.claim(this.#messagesRead); slice >= 0; slice = queue.claim(this.#messagesRead)) {
      try {
        (this.#bound.get(queue.words[Word.job]) as BoundKernel).run(slice, queue.words[Word.count]);
      } catch (error) {
        if (status.failedSlice < 0) status.fail(slice, encodeThrown(error));
      }
    }
    status.end();
    for (let spin = 0; spin < spinsBeforeSleep && !queue.hasOffer(); spin++);
  }

  #read(command: Command): void {
    if (command.type === 'load') {
      const { job } = command;
      importKernel(command.address).then(
        (kernel) => {
          this.#kernels.set(job, kernel);
          this.#port.postMessage({ job });
        },
        (error) => this.#port.postMessage({ job, problem: encodeThrown(error) }),
      );
    } else if (command.type === 'bind') {
      this.#bound.set(
        command.job,
        new BoundKernel(this.#kernels.get(command.job) as Kernel, command.packed, SpatialIndex),
      );
    } else if (command.type === 'forget') {
      this.#kernels.delete(command.job);
      this.#bound.delete(command.job);
    }
    this.#messagesRead++;
    this.#onMessageRead();
  }
}

type WaitAsync = (words: Int32Array, index: number, value: number) => { readonly value: unknown };

/** The event loop must turn meanwhile, or imports and a kernel's console.log would get no further. */
function sleep(words: Int32Array, signal: number): unknown {
  const { waitAsync } = Atomics as { waitAsync?: WaitAsync };
  if (waitAsync) return waitAsync(words, Word.signal, signal).value;
  return Atomics.wait(words, Word.signal, signal, 100) === 'timed-out' && new Promise((resolve) => setTimeout(resolve));
}
