/** Which fields Unity saves in scenes and copies in Instantiate. */

import { attributeOf } from '../model/member-facts.js';
import type { FieldSymbol, MemberSymbol, PropertySymbol, TypeSymbol } from '../model/symbols.js';
import { isKindOf, isNamed } from '../model/type-facts.js';
import type { Type } from '../model/types.js';

const builtInNames = new RegExp(
  `^(UnityEngine|TMPro)\\.(${[
    'Vector[23](Int)?|Vector4|Quaternion|Matrix4x4|Color(32)?|Rect(Int|Offset)?|Bounds(Int)?|LayerMask',
    'AnimationCurve|Gradient|ContactFilter2D|ParticleSystem.MinMax(Curve|Gradient)|GUI(Content|Style|StyleState)',
    'UI.ColorBlock|(UI.|TMP_)Dropdown.OptionData|EventSystems.EventTrigger.Entry',
  ].join('|')})$`,
);

/** A type's own, without those of its bases. */
export function serializedMembersOf(type: TypeSymbol): (FieldSymbol | PropertySymbol)[] {
  return type.members.filter(isSerializedMember);
}

export function isSerializedMember(member: MemberSymbol): member is FieldSymbol | PropertySymbol {
  if (!isSerializedPlace(member)) return false;
  return (
    attributeOf(member, 'SerializeReference') !== undefined || isSerializable(elementOf(member.type) ?? member.type)
  );
}

/** Whether it is serialized, provided that its type can be. */
export function isSerializedPlace(member: MemberSymbol): member is FieldSymbol | PropertySymbol {
  if (member.isStatic || attributeOf(member, 'NonSerialized')) return false;
  const isMarked = member.attributes.some(({ name }) => name === 'SerializeField' || name === 'SerializeReference');
  if (member.kind === 'property')
    return member.isAuto && member.attributes.some(({ target }) => target === 'field') && isMarked;
  return member.kind === 'field' && !member.isReadonly && (isMarked || member.accessibility === 'public');
}

/** Of `T[]` or `List<T>`, the only collections that Unity serializes. */
export function elementOf(type: Type): Type | undefined {
  if (type.kind === 'array') return type.rank === 1 ? type.element : undefined;
  return type.kind === 'named' && isNamed(type, 'System.Collections.Generic.List') ? type.typeArguments[0] : undefined;
}

function isSerializable(type: Type): boolean {
  if (type.kind !== 'named') return type.kind === 'typeParameter';
  const { symbol } = type;
  if (symbol.keyword) return symbol.keyword !== 'object' && symbol.keyword !== 'decimal';
  if (symbol.kind === 'enum' || isKindOf(symbol, 'UnityEngine.Object')) return true;
  if (symbol.module) return builtInNames.test(symbol.fullName) || isKindOf(symbol, 'UnityEngine.Events.UnityEventBase');
  return !symbol.isAbstract && symbol.kind !== 'delegate' && attributeOf(symbol, 'Serializable') !== undefined;
}
