import { evaluateSegment } from './curve-segment.js';
import { itemAt } from './item-at.js';
import { Keyframe, type ReadonlyKeyframe, WeightedMode } from './keyframe.js';
import { mix, pingPong, repeat } from './scalar.js';

const { fround } = Math;

/** What a curve does before its first key or after its last. */
export enum WrapMode {
  /** Holds the value of the end key. */
  Default = 0,
  /** Holds the value of the end key. */
  Once = 1,
  /** Another name for `Once`. */
  Clamp = Once,
  /** Starts again from the other end. */
  Loop = 2,
  /** Runs back and forth. */
  PingPong = 4,
  /** Holds the value of the end key. */
  ClampForever = 8,
}

/** A value that changes with time, through keyframes. It is a class, not a struct: assignment shares it. */
export class AnimationCurve {
  /** Sorted by time. */
  $keys: Keyframe[] = [];
  /** What happens before the first key. */
  preWrapMode: WrapMode = WrapMode.ClampForever;
  /** What happens after the last key. */
  postWrapMode: WrapMode = WrapMode.ClampForever;

  /** Takes keys one by one or in an array, in any order. */
  constructor(...keys: (ReadonlyKeyframe | readonly ReadonlyKeyframe[])[]) {
    this.keys = keys.flat();
  }

  /** Copies of the keys, in order of time. To change the curve, assign the array back. */
  get keys(): Keyframe[] {
    return this.$keys.map((key) => key.clone());
  }

  set keys(keys: readonly ReadonlyKeyframe[]) {
    this.$keys = keys.map(checkedCopy).sort((a, b) => a.time - b.time);
  }

  /** The number of keys. */
  get length(): number {
    return this.$keys.length;
  }

  /** C#'s `curve[index]`. */
  getItem(index: number): ReadonlyKeyframe {
    return keyAt(this, index).clone();
  }

  /** The value at `time`. A curve with no keys gives 0. */
  Evaluate(time: number): number {
    const keys = this.$keys;
    if (keys.length === 0) return 0;
    const first = keys[0];
    const last = keys[keys.length - 1];
    const span = last.time - first.time;
    let at = fround(time);
    if (at < first.time) at = wrap(at, first.time, span, this.preWrapMode);
    else if (at > last.time) at = wrap(at, first.time, span, this.postWrapMode);
    const next = countUpTo(keys, at);
    if (next === 0) return first.value;
    return next === keys.length ? last.value : fround(evaluateSegment(keys[next - 1], keys[next], at));
  }

  /** Adds a key and returns its index, or -1 when a key already has that time. */
  AddKey(key: ReadonlyKeyframe): number;
  /** The same, and smooths the tangents of the new key and its neighbours. */
  AddKey(time: number, value: number): number;
  AddKey(key: ReadonlyKeyframe | number, value: number = 0): number {
    if (typeof key !== 'number') return insert(this.$keys, checkedCopy(key));
    const index = this.AddKey(new Keyframe(key, value));
    if (index < 0) return index;
    for (let near = Math.max(index - 1, 0); near <= Math.min(index + 1, this.length - 1); near++)
      this.SmoothTangents(near, 0);
    return index;
  }

  /** Replaces a key and returns its new index. When another key has the new time, it keeps its old time. */
  MoveKey(index: number, key: ReadonlyKeyframe): number {
    const { time } = keyAt(this, index);
    const moved = checkedCopy(key);
    this.$keys.splice(index, 1);
    const movedTo = insert(this.$keys, moved);
    if (movedTo >= 0) return movedTo;
    moved.time = time;
    this.$keys.splice(index, 0, moved);
    return index;
  }

  /** Removes one key. */
  RemoveKey(index: number): void {
    keyAt(this, index);
    this.$keys.splice(index, 1);
  }

  /** Removes every key. */
  ClearKeys(): void {
    this.$keys = [];
  }

  /** Gives a key one tangent, between the slopes to its neighbours. A `weight` of 0 takes their mean. */
  SmoothTangents(index: number, weight: number): void {
    const key = keyAt(this, index);
    const before = slope(this.$keys[index - 1], key);
    const after = slope(key, this.$keys[index + 1]);
    key.inTangent = key.outTangent = fround(mix(after ?? before ?? 0, before ?? after ?? 0, (1 + weight) / 2));
    if (!(key.weightedMode & WeightedMode.In)) key.inWeight = fround(1 / 3);
    if (!(key.weightedMode & WeightedMode.Out)) key.outWeight = fround(1 / 3);
  }

  /** Takes the keys and wrap modes of `other`. */
  CopyFrom(other: AnimationCurve): void {
    this.keys = other.$keys;
    this.preWrapMode = other.preWrapMode;
    this.postWrapMode = other.postWrapMode;
  }

  /** True when `other` is a curve with exactly these keys and wrap modes. */
  Equals(other: unknown): boolean {
    return (
      other instanceof AnimationCurve &&
      this.preWrapMode === other.preWrapMode &&
      this.postWrapMode === other.postWrapMode &&
      this.length === other.length &&
      this.$keys.every((key, index) => key.Equals(other.$keys[index]))
    );
  }

  /** A level line. */
  static Constant(timeStart: number, timeEnd: number, value: number): AnimationCurve {
    return AnimationCurve.Linear(timeStart, value, timeEnd, value);
  }

  /** A straight line between two keys. */
  static Linear(timeStart: number, valueStart: number, timeEnd: number, valueEnd: number): AnimationCurve {
    const curve = AnimationCurve.EaseInOut(timeStart, valueStart, timeEnd, valueEnd);
    const [from, to] = curve.$keys;
    if (to) from.outTangent = to.inTangent = fround(slope(from, to) ?? 0);
    return curve;
  }

  /** An S between two keys, level at both. */
  static EaseInOut(timeStart: number, valueStart: number, timeEnd: number, valueEnd: number): AnimationCurve {
    const curve = new AnimationCurve(new Keyframe(timeStart, valueStart));
    curve.AddKey(new Keyframe(timeEnd, valueEnd));
    return curve;
  }
}

function keyAt(curve: AnimationCurve, index: number): Keyframe {
  return itemAt('This AnimationCurve', curve.$keys, index);
}

function checkedCopy(key: ReadonlyKeyframe): Keyframe {
  if (!Number.isFinite(key?.time))
    throw new RangeError(
      `An AnimationCurve was given a key whose time is ${key?.time}. Give it a Keyframe with a finite time.`,
    );
  return new Keyframe().copy(key);
}

/** How many keys lie at or before `time`. */
function countUpTo(keys: readonly Keyframe[], time: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keys[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function insert(keys: Keyframe[], key: Keyframe): number {
  const index = countUpTo(keys, key.time);
  if (index > 0 && keys[index - 1].time === key.time) return -1;
  keys.splice(index, 0, key);
  return index;
}

function slope(from: Keyframe | undefined, to: Keyframe | undefined): number | undefined {
  return from && to && from.time !== to.time ? (to.value - from.value) / (to.time - from.time) : undefined;
}

/** Brings a time outside the keys back among them, if the mode says so. */
function wrap(time: number, start: number, span: number, mode: WrapMode): number {
  if (span > 0 && mode === WrapMode.Loop) return start + repeat(time - start, span);
  if (span > 0 && mode === WrapMode.PingPong) return start + pingPong(time - start, span);
  return time;
}
