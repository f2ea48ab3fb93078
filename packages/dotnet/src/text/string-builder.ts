import { checkNotNegative, refuseIndex } from '../checks.js';
import { IndexOutOfRangeException } from '../exceptions.js';
import { formatComposite, formatValue } from './format.js';
import { checkStretch, Strings } from './strings.js';
import { TextBuffer } from './text-buffer.js';

const textOf = (value: unknown) =>
  typeof value === 'string' ? value : Array.isArray(value) ? value.join('') : formatValue(value);

/** .NET's `StringBuilder`. What changes it gives it back, so that calls can be chained. */
export class StringBuilder {
  static readonly $fullName = 'System.Text.StringBuilder';
  /** @internal */
  static serializedFields = ['$text', 'Capacity'];
  readonly $buffer = new TextBuffer();
  /** What was asked for. It has no effect on memory. */
  Capacity: number;

  /** Takes the first text, a capacity, or both. */
  constructor(value: string | number | null = '', capacity = 16) {
    this.$text = typeof value === 'string' ? value : '';
    this.Capacity = typeof value === 'number' ? value : Math.max(capacity, this.Length);
    checkNotNegative(this.Capacity, 'capacity');
  }

  get $text(): string {
    return this.$buffer.slice(0, this.Length);
  }

  set $text(text: string) {
    this.Clear().Append(text);
  }

  /** The number of chars. Setting it cuts the text, or pads it with "\0". */
  get Length(): number {
    return this.$buffer.length;
  }

  set Length(length: number) {
    checkNotNegative(length, 'value');
    if (length === 0) this.Clear();
    else if (length < this.Length) this.Remove(length, this.Length - length);
    else this.Append('\0', length - this.Length);
  }

  /** `builder[index]`. */
  getItem(index: number): string {
    if (!(index >= 0 && index < this.Length)) throw new IndexOutOfRangeException();
    return this.$buffer.charAt(index);
  }

  /** `builder[index] = char`. */
  setItem(index: number, char: string): void {
    if (!(index >= 0 && index < this.Length)) refuseIndex();
    this.$buffer.splice(index, 1, char);
  }

  /** Adds a value as C# prints it, or an array's chars. With one number it repeats it; with two it takes a stretch. */
  Append(value: unknown, repeatCountOrStart?: number, count?: number): this {
    const text = textOf(value);
    if (repeatCountOrStart === undefined) this.$buffer.append(text);
    else if (count === undefined) this.$buffer.append(Strings.repeat(text, repeatCountOrStart));
    else this.$buffer.append(Strings.Substring(text, repeatCountOrStart, count));
    return this;
  }

  /** Adds a text and a line feed. */
  AppendLine(value: string | null = ''): this {
    this.$buffer.append(`${value ?? ''}\n`);
    return this;
  }

  /** Adds what `Strings.Format` gives. */
  AppendFormat(format: string, ...args: unknown[]): this {
    return this.Append(formatComposite(format, args));
  }

  /** Adds what `Strings.Join` gives. */
  AppendJoin(...args: Parameters<typeof Strings.Join>): this {
    return this.Append(Strings.Join(...args));
  }

  /** Puts a value before `index`, `count` times. */
  Insert(index: number, value: unknown, count = 1): this {
    checkStretch(this.Length, index, 0);
    this.$buffer.splice(index, 0, Strings.repeat(textOf(value), count));
    return this;
  }

  /** Removes `length` chars from `startIndex` on. */
  Remove(startIndex: number, length: number): this {
    checkStretch(this.Length, startIndex, length);
    this.$buffer.splice(startIndex, length, '');
    return this;
  }

  /** Replaces every occurrence, or those within a stretch. */
  Replace(oldValue: string, newValue: string | null, startIndex = 0, count = this.Length): this {
    const stretch = Strings.Replace(this.ToString(startIndex, count), oldValue, newValue);
    return this.Remove(startIndex, count).Insert(startIndex, stretch);
  }

  /** Makes `Capacity` at least that, and gives it. */
  EnsureCapacity(capacity: number): number {
    this.Capacity = Math.max(this.Capacity, capacity);
    return this.Capacity;
  }

  /** `Equals` of two builders. As a key, a builder equals only itself. */
  HasSameText(other: StringBuilder | null): boolean {
    return other?.$text === this.$text;
  }

  /** Removes all the text. */
  Clear(): this {
    this.$buffer.clear();
    return this;
  }

  /** The text, or a stretch of it. */
  ToString(startIndex?: number, length = this.Length - (startIndex ?? 0)): string {
    if (typeof startIndex !== 'number') return this.$text;
    checkStretch(this.Length, startIndex, length);
    return this.$buffer.slice(startIndex, startIndex + length);
  }

  /** The text. */
  toString(): string {
    return this.$text;
  }
}
