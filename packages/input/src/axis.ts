import { describeValue } from '#ecs-core';
import type { Devices } from './devices.js';
import type { KeyCode } from './key-code.js';
import { codeOf, type Key } from './key-names.js';

/** A virtual axis or button, as in Unity's Input Manager. */
export interface AxisDefinition {
  /** The keys that push it towards 1. */
  readonly positive?: readonly Key[];
  /** The keys that push it towards -1. */
  readonly negative?: readonly Key[];
  /** Makes it follow the mouse's movement or its wheel, times `sensitivity`. */
  readonly mouse?: 'x' | 'y' | 'wheel';
  /** How fast keys move it, in units a second. The default is 1000, which is at once; for the mouse, 0.1. */
  readonly sensitivity?: number;
  /** How fast it falls back to 0, in units a second. The default is 1000. */
  readonly gravity?: number;
  /** A value nearer to 0 than this reads as 0. The default is 0.001. */
  readonly dead?: number;
  /** Whether it jumps to 0 when an opposite key is held. */
  readonly snap?: boolean;
  /** Whether its sign is flipped. */
  readonly invert?: boolean;
}

const stick = { sensitivity: 3, gravity: 3, snap: true };

/** The axes of a new Unity project. */
export const defaultAxes: Readonly<Record<string, AxisDefinition>> = {
  Horizontal: { positive: ['right', 'd'], negative: ['left', 'a'], ...stick },
  Vertical: { positive: ['up', 'w'], negative: ['down', 's'], ...stick },
  Fire1: { positive: ['left ctrl', 'mouse 0', 'joystick button 0'] },
  Fire2: { positive: ['left alt', 'mouse 1', 'joystick button 1'] },
  Fire3: { positive: ['left shift', 'mouse 2', 'joystick button 2'] },
  Jump: { positive: ['space', 'joystick button 3'] },
  'Mouse X': { mouse: 'x' },
  'Mouse Y': { mouse: 'y' },
  'Mouse ScrollWheel': { mouse: 'wheel' },
  Submit: { positive: ['return', 'enter', 'space', 'joystick button 0'] },
  Cancel: { positive: ['escape', 'joystick button 1'] },
};

const settingNames = ['positive', 'negative', 'mouse', 'sensitivity', 'gravity', 'dead', 'snap', 'invert'];

/** One axis of one world, with its value in this frame. */
export class Axis {
  /** Every key that counts as its button. */
  readonly keys: readonly KeyCode[];
  /** The value given to `setAxis`. */
  analog = 0;
  value = 0;
  raw = 0;
  readonly #positive: readonly KeyCode[];
  readonly #negative: readonly KeyCode[];
  private readonly settings: AxisDefinition;
  /** How far keys have pushed it. */
  private pushed = 0;

  constructor(name: string, definition: AxisDefinition) {
    const problem = problemOf(definition);
    if (problem) throw new TypeError(`Axis ${describeValue(name)} cannot be defined: ${problem}.`);
    this.settings = { ...definition };
    this.#positive = definition.positive?.map(codeOf) ?? [];
    this.#negative = definition.negative?.map(codeOf) ?? [];
    this.keys = [...this.#positive, ...this.#negative];
  }

  update(devices: Devices, seconds: number): void {
    const { mouse, snap, gravity = 1000, sensitivity = mouse ? 0.1 : 1000 } = this.settings;
    const positive = holdsAny(devices, this.#positive);
    const negative = holdsAny(devices, this.#negative);
    const direction = Number(positive) - Number(negative);
    if (snap && (this.pushed > 0 ? negative : positive)) this.pushed = 0;
    const reach = (direction === 0 ? gravity : sensitivity) * seconds;
    const gap = direction - this.pushed;
    this.pushed = Math.abs(gap) <= reach ? direction : this.pushed + Math.sign(gap) * reach;

    const moved = mouse === 'x' ? devices.movedX : mouse === 'y' ? devices.movedY : mouse ? devices.scrolledY : 0;
    const unsmoothed = larger(this.analog, moved * sensitivity);
    this.value = this.#reading(larger(this.pushed, unsmoothed));
    this.raw = this.#reading(larger(direction, unsmoothed));
  }

  reset(): void {
    this.pushed = this.value = this.raw = 0;
  }

  #reading(value: number): number {
    const { dead = 0.001, invert } = this.settings;
    if (value === 0 || Math.abs(value) < dead) return 0;
    return invert ? -value : value;
  }
}

function holdsAny({ held }: Devices, keys: readonly KeyCode[]): boolean {
  return held.size > 0 && keys.some((code) => held.has(code));
}

function larger(a: number, b: number): number {
  return Math.abs(b) > Math.abs(a) ? b : a;
}

function problemOf(definition: AxisDefinition): string | undefined {
  if (typeof definition !== 'object' || definition === null) return 'give its settings, such as { positive: ["e"] }';
  const { positive = [], negative = [], mouse = 'x', sensitivity = 0, gravity = 0, dead = 0 } = definition;
  const unknown = Object.keys(definition).find((key) => !settingNames.includes(key));
  if (unknown) return `"${unknown}" is none of ${settingNames.join(', ')}`;
  if (!Array.isArray(positive) || !Array.isArray(negative)) return 'positive and negative must be arrays of keys';
  if (!['x', 'y', 'wheel'].includes(mouse)) return 'mouse must be "x", "y" or "wheel"';
  const ratesFit = [sensitivity, gravity, dead].every((rate) => Number.isFinite(rate) && rate >= 0);
  return ratesFit ? undefined : 'sensitivity, gravity and dead must be finite numbers, 0 or more';
}
