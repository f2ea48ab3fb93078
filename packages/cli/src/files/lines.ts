import { closeSync, openSync, readSync } from 'node:fs';

const blockBytes = 1 << 16;

/**
 * The text of a file that may be too large for one string, in pieces of whole lines, each without its last line break.
 * A last line that has none was cut short, and is left out.
 */
export function* wholeLines(path: string): Generator<string, undefined> {
  const descriptor = openSync(path, 'r');
  try {
    for (let unfinished: Buffer[] = []; ; ) {
      const room = Buffer.allocUnsafe(blockBytes);
      const block = room.subarray(0, readSync(descriptor, room));
      if (block.length === 0) return;
      const end = block.lastIndexOf('\n');
      if (end < 0) unfinished.push(block);
      else {
        yield Buffer.concat([...unfinished, block.subarray(0, end)]).toString();
        unfinished = [block.subarray(end + 1)];
      }
    }
  } finally {
    closeSync(descriptor);
  }
}
