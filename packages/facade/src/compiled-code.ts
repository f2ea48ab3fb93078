/**
 * Compiled scripts hold copies of the engine's code. A module that replaces one of its members, as a test's mock does,
 * clears this flag, and from then on every function runs as it was written.
 */
export const copies = { areCurrent: true };

/**
 * Marks a module's classes and functions with the source that they come from, so that another module can tell whether
 * its copy of their code is the right one. `names` reads the variables round them.
 */
export function stamp(names: object, sources: Readonly<Record<string, object>>): void {
  for (const [source, target] of Object.entries(sources)) {
    // A class may have been frozen, and then goes without.
    for (const [key, value] of Object.entries({ $source: source, $self: target, $names: names })) {
      Reflect.defineProperty(target, key, { value });
    }
  }
}
