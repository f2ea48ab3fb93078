import { checkNotNull } from './checks.js';
import { Arrays } from './collections/arrays.js';
import { ArgumentException } from './exceptions.js';
import { box, unboxed } from './language/boxed.js';
import { isValueType } from './language/subtypes.js';
import { descriptionOf, isArrayType, nameOfType } from './language/type-descriptions.js';
import { isInstance, tryCast } from './language/type-tests.js';
import { defaultOf, definitionOf, instantiate, Types, type TypeToken, typeArgumentsOf } from './language/type-token.js';

/** Takes the constructor whose parameters fit, or else the only one that has so many, as a number may be widened. */
function constructByTypes(type: TypeToken, args: readonly unknown[]): unknown {
  const all = descriptionOf(type)?.constructors?.() ?? [];
  const counted = all.filter(([types]) => types.length === args.length);
  const fitting = counted.filter(([types]) =>
    types.every((each, at) => args[at] == null || isInstance(args[at], each)),
  );
  const breadth = (types: readonly TypeToken[]) => types.filter((each) => each === Types.object).length;
  const [chosen = counted.length === 1 ? counted[0] : undefined] = fitting.sort(([a], [b]) => breadth(a) - breadth(b));
  if (!chosen) throw new ArgumentException(`No constructor of ${nameOfType(type)} takes these arguments.`);
  const [types, construct] = chosen;
  return construct(...(args.map((each, at) => tryCast(each, types[at]) ?? unboxed(each)) as never[]));
}

/** Makes objects of types that are known only at run time. */
export class Activator {
  /** `new T(...)`. */
  static CreateInstance<T>(type: TypeToken<T>, ...args: unknown[]): T {
    checkNotNull(type, 'type');
    if (args.length === 0 && isValueType(type)) return defaultOf(type);
    if (args.length > 0 && descriptionOf(type)?.constructors) return constructByTypes(type, args) as T;
    if (typeof definitionOf(type) === 'function') return instantiate(type, args.map(unboxed)) as T;
    if ((type as unknown) === Types.object) return {} as T;
    if (isArrayType(type)) return Arrays.CreateInstance(typeArgumentsOf(type)[0], ...(args as number[])) as T;
    throw new ArgumentException(`Cannot create an instance of ${nameOfType(type)}.`);
  }

  /** `CreateInstance`, for a result that is an `object`. */
  static CreateInstanceObject(type: TypeToken, ...args: unknown[]): unknown {
    return box(Activator.CreateInstance(type, ...args), type);
  }
}
