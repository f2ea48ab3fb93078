import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from '../errors.js';
import { causeOf } from './causes.js';

/**
 * Writes beside the file and then renames, so that a reader or a crash never meets half of it. `durable` waits for
 * the disk first, so that a power cut does not either.
 */
export function writeWhole(path: string, content: string | Iterable<string>, { durable = false } = {}): void {
  const direct = isDevice(path) || fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  const draft = direct ? path : join(dirname(path), `.playerloop-${randomUUID()}`);
  try {
    const file = new TextFile(draft, path);
    for (const piece of typeof content === 'string' ? [content] : content) file.append(piece);
    file.close(durable && !direct);
    if (!direct) writing(path, () => fs.renameSync(draft, path));
  } finally {
    if (!direct) fs.rmSync(draft, { force: true });
  }
}

/** A buffered file, created when the first text is flushed. */
export class TextFile {
  #descriptor: number | undefined;
  #pending = '';

  constructor(
    readonly path: string,
    readonly name = path,
  ) {}

  append(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= 1 << 16) this.flush();
  }

  flush(): void {
    const text = this.#pending;
    if (text === '' && this.#descriptor !== undefined) return;
    this.#pending = '';
    writing(this.name, () => {
      this.#descriptor ??= fs.openSync(this.path, 'w');
      fs.writeFileSync(this.#descriptor, text);
    });
  }

  close(durable = false): void {
    this.flush();
    // A network's file system may report a full disk only now.
    writing(this.name, () => {
      if (durable) fs.fsyncSync(this.#descriptor as number);
      fs.closeSync(this.#descriptor as number);
    });
  }
}

/** Does `write`, and restates its failure for the user. */
export function writing(name: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new CommandError(`Cannot write ${name}: ${causeOf(error)}.`);
  }
}

/** Such as /dev/null or a named pipe, which must be written in place. */
export function isDevice(path: string): boolean {
  const stats = fs.existsSync(path) ? fs.statSync(path) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}
