import type { RecordedValue } from '#world';
import { TextFile } from '../files/write.js';

/**
 * What scripts record, a line for each value. It is flushed after each frame, so any signal leaves the finished frames'
 * lines. A handler could not do that: it would have to wait for a script's endless loop.
 */
export class RecordFile {
  readonly #file: TextFile;
  readonly #lineOf: (record: RecordedValue) => string;
  #failure: unknown;

  /** An earlier file of this name stays until the first flush. */
  constructor(path: string, heading: string, lineOf: (record: RecordedValue) => string) {
    this.#file = new TextFile(path);
    this.#file.append(heading);
    this.#lineOf = lineOf;
  }

  add(record: RecordedValue): void {
    try {
      this.#file.append(this.#lineOf(record));
    } catch (error) {
      // It must not surface as an exception of the script that recorded.
      this.#failure ??= error;
    }
  }

  flush(): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
    this.#file.flush();
  }

  close(): void {
    this.flush();
    this.#file.close();
  }
}
