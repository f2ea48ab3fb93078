import { fstatSync, writeFileSync } from 'node:fs';
import { setImmediate as eventLoopTurn } from 'node:timers/promises';
import { causeOf } from '../files/causes.js';

/** The first error of each stream. */
const failures = new Map<NodeJS.WriteStream, NodeJS.ErrnoException>();

/** Makes a failed write fail the command. That goes on meanwhile, as its files may still be written. */
export function watchStandardStreams(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const fail = (error: Error) => failures.set(stream, failures.get(stream) ?? error);
    stream.on('error', fail);
    const target = fstatSync(stream.fd);
    if (stream.isTTY || !(target.isFile() || target.isCharacterDevice())) continue;
    // Node's own stream treats a partial write as complete, and reports an error only after `process.exit`.
    stream._write = (chunk, _, done) => {
      try {
        writeFileSync(stream.fd, chunk);
      } catch (error) {
        fail(error as Error);
      }
      done();
    };
  }
  process.once('exit', () => {
    for (const [stream, error] of failures) {
      if (!isFault(error)) continue;
      if (stream === process.stdout) note(`playerloop: Cannot write to standard output: ${causeOf(error)}.`);
      process.exitCode ||= 1;
    }
  });
}

export function standardOutputIsClosed(): boolean {
  return failures.has(process.stdout);
}

export function standardOutputHasFailed(): boolean {
  return isFault(failures.get(process.stdout));
}

/** `playerloop run sim.ts | head` closes the pipe early, which is no failure. */
function isFault(error: NodeJS.ErrnoException | undefined): boolean {
  return error !== undefined && error.code !== 'EPIPE';
}

/** Resolves once all that was written has left the process. Pipes take their data asynchronously. */
export async function flushed(): Promise<void> {
  const busy = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0 && !stream.destroyed);
  await Promise.all(busy.map((stream) => new Promise((resolve) => stream.write('', resolve))));
  // A stream's error comes after its callbacks.
  await eventLoopTurn();
}

export async function exitWhenFlushed(status: number): Promise<never> {
  await flushed();
  process.exit(status);
}

/** Sends all that is written to standard output, `console.log` included, to standard error, until undone. */
export function divertStandardOutput(): () => void {
  const write = process.stdout.write;
  process.stdout.write = ((...args: Parameters<typeof write>) => process.stderr.write(...args)) as typeof write;
  return () => {
    process.stdout.write = write;
  };
}

/** A line for the person at the terminal, as opposed to a result. */
export function note(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
