/*
 * Which fields of an object count, and for what.
 *
 * *Serialized* fields are those that Instantiate copies and JsonUtility writes. *State* is all that decides the future:
 * the serialized fields, and every other own field. So the engine's classes keep their caches and their links to the
 * engine in `#private` fields, which no walk sees. Where that will not do, a class lists them in `static $notState`.
 * One whose state lies elsewhere, such as in Rapier, gives it as `$extraState`, which must change nothing.
 */
import type { Schema } from '#ecs-core';
import { valueTypeOf } from '#math';
import { listedBy } from '../base/class-of.js';
import type { BuiltIn } from '../objects/built-in.js';
import { EngineObject } from '../objects/engine-object.js';
import { isCode } from './kinds.js';

const engineFields = [
  ...['$home', '$entity', '$id', '$name', '$next', '$type', '$state'],
  ...['$startSlot', '$fixedSlot', '$updateSlot', '$lateSlot', '$renderSlot'],
];

/** What a class says of its fields. */
interface Layout {
  /** A built-in class's properties, and then those in `static serializedFields`. */
  readonly serialized: string[];
  /** Those, and `$extraState`. */
  readonly state: string[];
  /** Whether the class lists its serialized fields. If not, its other own fields that hold data count too. */
  readonly isListed: boolean;
  readonly isBuiltIn: boolean;
  /** Own fields that are in `state` already, or are not state. */
  readonly skipped: ReadonlySet<unknown>;
}

/** By prototype. The second is for instances with a `$builtInFields` of their own, such as an object's second collider. */
const [classLayouts, ownLayouts] = [new WeakMap<object, Layout>(), new WeakMap<object, Layout>()];
/** Unlike `getOwnPropertyDescriptor`, it allocates nothing. */
const getterOf: (key: string) => unknown = Reflect.get(Object.prototype, '__lookupGetter__');

export function columnsOf(instance: object): Schema {
  return (instance.constructor as { columnSchema?: Schema } | undefined)?.columnSchema ?? {};
}

/** Columns are not among them. Without `runsGetters`, nor are the own getters that the class does not list. */
export function serializedFieldsOf(instance: object, runsGetters = true): readonly string[] {
  const { serialized, isListed, isBuiltIn, skipped } = layoutOf(instance);
  if (isListed) return serialized;
  const fields = isBuiltIn ? serialized.slice() : [];
  // for-in reads V8's cached key list, and the values without a look-up by name.
  for (const key in instance) {
    if (skipped.has(key) || (isBuiltIn && key[0] === '$') || !Object.hasOwn(instance, key)) continue;
    if ((runsGetters || holdsValue(instance, key)) && !isCode(instance[key as keyof object])) fields.push(key);
  }
  return fields;
}

/** Columns are not among them. The only getters of a user's are those that `static serializedFields` lists. */
export function stateFieldsOf(instance: object): readonly string[] {
  // A tuple lists none.
  const members = valueTypeOf(instance)?.fields;
  if (members?.length) return members;
  const { state, isBuiltIn, skipped } = layoutOf(instance);
  // A collection lists its contents. Its other `$` fields are only the way that it stores them.
  const listsContents = !isBuiltIn && state[0]?.[0] === '$' && state[0] !== '$extraState';
  let fields = state;
  for (const key of Object.keys(instance)) {
    if (skipped.has(key) || (listsContents && key[0] === '$') || !holdsValue(instance, key)) continue;
    if (fields === state) fields = state.slice();
    fields.push(key);
  }
  return fields;
}

/** Whether an own property can be read without running a user's getter. The script compiler's come with a `$take$`. */
export function holdsValue(holder: object, key: string): boolean {
  return !getterOf.call(holder, key) || `$take$${key}` in holder;
}

function layoutOf(instance: BuiltIn & object): Layout {
  const layouts = Object.hasOwn(instance, '$builtInFields') ? ownLayouts : classLayouts;
  const prototype: object = Object.getPrototypeOf(instance) ?? Object.prototype;
  const known = layouts.get(prototype);
  if (known) return known;
  const type = typeof prototype.constructor === 'function' ? prototype.constructor : Object;
  const isBuiltIn = '$builtInFields' in prototype;
  const columns = columnsOf(prototype);
  const listed = listedBy(type, 'serializedFields')
    .map(String)
    .filter((key) => !Object.hasOwn(columns, key));
  const serialized = [...new Set([...(instance.$builtInFields ?? []), ...listed])];
  const state = '$extraState' in prototype ? [...serialized, '$extraState'] : serialized;
  const engines = instance instanceof EngineObject ? [...engineFields, 'GetComponent' in instance && 'transform'] : [];
  const skipped = new Set([...state, ...engines, ...listedBy(type, '$notState')]);
  const layout = { serialized, state, skipped, isListed: 'serializedFields' in type, isBuiltIn };
  layouts.set(prototype, layout);
  return layout;
}
