import { describeValue } from '#ecs-core';
import { Transient } from '../../values/transient.js';
import { Disposal } from './disposal.js';

/** What a cancelled wait throws. An async callback that lets it escape ends without a log entry. */
export class OperationCanceledException extends Error {
  /** The class's name, which minifying cannot change. */
  override readonly name = 'OperationCanceledException';

  constructor(message = 'The operation was canceled.') {
    super(message);
  }
}

/** What `CancellationToken.Register` gives. */
export interface CancellationTokenRegistration extends Disposable {
  /** Takes the callback off the token. */
  Dispose(): void;
}

/** Tells work that it is no longer wanted. It comes from a `CancellationTokenSource` or `destroyCancellationToken`. */
export class CancellationToken extends Transient {
  /** Null once it is cancelled. */
  #callbacks: Set<() => void> | null;
  #hasSource = false;

  /** A token that never changes. */
  constructor(canceled = false) {
    super();
    this.#callbacks = canceled ? null : new Set();
  }

  /** A token that is never cancelled. */
  static get None(): CancellationToken {
    none ??= new CancellationToken();
    return none;
  }

  /** A token for `$cancel`. */
  static $create(): CancellationToken {
    const token = new CancellationToken();
    token.#hasSource = true;
    return token;
  }

  /** False for a token that is not cancelled and never will be. */
  get CanBeCanceled(): boolean {
    return this.#hasSource || this.IsCancellationRequested;
  }

  /** Whether it has been cancelled. */
  get IsCancellationRequested(): boolean {
    return this.#callbacks === null;
  }

  /** Throws an `OperationCanceledException` if it has been cancelled. */
  ThrowIfCancellationRequested(): void {
    if (this.#callbacks === null) throw new OperationCanceledException();
  }

  /** Calls a function on cancellation, the latest first, or at once if that has happened. */
  Register(callback: () => void): CancellationTokenRegistration {
    if (typeof callback !== 'function')
      throw new TypeError(`Register needs a function, not ${describeValue(callback)}.`);
    const callbacks = this.#callbacks;
    // Wrapped, so that one function can be registered twice.
    const entry = () => callback();
    if (!callbacks) callback();
    else if (this.CanBeCanceled) callbacks.add(entry);
    return new Disposal(() => void callbacks?.delete(entry));
  }

  /** C#'s `==`: whether both come from one source, or neither has one and they are in the same state. */
  Equals(other: unknown): boolean {
    if (!(other instanceof CancellationToken) || this.#hasSource || other.#hasSource) return this === other;
    return this.IsCancellationRequested === other.IsCancellationRequested;
  }

  /** The same for equal tokens. */
  GetHashCode(): number {
    return Number(this.CanBeCanceled);
  }

  /** Runs every callback, and returns what they threw. */
  $cancel(): unknown[] {
    const callbacks = this.#callbacks;
    const errors: unknown[] = [];
    this.#callbacks = null;
    for (const callback of [...(callbacks ?? [])].reverse()) {
      try {
        if (callbacks?.delete(callback)) callback();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }

  get $extraState(): object {
    return { isCancelled: this.IsCancellationRequested };
  }
}

let none: CancellationToken | undefined;

export function checkToken(token: unknown, caller: string): void {
  if (token instanceof CancellationToken) return;
  throw new TypeError(
    `${caller} cannot take ${describeValue(token)} as a token. Pass source.Token or this.destroyCancellationToken.`,
  );
}
