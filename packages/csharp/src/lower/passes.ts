/** The passes that need facts about the whole program, in their order. */
import type { Facts } from '../analysis/facts.js';
import type { MemberSymbol } from '../semantics/index.js';

/** `code` is a body or an initializer of `member`. */
export type Pass = <Code extends object>(code: Code, facts: Facts, member: MemberSymbol) => Code;

export const passes: readonly Pass[] = [];
