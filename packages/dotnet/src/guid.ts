import type { Ref } from '#math';
import { checkNotNull } from './checks.js';
import { compareOrdinal, hashOf } from './equality.js';
import { ArgumentException, FormatException } from './exceptions.js';
import { SystemRandom } from './random.js';

function digitsOf(text: string | null): string | undefined {
  const bare =
    text
      ?.trim()
      .toLowerCase()
      .replace(/^\{(.*-.*)\}$|^\((.*-.*)\)$/, '$1$2') ?? '';
  return /^[\da-f]{8}(-?)(?:[\da-f]{4}\1){3}[\da-f]{12}$/.test(bare) ? bare.replaceAll('-', '') : undefined;
}

/** The first three groups are stored with their lowest byte first. */
const byteOrder = [3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15];

/** A 128-bit identifier. It never changes. */
export class Guid {
  static readonly $fullName = 'System.Guid';
  static readonly $isStruct = true;
  readonly $digits: string;

  /** Throws `FormatException` unless the text has 32 hexadecimal digits. */
  constructor(text = '0'.repeat(32)) {
    checkNotNull(text, 'g');
    const digits = digitsOf(text);
    if (!digits) throw new FormatException('Unrecognized Guid format.');
    this.$digits = digits;
  }

  /** All zeros. */
  static readonly Empty: Guid = new Guid();

  /** A random one. In a world it follows from the seed, so that runs repeat. */
  static NewGuid(): Guid {
    const sources = [new SystemRandom(), new SystemRandom(), new SystemRandom(), new SystemRandom()];
    const digits = Array.from({ length: 32 }, (_, i) => sources[i % 4].Next(16));
    digits[12] = 4;
    digits[16] = 8 + (digits[16] & 3);
    return new Guid(digits.map((digit) => digit.toString(16)).join(''));
  }

  /** From what `ToByteArray` gave. */
  static fromBytes(bytes: readonly number[]): Guid {
    if (bytes.length !== 16) throw new ArgumentException('Byte array for Guid must be exactly 16 bytes long.', 'b');
    return new Guid(byteOrder.map((at) => bytes[at].toString(16).padStart(2, '0')).join(''));
  }

  /** Puts the identifier in the box, if the text is one. */
  static TryParse(text: string | null, result: Ref<Guid>): boolean {
    const digits = digitsOf(text);
    if (digits) result.value = new Guid(digits);
    return digits !== undefined;
  }

  /** Whether the other has the same digits. */
  Equals(other: unknown): boolean {
    return other instanceof Guid && other.$digits === this.$digits;
  }

  /** An integer that equal ones share. */
  GetHashCode(): number {
    return hashOf(this.$digits);
  }

  /** Orders by digits. */
  CompareTo(other: Guid): number {
    return Math.sign(compareOrdinal(this.$digits, other.$digits));
  }

  /** Its 16 bytes. */
  ToByteArray(): number[] {
    return byteOrder.map((at) => Number.parseInt(this.$digits.slice(2 * at, 2 * at + 2), 16));
  }

  /** With hyphens; "N" leaves them out, and "B" and "P" add brackets. */
  ToString(format?: string | null): string {
    const kind = format?.toUpperCase() || 'D';
    if (!/^[DNBP]$/.test(kind)) throw new FormatException('A Guid is printed with "D", "N", "B" or "P".');
    const text = this.$digits.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    return kind === 'N' ? this.$digits : kind === 'B' ? `{${text}}` : kind === 'P' ? `(${text})` : text;
  }
}
