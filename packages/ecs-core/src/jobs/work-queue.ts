/*
 * The shared memory through which threads divide a job.
 *
 * Each slice of each run has a *ticket*, a number that a thread claims with a compare-and-swap. Tickets are never reused,
 * so a slow thread cannot mistake a later run's for its own. The main thread claims tickets too, and then waits only for
 * workers that hold one: a worker that is asleep, late or dead costs speed and nothing else. A run's description is
 * written before its tickets are offered, and stays until every one is done.
 */

/** The slots of `WorkQueue.words`. */
export const Word = {
  /** Raised with every offer and every message; idle workers sleep on it. */
  signal: 0,
  /** How many messages each worker has been sent. One that has read fewer must not claim. */
  messages: 1,
  endTicket: 2,
  firstTicket: 3,
  job: 4,
  count: 5,
  /** Raised by the supervisor for as long as it lives. */
  heartbeat: 6,
  /** On a cache line of its own, as are the workers' states. */
  nextTicket: 16,
} as const;

export const WorkerState = { idle: 0, busy: 1, dead: 2 } as const;

const StatusWord = { state: 0, failedSlice: 1, errorTextLength: 2, errorText: 16, size: 4096 } as const;
const firstStatus = 32;

export class WorkQueue {
  readonly words: Int32Array;

  static bytesFor(workers: number): number {
    return 4 * (firstStatus + workers * StatusWord.size);
  }

  constructor(readonly buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
  }

  offer(job: number, count: number, slices: number): void {
    const { words } = this;
    words[Word.job] = job;
    words[Word.count] = count;
    words[Word.firstTicket] = words[Word.endTicket];
    Atomics.add(words, Word.endTicket, slices);
    this.wakeWorkers();
  }

  wakeWorkers(): void {
    Atomics.add(this.words, Word.signal, 1);
    Atomics.notify(this.words, Word.signal);
  }

  hasOffer(): boolean {
    return Atomics.load(this.words, Word.nextTicket) !== Atomics.load(this.words, Word.endTicket);
  }

  /** A slice that is now this thread's to run, or -1 if there is none or it must read its messages first. The order of the reads matters. */
  claim(messagesRead: number): number {
    const { words } = this;
    for (;;) {
      const ticket = Atomics.load(words, Word.nextTicket);
      if (ticket === Atomics.load(words, Word.endTicket)) return -1;
      if (messagesRead !== Atomics.load(words, Word.messages)) return -1;
      if (Atomics.compareExchange(words, Word.nextTicket, ticket, ticket + 1) === ticket) {
        return (ticket - words[Word.firstTicket]) | 0;
      }
    }
  }
}

/** One worker's state, and the text of its error, which a blocked main thread cannot receive as a message. */
export class WorkerStatus {
  readonly #words: Int32Array;
  readonly #errorText: Uint16Array;

  constructor({ buffer }: WorkQueue, worker: number) {
    this.#words = new Int32Array(buffer, 4 * (firstStatus + worker * StatusWord.size), StatusWord.errorText);
    this.#errorText = new Uint16Array(
      buffer,
      this.#words.byteOffset + 4 * StatusWord.errorText,
      2 * (StatusWord.size - StatusWord.errorText),
    );
  }

  get state(): number {
    return Atomics.load(this.#words, StatusWord.state);
  }

  /** The slice that threw, or -1. */
  get failedSlice(): number {
    return this.#words[StatusWord.failedSlice] - 1;
  }

  get errorText(): string {
    return String.fromCharCode(...this.#errorText.subarray(0, this.#words[StatusWord.errorTextLength]));
  }

  /** False if the worker has been given up for dead. */
  begin(): boolean {
    return (
      Atomics.compareExchange(this.#words, StatusWord.state, WorkerState.idle, WorkerState.busy) === WorkerState.idle
    );
  }

  end(): void {
    Atomics.compareExchange(this.#words, StatusWord.state, WorkerState.busy, WorkerState.idle);
    Atomics.notify(this.#words, StatusWord.state);
  }

  fail(slice: number, errorText: string): void {
    this.#write(errorText);
    this.#words[StatusWord.failedSlice] = slice + 1;
  }

  clearFailure(): void {
    this.#words[StatusWord.failedSlice] = 0;
  }

  /** The first cause given is the one that stays. */
  die(cause: string): void {
    if (this.state === WorkerState.dead) return;
    this.#write(cause);
    Atomics.store(this.#words, StatusWord.state, WorkerState.dead);
    Atomics.notify(this.#words, StatusWord.state);
  }

  /** Throws where a thread may not block. */
  sleepWhileBusy(milliseconds: number): void {
    Atomics.wait(this.#words, StatusWord.state, WorkerState.busy, milliseconds);
  }

  #write(errorText: string): void {
    const length = Math.min(errorText.length, this.#errorText.length);
    for (let i = 0; i < length; i++) this.#errorText[i] = errorText.charCodeAt(i);
    this.#words[StatusWord.errorTextLength] = length;
  }
}
