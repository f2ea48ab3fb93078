import { FormatException } from '../exceptions.js';
import { type EnumType, enumInfo } from '../language/type-token.js';
import { formatInteger } from './number-format.js';

type Member = readonly [name: string, value: number | bigint];

const membersByType = /* @__PURE__ */ new WeakMap<EnumType, readonly Member[]>();

/** An enum's members in .NET's order: by value, with the negative ones last. */
export function membersOf(type: EnumType): readonly Member[] {
  let members = membersByType.get(type);
  if (!members) {
    // A TypeScript enum also maps each number back to a name.
    const entries = Object.entries(type).filter(([name]) => !/^[-\d]/.test(name)) as unknown as Member[];
    members = entries.sort(([, a], [, b]) => Number(a < 0) - Number(b < 0) || Number(a > b) - Number(a < b));
    membersByType.set(type, members);
  }
  return members;
}

export function nameOfMember(type: EnumType, value: unknown): string | undefined {
  return membersOf(type).find((member) => member[1] === value)?.[0];
}

/** Prints an enum's value: its name, the names of its flags, or else its number. The formats are G, F, D and X. */
export function formatEnum(value: number | bigint | string, type: EnumType, format?: string | null): string {
  if (typeof value === 'string') return value;
  const kind = (format || 'G').toUpperCase();
  if (kind === 'D') return String(value);
  if (kind === 'X') return formatInteger(value, 'X8', 32);
  if (kind !== 'G' && kind !== 'F')
    throw new FormatException('Format string can be only "G", "g", "X", "x", "F", "f", "D" or "d".');
  const name = nameOfMember(type, value);
  if (name !== undefined || !(kind === 'F' || enumInfo(type).flags)) return name ?? String(value);
  let rest = BigInt(value);
  const names: string[] = [];
  for (const [flagName, flag] of [...membersOf(type)].reverse()) {
    if (!flag || (rest & BigInt(flag)) !== BigInt(flag)) continue;
    rest &= ~BigInt(flag);
    names.unshift(flagName);
  }
  return rest === 0n && names.length > 0 ? names.join(', ') : String(value);
}
