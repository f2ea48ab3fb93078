import type { Facts } from '../analysis/facts.js';
import type { BoundNode, MemberSymbol } from '../semantics/index.js';

/** Takes a body or an initializer of `member`, and gives the same code with one thing spelled out. */
export type Pass = <Code extends object>(code: Code, facts: Facts, member: MemberSymbol) => Code;

/** Skips the pass for code in which, as it is written, no node passes the test. */
export function onlyWith(test: (node: BoundNode) => boolean, pass: Pass): Pass {
  return (code, facts, member) => (facts.nodesOf.get(member)?.some(test) ? pass(code, facts, member) : code);
}
