import type { Facts } from '../analysis/facts.js';
import type { MemberSymbol } from '../semantics/index.js';

/** Takes a body or an initializer of `member`, and gives the same code with one thing spelled out. */
export type Pass = <Code extends object>(code: Code, facts: Facts, member: MemberSymbol) => Code;
