/** A clean-up function that runs on `Dispose`, or at the end of a `using` block. */
export class Disposal implements Disposable {
  constructor(readonly Dispose: () => void) {}

  [Symbol.dispose](): void {
    this.Dispose();
  }
}
