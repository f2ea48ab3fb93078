import { Repeats } from './repeats.js';

/** One message from a script or from the engine. */
export interface LogEntry {
  /** How serious it is. */
  readonly type: 'log' | 'warning' | 'error' | 'exception';
  /** The text. */
  readonly message: string;
  /** For an exception, what was thrown. */
  readonly error?: unknown;
  /** The object that the message is about. */
  readonly context?: object;
}

/** Sends a world's messages to its handler. */
export class Log {
  /** Told of every entry, after the handler. */
  readonly listeners: ((entry: LogEntry) => void)[] = [];
  /** A stack overflow that was already logged, and is being rethrown to unwind the calls that led to it. */
  unwinding: Error | undefined;
  readonly #handler: (entry: LogEntry) => void;
  readonly #handlerErrors: unknown[] = [];
  readonly #repeats = new Repeats();

  constructor(handler: (entry: LogEntry) => void = (entry) => writeToConsole(entry, this.#repeats)) {
    this.#handler = handler;
  }

  write(entry: LogEntry): void {
    try {
      this.#handler(entry);
      for (const listener of this.listeners) listener(entry);
    } catch (error) {
      // Thrown from here, it would leave an activation or a pass half done.
      if (this.#handlerErrors.length === 0) this.#handlerErrors.push(error);
    }
  }

  warning(message: string, context?: object): void {
    this.write(context ? { type: 'warning', message, context } : { type: 'warning', message });
  }

  error(message: string, context?: object): void {
    this.write(context ? { type: 'error', message, context } : { type: 'error', message });
  }

  /** `source` names the code that threw, where no context object does. */
  exception(error: unknown, context?: object, source?: string): void {
    if (this.unwinding && error === this.unwinding) return;
    const message = source ? `${textOf(error)} (in ${source})` : textOf(error);
    this.write(context ? { type: 'exception', message, error, context } : { type: 'exception', message, error });
  }

  /** Prints how many repeated entries were not shown. */
  close(): void {
    for (const line of this.#repeats.takeSummary()) console.error('%s', line);
  }

  /** Throws the first error that the handler has thrown since the last call, if any. */
  rethrowHandlerError(): void {
    if (this.#handlerErrors.length > 0) throw this.#handlerErrors.pop();
  }
}

function textOf(thrown: unknown): string {
  try {
    return String(thrown);
  } catch {
    return 'A value with no text was thrown';
  }
}

function writeToConsole({ type, message, error, context }: LogEntry, repeats: Repeats): void {
  const outcome = type === 'log' ? 'shown' : repeats.add(type, placesOf(error) || message, message);
  if (outcome === 'first hidden')
    console.error('%s', `Further ${type}s like this are counted, and not shown: ${message}`);
  if (outcome !== 'shown') return;
  if (type === 'log') console.log(message);
  else if (type === 'warning') console.warn(message);
  else if (type === 'error') console.error(message);
  else console.error('%s', context ? `${message} (in ${textOf(context)})` : message, '\n', error);
}

/** The lines of a stack that name a place. V8 puts the message first, which may differ from one throw to the next. */
function placesOf(error: unknown): string | undefined {
  return error instanceof Error
    ? String(error.stack)
        .match(/^.*:\d+:\d+\)?$/gm)
        ?.join()
    : undefined;
}
