/** Whether running a member may reach code that is not translated. */
import { type Compilation, type MemberSymbol, memberOf } from '../semantics/index.js';
import { mappingOf } from './api-mapping.js';
import { instanceStorageOf, unitsOf } from './code-units.js';

const known = new WeakMap<MemberSymbol, boolean>();

/** It follows what the code names, and so misses overrides and delegates. */
export function mayReachUntranslated(compilation: Compilation, start: MemberSymbol): boolean {
  const reached = new Set([start]);
  for (const member of reached) {
    if (known.get(member) === false) continue;
    const nodes = member.module ? [] : unitsOf(compilation, member).flatMap((unit) => unit.nodes);
    const fails = member.module ? mappingOf(member).form === 'unsupported' : nodes.some(({ kind }) => kind === 'error');
    if (fails || known.get(member)) {
      known.set(start, true);
      return true;
    }
    const fields = member.name === '.ctor' ? instanceStorageOf(member.container) : [];
    for (const used of [...nodes.map(memberOf), ...fields]) if (used) reached.add(used);
  }
  for (const member of reached) known.set(member, false);
  return false;
}
