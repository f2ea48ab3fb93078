import { TimeSpan } from './time-span.js';

/** A day of the week. */
export enum DayOfWeek {
  /** Day 0 of the week. */
  Sunday,
  /** Day 1 of the week. */
  Monday,
  /** Day 2 of the week. */
  Tuesday,
  /** Day 3 of the week. */
  Wednesday,
  /** Day 4 of the week. */
  Thursday,
  /** Day 5 of the week. */
  Friday,
  /** Day 6 of the week. */
  Saturday,
}

export const unixEpoch = 621_355_968_000_000_000n;

/** What `DateTime` and `DateTimeOffset` share: the parts of a clock's reading, and steps from it. */
export abstract class Moment<Self> {
  /** What its clock shows, in ticks since the year 1. */
  abstract readonly Ticks: bigint;
  /** `moment + span`. */
  abstract add(span: TimeSpan): Self;

  /** A JavaScript date whose UTC fields show this one. */
  get $clock(): Date {
    return new Date(Number(this.Ticks / 10_000n - unixEpoch / 10_000n));
  }

  /** From 1 to 9999. */
  get Year(): number {
    return this.$clock.getUTCFullYear();
  }

  /** From 1 to 12. */
  get Month(): number {
    return this.$clock.getUTCMonth() + 1;
  }

  /** From 1 to 31. */
  get Day(): number {
    return this.$clock.getUTCDate();
  }

  /** From 0 to 23. */
  get Hour(): number {
    return this.TimeOfDay.Hours;
  }

  /** From 0 to 59. */
  get Minute(): number {
    return this.TimeOfDay.Minutes;
  }

  /** From 0 to 59. */
  get Second(): number {
    return this.TimeOfDay.Seconds;
  }

  /** From 0 to 999. */
  get Millisecond(): number {
    return this.TimeOfDay.Milliseconds;
  }

  /** Its weekday. */
  get DayOfWeek(): DayOfWeek {
    return this.$clock.getUTCDay();
  }

  /** The time since midnight. */
  get TimeOfDay(): TimeSpan {
    return TimeSpan.FromTicks(this.Ticks % TimeSpan.TicksPerDay);
  }

  /** A later date, or an earlier one. */
  AddMilliseconds(milliseconds: number): Self {
    return this.add(TimeSpan.FromMilliseconds(milliseconds));
  }

  /** A later date, or an earlier one. */
  AddSeconds(seconds: number): Self {
    return this.add(TimeSpan.FromSeconds(seconds));
  }

  /** A later date, or an earlier one. */
  AddMinutes(minutes: number): Self {
    return this.add(TimeSpan.FromMinutes(minutes));
  }

  /** A later date, or an earlier one. */
  AddHours(hours: number): Self {
    return this.add(TimeSpan.FromHours(hours));
  }

  /** A later date, or an earlier one. */
  AddDays(days: number): Self {
    return this.add(TimeSpan.FromDays(days));
  }
}
