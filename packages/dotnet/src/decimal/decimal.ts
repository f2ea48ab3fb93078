import { type Ref, type ValueType, valueType } from '#math';
import { checkNotNull } from '../checks.js';
import { hashOf } from '../equality.js';
import {
  ArgumentException,
  ArgumentOutOfRangeException,
  DivideByZeroException,
  FormatException,
  InvalidCastException,
  OverflowException,
} from '../exceptions.js';
import { Boxed } from '../language/boxed.js';
import { checked } from '../language/integers.js';
import { Types } from '../language/type-token.js';
import { MidpointRounding, Numbers } from '../numbers.js';
import { formatDecimalText } from '../text/number-format.js';
import { NumberStyles, plainText } from '../text/number-styles.js';
import { digitsAt, Exact, fitted, maxDigits, maxScale, roundings, scaleOfText } from './exact.js';

const powerOfTen = (power: number) => Number(`1e${power}`);

/** C#'s `decimal`: 28 or 29 exact digits, with the trailing zeroes that it was given. It never changes. */
export class Decimal {
  static readonly $fullName = 'System.Decimal';
  /** The class's name, which minifying cannot change. */
  static readonly typeName = 'Decimal';
  readonly #value: Exact;
  /** The number of its decimals, trailing zeroes included. */
  readonly Scale: number;

  /** Reads a literal such as "19.99" or "1e-3". Throws `OverflowException` if it is too large. */
  constructor(text?: string);
  /** @internal */
  constructor(value: Exact, scale: number);
  constructor(value: string | Exact = '0', scale = scaleOfText(value as string)) {
    const fit = fitted(typeof value === 'string' ? new Exact(value) : value, scale);
    if (!fit) throw new OverflowException('Value was either too large or too small for a Decimal.');
    [this.#value, this.Scale] = fit;
  }

  /** The decimal 0. */
  static readonly Zero: Decimal = new Decimal();
  /** The decimal 1. */
  static readonly One: Decimal = new Decimal('1');
  /** The decimal -1. */
  static readonly MinusOne: Decimal = new Decimal('-1');
  /** The greatest value. */
  static readonly MaxValue: Decimal = new Decimal(maxDigits);
  /** The least value. */
  static readonly MinValue: Decimal = new Decimal(`-${maxDigits}`);

  /** `(decimal)value` of an integer. */
  static from(value: number | bigint): Decimal {
    return new Decimal(new Exact(value), 0);
  }

  /** `(decimal)value` of a `float`, which keeps 7 digits. */
  static fromFloat(value: number): Decimal {
    return fromReal(Math.fround(value), 7);
  }

  /** `(decimal)value` of a `double`, which keeps 15 digits. */
  static fromDouble(value: number): Decimal {
    return fromReal(value, 15);
  }

  /** `Convert.ToDecimal` of an `object`. */
  static fromObject(value: unknown): Decimal {
    if (value instanceof Decimal) return value;
    if (typeof value === 'string') return Decimal.Parse(value);
    const type = value instanceof Boxed ? value.type : undefined;
    const bare = value instanceof Boxed ? value.value : (value ?? 0);
    if (typeof bare === 'bigint') return Decimal.from(bare);
    if (typeof bare !== 'number' && typeof bare !== 'boolean') throw new InvalidCastException();
    return type === Types.float ? Decimal.fromFloat(Number(bare)) : Decimal.fromDouble(Number(bare));
  }

  /** From the three words of its integer, the lowest first. */
  static fromParts(low: number, middle: number, high: number, isNegative: boolean, scale: number): Decimal {
    if (scale > maxScale)
      throw new ArgumentOutOfRangeException('scale', "Decimal's scale value must be between 0 and 28, inclusive.");
    const digits = [high, middle, low].reduce((all, word) => (all << 32n) | BigInt(word >>> 0), 0n);
    return new Decimal(`${isNegative ? '-' : ''}${digits}e-${scale}`);
  }

  /** From what `GetBits` gave. */
  static fromBits([low, middle, high, flags]: readonly number[]): Decimal {
    return Decimal.fromParts(low, middle, high, flags < 0, (flags >> 16) & 255);
  }

  /** The three words of its integer, and one with its sign and scale. */
  static GetBits(d: Decimal): number[] {
    const digits = BigInt(digitsAt(d.#value, d.Scale));
    const words = [0n, 32n, 64n].map((shift) => Number(BigInt.asIntN(32, digits >> shift)));
    return [...words, (Number(d.#value.isNegative()) << 31) | (d.Scale << 16)];
  }

  /** Throws `FormatException` or `OverflowException` if the text is no such number. */
  static Parse(text: string, style = NumberStyles.Number): Decimal {
    checkNotNull(text, 's');
    const plain = plainText(text, style);
    if (plain === undefined) throw new FormatException(`The input string '${text}' was not in a correct format.`);
    return new Decimal(plain);
  }

  /** Puts the number in the box, or zero if the text is none. */
  static TryParse(text: string | null, result: Ref<Decimal>, style = NumberStyles.Number): boolean {
    const plain = text == null ? undefined : plainText(text, style);
    const fit = plain === undefined ? undefined : fitted(new Exact(plain), scaleOfText(plain));
    result.value = fit ? new Decimal(...fit) : Decimal.Zero;
    return fit !== undefined;
  }

  /** Rounds to at most `decimals` decimals, and by default a half to the even digit. */
  static Round(d: Decimal, decimals = 0, mode = MidpointRounding.ToEven): Decimal {
    if (!(decimals >= 0 && decimals <= maxScale))
      throw new ArgumentOutOfRangeException(
        'decimals',
        'Decimal can only round to between 0 and 28 digits of precision.',
      );
    return decimals < d.Scale ? new Decimal(d.#value.toDecimalPlaces(decimals, roundings[mode]), decimals) : d;
  }

  /** The whole number at or below it. */
  static Floor(d: Decimal): Decimal {
    return Decimal.Round(d, 0, MidpointRounding.ToNegativeInfinity);
  }

  /** The whole number at or above it. */
  static Ceiling(d: Decimal): Decimal {
    return Decimal.Round(d, 0, MidpointRounding.ToPositiveInfinity);
  }

  /** Its whole part. */
  static Truncate(d: Decimal): Decimal {
    return Decimal.Round(d, 0, MidpointRounding.ToZero);
  }

  /** Its size. */
  static Abs(d: Decimal): Decimal {
    return d.#value.isNegative() ? d.neg() : d;
  }

  /** -1, 0 or 1. */
  static Sign(d: Decimal): number {
    return d.CompareTo(Decimal.Zero);
  }

  /** The lesser. */
  static Min(a: Decimal, b: Decimal): Decimal {
    return a.CompareTo(b) < 0 ? a : b;
  }

  /** The greater. */
  static Max(a: Decimal, b: Decimal): Decimal {
    return a.CompareTo(b) >= 0 ? a : b;
  }

  /** The nearest value from `min` to `max`. Throws `ArgumentException` if they are the wrong way round. */
  static Clamp(value: Decimal, min: Decimal, max: Decimal): Decimal {
    if (min.CompareTo(max) > 0) throw new ArgumentException(`'${min}' cannot be greater than ${max}.`);
    return value.CompareTo(min) < 0 ? min : value.CompareTo(max) > 0 ? max : value;
  }

  /** Its whole part, which must fit an `int`. */
  static ToInt32(d: Decimal): number {
    return checked(d.toBigInt(), 'int');
  }

  /** Its whole part, which must fit a `long`. */
  static ToInt64(d: Decimal): bigint {
    return checked(d.toBigInt(), 'long');
  }

  /** `this + other`. */
  add(other: Decimal): Decimal {
    return new Decimal(this.#value.plus(other.#value), Math.max(this.Scale, other.Scale));
  }

  /** `this - other`. */
  sub(other: Decimal): Decimal {
    return new Decimal(this.#value.minus(other.#value), Math.max(this.Scale, other.Scale));
  }

  /** `this * other`. */
  mul(other: Decimal): Decimal {
    const product = this.#value.times(other.#value);
    const scale = this.Scale + other.Scale;
    // .NET keeps a zero's scale only on its path for factors of 32 bits.
    const isShort = (d: Decimal) => Number(digitsAt(d.#value, d.Scale)) < 2 ** 32;
    if (isShort(this) && isShort(other) ? scale > maxScale + 19 : product.isZero()) return Decimal.Zero;
    return new Decimal(product, scale);
  }

  /** `this / other`. It has more decimals than the difference of the scales only where it needs them. */
  div(other: Decimal): Decimal {
    if (other.#value.isZero()) throw new DivideByZeroException();
    const quotient = this.#value.dividedBy(other.#value);
    const scale = this.Scale - other.Scale;
    if (quotient.decimalPlaces() <= scale) return new Decimal(quotient, scale);
    const rounded = new Decimal(quotient, maxScale).#value;
    return new Decimal(rounded, rounded.decimalPlaces());
  }

  /** `this % other`, which has the sign of `this`. */
  mod(other: Decimal): Decimal {
    if (other.#value.isZero()) throw new DivideByZeroException();
    if (this.#value.abs().lessThan(other.#value.abs())) return this;
    return new Decimal(this.#value.modulo(other.#value), Math.max(this.Scale, other.Scale));
  }

  /** `-this`. */
  neg(): Decimal {
    return new Decimal(this.#value.negated(), this.Scale);
  }

  /** `this == other`. Trailing zeroes do not count. */
  equals(other: Decimal): boolean {
    return this.#value.equals(other.#value);
  }

  /** Whether the other is a `Decimal` of the same value. */
  Equals(other: unknown): boolean {
    return other instanceof Decimal && this.equals(other);
  }

  /** An integer that equal values share. */
  GetHashCode(): number {
    return hashOf(this.#value.toFixed());
  }

  /** -1, 0 or 1. Null comes first. */
  CompareTo(other: Decimal | null): number {
    if (other == null) return 1;
    if (!(other instanceof Decimal)) throw new ArgumentException('Object must be of type Decimal.');
    return this.#value.comparedTo(other.#value);
  }

  /** `(double)this`. As in .NET, the integer's two parts are rounded before they are divided. */
  toDouble(): number {
    const digits = BigInt(digitsAt(this.#value, this.Scale));
    const size = Number(BigInt.asUintN(64, digits)) + Number(digits >> 64n) * 2 ** 64;
    return (this.#value.s * size) / powerOfTen(this.Scale);
  }

  /** Its whole part. */
  toBigInt(): bigint {
    return BigInt(this.#value.truncated().toFixed());
  }

  /** The nearest whole number, and for a half the even one. `Convert` takes this. */
  toNearestBigInt(): bigint {
    return Decimal.Round(this).toBigInt();
  }

  /** All its digits, as `ToString()` gives them. */
  get text(): string {
    return this.#value.toFixed(this.Scale);
  }

  /** In one of .NET's formats for numbers. */
  ToString(format?: string | null): string {
    return formatDecimalText(this.text, format);
  }

  /** All its digits. */
  toString(): string {
    return this.text;
  }

  /** @internal */
  get [valueType](): ValueType<Decimal> {
    return protocol;
  }
}

const protocol: ValueType<Decimal> = {
  fields: ['text'],
  copy: (value) => value,
  equals: (a, b) => a.Equals(b),
  hash: (value) => value.GetHashCode(),
};

/** .NET scales by a power of ten in doubles, which it guesses from the binary exponent. That decides the last digit. */
function fromReal(value: number, digits: number): Decimal {
  const size = Math.abs(value);
  if (size === 0 || !(size < 2 ** 96)) return new Decimal(new Exact(size), 0);
  const bits = new DataView(Float64Array.of(size).buffer);
  const binaryExponent = (bits.getUint16(6, true) >> 4) - 1022;
  let power = Math.min(digits - 1 - Math.floor(binaryExponent * Math.log10(2)), maxScale);
  if (power === -1 && size < powerOfTen(digits)) power = 0;
  let scaled = power < 0 ? size / powerOfTen(-power) : size * powerOfTen(power);
  if (scaled < powerOfTen(digits - 1) && power < maxScale) [scaled, power] = [scaled * 10, power + 1];
  const exact = new Exact(`${Math.sign(value) * Numbers.Round(scaled)}e${-power}`);
  return new Decimal(exact, exact.decimalPlaces());
}
