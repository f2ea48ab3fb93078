import { ambientLayerNames } from './ambient.js';
import { defineValueType, exactlyEqual, type Immutable } from './value-type.js';

/** A LayerMask that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyLayerMask extends Immutable<LayerMask> {}

/** A set of layers, one bit each. It is a struct so that a field can say what its number means. */
export class LayerMask {
  /** The bits, as a signed 32-bit integer: layer n is `1 << n`. */
  declare value: number;

  constructor(value: number = 0) {
    this.value = value | 0;
  }

  /** The same as `value`, so that `Number(mask)` works. */
  valueOf(): number {
    return this.value;
  }

  /** True when `other`, a mask or its bits, has the same layers. */
  equals(other: ReadonlyLayerMask | number): boolean {
    return this.value === (Number(other) | 0);
  }

  /** True when `other` is a LayerMask with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): LayerMask {
    return new LayerMask(this.value);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyLayerMask): this {
    this.value = source.value;
    return this;
  }

  /** The number of the layer with this name in the current world, or -1. */
  static NameToLayer(name: string): number {
    return name ? ambientLayerNames().indexOf(name) : -1;
  }

  /** The name of a layer in the current world, or an empty string. */
  static LayerToName(layer: number): string {
    return ambientLayerNames()[layer] ?? '';
  }

  /** The bits of the named layers. Unknown names are skipped, as in Unity. */
  static GetMask(...names: (string | readonly string[])[]): number {
    let mask = 0;
    for (const name of names.flat()) {
      const layer = LayerMask.NameToLayer(name);
      if (layer >= 0) mask |= 1 << layer;
    }
    return mask;
  }
}

defineValueType(LayerMask, ['value']);
