import { type Compilation, type TypeSymbol, withNestedTypes } from '../semantics/index.js';
import type { CodeUnit } from './code-units.js';
import { Construction } from './construction.js';
import { Mutation } from './mutation.js';
import { Ranges } from './ranges.js';
import { boxLinkedStructs, linkedSlots } from './references.js';
import { Usage } from './usage.js';

/** What lowering must know about the whole program. It is learnt from the code before that is lowered. */
export class Facts {
  readonly types: readonly TypeSymbol[];
  readonly usage: Usage;
  readonly mutation: Mutation;
  readonly ranges: Ranges;
  readonly construction: Construction;

  constructor(
    readonly compilation: Compilation,
    units: readonly CodeUnit[],
  ) {
    const types = withNestedTypes(compilation.types);
    this.types = types;
    const links = linkedSlots(types, units);
    boxLinkedStructs(links);
    this.usage = new Usage(units);
    this.mutation = new Mutation(types, units, links.flat());
    this.ranges = new Ranges(units, this.usage);
    this.construction = new Construction(compilation, types);
  }
}
