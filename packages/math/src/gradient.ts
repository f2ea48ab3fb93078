import { Color } from './color.js';
import { GradientAlphaKey, GradientColorKey } from './gradient-keys.js';
import { blendPerceptually } from './oklab.js';
import { clamp01, inverseLerp, mix } from './scalar.js';
import { exactlyEqual } from './value-type.js';

const { fround } = Math;

/** How a Gradient gets from one key to the next. */
export enum GradientMode {
  /** A straight blend of the channels. */
  Blend = 0,
  /** No blend: each key holds for the stretch that ends at it. */
  Fixed = 1,
  /** A blend that looks even, made in the Oklab colour space. */
  PerceptualBlend = 2,
}

/** A colour that changes from time 0 to 1, white at first. It is a class, not a struct: assignment shares it. */
export class Gradient {
  /** Sorted by time, and never empty. */
  $colorKeys: GradientColorKey[] = whiteKeys();
  /** Sorted by time, and never empty. */
  $alphaKeys: GradientAlphaKey[] = opaqueKeys();
  /** How to get from one key to the next. */
  mode: GradientMode = GradientMode.Blend;

  /** Copies of the colour keys, in order of time. To change them, assign the array back. An empty one gives white. */
  get colorKeys(): GradientColorKey[] {
    return this.$colorKeys.map((key) => key.clone());
  }

  set colorKeys(keys: readonly GradientColorKey[]) {
    this.$colorKeys = keys.length > 0 ? sortedCopies(keys) : whiteKeys();
  }

  /** Copies of the alpha keys, in order of time. To change them, assign the array back. An empty one gives 1. */
  get alphaKeys(): GradientAlphaKey[] {
    return this.$alphaKeys.map((key) => key.clone());
  }

  set alphaKeys(keys: readonly GradientAlphaKey[]) {
    this.$alphaKeys = keys.length > 0 ? sortedCopies(keys) : opaqueKeys();
  }

  /** Replaces both lists of keys. */
  SetKeys(colorKeys: readonly GradientColorKey[], alphaKeys: readonly GradientAlphaKey[]): void {
    const checkedAlphaKeys = sortedCopies(alphaKeys); // first, so that an error changes nothing
    this.colorKeys = colorKeys;
    this.alphaKeys = checkedAlphaKeys;
  }

  /** The colour at `time`. Beyond the first and last keys it stays as it is there. */
  Evaluate(time: number): Color {
    const at = fround(time);
    const { r, g, b } = colorAt(this.$colorKeys, at, this.mode);
    return new Color(r, g, b, alphaAt(this.$alphaKeys, at, this.mode));
  }

  /** True when `other` is a gradient with exactly these keys and this mode. */
  Equals(other: unknown): boolean {
    return (
      other instanceof Gradient &&
      this.mode === other.mode &&
      sameKeys(this.$colorKeys, other.$colorKeys) &&
      sameKeys(this.$alphaKeys, other.$alphaKeys)
    );
  }
}

function whiteKeys(): GradientColorKey[] {
  return [new GradientColorKey(Color.white, 0), new GradientColorKey(Color.white, 1)];
}

function opaqueKeys(): GradientAlphaKey[] {
  return [new GradientAlphaKey(1, 0), new GradientAlphaKey(1, 1)];
}

function sortedCopies<Key extends { time: number; clone(): Key }>(keys: readonly Key[]): Key[] {
  const copies = Array.from(keys, (key, index) => {
    if (!Number.isFinite(key?.time))
      throw new RangeError(`Key ${index} of a Gradient has the time ${key?.time}. Give each key a time from 0 to 1.`);
    const copy = key.clone();
    copy.time = clamp01(copy.time);
    return copy;
  });
  return copies.sort((a, b) => a.time - b.time);
}

function sameKeys(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((key, index) => exactlyEqual(key, b[index]));
}

/** The first key at or after `time`, or else the last. */
function nextIndex(keys: readonly { time: number }[], time: number): number {
  let index = 0;
  while (index < keys.length - 1 && keys[index].time < time) index++;
  return index;
}

function colorAt(keys: readonly GradientColorKey[], time: number, mode: GradientMode): Color {
  const index = nextIndex(keys, time);
  const to = keys[index];
  if (index === 0 || time >= to.time || mode === GradientMode.Fixed) return to.color.clone();
  const from = keys[index - 1];
  const t = inverseLerp(from.time, to.time, time);
  return mode === GradientMode.PerceptualBlend
    ? blendPerceptually(from.color, to.color, t)
    : Color.LerpUnclamped(from.color, to.color, t);
}

function alphaAt(keys: readonly GradientAlphaKey[], time: number, mode: GradientMode): number {
  const index = nextIndex(keys, time);
  const to = keys[index];
  if (index === 0 || time >= to.time || mode === GradientMode.Fixed) return to.alpha;
  const from = keys[index - 1];
  return mix(from.alpha, to.alpha, inverseLerp(from.time, to.time, time));
}
