/** Questions about members that need no compilation. */
import type { AttributeData, MemberSymbol, ParameterSymbol } from './symbols.js';
import type { TypeParameter } from './types.js';

export function parametersOf(member: MemberSymbol): readonly ParameterSymbol[] {
  return member.kind === 'method' || member.kind === 'property' ? member.parameters : [];
}

export function typeParametersOf(member: MemberSymbol): readonly TypeParameter[] {
  return member.kind === 'method' ? member.typeParameters : [];
}

/** The declaration that began a chain of overrides. */
export function rootOf(member: MemberSymbol): MemberSymbol {
  return member.overridden ? rootOf(member.overridden) : member;
}

export function attributeOf(
  { attributes }: { attributes: readonly AttributeData[] },
  name: string,
): AttributeData | undefined {
  return attributes.find((each) => each.name === name);
}
