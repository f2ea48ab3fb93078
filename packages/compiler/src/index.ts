import type { FunctionReport } from './report.js';

export type { Allocation, FunctionReport, Place } from './report.js';

export interface CompiledModule {
  /** The module in its own language, so TypeScript stays TypeScript. Absent if nothing changed. */
  readonly output?: { readonly code: string; readonly map: string };
  readonly functions: readonly FunctionReport[];
  /** The other files whose declarations were read. They affect the output's speed, and never its meaning. */
  readonly dependencies: readonly string[];
}

/** Compiles one ES module. It never throws: a module that does not parse is left for the next tool to complain of. */
export function compileModule(_path: string, _source: string): CompiledModule {
  return { functions: [], dependencies: [] };
}
