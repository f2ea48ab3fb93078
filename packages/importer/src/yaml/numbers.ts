import { shortestFloat } from '#source';

const decimal = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
/** The bits of a float or a double. What follows in brackets is only there for people to read. */
const hexadecimal = /^0x([\da-f]{8}|[\da-f]{16})(?: ?\([^()]*\))?$/i;

/** A number in any way that Unity writes one. Undefined for any other text. */
export function parseNumber(saved: string): number | undefined {
  const text = saved.trim();
  if (decimal.test(text)) return Number(text);
  const bits = hexadecimal.exec(text)?.[1];
  if (bits) {
    const bytes = Buffer.from(bits, 'hex');
    return bytes.length === 4 ? shortestFloat(bytes.readFloatBE()) : bytes.readDoubleBE();
  }
  if (/^[-+]?(\.?inf|infinity|∞)$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  return /^-?\.?nan$/i.test(text) ? Number.NaN : undefined;
}
