/* The data that `playerloop/assets` loads. Its `format.ts` has the types in full, and docs/projects.md describes them. */

export const formatVersion = 1;

export type Json = null | boolean | number | string | readonly Json[] | Properties;
export interface Properties {
  readonly [name: string]: Json | undefined;
}

export interface AssetData extends Properties {
  readonly type: string;
  readonly factory?: string;
  readonly arguments?: readonly Json[];
  readonly properties?: Properties;
}

/** What becomes of one of Unity's files. */
export interface FileData {
  kind: 'scene' | 'prefab' | 'assets';
  statics?: Properties;
  objects?: Properties[];
  readonly assets: Map<string, AssetData>;
}

/** In place of a property's value: call the method of that name, once for each list of arguments. */
export function calls(argumentLists: readonly (readonly Json[])[]): Json | undefined {
  return argumentLists.length > 0 ? { $calls: argumentLists } : undefined;
}

/** Undefined for an empty table, which the data then leaves out. */
export function unlessEmpty<T extends object>(table: T): T | undefined {
  return Object.values(table).some((value) => value !== undefined) ? table : undefined;
}
