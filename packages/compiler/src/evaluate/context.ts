import type { Node } from 'oxc-parser';
import type { Code, Link, Piece } from '../code/code.js';
import type { ClassInfo, FunctionInfo } from '../source/declarations.js';
import type { Guesser } from '../source/guesses.js';
import type { Project } from '../source/project.js';
import type { Declared, SourceModule } from '../source/source-module.js';
import type { Passing } from './passing.js';

/** A function of the engine's, compiled for one kind of arguments. See `outline.ts`. */
export interface Helper {
  readonly name: Piece;
  readonly result: Passing;
  /** How many allocations of temporary objects it saves. */
  readonly removed: number;
}

/** What the functions of one module share while they are compiled. */
export interface Context {
  readonly module: SourceModule;
  readonly project: Project;
  readonly guesser: Guesser;
  /** The fields, by name, whose structs may be overwritten in place. */
  readonly keptFields: ReadonlySet<string>;
  /** By signature. Null where there can be none. */
  readonly helpers: Map<string, Helper | null>;
  /** The signatures that are too large to inline. */
  readonly large: Set<string>;
  /** A Float64Array, through which numbers reach a helper and come back without being boxed. */
  readonly registers: Piece;
  /** An array of one element, to make a `for ... of` loop run once. See `for-each.ts`. */
  readonly oneRound: Piece;
  /** Whether a field without an initializer exists, as it does not if `useDefineForClassFields` is off. */
  readonly definesFields: Piece;
  /** Makes names that the user's code does not have. */
  readonly marker: string;
  /** Each `a.b` of which a module changes a part. */
  changedInPlace(module: SourceModule): ReadonlySet<Node>;
  /** A name for a top-level binding of one of the engine's modules. */
  engineName(declared: Declared): Piece;
  /** A name for an export of `playerloop/dotnet`. */
  libraryName(name: string): Piece;
  /** A name for a global, such as "Math.sqrt", that the user's own names cannot hide. */
  globalName(path: string): Piece;
  /** A name for a method as its class declares it, if that can be had. */
  methodName(method: FunctionInfo): Piece | undefined;
  /** A name for a user's class that is undefined, and does not throw, before the class exists. */
  classAlias(info: ClassInfo): Piece | undefined;
  /** A name for a struct of another module, if it is certain to be as compiled. See `module/imported-structs.ts`. */
  importedStruct(info: ClassInfo): string | undefined;
  /** The `Frame.names` of such a struct's module. */
  importedNames(module: SourceModule): string | undefined;
  /** A module-level function with this code after its name. */
  addFunction(source: FunctionInfo, code: Code): Link;
}
