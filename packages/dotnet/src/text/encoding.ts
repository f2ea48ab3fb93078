import { checkNotNull, checkRange } from '../checks.js';

/** Turns text into bytes and back. */
export abstract class Encoding {
  /** One to four bytes for each character. */
  static get UTF8(): Encoding {
    return utf8;
  }

  /** One byte for each UTF-16 unit, with "?" for those above 127. */
  static get ASCII(): Encoding {
    return ascii;
  }

  /** UTF-16, with the low byte first. */
  static get Unicode(): Encoding {
    return utf16;
  }

  /** The text's bytes. */
  GetBytes(text: string | readonly string[]): number[] {
    checkNotNull(text, 's');
    return this.$encode(typeof text === 'string' ? text : text.join(''));
  }

  /** How many bytes `GetBytes` gives. */
  GetByteCount(text: string): number {
    return this.GetBytes(text).length;
  }

  /** The text of the bytes, or of `count` of them from `index` on. */
  GetString(bytes: ArrayLike<number>, index = 0, count?: number): string {
    checkNotNull(bytes, 'bytes');
    const length = count ?? bytes.length - index;
    checkRange(bytes.length, index, length);
    return this.$decode(Uint8Array.from(Array.prototype.slice.call(bytes, index, index + length)));
  }

  abstract $encode(text: string): number[];
  abstract $decode(bytes: Uint8Array): string;
}

/** What `Encoding.UTF8` is. */
export class UTF8Encoding extends Encoding {
  $encode(text: string): number[] {
    return [...new TextEncoder().encode(text)];
  }

  $decode(bytes: Uint8Array): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  }
}

const unitsOf = (text: string) => Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
const asAscii = (code: number) => (code < 128 ? code : '?'.charCodeAt(0));

/** What `Encoding.ASCII` is. */
export class ASCIIEncoding extends Encoding {
  $encode(text: string): number[] {
    return unitsOf(text).map(asAscii);
  }

  $decode(bytes: Uint8Array): string {
    return new TextDecoder().decode(bytes.map(asAscii));
  }
}

class UnicodeEncoding extends Encoding {
  $encode(text: string): number[] {
    return unitsOf(text.replace(/\p{Surrogate}/gu, '\ufffd')).flatMap((unit) => [unit & 255, unit >> 8]);
  }

  $decode(bytes: Uint8Array): string {
    return new TextDecoder('utf-16le', { ignoreBOM: true }).decode(bytes);
  }
}

const utf8 = /* @__PURE__ */ new UTF8Encoding();
const ascii = /* @__PURE__ */ new ASCIIEncoding();
const utf16 = /* @__PURE__ */ new UnicodeEncoding();
