/** Names a wrong argument in an error message, without running any of its code. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
  if (typeof value === 'function') return nameOf(value) || 'an anonymous function';
  if (typeof value !== 'object' || value === null) return String(value);
  const type: unknown = nameOf(Object.getPrototypeOf(value)?.constructor ?? {});
  return type && type !== 'Object' ? `an instance of ${type}` : 'a plain object';
}

/** A class's own `static typeName`, or the name in the schema that it extends, which survive minifying; or else its name. */
export function nameOf(type: { readonly name?: string; readonly typeName?: string }): string | undefined {
  if (Object.hasOwn(type, 'typeName')) return type.typeName;
  const base = Object.getPrototypeOf(type);
  return base && Object.hasOwn(base, '$schema') ? base.$schema.name : type.name;
}
