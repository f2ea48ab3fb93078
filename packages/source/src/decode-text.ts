import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Problem } from './diagnostic.js';

/** What the decoder puts in place of bytes that do not decode. */
export const undecodedMark = '\uFFFD';

export interface DecodedText {
  /** Without a byte-order mark, and with the line ends that it came with. */
  readonly text: string;
  /** Set if some bytes did not decode. Its severity is that for code and values. */
  readonly undecoded?: Problem;
  /** Set if the file looks like UTF-8, and `--encoding` has made it something else. */
  readonly doubtful?: Problem;
}

/** By the byte-order mark, or else as `encoding`. Nothing is guessed. */
export function decodeText(bytes: Uint8Array, encoding: string): DecodedText {
  const text = legacyHookDecode(bytes, encoding);
  const marked = getBOMEncoding(bytes);
  const used = marked ?? encoding;
  const problem = (severity: Problem['severity'], message: string) => ({
    severity,
    code: 'encoding',
    message,
    remedy: remedyFor(used, marked !== null),
  });
  const isDoubtful = !marked && used !== 'utf-8' && !isAscii(bytes) && isUtf8(bytes);
  const doubt = `The file is valid UTF-8, but --encoding has it read as ${used}, so its text is probably garbled.`;
  // The mark is also a character that a sound file may hold.
  const isUndecoded = text.includes(undecodedMark) && !decodes(bytes, used);
  return {
    text,
    undecoded: isUndecoded ? problem('error', `Some bytes here are not ${used.toUpperCase()} text.`) : undefined,
    doubtful: isDoubtful ? problem('warning', doubt) : undefined,
  };
}

function decodes(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function remedyFor(encoding: string, isMarked: boolean): string {
  if (isMarked) return 'Type the text again, or remove the byte-order mark, which overrules --encoding.';
  if (encoding === 'utf-8')
    return "Name the file's encoding, as in --encoding windows-1251 or --encoding shift_jis, or save it as UTF-8.";
  return 'Save it as UTF-8 with a byte-order mark, which overrules --encoding; or save all files as UTF-8, and drop the option.';
}

/** The offset of the first mark in each line of `text` that has one. */
export function undecodedOffsets(text: string): number[] {
  return Array.from(text.matchAll(/\uFFFD.*/g), ({ index }) => index);
}
