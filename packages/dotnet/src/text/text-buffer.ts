const noUnits = /* @__PURE__ */ new Uint16Array();

/**
 * A text that is cheap to add to, to read by index, and to change near the last change.
 *
 * It is the units before a gap, the units after it, and a tail. JavaScript joins strings lazily, so the tail is the
 * fastest place to add to; but reading one char of a joined string copies all of it. So the tail moves into the units
 * when it is first looked into. The gap moves to where the text is changed.
 */
export class TextBuffer {
  #tail = '';
  /** The end of the tail, and the number of texts that it was joined from. */
  #recent = '';
  #joins = 0;
  #units = noUnits;
  #gapStart = 0;
  #gapEnd = 0;

  get length(): number {
    return this.#stored + this.#tail.length + this.#recent.length;
  }

  append(text: string): void {
    this.#recent += text;
    if (++this.#joins < 256) return;
    // Reading a char makes one string of the many, which the garbage collector then need not copy one by one.
    if (Number.isNaN(this.#recent.charCodeAt(0))) return;
    this.#tail += this.#recent;
    this.#recent = '';
    this.#joins = 0;
  }

  get #stored(): number {
    return this.#units.length - (this.#gapEnd - this.#gapStart);
  }

  charAt(index: number): string {
    this.#storeUpTo(index + 1);
    return String.fromCharCode(this.#units[index < this.#gapStart ? index : index + this.#gapEnd - this.#gapStart]);
  }

  /** Puts `text` in the place of `count` units from `start` on. */
  splice(start: number, count: number, text: string): void {
    this.#storeUpTo(start + count);
    this.#moveGap(start);
    this.#gapEnd += count;
    if (text.length > this.#gapEnd - this.#gapStart) this.#widenGap(this.#units.length + text.length);
    for (let i = 0; i < text.length; i++) this.#units[this.#gapStart++] = text.charCodeAt(i);
  }

  slice(start: number, end: number): string {
    if (start === 0 && end === this.length && this.#stored === 0) return this.#tail + this.#recent;
    this.#storeUpTo(end);
    const gap = this.#gapEnd - this.#gapStart;
    const before = this.#units.subarray(start, Math.min(end, this.#gapStart));
    return textOf(before) + textOf(this.#units.subarray(Math.max(start, this.#gapStart) + gap, end + gap));
  }

  clear(): void {
    this.#tail = this.#recent = '';
    this.#gapStart = 0;
    this.#gapEnd = this.#units.length;
  }

  #storeUpTo(end: number): void {
    if (end <= this.#stored) return;
    const tail = this.#tail + this.#recent;
    this.#tail = this.#recent = '';
    this.splice(this.#stored, 0, tail);
  }

  #moveGap(start: number): void {
    const end = this.#gapEnd + start - this.#gapStart;
    if (start < this.#gapStart) this.#units.copyWithin(end, start, this.#gapStart);
    else if (start > this.#gapStart) this.#units.copyWithin(this.#gapStart, this.#gapEnd, end);
    this.#gapStart = start;
    this.#gapEnd = end;
  }

  #widenGap(extra: number): void {
    const units = new Uint16Array(this.#units.length + extra);
    units.set(this.#units.subarray(0, this.#gapStart));
    units.set(this.#units.subarray(this.#gapEnd), this.#gapEnd + extra);
    this.#units = units;
    this.#gapEnd += extra;
  }
}

/** A `TextDecoder` would replace lone surrogates, and a call takes only so many arguments. */
function textOf(units: Uint16Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += 4096)
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + 4096));
  return text;
}
