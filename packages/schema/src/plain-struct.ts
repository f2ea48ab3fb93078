import { valueTypeOf } from '#math';

/** The base of a struct that is copied field by field. One that is copied very often is faster with methods of its own. */
export abstract class PlainStruct {
  /** An independent copy. */
  clone(): this {
    return new (this.constructor as new () => this)().copy(this);
  }

  /** Takes another's values. */
  copy(source: Readonly<Omit<this, 'copy'>>): this {
    for (const key in source) {
      const value = source[key as never];
      this[key as keyof this] = (valueTypeOf(value)?.copy(value) ?? value) as never;
    }
    return this;
  }
}
