import type { KernelAddress } from './definition.js';
import type { PackedContext } from './packed-context.js';

/** From the main thread to every worker. `start` comes first, and is not counted in `Word.messages`. */
export type Command =
  | { readonly type: 'start'; readonly queue: ArrayBufferLike; readonly worker: number }
  | { readonly type: 'load'; readonly job: number; readonly address: KernelAddress }
  | { readonly type: 'bind'; readonly job: number; readonly packed: PackedContext }
  | { readonly type: 'forget'; readonly job: number };

/** The answer to `load`, and with a job of 0 to `start`. */
export interface Reply {
  readonly job: number;
  readonly problem?: string;
}

/** What a Web Worker, its global scope and a MessagePort have in common. */
export interface Port<In, Out> {
  postMessage(message: Out): void;
  onmessage: ((event: { readonly data: In }) => void) | null;
}

const partLimit = 2500;

/** Anything that was thrown, as text that fits in a `WorkerStatus`. */
export function encodeThrown(thrown: unknown): string {
  try {
    const parts = thrown instanceof Error ? [thrown.message, thrown.name, thrown.stack] : [thrown];
    return parts.map((part) => String(part).slice(0, partLimit).replaceAll('\0', ' ')).join('\0');
  } catch {
    return 'A value with no text was thrown';
  }
}

/** An error of the same built-in class, name, message and stack; anything else as its text. */
export function decodeThrown(text: string): unknown {
  const [message, name, stack] = text.split('\0');
  if (name === undefined) return message;
  const type = [TypeError, RangeError, ReferenceError, SyntaxError].find((known) => known.name === name) ?? Error;
  const error = new type(message);
  if (error.name !== name) error.name = name;
  error.stack = stack;
  return error;
}
