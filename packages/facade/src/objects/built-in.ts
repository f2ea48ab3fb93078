/** What the runtime looks for on a built-in component or asset. The package `schema` makes such classes. */
export interface BuiltIn {
  /** The `$` fields that Instantiate copies. Each has its default on the prototype. */
  readonly $builtInFields?: readonly string[];
  /** Called after a setter has changed a property. */
  $changed?(property: string): void;
  /** Called by AddComponent, but not on a copy or on what a scene holds, before it wakes. */
  $added?(): void;
  /** For a class that lets several on one object share a row of columns: called after one is linked in, or out. */
  $attached?(): void;
  $detached?(): void;
  /** Called on a Transform after it got another parent. */
  $parentChanged?(keptWorldPose: boolean): void;
}
