/** A delegate is a function. One with several targets calls them in turn, and is never changed. */
import { identityHashOf, mixHash } from '../equality.js';
import { box, unboxed } from './boxed.js';
import { InvocationList } from './invocation-list.js';
import { TokenTable } from './token-table.js';
import { shortNameOf } from './type-descriptions.js';
import { inheritType, Types, type TypeToken, typeArgumentsOf, typeOfObject } from './type-token.js';

/** Any function. */
type Delegate = (...args: never[]) => unknown;

const bound = /* @__PURE__ */ new WeakMap<object, Map<Delegate, Delegate>>();

/** What a delegate with several targets has besides. Collections compare it by these. */
interface Multicast<T> {
  $invocations: InvocationList<T>;
  Equals(this: Delegate, other: unknown): boolean;
  GetHashCode(this: Delegate): number;
}

function listOf<T extends Delegate>(delegate: T): InvocationList<T> {
  return (delegate as Partial<Multicast<T>>).$invocations ?? InvocationList.of([delegate]);
}

function callsSame(this: Delegate, other: unknown): boolean {
  return typeof other === 'function' && Delegates.Equals(this, other as Delegate);
}

function hashOfTargets(this: Delegate): number {
  return listOf(this).targets.reduce((hash, target) => mixHash(hash, identityHashOf(target)), 0);
}

function multicast<T extends Delegate>(list: InvocationList<T>): T {
  if (list.length < 2) return list.targets[0] ?? null;
  const callAll: Delegate = (...args) => {
    let result: unknown;
    for (const target of list.targets) result = target(...args);
    return result;
  };
  const members: Multicast<T> = { $invocations: list, Equals: callsSame, GetHashCode: hashOfTargets };
  return Object.assign(callAll as T, members);
}

/** The members of .NET's `Delegate`. */
export class Delegates {
  /** `a + b`. Either may be null. */
  static Combine<T extends Delegate>(a: T, b: NoInfer<T>): T {
    return a == null || b == null ? (a ?? b) : inheritType(multicast(listOf(a).with(listOf(b).targets)), a);
  }

  /** `a - b`: without the last run of b's functions. Null if nothing is left. */
  static Remove<T extends Delegate>(a: T, b: NoInfer<T>): T {
    if (a == null || b == null) return a;
    const list = listOf(a);
    const rest = list.without(listOf(b).targets);
    return rest === list ? a : inheritType(multicast(rest), a);
  }

  /** `a == b`: whether they call the same functions. */
  static Equals(a: Delegate | null, b: Delegate | null): boolean {
    if (a == null || b == null) return a == null && b == null;
    const [first, second] = [listOf(a), listOf(b)];
    return first.length === second.length && first.targets.every((target, index) => target === second.targets[index]);
  }

  /** The functions that it calls, in order. */
  static GetInvocationList<T extends Delegate>(delegate: T): T[] {
    return listOf(delegate).targets.map((target) => inheritType(target, delegate));
  }

  /** A method as a function of an object. */
  static CreateDelegate(target: unknown, method: { CreateDelegate(target: unknown): Delegate }): Delegate {
    return method.CreateDelegate(target);
  }

  /** Calls a delegate of any type, with values that may be boxed. */
  static DynamicInvoke(delegate: Delegate, ...args: unknown[]): unknown {
    // Only these list the types of their parameters, and then that of their result.
    const type = typeOfObject(delegate);
    const [, family] = /^(?:Unity)?(Action|Func)`/.exec(shortNameOf(type)) ?? [];
    const types = family ? typeArgumentsOf(type) : [];
    const values = args.map((each, at) => (types[at] === Types.object ? each : unboxed(each)));
    const result = delegate(...(values as never[])) ?? null;
    return family === 'Func' ? box(result, types[types.length - 1]) : result;
  }
}

/** A method with its object. The same two give the same function each time, so it can be removed again. */
export function bind<T extends Delegate>(target: object, method: T): T {
  let methods = bound.get(target);
  if (!methods) {
    methods = new Map();
    bound.set(target, methods);
  }
  if (!methods.has(method)) methods.set(method, method.bind(target));
  return methods.get(method) as T;
}

const forwarders = /* @__PURE__ */ new WeakMap<object, Map<string, TokenTable<unknown>>>();

/**
 * The same for a method that needs a function around it. The first `forwarder` for an object, a name and type arguments
 * is kept. A static method's object is null.
 */
export function bindOnce<T>(target: unknown, name: string, forwarder: T, ...typeArguments: TypeToken[]): T {
  // A string cannot be a weak key.
  if (target !== null && Object(target) !== target) return forwarder;
  const owner = target ?? Delegates;
  const byName = forwarders.get(owner) ?? new Map<string, TokenTable<unknown>>();
  const byTypes = byName.get(name) ?? new TokenTable();
  forwarders.set(owner, byName.set(name, byTypes));
  return byTypes.of(typeArguments, () => forwarder) as T;
}
