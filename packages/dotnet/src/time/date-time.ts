import type { Ref } from '#math';
import { checkNotNull } from '../checks.js';
import { compare, hashOf } from '../equality.js';
import { ArgumentOutOfRangeException, FormatException, InvalidCastException } from '../exceptions.js';
import { DateTimeStyles, type ParsedDate, parseDate, parseExactDate } from './date-parsing.js';
import { formatDate, formatOffset } from './date-text.js';
import { Moment, unixEpoch } from './moment.js';
import { padded } from './patterns.js';
import { TimeSpan } from './time-span.js';

/** Which clock a `DateTime` was read from. */
export enum DateTimeKind {
  /** Not said. */
  Unspecified,
  /** Universal time. */
  Utc,
  /** The computer's time zone. */
  Local,
}

const lastTick = 3_155_378_975_999_999_999n;
/** The start of 1601, from which Windows counts. */
const fileEpoch = 504_911_232_000_000_000n;
const ticksOf = (milliseconds: number) => BigInt(milliseconds) * 10_000n + unixEpoch;

/** A date and a time of day, in ticks of 100 ns since the year 1. It never changes. */
export class DateTime extends Moment<DateTime> {
  static readonly $fullName = 'System.DateTime';
  static readonly $isStruct = true;
  /** The ticks since the year 1. */
  readonly Ticks: bigint;
  /** Which clock it was read from. */
  readonly Kind: DateTimeKind = DateTimeKind.Unspecified;

  /** Throws `ArgumentOutOfRangeException` if there is no such moment. */
  constructor(year = 1, month = 1, day = 1, hour = 0, minute = 0, second = 0, millisecond = 0, kind = 0) {
    super();
    const clock = new Date(Date.UTC(2000, 0, 1, hour, minute, second, millisecond));
    const isTime = clock.getUTCDate() === 1 && clock.getUTCMinutes() === minute && clock.getUTCSeconds() === second;
    clock.setUTCFullYear(year, month - 1, day);
    if (!isTime || year < 1 || year > 9999 || clock.getUTCMonth() !== month - 1 || clock.getUTCDate() !== day)
      throw new ArgumentOutOfRangeException(null, 'The parameters describe an un-representable DateTime.');
    this.Ticks = ticksOf(clock.getTime());
    this.Kind = kind;
  }

  /** The start of the year 1. */
  static readonly MinValue: DateTime = new DateTime();
  /** The end of the year 9999. */
  static readonly MaxValue: DateTime = DateTime.fromTicks(lastTick);
  /** The start of 1970. */
  static readonly UnixEpoch: DateTime = DateTime.fromTicks(unixEpoch, DateTimeKind.Utc);

  /** From ticks of 100 ns since the year 1. */
  static fromTicks(ticks: bigint, kind = DateTimeKind.Unspecified): DateTime {
    if (ticks < 0n || ticks > lastTick) throw new ArgumentOutOfRangeException('ticks');
    return Object.assign(Object.create(DateTime.prototype), { Ticks: ticks, Kind: kind });
  }

  /** `Convert.ToDateTime`. */
  static fromObject(value: unknown): DateTime {
    if (value == null || value instanceof DateTime) return value ?? DateTime.MinValue;
    if (typeof value === 'string') return DateTime.Parse(value);
    throw new InvalidCastException();
  }

  /** Reads what `ToBinary` gave. */
  static FromBinary(data: bigint): DateTime {
    const kind = Number(BigInt.asUintN(64, data) >> 62n);
    const ticks = BigInt.asUintN(62, data);
    return kind < DateTimeKind.Local ? DateTime.fromTicks(ticks, kind) : DateTime.fromTicks(ticks).ToLocalTime();
  }

  /** From ticks since 1601, in universal time. */
  static FromFileTimeUtc(fileTime: bigint): DateTime {
    return DateTime.fromTicks(fileEpoch + fileTime, DateTimeKind.Utc);
  }

  /** The same in the computer's time zone. */
  static FromFileTime(fileTime: bigint): DateTime {
    return DateTime.FromFileTimeUtc(fileTime).ToLocalTime();
  }

  /** The computer's clock, in universal time. It is not the world's, so it differs between runs. */
  static get UtcNow(): DateTime {
    return DateTime.fromTicks(ticksOf(Date.now()), DateTimeKind.Utc);
  }

  /** The computer's clock, in its time zone. */
  static get Now(): DateTime {
    return DateTime.UtcNow.ToLocalTime();
  }

  /** The start of this day. */
  static get Today(): DateTime {
    return DateTime.Now.Date;
  }

  /** From 28 to 31. */
  static DaysInMonth(year: number, month: number): number {
    if (!(year >= 1 && year <= 9999)) throw new ArgumentOutOfRangeException('year', 'Year must be between 1 and 9999.');
    if (!(month >= 1 && month <= 12))
      throw new ArgumentOutOfRangeException('month', 'Month must be between one and twelve.');
    return new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
  }

  /** Whether February has 29 days. */
  static IsLeapYear(year: number): boolean {
    return DateTime.DaysInMonth(year, 2) === 29;
  }

  /** The same ticks, as another kind. */
  static SpecifyKind(date: DateTime, kind: DateTimeKind): DateTime {
    return DateTime.fromTicks(date.Ticks, kind);
  }

  /** Reads a date, a time of day or both, as the invariant culture does. Throws `FormatException` for all else. */
  static Parse(text: string, styles = DateTimeStyles.None): DateTime {
    checkNotNull(text, 's');
    return settled(parseDate(text), styles) ?? refuseDate(text);
  }

  /** `Parse` into a box. */
  static TryParse(text: string | null, result: Ref<DateTime>, styles = DateTimeStyles.None): boolean {
    const date = settled(parseDate(text ?? ''), styles);
    if (date) result.value = date;
    return date !== undefined;
  }

  /** Reads a date in a format such as "yyyy-MM-dd", or in one of several. Throws `FormatException` for all else. */
  static ParseExact(text: string, format: string | readonly string[], styles = DateTimeStyles.None): DateTime {
    checkNotNull(text, 's');
    checkNotNull(format, 'format');
    const result = { value: DateTime.MinValue };
    return DateTime.TryParseExact(text, format, styles, result) ? result.value : refuseDate(text);
  }

  /** `ParseExact` into a box. */
  static TryParseExact(
    text: string | null,
    format: string | readonly string[],
    styles: DateTimeStyles,
    result: Ref<DateTime>,
  ): boolean {
    for (const each of [format].flat()) {
      const date = text && each ? settled(parseExactDate(text, each, styles), styles) : undefined;
      if (!date) continue;
      result.value = date;
      return true;
    }
    return false;
  }

  /** From 1 to 366. */
  get DayOfYear(): number {
    return this.since(new DateTime(this.Year)).Days + 1;
  }

  /** The start of its day. */
  get Date(): DateTime {
    return this.sub(this.TimeOfDay);
  }

  /** `date + span`. */
  add(span: TimeSpan): DateTime {
    return this.AddTicks(span.Ticks);
  }

  /** `date - span`. */
  sub(span: TimeSpan): DateTime {
    return this.AddTicks(-span.Ticks);
  }

  /** `date - earlier`. */
  since(earlier: DateTime): TimeSpan {
    return TimeSpan.FromTicks(this.Ticks - earlier.Ticks);
  }

  /** A later date, or an earlier one. */
  AddTicks(ticks: bigint): DateTime {
    return DateTime.fromTicks(this.Ticks + ticks, this.Kind);
  }

  /** The same day of another month, or that month's last. */
  AddMonths(months: number): DateTime {
    const count = this.Year * 12 + this.Month - 1 + months;
    const [year, month] = [Math.floor(count / 12), (count % 12) + 1];
    const day = Math.min(this.Day, DateTime.DaysInMonth(year, month));
    return new DateTime(year, month, day, 0, 0, 0, 0, this.Kind).add(this.TimeOfDay);
  }

  /** The same day of another year. */
  AddYears(years: number): DateTime {
    return this.AddMonths(12 * years);
  }

  /** The same moment in the computer's time zone. */
  ToLocalTime(): DateTime {
    if (this.Kind === DateTimeKind.Local) return this;
    return this.$shifted(-this.$clock.getTimezoneOffset(), DateTimeKind.Local);
  }

  /** The same moment in universal time. */
  ToUniversalTime(): DateTime {
    if (this.Kind === DateTimeKind.Utc) return this;
    return this.$shifted(-this.$offset, DateTimeKind.Utc);
  }

  /** The ticks since 1601 in universal time. One of no kind is taken to be in that. */
  ToFileTimeUtc(): bigint {
    return (this.Kind === DateTimeKind.Local ? this.ToUniversalTime() : this).Ticks - fileEpoch;
  }

  /** The same, but one of no kind is taken to be local. */
  ToFileTime(): bigint {
    return this.ToUniversalTime().ToFileTimeUtc();
  }

  /** The minutes by which its clock is ahead of universal time. */
  get $offset(): number {
    if (this.Kind === DateTimeKind.Utc) return 0;
    // Offsets are looked up by instant, and this is a wall-clock time. So the offsets a day before and after are tried.
    const reading = this.$clock.getTime();
    const offsetAt = (time: number) => 0 - new Date(time).getTimezoneOffset();
    const [standard, summer] = [offsetAt(reading - 864e5), offsetAt(reading + 864e5)].sort((a, b) => a - b);
    const fits = (offset: number) => offsetAt(reading - offset * 60_000) === offset;
    return fits(summer) && !fits(standard) ? summer : standard;
  }

  /** It stops at the ends of the range. */
  $shifted(minutes: number, kind: DateTimeKind): DateTime {
    const ticks = this.Ticks + TimeSpan.FromMinutes(minutes).Ticks;
    return DateTime.fromTicks(ticks < 0n ? 0n : ticks > lastTick ? lastTick : ticks, kind);
  }

  /** Its kind and ticks in one `long`. A local time is stored as universal time. */
  ToBinary(): bigint {
    const { Ticks } = this.Kind === DateTimeKind.Local ? this.ToUniversalTime() : this;
    return BigInt.asIntN(64, (BigInt(this.Kind) << 62n) | Ticks);
  }

  /** Whether the other is a date with the same ticks. */
  Equals(other: unknown): boolean {
    return other instanceof DateTime && other.Ticks === this.Ticks;
  }

  /** An integer that equal dates share. */
  GetHashCode(): number {
    return hashOf(this.Ticks);
  }

  /** Negative if this is earlier, positive if it is later. */
  CompareTo(other: DateTime): number {
    return compare(this.Ticks, other?.Ticks);
  }

  /** As in "02/28/2024 22:05:09", or by a format such as "yyyy-MM-dd". */
  ToString(format?: string | null): string {
    const shown = format === 'U' ? this.ToUniversalTime() : this;
    const offset = shown.$offset;
    return shown.$format(format || 'G', offset, ['', 'Z', formatOffset(offset)][shown.Kind]);
  }

  $format(format: string, offset: number, zone: string): string {
    return formatDate(this.$clock, padded(Number(this.Ticks % 10_000_000n), 7), offset, zone, format);
  }
}

function refuseDate(text: string): never {
  throw new FormatException(`String '${text}' was not recognized as a valid DateTime.`);
}

/** The date that a text names, on the clock that the styles ask for. Undefined if there is no such date. */
function settled(found: ParsedDate | undefined, styles: DateTimeStyles): DateTime | undefined {
  if (!found) return undefined;
  try {
    const date = new DateTime(...found.parts).AddTicks(found.ticks);
    if ((found.weekday ?? date.DayOfWeek) !== date.DayOfWeek) return undefined;
    const offset = found.offset ?? (styles & DateTimeStyles.AssumeUniversal ? 0 : undefined);
    if (offset === undefined && !(styles & DateTimeStyles.AssumeLocal)) return date;
    const zoned = DateTime.SpecifyKind(
      date.AddMinutes(-(offset ?? 0)),
      offset === undefined ? DateTimeKind.Local : DateTimeKind.Utc,
    );
    const staysUniversal = found.isUniversal && styles & DateTimeStyles.RoundtripKind;
    return staysUniversal || styles & DateTimeStyles.AdjustToUniversal ? zoned.ToUniversalTime() : zoned.ToLocalTime();
  } catch (error) {
    if (error instanceof ArgumentOutOfRangeException) return undefined;
    throw error;
  }
}
