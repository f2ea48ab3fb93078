/** The numbers that `Random` gives in a world of seed 0, so that a twin draws what its scripts draw. */
export class TwinRandom {
  #words = new Int32Array(4);

  constructor() {
    for (let i = 1; i < 4; i++) this.#words[i] = Math.imul(1812433253, this.#words[i - 1]) + 1;
  }

  value() {
    const words = this.#words;
    const t = words[0] ^ (words[0] << 11);
    words[0] = words[1];
    words[1] = words[2];
    words[2] = words[3];
    words[3] ^= (words[3] >>> 19) ^ t ^ (t >>> 8);
    return (words[3] & 0x7fffff) / 0x7fffff;
  }

  range(min, max) {
    return this.value() * (min - max) + max;
  }

  /** Writes a point of that sphere to `out`, from `at`. */
  onSphere(radius, out, at) {
    const z = this.range(-1, 1);
    const angle = this.range(0, 2 * Math.PI);
    const ring = Math.sqrt(1 - z * z) * radius;
    out[at] = ring * Math.cos(angle);
    out[at + 1] = ring * Math.sin(angle);
    out[at + 2] = z * radius;
  }

  inSphere(radius, out, at) {
    this.onSphere(radius, out, at);
    const share = Math.cbrt(this.value());
    for (let axis = 0; axis < 3; axis++) out[at + axis] *= share;
  }
}
