import {
  type Compilation,
  type EventSymbol,
  type MemberSymbol,
  type TypeSymbol,
  type VariableSymbol,
  withNestedTypes,
} from '../semantics/index.js';
import { Borrows } from './borrows.js';
import { type CodeUnit, isDispatched } from './code-units.js';
import { Construction } from './construction.js';
import { Effects } from './effects.js';
import { Mutation } from './mutation.js';
import { Ownership } from './ownership.js';
import { Ranges } from './ranges.js';
import { References } from './references.js';
import { StructWrites } from './struct-writes.js';
import { Usage } from './usage.js';

/** What lowering must know about the whole program. It is learnt from the code before that is lowered. */
export class Facts {
  readonly types: readonly TypeSymbol[];
  /** All that is in a member's body or initializer. */
  readonly nodesOf: ReadonlyMap<MemberSymbol, CodeUnit['nodes']>;
  readonly references: References;
  readonly usage: Usage;
  readonly effects: Effects;
  readonly ranges: Ranges;
  readonly mutation: Mutation;
  readonly ownership: Ownership;
  readonly structWrites: StructWrites;
  readonly borrows: Borrows;
  readonly construction: Construction;
  readonly #implementing: ReadonlySet<MemberSymbol>;

  constructor(
    readonly compilation: Compilation,
    units: readonly CodeUnit[],
  ) {
    const types = withNestedTypes(compilation.types);
    this.types = types;
    this.nodesOf = new Map(units.map(({ member, nodes }) => [member, nodes]));
    this.references = new References(types, units);
    this.usage = new Usage(units, this.references);
    this.effects = new Effects(compilation);
    this.ranges = new Ranges(units, this.usage);
    this.mutation = new Mutation(types, units, this.references.linked);
    this.ownership = new Ownership(compilation, this.mutation, this.references);
    this.structWrites = new StructWrites(compilation, this.mutation);
    this.borrows = new Borrows(compilation, this.mutation, this.ownership, this.structWrites);
    this.construction = new Construction(compilation, types);
    this.#implementing = new Set(types.flatMap((type) => type.implementations.map((each) => each.implementation)));
  }

  /** Whether callers may reach it through another declaration, whose signature it must then share. */
  isPolymorphic(member: MemberSymbol): boolean {
    return isDispatched(member) || this.#implementing.has(member) || member.container.kind === 'delegate';
  }

  /** Whether the event is reached through methods, and is not simply a field. */
  hasAccessors(event: EventSymbol): boolean {
    return !!event.module || !!event.adder || this.isPolymorphic(event);
  }

  /** Whether the variable is kept as `{ value }`. */
  isInBox(variable: VariableSymbol): boolean {
    if (variable.refKind) return this.references.isBoxed(variable);
    return variable.kind === 'local' && this.usage.passedInBox.has(variable) && !this.mutation.changes(variable);
  }
}
