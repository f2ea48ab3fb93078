/** What a type's token does not show of it: its full name, its type parameters and what it derives from. */
import {
  ConstructedType,
  enumInfo,
  isEnumType,
  PrimitiveType,
  Types,
  type TypeToken,
  typeOfObject,
} from './type-token.js';

/** What C# declares of a type. */
export interface TypeFacts {
  /** Its base class and interfaces, for its own type arguments. Those that JavaScript shows in full may be left out. */
  readonly supertypes?: (...typeArguments: TypeToken[]) => readonly TypeToken[];
  /** For `Activator`, where `new` cannot choose among them: each with the types of its parameters. */
  readonly constructors?: () => readonly (readonly [readonly TypeToken[], (...args: never[]) => unknown])[];
  /** Whether it is an abstract or a static class. */
  readonly isAbstract?: boolean;
  /** Of an enum, if it is not `int`. */
  readonly underlying?: TypeToken;
}

export interface Description extends TypeFacts {
  /** As .NET spells it, such as "System.Func`2". */
  readonly name: string;
  /** For each type parameter: 'in', 'out' or ''. */
  readonly variances: readonly string[];
}

const descriptions = /* @__PURE__ */ new WeakMap<TypeToken, Description>();
const parameterLists = /<([^>]*)>/g;

/** Gives a type its full name, which has a place for each type parameter: 'Game.IHandler<in>', 'Game.Table<,>+Row'. */
export function describeType<T extends TypeToken>(type: T, name: string, facts: TypeFacts = {}): T {
  if (descriptions.has(type)) return type;
  descriptions.set(type, {
    ...facts,
    name: name.replace(parameterLists, (_, list: string) => `\`${list.split(',').length}`),
    variances: [...name.matchAll(parameterLists)].flatMap(([, list]) => list.split(',').map((each) => each.trim())),
  });
  return type;
}

/** One of our collections has its name in a static field, so that nothing need import them all. */
export function descriptionOf(definition: TypeToken): Description | undefined {
  if (typeof definition === 'function' && Object.hasOwn(definition, '$fullName'))
    describeType(definition, Reflect.get(definition, '$fullName'));
  return descriptions.get(definition);
}

/** The name that `ToString` gives. It has the namespace, unless the type is the program's and was not described. */
export function nameOfType(type: TypeToken): string {
  if (type instanceof ConstructedType) {
    const [name, parts] = [definitionNameOf(type), type.typeArguments.map(nameOfType)];
    if (isArrayType(type)) return parts[0] + name;
    return parts.length > 0 ? `${name}[${parts.join(',')}]` : name;
  }
  const described = descriptionOf(type);
  if (described) return described.name;
  if (isEnumType(type)) return enumInfo(type).name;
  const named = type as { typeName?: string; name?: string };
  const name = (Object.hasOwn(named, 'typeName') ? named.typeName : named.name) ?? 'Object';
  return type instanceof PrimitiveType ? `System.${name}` : name;
}

/** Several of the API's types share one class, as `UnityEvent<T>` does with `UnityEvent`, so the arguments are counted. */
function definitionNameOf({ definition, typeArguments: { length } }: ConstructedType): string {
  const name = nameOfType(definition);
  if (length === 0) return name.replace(/\.Generic(\.\w+)`\d+$/, '$1');
  return /[`[]/.test(name) ? name : `${name}\`${length}`;
}

/** The name without its namespace, its outer types and its type arguments. */
export function shortNameOf(type: TypeToken): string {
  if (!(type instanceof ConstructedType)) return nameOfType(type).replace(/^.*[.+]/, '');
  const name = definitionNameOf(type);
  return isArrayType(type) ? shortNameOf(type.typeArguments[0]) + name : name.replace(/^.*[.+]/, '');
}

/** The definition of an array type is called '[]' or '[,]'. */
export function isArrayType(type: TypeToken): boolean {
  return type instanceof ConstructedType && descriptionOf(type.definition)?.name[0] === '[';
}

/** What an object without a `ToString` of its own prints as. */
export function nameOfValue(value: object): string {
  const type = typeOfObject(value);
  return type === Types.array ? 'System.Object[]' : nameOfType(type);
}
