const bits = new DataView(new ArrayBuffer(8));
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** A 64-bit hash of a stream of values, in integer arithmetic that every JavaScript engine does alike. */
export class Hasher {
  #high = 0x6a09e667;
  #low = 0x3c6ef372;

  word(word: number): void {
    const high = Math.imul(this.#high ^ word, 0x9e3779b1);
    const low = Math.imul(this.#low + word, 0x85ebca6b);
    this.#high = high ^ (high >>> 15) ^ (low >>> 19);
    this.#low = low ^ (low >>> 13) ^ this.#high;
  }

  /** NaN has one form, because engines disagree on its bits, and so has zero. A 32-bit float takes one word. */
  number(value: number): void {
    float[0] = value + 0;
    if (float[0] === value) this.word(floatBits[0]);
    else if (Number.isNaN(value)) this.word(-1);
    else {
      bits.setFloat64(0, value);
      // As a float, this word is a NaN.
      this.word(-2);
      this.word(bits.getInt32(0));
      this.word(bits.getInt32(4));
    }
  }

  text(text: string): void {
    this.word(text.length);
    for (let i = 0; i < text.length; i += 2)
      this.word(text.charCodeAt(i) | (i + 1 < text.length ? text.charCodeAt(i + 1) << 16 : 0));
  }

  digest(): string {
    for (let round = 0; round < 4; round++) this.word(round);
    return [this.#high, this.#low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
