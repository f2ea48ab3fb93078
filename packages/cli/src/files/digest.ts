import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';

/** Line endings do not count: Git changes them between systems. */
export function digest(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);
}

/** Of the bytes of a file of any size. */
export function fileDigest(path: string): string {
  const hash = createHash('sha256');
  const block = Buffer.allocUnsafe(1 << 16);
  const descriptor = openSync(path, 'r');
  try {
    for (let size = readSync(descriptor, block); size > 0; size = readSync(descriptor, block))
      hash.update(block.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex').slice(0, 16);
}
