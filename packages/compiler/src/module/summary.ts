import { type Block, forEachStatement } from '../code/code.js';
import type { Allocation, FunctionReport } from '../report.js';
import type { SourceModule } from '../source/source-module.js';
import { placeIn } from './rewriter.js';

export interface Summary extends Pick<FunctionReport, 'inlined' | 'removed' | 'reusedFields' | 'allocations'> {
  /** Whether it reads a kept field, and so has loans to give back. */
  readonly borrows: boolean;
}

/** What happens in a compiled body while its guesses hold. */
export function summarize(body: Block, module: SourceModule): Summary {
  const names = { inlined: new Set<string>(), reused: new Set<string>(), borrowed: new Set<string>() };
  const allocations = new Map<string, Allocation>();
  let removed = 0;
  forEachStatement(
    body,
    (statement) => {
      if (statement.kind !== 'note') return;
      const { note, at } = statement;
      if (note.kind === 'virtual') removed += note.count;
      else if (note.kind !== 'allocation') names[note.kind].add(note.name);
      else {
        if (note.escapes) removed--;
        allocations.set(`${at.callOffset} ${note.what}`, {
          ...placeIn(module, at.callOffset),
          what: note.what,
          reason: note.reason,
        });
      }
    },
    true,
  );
  return {
    inlined: [...names.inlined],
    removed: Math.max(removed, 0),
    reusedFields: [...names.reused],
    allocations: [...allocations.values()],
    borrows: names.borrowed.size > 0,
  };
}
