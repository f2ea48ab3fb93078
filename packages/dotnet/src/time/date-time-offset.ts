import type { Ref } from '#math';
import { ArgumentException, ArgumentOutOfRangeException } from '../exceptions.js';
import { DateTimeStyles, parseDate } from './date-parsing.js';
import { formatOffset } from './date-text.js';
import { DateTime, DateTimeKind } from './date-time.js';
import { Moment } from './moment.js';
import { TimeSpan } from './time-span.js';

/** A moment, and how far its clock is ahead of universal time. It never changes. */
export class DateTimeOffset extends Moment<DateTimeOffset> {
  static readonly $fullName = 'System.DateTimeOffset';
  static readonly $isStruct = true;
  /** The moment in universal time. */
  readonly UtcDateTime: DateTime;
  /** How far its clock is ahead of universal time. */
  readonly Offset: TimeSpan;

  /** Without an offset, a date that is not in universal time is taken to be in the computer's zone. */
  constructor(dateTime: DateTime = DateTime.fromTicks(0n, DateTimeKind.Utc), offset?: TimeSpan) {
    super();
    const own = () => TimeSpan.FromMinutes(dateTime.$offset);
    if (offset && dateTime.Kind !== DateTimeKind.Unspecified && !offset.Equals(own()))
      throw new ArgumentException("The offset must be that of the DateTime's kind.", 'offset');
    this.Offset = offset ?? own();
    if (Math.abs(this.Offset.TotalHours) > 14)
      throw new ArgumentOutOfRangeException('offset', 'Offset must be within plus or minus 14 hours.');
    this.UtcDateTime = DateTime.SpecifyKind(dateTime.sub(this.Offset), DateTimeKind.Utc);
  }

  /** From the year to the second, perhaps the millisecond, and the offset. */
  static fromParts(...parts: [...number[], TimeSpan]): DateTimeOffset {
    return new DateTimeOffset(new DateTime(...(parts.slice(0, -1) as number[])), parts.at(-1) as TimeSpan);
  }

  /** Reads what `DateTime.Parse` does, and keeps the text's offset. */
  static Parse(text: string): DateTimeOffset {
    const moment = new DateTimeOffset(DateTime.Parse(text, DateTimeStyles.AdjustToUniversal));
    const offset = parseDate(text)?.offset;
    return offset === undefined ? moment : moment.ToOffset(TimeSpan.FromMinutes(offset));
  }

  /** `Parse` into a box. */
  static TryParse(text: string | null, result: Ref<DateTimeOffset>): boolean {
    const isDate = DateTime.TryParse(text, { value: DateTime.MinValue });
    if (isDate) result.value = DateTimeOffset.Parse(text as string);
    return isDate;
  }

  /** The start of the year 1. */
  static get MinValue(): DateTimeOffset {
    return new DateTimeOffset();
  }

  /** The end of the year 9999. */
  static get MaxValue(): DateTimeOffset {
    return new DateTimeOffset(DateTime.MaxValue, TimeSpan.Zero);
  }

  /** The start of 1970. */
  static get UnixEpoch(): DateTimeOffset {
    return new DateTimeOffset(DateTime.UnixEpoch);
  }

  /** The computer's clock, in universal time. It is not the world's, so it differs between runs. */
  static get UtcNow(): DateTimeOffset {
    return new DateTimeOffset(DateTime.UtcNow);
  }

  /** The computer's clock, in its time zone. */
  static get Now(): DateTimeOffset {
    return DateTimeOffset.UtcNow.ToLocalTime();
  }

  /** From the seconds since 1970. */
  static FromUnixTimeSeconds(seconds: bigint): DateTimeOffset {
    return DateTimeOffset.FromUnixTimeMilliseconds(seconds * 1000n);
  }

  /** From the milliseconds since 1970. */
  static FromUnixTimeMilliseconds(milliseconds: bigint): DateTimeOffset {
    return new DateTimeOffset(DateTime.UnixEpoch.AddTicks(milliseconds * TimeSpan.TicksPerMillisecond));
  }

  /** What its clock shows. */
  get DateTime(): DateTime {
    return DateTime.fromTicks(this.UtcDateTime.Ticks + this.Offset.Ticks);
  }

  /** The moment in the computer's time zone. */
  get LocalDateTime(): DateTime {
    return this.UtcDateTime.ToLocalTime();
  }

  /** The start of the day that its clock shows. */
  get Date(): DateTime {
    return this.DateTime.Date;
  }

  /** That of `DateTime`. */
  get Ticks(): bigint {
    return this.DateTime.Ticks;
  }

  /** The ticks of `UtcDateTime`. */
  get UtcTicks(): bigint {
    return this.UtcDateTime.Ticks;
  }

  /** The whole seconds since 1970, rounded down. */
  ToUnixTimeSeconds(): bigint {
    return this.$unixTime(TimeSpan.TicksPerSecond);
  }

  /** The whole milliseconds since 1970, rounded down. */
  ToUnixTimeMilliseconds(): bigint {
    return this.$unixTime(TimeSpan.TicksPerMillisecond);
  }

  /** The same moment on another clock. */
  ToOffset(offset: TimeSpan): DateTimeOffset {
    return new DateTimeOffset(DateTime.fromTicks(this.UtcDateTime.Ticks + offset.Ticks), offset);
  }

  /** The same moment in the computer's time zone. */
  ToLocalTime(): DateTimeOffset {
    return this.ToOffset(this.LocalDateTime.since(this.UtcDateTime));
  }

  /** The same moment in universal time. */
  ToUniversalTime(): DateTimeOffset {
    return new DateTimeOffset(this.UtcDateTime);
  }

  /** `moment + span`. */
  add(span: TimeSpan): DateTimeOffset {
    return new DateTimeOffset(this.DateTime.add(span), this.Offset);
  }

  /** `moment - span`. */
  sub(span: TimeSpan): DateTimeOffset {
    return this.add(span.neg());
  }

  /** `moment - earlier`. */
  since(earlier: DateTimeOffset): TimeSpan {
    return this.UtcDateTime.since(earlier.UtcDateTime);
  }

  /** The same day of another month, or that month's last. */
  AddMonths(months: number): DateTimeOffset {
    return new DateTimeOffset(this.DateTime.AddMonths(months), this.Offset);
  }

  /** Whether the other is the same moment, on whatever clock. */
  Equals(other: unknown): boolean {
    return other instanceof DateTimeOffset && other.UtcDateTime.Equals(this.UtcDateTime);
  }

  /** An integer that equal moments share. */
  GetHashCode(): number {
    return this.UtcDateTime.GetHashCode();
  }

  /** Negative if this is earlier, positive if it is later. */
  CompareTo(other: DateTimeOffset): number {
    return this.UtcDateTime.CompareTo(other?.UtcDateTime);
  }

  /** As in "02/28/2024 22:05:09 +01:00", or by one of `DateTime`'s formats. */
  ToString(format?: string | null): string {
    const shown = /^[rRu]$/.test(format ?? '') ? this.UtcDateTime : this.DateTime;
    const offset = this.Offset.TotalMinutes;
    return shown.$format(format || 'MM/dd/yyyy HH:mm:ss zzz', offset, formatOffset(offset));
  }

  /** Each is divided by itself, so that a moment before 1970 is rounded down too. */
  $unixTime(unit: bigint): bigint {
    return this.UtcDateTime.Ticks / unit - DateTime.UnixEpoch.Ticks / unit;
  }
}
