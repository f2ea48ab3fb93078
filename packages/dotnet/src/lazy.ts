import { formatValue } from './text/format.js';

/** A value that is made when it is first read. */
export class Lazy<T> {
  #make: (() => T) | null;
  #value: T | undefined;

  constructor(make: () => T) {
    this.#make = make;
  }

  /** Whether `Value` has been read. */
  get IsValueCreated(): boolean {
    return this.#make === null;
  }

  /** The same value each time. */
  get Value(): T {
    if (this.#make) this.#value = this.#make();
    this.#make = null;
    return this.#value as T;
  }

  /** The value's text, once there is a value. */
  ToString(): string {
    return this.IsValueCreated ? formatValue(this.#value) : 'Value is not created.';
  }

  get $extraState(): object {
    return { isValueCreated: this.IsValueCreated, value: this.#value };
  }
}
