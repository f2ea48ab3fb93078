import type { Ref } from '#math';
import { checkNotNull } from '../checks.js';
import { compare, hashOf } from '../equality.js';
import { ArgumentException, OverflowException } from '../exceptions.js';
import { MidpointRounding, Numbers } from '../numbers.js';
import { refuseFormat } from './patterns.js';
import { formatSpan, parseExactSpan, parseSpan } from './span-text.js';

const perMillisecond = 10_000;
const perSecond = 1000 * perMillisecond;
const perMinute = 60 * perSecond;
const perHour = 60 * perMinute;
const perDay = 24 * perHour;

function refuseOverflow(): never {
  throw new OverflowException('TimeSpan overflowed because the duration is too long.');
}

function wholeOf(value: number, mode?: MidpointRounding): bigint {
  if (Number.isNaN(value)) throw new ArgumentException('TimeSpan does not accept floating point Not-a-Number values.');
  return Number.isFinite(value) ? BigInt(Numbers.Round(value, 0, mode)) : refuseOverflow();
}

/** Unity's .NET rounds to whole milliseconds. */
function scaled(value: number, ticksEach: number): TimeSpan {
  const milliseconds = wholeOf(value * (ticksEach / perMillisecond), MidpointRounding.AwayFromZero);
  return TimeSpan.FromTicks(milliseconds * BigInt(perMillisecond));
}

function parsed(ticks: bigint | 'overflow' | undefined): TimeSpan {
  return ticks === 'overflow' ? refuseOverflow() : TimeSpan.FromTicks(ticks ?? refuseFormat());
}

/** A length of time, in ticks of 100 ns. It never changes. */
export class TimeSpan {
  static readonly $fullName = 'System.TimeSpan';
  static readonly $isStruct = true;
  /** The whole length in ticks. */
  readonly Ticks: bigint;

  /** Takes hours, minutes and seconds; or days, hours, minutes, seconds and perhaps milliseconds. */
  constructor(...parts: number[]) {
    const [days = 0, hours = 0, minutes = 0, seconds = 0, rest = 0] = parts.length === 3 ? [0, ...parts] : parts;
    this.Ticks = BigInt((((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000 + rest) * BigInt(perMillisecond);
  }

  /** The ticks in a millisecond. */
  static readonly TicksPerMillisecond: bigint = BigInt(perMillisecond);
  /** The ticks in a second. */
  static readonly TicksPerSecond: bigint = BigInt(perSecond);
  /** The ticks in a minute. */
  static readonly TicksPerMinute: bigint = BigInt(perMinute);
  /** The ticks in an hour. */
  static readonly TicksPerHour: bigint = BigInt(perHour);
  /** The ticks in a day. */
  static readonly TicksPerDay: bigint = BigInt(perDay);
  /** No time. */
  static readonly Zero: TimeSpan = new TimeSpan();
  /** The longest. */
  static readonly MaxValue: TimeSpan = TimeSpan.FromTicks(2n ** 63n - 1n);
  /** The most negative. */
  static readonly MinValue: TimeSpan = TimeSpan.FromTicks(-(2n ** 63n));

  /** From ticks of 100 ns. */
  static FromTicks(ticks: bigint): TimeSpan {
    if (ticks !== BigInt.asIntN(64, ticks)) refuseOverflow();
    return Object.assign(Object.create(TimeSpan.prototype), { Ticks: ticks });
  }

  /** To the nearest millisecond. */
  static FromDays(days: number): TimeSpan {
    return scaled(days, perDay);
  }

  /** To the nearest millisecond. */
  static FromHours(hours: number): TimeSpan {
    return scaled(hours, perHour);
  }

  /** To the nearest millisecond. */
  static FromMinutes(minutes: number): TimeSpan {
    return scaled(minutes, perMinute);
  }

  /** To the nearest millisecond. */
  static FromSeconds(seconds: number): TimeSpan {
    return scaled(seconds, perSecond);
  }

  /** To the nearest millisecond. */
  static FromMilliseconds(milliseconds: number): TimeSpan {
    return scaled(milliseconds, perMillisecond);
  }

  /** Reads days alone, or "1.02:03:04.5" with or without its days and seconds. Throws `FormatException` for all else. */
  static Parse(text: string): TimeSpan {
    checkNotNull(text, 'input');
    return parsed(parseSpan(text));
  }

  /** `Parse` into a box. */
  static TryParse(text: string | null, result: Ref<TimeSpan>): boolean {
    const ticks = parseSpan(text ?? '');
    if (typeof ticks === 'bigint') result.value = TimeSpan.FromTicks(ticks);
    return typeof ticks === 'bigint';
  }

  /** Reads a span in a format such as `mm\:ss`. */
  static ParseExact(text: string, format: string): TimeSpan {
    checkNotNull(text, 'input');
    return parsed(parseExactSpan(text, format));
  }

  /** The whole days. */
  get Days(): number {
    return Number(this.Ticks / BigInt(perDay));
  }

  /** The hours beyond the days. */
  get Hours(): number {
    return Number((this.Ticks / BigInt(perHour)) % 24n);
  }

  /** The minutes beyond the hours. */
  get Minutes(): number {
    return Number((this.Ticks / BigInt(perMinute)) % 60n);
  }

  /** The seconds beyond the minutes. */
  get Seconds(): number {
    return Number((this.Ticks / BigInt(perSecond)) % 60n);
  }

  /** The milliseconds beyond the seconds. */
  get Milliseconds(): number {
    return Number((this.Ticks / BigInt(perMillisecond)) % 1000n);
  }

  /** The whole length in days. */
  get TotalDays(): number {
    return Number(this.Ticks) / perDay;
  }

  /** The whole length in hours. */
  get TotalHours(): number {
    return Number(this.Ticks) / perHour;
  }

  /** The whole length in minutes. */
  get TotalMinutes(): number {
    return Number(this.Ticks) / perMinute;
  }

  /** The whole length in seconds. */
  get TotalSeconds(): number {
    return Number(this.Ticks) / perSecond;
  }

  /** The whole length in milliseconds. */
  get TotalMilliseconds(): number {
    return Number(this.Ticks) / perMillisecond;
  }

  /** `a + b`. */
  add(other: TimeSpan): TimeSpan {
    return TimeSpan.FromTicks(this.Ticks + other.Ticks);
  }

  /** `a - b`. */
  sub(other: TimeSpan): TimeSpan {
    return TimeSpan.FromTicks(this.Ticks - other.Ticks);
  }

  /** `a * factor`. */
  mul(factor: number): TimeSpan {
    return TimeSpan.FromTicks(wholeOf(Number(this.Ticks) * factor));
  }

  /** `a / divisor`. */
  div(divisor: number): TimeSpan {
    return TimeSpan.FromTicks(wholeOf(Number(this.Ticks) / divisor));
  }

  /** `a / b`. */
  ratio(other: TimeSpan): number {
    return Number(this.Ticks) / Number(other.Ticks);
  }

  /** `-a`. */
  neg(): TimeSpan {
    return TimeSpan.FromTicks(-this.Ticks);
  }

  /** The length without its sign. */
  Duration(): TimeSpan {
    return this.Ticks < 0n ? this.neg() : this;
  }

  /** Whether the other is a span of the same length. */
  Equals(other: unknown): boolean {
    return other instanceof TimeSpan && other.Ticks === this.Ticks;
  }

  /** An integer that equal spans share. */
  GetHashCode(): number {
    return hashOf(this.Ticks);
  }

  /** Negative if this is shorter, positive if it is longer. */
  CompareTo(other: TimeSpan): number {
    return compare(this.Ticks, other?.Ticks);
  }

  /** As in "1.02:03:04.5000000", or by "g", "G" or a pattern such as `mm\:ss`. */
  ToString(format?: string | null): string {
    return formatSpan(this.Ticks, format || 'c');
  }
}
