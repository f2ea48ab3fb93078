/** The map's value for a key. The first time, `create` makes it. */
export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  const known = map.get(key);
  return known ?? (map.set(key, create()).get(key) as Value);
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** A number for an object, to build keys from. */
export function idOf(object: object | null): number {
  if (object && !ids.has(object)) ids.set(object, ++lastId);
  return object ? (ids.get(object) as number) : 0;
}
