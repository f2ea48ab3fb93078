/** Types and values on their way to the engine, which knows neither type arguments nor boxes. */

import { type FieldType, Interface } from '#facade';
import { List } from '../collections/list.js';
import { unboxed } from './boxed.js';
import { isArrayType, nameOfType } from './type-descriptions.js';
import { isInstance } from './type-tests.js';
import { defaultOf, definitionOf, keepsTypeArguments, Types, type TypeToken, typeArgumentsOf } from './type-token.js';

class TypeSearch extends (Interface as new (name: string, members: []) => Interface<unknown>) {
  readonly #type: TypeToken;

  constructor(type: TypeToken) {
    super(nameOfType(type), []);
    this.#type = type;
  }

  override [Symbol.hasInstance](value: unknown): value is unknown {
    return isInstance(value, this.#type);
  }
}

const searches = /* @__PURE__ */ new WeakMap<TypeToken, TypeSearch>();

/** Any type as `GetComponent` and the Find family take it, so that `IHandler<Damage>` finds no `IHandler<Heal>`. */
export function findable<T = never>(type: TypeToken): new () => T {
  const isKnown = typeof type === 'function' || type instanceof Interface;
  if (!isKnown && !searches.has(type)) searches.set(type, new TypeSearch(type));
  return (searches.get(type) ?? type) as new () => T;
}

const boundClasses = /* @__PURE__ */ new WeakMap<TypeToken, unknown>();

/** The class of a type, for what the engine is to make or load. Its `new` supplies the type arguments. */
export function classOfType<T = never>(type: TypeToken): new () => T {
  const definition = definitionOf(type);
  if (definition === type || typeof definition !== 'function' || !keepsTypeArguments(definition))
    return definition as new () => T;
  if (!boundClasses.has(type)) {
    const bound = Function.prototype.bind.call(definition, null, ...typeArgumentsOf(type));
    boundClasses.set(
      type,
      Object.defineProperties(bound, { prototype: { value: definition.prototype }, name: { value: definition.name } }),
    );
  }
  return boundClasses.get(type) as new () => T;
}

const jsonScalars = /* @__PURE__ */ new Map<unknown, FieldType>([
  [Types.float, 'f32'],
  [Types.double, 'float'],
  [Types.bool, Boolean],
  [Types.char, String],
  [Types.string, String],
]);

/** A type as `static fieldTypes` says it. Undefined if it is not known. */
export function fieldTypeOf(type: TypeToken | undefined): FieldType | undefined {
  if (!type || jsonScalars.has(type)) return jsonScalars.get(type);
  const [element] = typeArgumentsOf(type);
  if (isArrayType(type) || definitionOf(type) === List) {
    const described = fieldTypeOf(element);
    return described && (isArrayType(type) ? [described] : [described, List]);
  }
  if (typeof definitionOf(type) === 'function') return classOfType(type);
  const kind = typeof defaultOf(type);
  return kind === 'number' ? 'int' : kind === 'bigint' ? 'long' : undefined;
}

/** What `SendMessage` carries: it stays in its box for a method that the receiver's class lists in `objectMessages`. */
export function message(value: unknown): unknown {
  const takesObject = (type: { objectMessages?: readonly string[] }, name: string) =>
    type.objectMessages?.includes(name);
  return {
    $argumentFor: (target: object, name: string) =>
      takesObject(target.constructor as object, name) ? value : unboxed(value),
  };
}
