/** What the migrator refuses. Each is far above real code, and low enough that no later stage runs out of stack. */
export const limits = {
  /** The size of one C# file. */
  fileBytes: 16 * 1024 * 1024,
  /** Brackets, blocks, types and prefix operators inside one another. */
  nesting: 200,
  /** Links in one chain such as `a + b + c`, `a.b().c()` or `else if`, each of which deepens the tree by one. */
  chain: 500,
  /** Syntax errors in one file, after which it is taken not to be C#. */
  syntaxErrors: 100,
  /** The size of a scene, a prefab or an asset: half of the longest string that V8 can hold. */
  unityFileBytes: 256 * 1024 * 1024,
  /** Values inside one another in such a file. */
  valueNesting: 200,
  /** Prefabs inside one another. */
  prefabNesting: 64,
  /** Objects and components of one file, with its instances'. Ten prefabs, each with ten of the next, would be ten billion. */
  objectsInFile: 5_000_000,
  /** How far one override may lengthen an array. */
  arrayGrowth: 100_000,
} as const;
