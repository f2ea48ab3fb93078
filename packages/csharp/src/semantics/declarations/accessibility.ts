import { rootOf } from '../model/member-facts.js';
import type { MemberSymbol, TypeSymbol } from '../model/symbols.js';
import { derivesFrom } from '../model/type-facts.js';

/**
 * Whether code in `from` sees a member or nested type. All scripts count as one assembly. A class sees its base's
 * protected members only `on` instances of its own.
 */
export function isAccessible(
  symbol: MemberSymbol | TypeSymbol,
  from: TypeSymbol | undefined,
  on?: TypeSymbol,
): boolean {
  const { accessibility } = symbol;
  if (accessibility === 'public' || accessibility === 'internal') return true;
  const { container } = 'overridden' in symbol ? rootOf(symbol) : symbol;
  if (!container) return true;
  for (let type = from; type; type = type.container) {
    if (type === container) return true;
    if (accessibility === 'protected' && derivesFrom(type, container) && (!on || derivesFrom(on, type))) return true;
  }
  return false;
}
