// The parts of Mathf that the structs need too, as functions that a bundler can take one by one.

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : Math.min(value, max);
}

export function clamp01(value: number): number {
  return value < 0 ? 0 : Math.min(value, 1);
}

export function mix(a: number, b: number, t: number): number {
  return a + (b - a) * t;
}

export function inverseLerp(a: number, b: number, value: number): number {
  return a === b ? 0 : clamp01((value - a) / (b - a));
}

export function repeat(t: number, length: number): number {
  return clamp(t - Math.floor(t / length) * length, 0, length);
}

export function pingPong(t: number, length: number): number {
  return length - Math.abs(repeat(t, 2 * length) - length);
}

export function moveTowards(current: number, target: number, maxDelta: number): number {
  if (Math.abs(target - current) <= maxDelta) return target;
  return target < current ? current - maxDelta : current + maxDelta;
}

/** .NET's `Equals` for two numbers as floats: NaN equals NaN, and 0 equals -0. */
export function sameFloat(a: number, b: number): boolean {
  return Math.fround(a) === Math.fround(b) || (Number.isNaN(a) && Number.isNaN(b));
}

export function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** 1 / sqrt(square), with the root and the division side by side, as each takes a processor some fifteen cycles. */
export function inverseRoot(square: number): number {
  return Math.sqrt(square) * (1 / square);
}
