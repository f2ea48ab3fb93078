import { currentEngine, hasCurrentEngine } from '#facade';
import { Random } from '#math';
import { checkNotNull } from './checks.js';
import { hashOf, mixHash } from './equality.js';
import { ArgumentOutOfRangeException } from './exceptions.js';

const modulus = 0x7fffffff;

/** .NET's `System.Random`: Knuth's subtractive generator. A seed gives the numbers that it gives in .NET and Unity. */
export class SystemRandom {
  static readonly $fullName = 'System.Random';
  /** The last 55 numbers, in a ring that starts at 1. */
  $ring = new Int32Array(56);
  $place = 0;

  /** Without a seed, it gets one from the current world's, so that runs repeat. With no world, each run differs. */
  constructor(seed: number = nextSeed()) {
    const ring = this.$ring;
    let previous = 161803398 - Math.min(Math.abs(seed | 0), modulus);
    let next = 1;
    ring[55] = previous;
    for (let i = 1; i < 55; i++) {
      ring[(21 * i) % 55] = next;
      [previous, next] = [next, difference(previous, next)];
    }
    for (let round = 0; round < 4; round++)
      for (let i = 1; i <= 55; i++) ring[i] = difference(ring[i], ring[1 + ((i + 30) % 55)]);
  }

  /** An integer from 0 or `minValue` up to, but not including, the last argument or 2³¹ - 1. */
  Next(minValueOrMax?: number, maxValue?: number): number {
    if (minValueOrMax === undefined) return this.$draw();
    const min = maxValue === undefined ? 0 : minValueOrMax;
    const range = (maxValue ?? minValueOrMax) - min;
    if (!(range >= 0)) refuseRange(minValueOrMax, maxValue);
    if (range <= modulus) return Math.floor(this.Sample() * range) + min;
    // One draw has only 31 bits, so a second one gives the sign.
    const size = this.$draw();
    const signed = this.$draw() % 2 === 0 ? -size : size;
    return Math.floor(((signed + modulus - 1) / (2 * modulus - 1)) * range) + min;
  }

  /** A number from 0 up to, but not including, 1. */
  NextDouble(): number {
    return this.Sample();
  }

  /** Fills an array with numbers from 0 to 255. */
  NextBytes(buffer: number[] | Uint8Array): void {
    checkNotNull(buffer, 'buffer');
    for (let i = 0; i < buffer.length; i++) buffer[i] = this.$draw() & 255;
  }

  /** The source of `NextDouble` and of ranges, which a subclass may replace. */
  protected Sample(): number {
    return this.$draw() * (1 / modulus);
  }

  $draw(): number {
    const place = this.$place === 55 ? 1 : this.$place + 1;
    const raw = (this.$ring[place] - this.$ring[place > 34 ? place - 34 : place + 21]) | 0;
    const value = raw === modulus ? raw - 1 : raw < 0 ? raw + modulus : raw;
    this.$ring[place] = value;
    this.$place = place;
    return value;
  }
}

function difference(a: number, b: number): number {
  const value = (a - b) | 0;
  return value < 0 ? value + modulus : value;
}

function refuseRange(first: number, second: number | undefined): never {
  if (second === undefined)
    throw new ArgumentOutOfRangeException('maxValue', `maxValue ('${first}') must be a non-negative value.`);
  throw new ArgumentOutOfRangeException('minValue', "'minValue' cannot be greater than maxValue.");
}

class Seeds {
  static readonly $stateName = 'System.Random';
  last: number | undefined;
}

/** It only looks at the world's stream: a draw would change the numbers that `UnityEngine.Random` gives next. */
function nextSeed(): number {
  if (!hasCurrentEngine()) return Math.floor(Math.random() * modulus);
  const seeds = currentEngine().service(Seeds);
  seeds.last = mixHash(seeds.last ?? hashOf(JSON.stringify(Random.state)), 1);
  return seeds.last;
}
