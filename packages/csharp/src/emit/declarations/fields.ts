/** What has storage: fields, automatic properties and field-like events. */

import { instanceStorageOf } from '../../analysis/code-units.js';
import { constructorsOf } from '../../analysis/construction.js';
import { isObjectStruct, isStruct } from '../../analysis/structs.js';
import {
  attributeOf,
  type BoundNode,
  contains,
  elementOf,
  isKindOf,
  isSerializedMember,
  keywordOf,
  type MemberSymbol,
  memberOf,
  rootOf,
  type Type,
  type TypeSymbol,
} from '../../semantics/index.js';
import { defaultOf } from '../code/constants.js';
import { showsType, standalone } from '../code/locals.js';
import { hasBackingField } from '../code/members.js';
import { classTokens } from '../code/tokens.js';
import { classOf, prototypeOf, spell, spellArguments } from '../code/types.js';
import {
  isolatedField,
  isUntranslated,
  orUntranslated,
  sourceAsComment,
  untranslatedCall,
} from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { array, arrow, block, construct, nothing, text } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';

/** `private ` or `protected `, where TypeScript's rules allow what the C# does with the member. */
export function accessOf({ analysis }: Writer, member: MemberSymbol): string {
  const root = rootOf(member);
  const { usage, names } = analysis;
  const isOpen =
    usage.exposed.has(root) ||
    names.hidden.has(root) ||
    names.hiding.has(root) ||
    !!member.explicitInterface ||
    !!root.module;
  const isCalledByMain =
    member.isStatic && (member.name === 'Main' || attributeOf(member, 'RuntimeInitializeOnLoadMethod'));
  const isRestricted = root.accessibility === 'private' || root.accessibility === 'protected';
  return isRestricted && !isOpen && !isCalledByMain && member.container.kind !== 'interface'
    ? `${root.accessibility} `
    : '';
}

export function storageNameOf(writer: Writer, member: MemberSymbol): string {
  const name = writer.analysis.names.of(member);
  return hasBackingField(member) ? writer.analysis.hiddenFieldOf(member.container, name) : name;
}

/** As it is written, and not lowered. */
export function initializerOf({ analysis }: Writer, member: MemberSymbol) {
  return member.kind === 'method' ? undefined : analysis.facts.compilation.initializerOf(member);
}

/** What the member holds before any constructor runs. */
export function initialValueOf(writer: Writer, member: MemberSymbol): Expression {
  const initializer = member.kind === 'method' ? undefined : writer.analysis.compilation.initializerOf(member);
  const write = () => {
    if (!initializer) return blankOf(writer, member);
    if (initializer.kind === 'error') return untranslatedCall(writer, initializer.problem, initializer.syntax);
    return standalone(writer, initializer.declares, () => writer.expression(initializer.value));
  };
  return writer.inMember(member, () => orUntranslated(writer, member.syntax, write));
}

const blankOf = (writer: Writer, member: MemberSymbol) =>
  inspectorValueOf(writer, member) ?? defaultOf(writer, member.type);

/** Unity leaves no serialized string, list or nested object of a script null. */
function inspectorValueOf(writer: Writer, member: MemberSymbol): Expression | undefined {
  const { type, container } = member;
  const isSerialized = isKindOf(container, 'UnityEngine.Object') && isSerializedMember(member);
  if (!isSerialized || (attributeOf(member, 'SerializeReference') && !elementOf(type))) return undefined;
  if (type.kind === 'array') return array([]);
  if (keywordOf(type) === 'string') return text('');
  if (type.kind !== 'named' || type.symbol.kind !== 'class' || isKindOf(type.symbol, 'UnityEngine.Object'))
    return undefined;
  const canBeMade =
    constructorsOf(type.symbol).some(({ parameters }) => parameters.length === 0) ||
    writer.analysis.construction.stagingOf(type.symbol);
  return canBeMade
    ? construct(classOf(writer, type.symbol), classTokens(writer, type), spellArguments(writer, type))
    : undefined;
}

/** Where an instance member gets its first value. */
export function stageOf(writer: Writer, member: MemberSymbol): 'field' | 'constructor' | 'method' {
  const { tokens, construction } = writer.analysis;
  const initializer = initializerOf(writer, member);
  if (initializer?.kind === 'error') return 'field';
  const staging = construction.stagingOf(member.container);
  const readsParameter = (node: BoundNode) =>
    node.kind === 'variable' &&
    constructorsOf(member.container).some(({ parameters }) => parameters.some((each) => each === node.variable));
  if (initializer && (staging?.movesInitializers || contains(initializer, readsParameter)))
    return staging ? 'method' : 'constructor';
  const isGeneric = tokens.ofType(member.container).length > 0;
  if (isGeneric && (initializer ? initializer.value.constant === undefined : mayNeedToken(member.type)))
    return 'constructor';
  return initializer && precedesStaticConstructor(writer, member.container) ? 'constructor' : 'field';
}

/** Without `super()`, JavaScript sets the fields before the constructor can start the static one, which calls could see. */
function precedesStaticConstructor(writer: Writer, type: TypeSymbol): boolean {
  if (type.membersNamed('.cctor').length === 0 || !type.baseType?.symbol.keyword) return false;
  const initializers = instanceStorageOf(type).map((each) => initializerOf(writer, each));
  return contains(
    initializers,
    (node) =>
      memberOf(node)?.container.kind === 'class' &&
      node.kind !== 'new' &&
      !('constant' in node && node.constant !== undefined),
  );
}

const mayNeedToken = (type: Type) => type.kind === 'typeParameter' || isObjectStruct(type);

/** `value` is undefined if it is given later. */
export function fieldOf(
  writer: Writer,
  member: MemberSymbol,
  value: Expression | undefined,
  isReadonly = false,
): Statement {
  const initializer = initializerOf(writer, member);
  const name = storageNameOf(writer, member);
  const modifiers = `${hasBackingField(member) ? '' : accessOf(writer, member)}${member.isStatic ? 'static ' : ''}${isReadonly ? 'readonly ' : ''}`;
  const isPrimitive = /^(bool|char|s?byte|u?(short|int|long)|float|double|string)$/.test(keywordOf(member.type) ?? '');
  const isWrittenOut =
    initializer?.kind === 'initializer'
      ? showsType(initializer.value, member.type) && (isPrimitive ? initializer.value.constant !== undefined : true)
      : !initializer;
  const isShown =
    value &&
    isWrittenOut &&
    (value.kind === 'new'
      ? member.type.kind === 'named' && !!member.type.symbol.module
      : isPrimitive && !isReadonly && !(value.kind === 'word' && value.text === 'null'));
  return { kind: 'field', head: modifiers + name, type: isShown ? undefined : spell(writer, member.type), value };
}

/** Whether its default value is a struct that every constructor would replace at once. */
export function skipsDefault(writer: Writer, member: MemberSymbol): boolean {
  const { mutation, construction } = writer.analysis.facts;
  const isReplaced = isStruct(member.type) && !mutation.changes(member) && !initializerOf(writer, member);
  return isReplaced && stageOf(writer, member) === 'field' && construction.isSetFirst(member);
}

export function instanceFieldOf(writer: Writer, member: MemberSymbol): Statement[] {
  const { construction, facts, usage } = writer.analysis;
  const stage = stageOf(writer, member);
  const owner: TypeSymbol = member.container;
  const isFixed =
    member.kind === 'field'
      ? member.isReadonly
      : member.kind === 'property' && !member.setter && !hasBackingField(member);
  const isReadonly =
    isFixed &&
    owner.kind === 'class' &&
    !construction.stagingOf(owner) &&
    !facts.mutation.isAliased(member) &&
    !usage.referenced.has(member);
  const early =
    stage === 'method' && !mayNeedToken(member.type)
      ? writer.inMember(member, () => defaultOf(writer, member.type))
      : undefined;
  if (skipsDefault(writer, member)) return [fieldOf(writer, member, undefined)];
  const value = stage === 'field' ? initialValueOf(writer, member) : early;
  if (value && isUntranslated(value)) return untranslatedFieldOf(writer, member, value);
  return [fieldOf(writer, member, value, isReadonly)];
}

/** A field whose initializer is not translated. Instances can still be made. */
function untranslatedFieldOf(writer: Writer, member: MemberSymbol, failure: Expression): Statement[] {
  const { container, file, syntax } = member;
  const leading = sourceAsComment(file, syntax);
  const hasSerializedFields =
    isKindOf(container, 'UnityEngine.Object') ||
    attributeOf(container, 'Serializable') ||
    writer.analysis.usage.usesJson;
  if (hasBackingField(member) || (hasSerializedFields && isSerializedMember(member))) {
    // The engine reads such a field, so it must have a value. Most get theirs from a scene.
    const isMakeable =
      initializerOf(writer, member) && !(container.allTypeParameters.length > 0 && mayNeedToken(member.type));
    const blank = isMakeable ? orUntranslated(writer, syntax, () => blankOf(writer, member)) : nothing;
    const value = writer.helper('orLogged', arrow([], failure), isUntranslated(blank) ? nothing : blank);
    return [{ ...fieldOf(writer, member, value), leading }];
  }
  const name = storageNameOf(writer, member);
  const onRead = isolatedField(writer, prototypeOf(writer, container), name, failure);
  return [
    { kind: 'field', head: `${accessOf(writer, member)}declare ${name}`, type: spell(writer, member.type), leading },
    block([onRead], 'static'),
  ];
}
