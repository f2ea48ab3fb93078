import { type LogEntry, Repeats } from '#ecs-core';
import type { BuildFolder } from '../entry/build-folder.js';
import { unlessItThrows } from '../errors.js';
import { note } from '../output/streams.js';
import { headline, traceOf } from './stack.js';

/** Prints and counts what the scripts log. */
export class ScriptLog {
  warnings = 0;
  /** Logged errors and exceptions. */
  errors = 0;
  exceptions = 0;
  firstException: { readonly message: string; readonly trace: readonly string[] } | undefined;
  readonly #repeats = new Repeats();

  constructor(readonly folder: BuildFolder) {}

  add({ type, message, error, context }: LogEntry): void {
    if (type === 'log') process.stdout.write(`${message}\n`);
    else if (type === 'warning') this.warnings++;
    else this.errors++;

    if (type === 'exception') this.#addException(context ? `${message} (in ${describe(context)})` : message, error);
    else if (type !== 'log' && this.#isFresh(type, message, message)) note(`${type}: ${message}`);
  }

  addThrown(error: unknown): void {
    this.add({ type: 'exception', message: headline(error), error });
  }

  /** Says how many entries went unprinted. */
  finish(): void {
    for (const line of this.#repeats.takeSummary()) note(line);
  }

  #addException(text: string, error: unknown): void {
    const message = this.folder.restoreSources(text);
    this.exceptions++;
    const trace = traceOf(error, this.folder);
    this.firstException ??= { message, trace };
    if (this.#isFresh('exception', trace[0] ?? message, message)) note([message, ...trace].join('\n'));
  }

  /** Counts an entry, and returns whether it is still to be printed. */
  #isFresh(type: string, origin: string, message: string): boolean {
    return this.#repeats.add(type, origin, message) === 'shown';
  }
}

/** The context of Debug.LogException can be any object, even one with no text. */
function describe(context: object): string {
  return unlessItThrows(() => String(context)) ?? 'an object';
}
