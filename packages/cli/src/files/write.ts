import * as fs from 'node:fs';
import { replaceFile } from '#files';
import { CommandError } from '../errors.js';
import { causeOf } from './causes.js';

/** Replaces the file in one step, unless it is a link or a device. `durable` waits for the disk, in case of a power cut. */
export function writeWhole(path: string, content: string | Iterable<string>, { durable = false } = {}): void {
  const write = (target: string) => {
    const file = new TextFile(target, path);
    for (const piece of typeof content === 'string' ? [content] : content) file.append(piece);
    file.close(durable && target !== path);
  };
  if (isDevice(path) || fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) write(path);
  else writing(path, () => replaceFile(path, write));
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
    if (error instanceof CommandError) throw error;
    throw new CommandError(`Cannot write ${name}: ${causeOf(error)}.`);
  }
}

/** Such as /dev/null or a named pipe, which must be written in place. */
export function isDevice(path: string): boolean {
  const stats = fs.existsSync(path) ? fs.statSync(path) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}
