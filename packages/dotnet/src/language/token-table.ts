import type { TypeToken } from './type-token.js';

/** Holds a value for each list of types. */
export class TokenTable<Value> {
  #value: Value | undefined;
  readonly #next = new Map<TypeToken, TokenTable<Value>>();

  /** The value, if it has been made. */
  find(types: readonly TypeToken[]): Value | undefined {
    let node: TokenTable<Value> | undefined = this;
    for (let at = 0; node && at < types.length; at++) node = node.#next.get(types[at]);
    return node ? node.#value : undefined;
  }

  /** On first use, `create` makes the value, and `created` runs once it can be found. */
  of(types: readonly TypeToken[], create: () => Value, created?: () => void): Value {
    const known = this.find(types);
    if (known) return known;
    let node: TokenTable<Value> = this;
    for (const type of types) {
      if (!node.#next.has(type)) node.#next.set(type, new TokenTable());
      node = node.#next.get(type) as TokenTable<Value>;
    }
    node.#value = create();
    created?.();
    return node.#value;
  }
}
