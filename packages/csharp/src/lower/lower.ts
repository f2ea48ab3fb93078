/** Rewrites bound code into bound code that spells out what C# leaves unsaid, so that the emitter need not know it. */
import type { Compilation } from '../semantics/index.js';
import { splitDeclarations } from './declarations.js';
import { roundFloats } from './floats.js';

export interface LowerOptions {
  /** Round after each `float` operation, as IL2CPP does, and not once for each expression, as Mono does. */
  readonly float32?: boolean;
}

/** The same compilation, whose code has been through each pass. */
export function lower(compilation: Compilation, { float32 = false }: LowerOptions): Compilation {
  const lowered = new WeakMap<object, object>();
  const through = <Code extends object>(code: Code | undefined): Code | undefined => {
    if (code && !lowered.has(code)) lowered.set(code, roundFloats(splitDeclarations(code), float32));
    return code && (lowered.get(code) as Code);
  };
  return {
    ...compilation,
    bodyOf: (method) => through(compilation.bodyOf(method)),
    initializerOf: (member) => through(compilation.initializerOf(member)),
    defaultOf: (parameter) => through(compilation.defaultOf(parameter)),
  };
}
