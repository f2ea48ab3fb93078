/**
 * Compiled scripts hold copies of the engine's code. A module that replaces one of its members, as a test's mock does,
 * clears this flag, and from then on every function runs as it was written.
 */
export const copies = { areCurrent: true };

/**
 * Tags a module's classes and functions with an id of their source, so that a module which has inlined their code can
 * check that it is still the same. `names` gives access to the variables that their code uses.
 */
export function stamp(names: object, sources: Readonly<Record<string, object>>): void {
  for (const [source, target] of Object.entries(sources)) {
    // A frozen class gets no tag.
    for (const [key, value] of Object.entries({ $source: source, $self: target, $names: names })) {
      Reflect.defineProperty(target, key, { value });
    }
  }
}
