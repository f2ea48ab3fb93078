import type { Diagnostic, Problem } from '#source';
import { UnreadableFile } from './unreadable-file.js';
import { WrongValue } from './yaml/values.js';

/** Where in Unity's files something is. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  /** Such as `Mover on "Player"`. */
  readonly object?: string;
}

/**
 * Collects the importer's findings. An error means that a file or a prefab instance is lost, a warning a component or a
 * value, and a note nothing that affects the run.
 */
export class Findings {
  readonly #byText = new Map<string, Diagnostic>();

  /** Of findings that differ only in their line, the first is kept. */
  add({ file, line, object }: Place, problem: Problem): void {
    const message = object ? `${object}: ${problem.message}` : problem.message;
    const key = `${file}\n${message}`;
    if (!this.#byText.has(key)) this.#byText.set(key, { ...problem, message, file, ...(line && { line }) });
  }

  warn(place: Place, code: string, message: string, remedy: string): void {
    this.add(place, warning(code, message, remedy));
  }

  /** Gives undefined, and a finding, if `read` throws `UnreadableFile` or `WrongValue`. */
  attempt<T>(file: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof UnreadableFile) this.add({ file, line: error.line }, error.problem);
      else if (!(error instanceof WrongValue)) throw error;
      else {
        const message = `The saved value ${error.message} does not fit its place, so what it belongs to is left out.`;
        this.add(
          { file },
          { severity: 'error', code: 'wrong-value', message, remedy: 'Set it again in Unity, and save.' },
        );
      }
      return undefined;
    }
  }

  list(): Diagnostic[] {
    return [...this.#byText.values()];
  }
}

export function warning(code: string, message: string, remedy: string): Problem {
  return { severity: 'warning', code, message, remedy };
}
