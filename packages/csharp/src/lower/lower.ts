/** Rewrites bound code so that what C# does implicitly is explicit, and the printer need not know those rules. */
import { cached } from '#source';
import { unitsOf } from '../analysis/code-units.js';
import { Facts } from '../analysis/facts.js';
import { type Compilation, type MemberSymbol, problemOf, withNestedTypes } from '../semantics/index.js';
import { spanOf } from './build.js';
import { roundFloats } from './floats.js';
import { passes } from './passes.js';

export interface LowerOptions {
  /** Round after each `float` operation, as IL2CPP does, and not once for each expression, as Mono does. */
  readonly float32?: boolean;
}

type Change = <Code extends object>(code: Code, member: MemberSymbol) => Code;

/** The same compilation, whose code is changed when it is first asked for. */
function withChangedCode(compilation: Compilation, change: Change): Compilation {
  const changed = new Map<object, object>();
  const through = <Code extends object>(code: Code | undefined, member: MemberSymbol) =>
    code && (cached(changed, code, () => change(code, member)) as Code);
  return {
    ...compilation,
    bodyOf: (method) => through(compilation.bodyOf(method), method),
    initializerOf: (member) => through(compilation.initializerOf(member), member),
    defaultOf: (parameter, owner) => through(compilation.defaultOf(parameter, owner), owner),
  };
}

/** A fault in a pass costs only the member at hand. */
function failed<Code extends object>(code: Code, { file, syntax }: MemberSymbol, thrown: unknown): Code {
  const error = { kind: 'error', syntax: spanOf(syntax), problem: problemOf(thrown, file, syntax) };
  const block = { kind: 'block', syntax: error.syntax, statements: [error] };
  return ('block' in code ? { ...code, block, chain: undefined } : error) as Code;
}

export function lower(bound: Compilation, { float32 = false }: LowerOptions, onProgress: (fraction: number) => void) {
  const prepared = withChangedCode(bound, (code) => roundFloats(code, float32));
  const units = withNestedTypes(bound.types).flatMap(({ members }, at, all) => {
    onProgress(at / all.length);
    return members.flatMap((member) => unitsOf(prepared, member));
  });
  const facts = new Facts(prepared, units);
  const compilation = withChangedCode(prepared, (code, member) => {
    try {
      return passes.reduce((lowered, pass) => pass(lowered, facts, member), code);
    } catch (thrown) {
      return failed(code, member, thrown);
    }
  });
  return { compilation, facts };
}
