/** A duty to clean up, which `Dispose` or the end of a `using` block carries out. */
export class Disposal implements Disposable {
  constructor(readonly Dispose: () => void) {}

  [Symbol.dispose](): void {
    this.Dispose();
  }
}
