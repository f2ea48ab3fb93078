import { ArgumentOutOfRangeException } from '../exceptions.js';
import { tuple, type ValueTuple } from './tuples.js';

/** A position, counted from the start or, as in `^1`, from the end. It never changes. */
export class Index {
  static readonly $isStruct = true;
  /** How far it is from the start or the end. */
  readonly Value: number;
  /** Whether it counts from the end, where 1 is the last element. */
  readonly IsFromEnd: boolean;

  /** Throws `ArgumentOutOfRangeException` if the value is negative. */
  constructor(value = 0, fromEnd = false) {
    if (value < 0) throw new ArgumentOutOfRangeException('value');
    this.Value = value;
    this.IsFromEnd = fromEnd;
  }

  /** `^value`. */
  static FromEnd(value: number): Index {
    return new Index(value, true);
  }

  /** Its distance from the start of a collection of this length. */
  GetOffset(length: number): number {
    return this.IsFromEnd ? length - this.Value : this.Value;
  }

  /** Whether the other has the same value and counts from the same side. */
  Equals(other: unknown): boolean {
    return other instanceof Index && other.GetHashCode() === this.GetHashCode();
  }

  /** A different integer for each index. */
  GetHashCode(): number {
    return this.IsFromEnd ? ~this.Value : this.Value;
  }

  /** As C# writes it. */
  ToString(): string {
    return `${this.IsFromEnd ? '^' : ''}${this.Value}`;
  }
}

/** `start..end`. It never changes. */
export class Range {
  static readonly $isStruct = true;
  /** The first position in it. */
  readonly Start: Index;
  /** The first position after it. */
  readonly End: Index;

  constructor(start = new Index(), end = new Index()) {
    this.Start = start;
    this.End = end;
  }

  /** Where it lies in a collection of this length. Throws `ArgumentOutOfRangeException` if it does not fit. */
  GetOffsetAndLength(length: number): ValueTuple<[number, number]> {
    const [start, end] = [this.Start.GetOffset(length), this.End.GetOffset(length)];
    if (start < 0 || start > end || end > length) throw new ArgumentOutOfRangeException('length');
    return tuple(start, end - start);
  }

  /** Whether the other has the same ends. */
  Equals(other: unknown): boolean {
    return other instanceof Range && this.Start.Equals(other.Start) && this.End.Equals(other.End);
  }

  /** An integer that equal ones share. */
  GetHashCode(): number {
    return (this.Start.GetHashCode() * 31 + this.End.GetHashCode()) | 0;
  }

  /** As C# writes it. */
  ToString(): string {
    return `${this.Start.ToString()}..${this.End.ToString()}`;
  }
}
