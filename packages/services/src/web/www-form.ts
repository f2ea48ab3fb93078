import { Transient } from '#facade';
import { bytesOf, joinBytes } from './handlers.js';
import { escapeUrl } from './url-encoding.js';

/** Names with their values: a plain object, a Map, or a list of pairs. */
export type NamedTexts = Readonly<Record<string, string>> | Iterable<readonly [string, string]>;

export const urlEncoded = 'application/x-www-form-urlencoded';

interface Part {
  readonly name: string;
  readonly value: string | Uint8Array;
  /** For a file, the rest of its part's head. */
  readonly fileHead?: string;
}

/** A form to post: URL-encoded, or multipart once it holds a file. */
export class WWWForm extends Transient {
  readonly #parts: Part[] = [];
  #boundary: string | undefined;

  /** The headers to send with `data`. */
  get headers(): Map<string, string> {
    return new Map([['Content-Type', this.#boundary ? `multipart/form-data; boundary=${this.#boundary}` : urlEncoded]]);
  }

  /** The encoded form. */
  get data(): Uint8Array {
    const boundary = this.#boundary;
    if (!boundary) {
      return bytesOf(
        this.#parts.map(({ name, value }) => `${escapeUrl(name)}=${escapeUrl(value as string)}`).join('&'),
      );
    }
    const pieces = this.#parts.flatMap(({ name, value, fileHead = '' }) => [
      `--${boundary}\r\nContent-Disposition: form-data; name="${headerText(name)}"${fileHead}\r\n\r\n`,
      value,
      '\r\n',
    ]);
    return joinBytes([...pieces, `--${boundary}--\r\n`].map(bytesOf));
  }

  /** Adds a field. A name may be used more than once. */
  AddField(name: string, value: string | number): void {
    this.#parts.push({ name, value: String(value) });
  }

  /** Adds a file. */
  AddBinaryData(
    name: string,
    contents: Uint8Array,
    fileName = `${name}.dat`,
    mimeType = 'application/octet-stream',
  ): void {
    const fileHead = `; filename="${headerText(fileName)}"\r\nContent-Type: ${headerText(mimeType)}`;
    this.#parts.push({ name, value: bytesOf(contents), fileHead });
    // Not from the world's random stream, which a request must not disturb.
    this.#boundary ??= crypto.getRandomValues(new Uint32Array(4)).join('-');
  }
}

export function pairsOf(texts: NamedTexts): Iterable<readonly [string, string]> {
  return Symbol.iterator in texts ? (texts as Iterable<[string, string]>) : Object.entries(texts);
}

const headerText = (text: string) => String(text).replace(/["\r\n]/g, encodeURIComponent);
