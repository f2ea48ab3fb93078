import { messageOf } from '../errors.js';

const causes: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  // Windows gives these two for a file that a spreadsheet has open.
  EPERM: 'permission denied, or another program has it open',
  EBUSY: 'another program has it open',
  ENOTDIR: 'a part of its path is a file',
  EEXIST: 'a part of its path is a file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than this system allows',
  EROFS: 'the file system is read-only',
};

/** Why a file could not be read or written, in words. */
export function causeOf(error: unknown): string {
  return causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}
