/*
 * The *tokens* (run-time values for types) of generic types, arrays and delegates, and the types of their values.
 *
 * An instance of a user's generic class stores its type arguments, and gives its type by `$getType`. An array, a
 * collection or a delegate stores nothing, as the compiler knows its type. Only when it is converted to a wider type, such
 * as `object`, does `box` mark it with its token. An unmarked value matches any type arguments.
 */
import { pairType } from './composite-types.js';
import { MultiArray } from './multi-array.js';
import { namedType, type TypeKind } from './named-type.js';
import {
  enumerableName,
  interfacesOfPrimitive,
  isToken,
  type Listed,
  standardInterfaces,
  standardShapes,
} from './standard-types.js';
import { Hierarchy, kindOf, unknownType } from './subtypes.js';
import { TokenTable } from './token-table.js';
import { descriptionOf, isArrayType, nameOfType, shortNameOf } from './type-descriptions.js';
import { typeOf } from './type-tests.js';
import {
  ConstructedType,
  definitionOf,
  hiddenTypes,
  PrimitiveType,
  Types,
  type TypeToken,
  typeArgumentsOf,
  typeOfObject,
} from './type-token.js';

const constructions = /* @__PURE__ */ new WeakMap<TypeToken, TokenTable<ConstructedType>>();

/** `typeof(List<int>)` is `generic(List, Types.int)`. */
export function generic(definition: TypeToken, ...typeArguments: TypeToken[]): TypeToken {
  return constructedOf(definition, typeArguments);
}

function constructedOf(definition: TypeToken, typeArguments: readonly TypeToken[]): ConstructedType {
  return constructions.get(definition)?.find(typeArguments) ?? construct(definition, typeArguments);
}

function construct(definition: TypeToken, typeArguments: readonly TypeToken[]): ConstructedType {
  const table = constructions.get(definition) ?? new TokenTable();
  constructions.set(definition, table);
  // An object that hand-written code makes may be given no type arguments.
  const parts = typeArguments.map((each) => each ?? unknownType);
  return table.of(parts, () => {
    const answers = new WeakMap<TypeToken, boolean>();
    const type: ConstructedType = new ConstructedType(definition, parts, {
      test: (value) => passesFor(value, type, answers),
      mark: (value) => mark(value, type),
    });
    return type;
  });
}

/** `typeof(T[])`, or with a rank of 2, `typeof(T[,])`. Without `element`, it passes for an array of any type. */
export function arrayType(element: TypeToken = unknownType, rank = 1): TypeToken {
  return generic(namedType(rank === 1 ? '[]' : `[${','.repeat(rank - 1)}]`, 'class'), element);
}

/** Without the arguments that its name asks for, it is the definition, as in `typeof(IList<>)`. */
function byName(kind: TypeKind, name: string, typeArguments: TypeToken[]): TypeToken {
  const definition = namedType(name, kind, passesFor);
  const canMark = typeArguments.length > 0 || (kind === 'delegate' && !name.includes('<'));
  return canMark ? constructedOf(definition, typeArguments) : definition;
}

/** `typeof(Action<int>)` is `delegateType('System.Action<in>', Types.int)`. */
export function delegateType(name: string, ...typeArguments: TypeToken[]): TypeToken {
  return byName('delegate', name, typeArguments);
}

/** The same for an interface that has no value here, such as `IList<T>`. */
export function interfaceType(name: string, ...typeArguments: TypeToken[]): TypeToken {
  return byName('interface', name, typeArguments);
}

/** The same for a class that has no value here, such as an attribute or `Math`. */
export function classType(name: string, ...typeArguments: TypeToken[]): TypeToken {
  return byName('class', name, typeArguments);
}

/** Ours share bases that .NET's do not have. */
const isCollectionClass = (type: TypeToken) =>
  typeof type === 'function' && nameOfType(type).startsWith('System.Collections');

/** The class that a type extends, or null for `object` and for an interface. */
export function baseOf(type: TypeToken): TypeToken | null {
  const kind = kindOf(type);
  if (kind === 'interface' || type === Types.object) return null;
  if (kind === 'enum' || kind === 'delegate') return Types[kind];
  if (kind === 'struct' || type === Types.enum) return classType('System.ValueType');
  if (isArrayType(type)) return Types.array;
  const declared = declaredParentsOf(type).find((each) => kindOf(each) === 'class');
  const definition = definitionOf(type);
  if (!declared && nameOfType(definition).startsWith('System.Collections.ObjectModel.Observable'))
    return constructedOf(Object.getPrototypeOf(definition), argumentsOrUnknown(type));
  if (declared || typeof definition !== 'function' || isCollectionClass(definition)) return declared ?? Types.object;
  const base = Object.getPrototypeOf(definition);
  // The class that a built-in's schema makes is no type of C#'s.
  if (Object.hasOwn(base, '$schema')) return baseOf(base);
  return [Function.prototype, Object, Error].includes(base) ? Types.object : base;
}

function argumentsOrUnknown(type: TypeToken): readonly TypeToken[] {
  const parameters = descriptionOf(definitionOf(type))?.variances ?? [];
  const given = typeArgumentsOf(type);
  return given.length > 0
    ? given
    : parameters.map(() => (type instanceof ConstructedType ? Types.object : unknownType));
}

function declaredParentsOf(type: TypeToken): readonly TypeToken[] {
  return descriptionOf(definitionOf(type))?.supertypes?.(...argumentsOrUnknown(type)) ?? [];
}

/** The interfaces of one of .NET's own types. Undefined for any other. */
function standardParentsOf(type: TypeToken): Listed[] | undefined {
  const name = nameOfType(definitionOf(type));
  const isKeyword = type instanceof PrimitiveType && (type.$default !== null || type === Types.string);
  if (isKeyword || /^System\.(Decimal|DateTime(Offset)?|TimeSpan|Guid)$/.test(name)) return interfacesOfPrimitive(type);
  return /^(System\.|\[)/.test(name)
    ? standardInterfaces[name.replace(/^.*\./, '')]?.(...argumentsOrUnknown(type))
    : undefined;
}

function parentsOf(type: TypeToken): TypeToken[] {
  const definition = definitionOf(type);
  const standard = (standardParentsOf(type) ?? []).map(([name, ...parts]) =>
    interfaceType(
      name,
      ...parts.map((part) => (Array.isArray(part) ? pairType(part[0], part[1]) : (part as TypeToken))),
    ),
  );
  const resolve = (item: unknown) => (typeof item === 'function' ? item() : item);
  const listed = Object.hasOwn(definition, 'interfaces') ? [resolve(Reflect.get(definition, 'interfaces'))] : [];
  return [baseOf(type) ?? [], declaredParentsOf(type), standard, listed.flat().flatMap(resolve)].flat();
}

export const hierarchy = /* @__PURE__ */ new Hierarchy(parentsOf);

/** The interfaces that an iterator was marked with, and the other delegate types that a method has served as. */
const otherTypes = /* @__PURE__ */ new WeakMap<object, readonly TypeToken[]>();

function addOtherType(value: object, type: TypeToken): void {
  const others = otherTypes.get(value) ?? [];
  if (!others.includes(type)) otherTypes.set(value, [...others, type]);
}

function typesOf(value: unknown): TypeToken[] {
  const own = typeOf(value);
  const rank = value instanceof MultiArray ? value.lengths.length : 1;
  return [own === Types.array ? arrayType(unknownType, rank) : own, ...(otherTypes.get(value as object) ?? [])];
}

/** The arguments with which a value has a generic type, such as the `T` of its `IEnumerable<T>`. */
export function typeArgumentsAs(value: unknown, definition: TypeToken): readonly TypeToken[] {
  for (const type of typesOf(value)) {
    for (const each of hierarchy.supertypesOf(type))
      if (definitionOf(each) === definition) return typeArgumentsOf(each);
  }
  return [];
}

const vagueTypes: readonly TypeToken[] = [Types.array, Types.object, Types.delegate];

/** `answers` remembers them by the value's own type, where that settles the question. */
function passesFor(value: unknown, type: TypeToken, answers?: WeakMap<TypeToken, boolean>): boolean {
  if (value == null) return false;
  const own = typeOf(value);
  if (own === type) return true;
  const isSettled = answers && !vagueTypes.includes(own) && !otherTypes.has(value as object);
  let answer = isSettled ? answers.get(own) : undefined;
  if (answer === undefined) {
    answer = hasType(value, type);
    if (isSettled) answers.set(own, answer);
  }
  return answer;
}

function hasType(value: unknown, type: TypeToken): boolean {
  const types = typesOf(value);
  if (types.some((each) => hierarchy.isAssignable(type, each))) return true;
  const [own] = types;
  if (own === Types.delegate && !isToken(value)) return kindOf(type) === 'delegate';
  const definition = definitionOf(type);
  const shape = standardShapes[shortNameOf(definition).replace(/`.*/, '')];
  const isDescribed = descriptionOf(definitionOf(own))?.supertypes || standardParentsOf(own) || isArrayType(own);
  if (isDescribed || !shape?.(value, typeArgumentsOf(type))) return false;
  return typeArgumentsAs(value, definition).length === 0;
}

function mark(value: object, type: ConstructedType): void {
  const own = typeOfObject(value);
  if (own === type) return;
  if (typeof value === 'function') {
    if (hierarchy.isAssignable(type, own)) return;
    if (own !== Types.delegate) addOtherType(value, own);
    hiddenTypes.set(value, type);
  } else if (kindOf(type) === 'interface') {
    if (!hiddenTypes.has(value)) markByInterface(value, own, type);
  } else if (!hiddenTypes.has(value)) {
    // The variable's type may be a base of the object's.
    if (typeof type.definition !== 'function' || type.definition === definitionOf(own)) hiddenTypes.set(value, type);
  }
}

/** An array or a collection that is an `IEnumerable<int>` is one of `int`. */
function markByInterface(value: object, own: TypeToken, type: ConstructedType): void {
  const enumerable = interfaceType(enumerableName);
  const [element] = typeArgumentsOf(hierarchy.supertypesOf(type).find((each) => definitionOf(each) === enumerable));
  const arity = isCollectionClass(own) ? argumentsOrUnknown(own).length : 0;
  if (element && Array.isArray(value)) hiddenTypes.set(value, arrayType(element) as ConstructedType);
  else if (element && arity > 0)
    hiddenTypes.set(value, constructedOf(own, arity === 1 ? [element] : typeArgumentsOf(element)));
  else if (!hierarchy.isAssignable(type, own)) addOtherType(value, type);
}
