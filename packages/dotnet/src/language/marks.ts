/** A constructor that returns its argument lets a subclass put a private field on an object that exists already. */
class Adopter {
  constructor(value: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its purpose
    return value;
  }
}

class Stamp extends Adopter {
  #mark: unknown;

  static read(value: object): unknown {
    return #mark in value ? value.#mark : undefined;
  }

  static write(value: object, mark: unknown): void {
    (#mark in value ? value : new Stamp(value)).#mark = mark;
  }
}

const ofArrays = /* @__PURE__ */ new WeakMap<object, unknown>();

/**
 * One note on an object, which no copy, hash or loop over its keys can see. It is a private field, as that costs far less
 * than an entry in a `WeakMap`. An array does get an entry, since V8 optimizes only arrays that have no fields.
 */
export interface Marks<T> {
  get(value: object): T | undefined;
  has(value: object): boolean;
  set(value: object, mark: T): void;
}

export const marks: Marks<unknown> = {
  get(value) {
    if (Array.isArray(value)) return ofArrays.get(value);
    return Object(value) === value ? Stamp.read(value) : undefined;
  },
  has: (value) => marks.get(value) !== undefined,
  set(value, mark) {
    if (Array.isArray(value)) ofArrays.set(value, mark);
    else Stamp.write(value, mark);
  },
};
