const reservedWords = new Set(
  `abstract any arguments await BigInt bigint Boolean boolean break case catch class const continue debugger default delete do else
  enum eval export extends false finally for function Generator globalThis if implements import in Infinity instanceof interface
  Iterable Iterator let Math NaN never new null Number number Object object package private Promise protected public Reflect return
  static String string super switch Symbol symbol this throw true try typeof undefined unknown var void while with yield`.split(
    /\s+/,
  ),
);

/** JavaScript's and TypeScript's own types that the output may name, and that a class of the same name would hide. */
const globalTypes =
  /^(Array|Disposable|Exclude|Extract|IterableIterator|Parameters|PromiseLike|Readonly(Array)?|ReturnType|Uint8Array)$/;

const onlyReservedForTypes = /^(abstract|any|bigint|boolean|never|number|object|string|symbol|unknown)$/;

/** A name that JavaScript allows for a variable. */
export function variableName(name: string): string {
  return reservedWords.has(name) && !onlyReservedForTypes.test(name) ? `${name}_` : name;
}

export function topLevelName(name: string): string {
  return reservedWords.has(name) || globalTypes.test(name) ? `${name}_` : name;
}

/** The first of the names that is free, or else the last with a number. */
export function firstFree(names: readonly string[], isTaken: (name: string) => boolean): string {
  const free = names.find((name) => !isTaken(name));
  if (free) return free;
  for (let number = 2; ; number++) if (!isTaken(`${names.at(-1)}${number}`)) return `${names.at(-1)}${number}`;
}
