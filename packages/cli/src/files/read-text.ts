import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { blamingUsage } from '../errors.js';
import { note } from '../output/streams.js';
import { causeOf } from './causes.js';

/** Reads UTF-8, with or without a byte-order mark, and the UTF-16 that PowerShell's `>` writes. */
export function readText(path: string, role: string): string {
  const explain = (error: unknown) => `Cannot read ${role} ${path}: ${causeOf(error)}.`;
  const bytes = blamingUsage(() => readFileSync(path), explain);
  const text = legacyHookDecode(bytes);
  const undecoded = isUtf8(bytes) ? -1 : text.indexOf('\uFFFD');
  if (undecoded >= 0) {
    const line = text.slice(0, undecoded).split('\n').length;
    note(
      `${path}:${line}: warning: Some bytes here are not UTF-8 text, and are read as \uFFFD. Save the file as UTF-8.`,
    );
  }
  return text;
}
