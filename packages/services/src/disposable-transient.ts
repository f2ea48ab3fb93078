import { Transient } from '#facade';

/** Work in progress that a `using` declaration can end. */
export abstract class DisposableTransient extends Transient {
  /** Lets go of what it holds. */
  abstract Dispose(): void;

  /** `Dispose`, for a `using` declaration. */
  [Symbol.dispose](): void {
    this.Dispose();
  }
}
