/** What a type's JavaScript value shows of the type, and what it hides. None of it depends on the program. */
import {
  attributeOf,
  type BoundExpression,
  type BoundNode,
  type BoundTypeOf,
  componentsOf,
  findWithin,
  interfacesOf,
  isDelegate,
  isEnum,
  isKindOf,
  isNamed,
  isSequence,
  keywordOf,
  type MethodSymbol,
  type NamedType,
  ownCodeHas,
  type Type,
  type TypeSymbol,
  valuePartsOf,
  withBases,
} from '../semantics/index.js';
import { typeMappingOf } from './api-mapping.js';

/** The type in `typeof`. The binder gives `Outer<>.Inner` the outer type's parameters as arguments. */
export function operandOf({ operand, syntax }: BoundTypeOf): Type {
  const hasGaps = ownCodeHas(syntax, ({ kind }) => kind === 'OmittedType');
  return hasGaps && operand.kind === 'named' ? operand.symbol.type : operand;
}

/** Of the operand of `typeof`: whether it is written as `List<>`. */
export function isUnbound(type: Type): boolean {
  return type.kind === 'named' && type.typeArguments.length > 0 && type === type.symbol.type;
}

/** Whether it has a type parameter anywhere. */
export const isOpen = (type: Type) => findWithin(type, ({ kind }) => kind === 'typeParameter') !== undefined;

/** An enum inside a generic class is one type here. */
export const partsOf = (type: Type) => (isEnum(type) ? [] : componentsOf(type));

/** Whether no module exports a value that could be its token. */
export function lacksValue(symbol: TypeSymbol): boolean {
  if (symbol.kind === 'delegate') return true;
  if (!symbol.module || symbol.keyword) return false;
  const isOmitted = symbol.isStatic || isKindOf(symbol, 'System.Attribute');
  return isOmitted || /^System\.(Nullable|ValueTuple)$/.test(symbol.fullName) || !exportOf(symbol);
}

/** The name under which a type of the API is exported. */
export function exportOf(symbol: TypeSymbol): string | undefined {
  const mapping = symbol.module ? typeMappingOf(symbol) : undefined;
  return mapping?.form === 'export' ? mapping.path : undefined;
}

/** Whether it is not generic, and yet has the class of a type that is. */
export function sharesClass({ module, name, allTypeParameters }: TypeSymbol): boolean {
  return !!module && allTypeParameters.length === 0 && /^(Queue|Stack|UnityEvent)$/.test(name);
}

/** Whether a test by its plain token could pass for a value of another type. */
export function isErasable(type: Type): boolean {
  if (type.kind === 'nullable') return isErasable(type.underlying);
  if (type.kind !== 'named') return type.kind === 'array' || type.kind === 'tuple';
  const { symbol } = type;
  if (partsOf(type).length > 0 || isDelegate(type) || sharesClass(symbol)) return true;
  // A value's members are proof enough of these.
  const isShown = /^I(Disposable|Cloneable|Enumerable|Enumerator)$/.test(symbol.name);
  return symbol.kind === 'interface'
    ? !!attributeOf(symbol, 'JsType') && !isShown
    : isKindOf(symbol, 'System.Attribute');
}

/** Whether its values would be taken for an `int`, a `double` or a string in an `object`. */
export function needsBox(type: Type): boolean {
  return isEnum(type) || /^(char|s?byte|u?short|uint|ulong|float|double)$/.test(keywordOf(type) ?? '');
}

/** Whether its values can be marked with their type: they have no class of the user's to keep it. */
export function isMarkable(type: Type): boolean {
  if (type.kind === 'array' || isDelegate(type) || valuePartsOf(type).length > 0) return true;
  return type.kind === 'named' && !!type.symbol.module && (partsOf(type).length > 0 || sharesClass(type.symbol));
}

/** The type, its bases and its interfaces. */
export function supertypesOf(type: NamedType): NamedType[] {
  return [...withBases(type), ...interfacesOf(type)];
}

/** The `T` of each `IEnumerable<T>` that it is. */
export function elementsOf(type: Type): Type[] {
  if (type.kind === 'array') return [type.element];
  if (type.kind === 'typeParameter') return type.constraints.types.flatMap(elementsOf);
  return type.kind === 'named' ? supertypesOf(type).filter(isSequence).flatMap(componentsOf) : [];
}

/** `Array`, or one of the interfaces that give each element of any collection as an `object`. */
export function isUntypedCollection(type: Type): boolean {
  return (
    type.kind === 'named' &&
    /^System\.(Array|Collections\.I(Enumerable|Collection|List|Dictionary))$/.test(type.symbol.fullName)
  );
}

/** Whether a method of the engine's tests objects for the type that it is given, and does not make or load one. */
export const searchesByType = ({ name }: MethodSymbol) => /^((Try)?GetComponent|Find)/.test(name);

/** Whether an object may have it as its own type. Unity attaches no generic script. */
export function isGenericAndConcrete(type: TypeSymbol): boolean {
  const isConcrete = /^(class|struct)$/.test(type.kind) && !type.isAbstract && !type.isStatic;
  return isConcrete && !type.module && type.allTypeParameters.length > 0 && !isKindOf(type, 'UnityEngine.Object');
}

/** The `Type` in `FindObjectsOfType(type)` and the like, which declare an `Object[]` and give an array of that type. */
export function soughtTypeOf(node: BoundNode): BoundExpression | undefined {
  if (
    node.kind !== 'call' ||
    !node.method.module ||
    node.type.kind !== 'array' ||
    !isNamed(node.type.element, 'UnityEngine.Object')
  )
    return undefined;
  return node.arguments.find(({ parameter }) => isNamed(parameter.type, 'System.Type'))?.value;
}
