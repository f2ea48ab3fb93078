/** A place in the module's source. Both numbers start at 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** An object that a compiled function still makes. */
export interface Allocation extends Place {
  /** Such as "Vector3", "array" or "closure". */
  readonly what: string;
  /** Why it is made, such as "is passed to Debug.Log". */
  readonly reason: string;
}

/** What became of one function. */
export interface FunctionReport extends Place {
  /** Such as "Boid.Update". */
  readonly name: string;
  /** Whether it is a tick method or a coroutine, or is called from one. */
  readonly hot: boolean;
  /** Why it was left as written, if it was. */
  readonly leftBecause?: string;
  /** The members and functions whose code took the place of a call, each once. */
  readonly inlined: readonly string[];
  /** How many temporary objects became plain numbers. */
  readonly removed: number;
  /** The fields whose struct is now overwritten, where the script assigns a new one. */
  readonly reusedFields: readonly string[];
  readonly allocations: readonly Allocation[];
  /** Its compiled body. */
  readonly code?: string;
}

export interface CompiledModule {
  /** The module in its own language, so TypeScript stays TypeScript. Absent if nothing changed. */
  readonly output?: { readonly code: string; readonly map: string };
  readonly functions: readonly FunctionReport[];
  /** The other files whose declarations were read. They affect the output's speed, and never its meaning. */
  readonly dependencies: readonly string[];
}
