/** What a migrated project's `project.ts` hands to `loadProject`. Nothing is fetched, so it works in any bundle. */
export interface ProjectSource {
  /** The contents of `project.json`. */
  readonly settings: unknown;
  /** The contents of each data file, by the path of the Unity file that it came from. */
  readonly files: Readonly<Record<string, unknown>>;
  /** Every class that the data names. */
  readonly classes: Readonly<Record<string, unknown>>;
  /** By the name of a generic class: its constructor's arguments or, if it is made without one, fields. */
  readonly typeArguments?: Readonly<Record<string, () => object>>;
  /** What the paths of textures and models are relative to. Without it they stay relative. */
  readonly baseUrl?: string | URL;
}
