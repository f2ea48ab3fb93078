import type { SourceFile } from '#source';
import type { BoundBody, BoundError, BoundInitializer } from './statements.js';
import type {
  EventSymbol,
  FieldSymbol,
  MemberSymbol,
  MethodSymbol,
  ParameterSymbol,
  Problem,
  PropertySymbol,
  TypeSymbol,
} from './symbols.js';
import type { SyntaxNode } from './syntax-node.js';

/** The meaning of a set of C# files. Bodies are bound when asked for, once. */
export interface Compilation {
  /** The user's outermost types, in the order of files and declarations. */
  readonly types: readonly TypeSymbol[];
  /** The outermost types of the API declarations. */
  readonly apiTypes: readonly TypeSymbol[];
  /** Faults of the user's declarations: duplicate types, unknown or circular bases. Those of code are error nodes. */
  readonly problems: readonly Problem[];
  /** The static `Main` methods. Top-level statements are the body of one, in an implicit class `Program`. */
  readonly entryPoints: readonly MethodSymbol[];
  /** Whether `#if` sees the symbol in this file, which decides if its calls of `[Conditional]` methods are made. */
  isDefined(symbol: string, file: SourceFile): boolean;
  /** The type or member whose `syntax` (or one of whose `declarations`) this is, in the user's code. */
  symbolOf(syntax: SyntaxNode): TypeSymbol | MemberSymbol | undefined;
  /** By `fullName` and number of type parameters. */
  findType(fullName: string, arity?: number): TypeSymbol | undefined;
  /** Undefined without `hasBody`, but for an implicit constructor, which has an empty block and its `chain`. */
  bodyOf(method: MethodSymbol): BoundBody | undefined;
  /** An enum member's is of the underlying type. A record's positional property reads the constructor's parameter. */
  initializerOf(member: FieldSymbol | PropertySymbol | EventSymbol): BoundInitializer | BoundError | undefined;
  defaultOf(parameter: ParameterSymbol, owner: MemberSymbol): BoundInitializer | BoundError | undefined;
}
