import { describeValue } from '#ecs-core';
import { currentEngine } from '#facade';
import { Preferences, type PreferenceType } from './preferences.js';

/** Small values by name. They end with the world, unless its `playerPrefs` option gives them a store, as `playerloop run` does. */
export class PlayerPrefs {
  private constructor() {}

  /** The whole number under a key. A missing key, or a value of another type, gives the default. */
  static GetInt(key: string, defaultValue = 0): number {
    return Number(preferences().get(key, 'int') ?? defaultValue);
  }

  /** The number under a key. A missing key, or a value of another type, gives the default. */
  static GetFloat(key: string, defaultValue = 0): number {
    return Number(preferences().get(key, 'float') ?? defaultValue);
  }

  /** The string under a key. A missing key, or a value of another type, gives the default. */
  static GetString(key: string, defaultValue = ''): string {
    return preferences().get(key, 'string') ?? defaultValue;
  }

  /** Keeps a whole number. */
  static SetInt(key: string, value: number): void {
    set(key, 'int', value, Number.isInteger(value));
  }

  /** Keeps a number. */
  static SetFloat(key: string, value: number): void {
    set(key, 'float', value, typeof value === 'number');
  }

  /** Keeps a string. */
  static SetString(key: string, value: string): void {
    set(key, 'string', value, typeof value === 'string');
  }

  /** Whether there is a value of any type under a key. */
  static HasKey(key: string): boolean {
    return preferences().has(key);
  }

  /** Removes a key, if it is there. */
  static DeleteKey(key: string): void {
    preferences().set(key, null);
  }

  /** Removes every key. Whatever else the store holds is left alone. */
  static DeleteAll(): void {
    preferences().deleteAll();
  }

  /** Writes now what is not yet in the store. Without it, that happens within a second, and when the world ends. */
  static Save(): void {
    preferences().save();
  }
}

function preferences(): Preferences {
  return currentEngine().service(Preferences);
}

function set(key: string, type: PreferenceType, value: unknown, fits: boolean): void {
  if (typeof key !== 'string' || !fits) {
    throw new TypeError(
      `PlayerPrefs cannot keep ${describeValue(value)} as the ${type} ${describeValue(key)}. Give a string as the key; SetInt takes a whole number, SetFloat any number and SetString a string.`,
    );
  }
  preferences().set(key, [type, String(value)]);
}
