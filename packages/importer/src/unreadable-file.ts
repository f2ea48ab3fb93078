import type { Problem } from '#source';

/** Why a file cannot be read, and what to do about it. */
export class UnreadableFile extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly remedy: string,
    readonly line?: number,
  ) {
    super(message);
  }

  get problem(): Problem {
    return { severity: 'error', code: this.code, message: this.message, remedy: this.remedy };
  }
}

export function truncated(sign: string, line?: number): UnreadableFile {
  return new UnreadableFile(
    'truncated-file',
    `The file is truncated: ${sign}.`,
    'Restore it from version control.',
    line,
  );
}
