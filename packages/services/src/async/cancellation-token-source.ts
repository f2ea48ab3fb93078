import { currentCore, deadlineTicks, describeValue, reachedTicks } from '#ecs-core';
import { CancellationToken, type CancellationTokenRegistration, checkToken, currentEngine } from '#facade';
import { DisposableTransient } from '../disposable-transient.js';

/** Makes a token, and cancels it. */
export class CancellationTokenSource extends DisposableTransient {
  /** The token to hand to the work. */
  readonly Token: CancellationToken = CancellationToken.$create();
  #links: CancellationTokenRegistration[] = [];
  #timer = { $cancelled: true, $run() {} };

  /** With a delay, it also calls `CancelAfter`. */
  constructor(millisecondsDelay?: number) {
    super();
    if (millisecondsDelay !== undefined) this.CancelAfter(millisecondsDelay);
  }

  /** A source that is also cancelled when any of the tokens is. */
  static CreateLinkedTokenSource(...tokens: CancellationToken[]): CancellationTokenSource {
    const source = new CancellationTokenSource();
    for (const token of tokens) checkToken(token, 'CreateLinkedTokenSource');
    source.#links = tokens.map((token) => token.Register(() => source.Cancel()));
    if (source.IsCancellationRequested) source.Dispose();
    return source;
  }

  /** Whether it has been cancelled. */
  get IsCancellationRequested(): boolean {
    return this.Token.IsCancellationRequested;
  }

  /** Cancels the token. If callbacks throw, the rest still run, and then it throws an `AggregateError`. */
  Cancel(): void {
    this.Dispose();
    const errors = this.Token.$cancel();
    if (errors.length > 0) throw new AggregateError(errors, `A cancellation callback threw: ${errors[0]}`);
  }

  /** Cancels after that much of the current world's unscaled time. It replaces an earlier delay; -1 means never. */
  CancelAfter(milliseconds: number): void {
    if (typeof milliseconds !== 'number' || !(milliseconds >= 0 || milliseconds === -1)) {
      throw new RangeError(`Cannot cancel after ${describeValue(milliseconds)} ms. Give 0 or more, or -1 for never.`);
    }
    const deadline = deadlineTicks(currentCore().clock.unscaledTime, milliseconds / 1000);
    this.#timer.$cancelled = true;
    // The queue's deadlines are in scaled time, so this one is checked every frame.
    this.#timer = {
      $cancelled: milliseconds === -1 || this.IsCancellationRequested,
      $run: () => {
        const { core, queue, log } = currentEngine();
        if (reachedTicks(core.clock.unscaledTime) < deadline) return queue.nextFrame(this.#timer);
        this.Dispose();
        for (const error of this.Token.$cancel()) log.exception(error);
      },
    };
    currentEngine().queue.nextFrame(this.#timer);
  }

  /** Drops its delay and its links to other tokens, without cancelling. */
  Dispose(): void {
    this.#timer.$cancelled = true;
    for (const link of this.#links.splice(0)) link.Dispose();
  }
}
