/** What a number's text may have. They can be combined. */
export enum NumberStyles {
  /** Only digits. */
  None = 0,
  /** " 1" */
  AllowLeadingWhite = 1,
  /** "1 " */
  AllowTrailingWhite = 2,
  /** "-1" */
  AllowLeadingSign = 4,
  /** "1-" */
  AllowTrailingSign = 8,
  /** "(1)", which is negative. */
  AllowParentheses = 16,
  /** "1.5" */
  AllowDecimalPoint = 32,
  /** "1,000" */
  AllowThousands = 64,
  /** "1e3" */
  AllowExponent = 128,
  /** "¤1" */
  AllowCurrencySymbol = 256,
  /** "FF", with no "0x". */
  AllowHexSpecifier = 512,
  /** White space and a leading sign. */
  Integer = 7,
  /** White space and hexadecimal digits. */
  HexNumber = 515,
  /** White space, signs, a point and commas. */
  Number = 111,
  /** White space, a leading sign, a point and an exponent. */
  Float = 167,
  /** All but an exponent and hexadecimal digits. */
  Currency = 383,
  /** All but hexadecimal digits. */
  Any = 511,
}

/** The groups are in the order of `partStyles`, but for the digits. */
const numberPattern = /^([ \t-\r]*)(\(?)([+-]?)(¤?)(\d[\d,]*)?(\.\d*)?([eE][+-]?\d+)?([+-]?)(\)?)([ \t-\r]*)\0*$/;

const partStyles = [1, 16, 4, 256, 0, 32, 128, 8, 16, 2];

/** The text as JavaScript would write the number, or undefined if it is not one in that style. */
export function plainText(text: string, style: NumberStyles): string | undefined {
  const parts = numberPattern.exec(text)?.slice(1);
  if (!parts || parts.some((part, i) => part && partStyles[i] & ~style)) return undefined;
  const [, open, sign, , whole = '', fraction = '', exponent = '', lateSign, close] = parts;
  if (whole.includes(',') && !(style & NumberStyles.AllowThousands)) return undefined;
  if ((!whole && fraction.length < 2) || open.length !== close.length || (open + sign + lateSign).length > 1)
    return undefined;
  return `${open || sign + lateSign === '-' ? '-' : ''}${whole.replaceAll(',', '')}${fraction}${exponent}`;
}
