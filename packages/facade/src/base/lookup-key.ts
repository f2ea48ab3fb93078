let keysMade = 0;

/** Numbers a class or an interface, so that each world can keep its answers to GetComponent in an array. */
export class LookupKey {
  readonly $slot = keysMade++;

  constructor(
    /** A subclass inherits the key of its base, and this tells it that the key is not its own. */
    readonly $type: object,
    /** What a class's instances inherit from; null for an interface. */
    readonly $prototype: object | null,
  ) {}
}

export interface Keyed {
  readonly $lookupKey?: LookupKey;
}

/** Gives a class its key, unless it is frozen, or decides for itself what its instances are. */
export function addLookupKey(type: abstract new (...args: never) => unknown): LookupKey | undefined {
  if (type[Symbol.hasInstance] !== Function.prototype[Symbol.hasInstance]) return undefined;
  const value = new LookupKey(type, type.prototype);
  return Reflect.defineProperty(type, '$lookupKey', { value }) ? value : undefined;
}
