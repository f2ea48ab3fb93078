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
import type { BuiltIn } from '../built-in/properties.js';
import { listedBy } from '../objects/class-of.js';
import { EngineObject } from '../objects/engine-object.js';
import { isCode } from './kinds.js';

const engineFields = new Set([
  ...['$home', '$entity', '$id', '$name', '$next', '$type', '$state'],
  ...['$startSlot', '$fixedSlot', '$updateSlot', '$lateSlot', '$renderSlot'],
]);

/** What the instances of one class have in common. */
interface StateList {
  readonly listed: string[];
  /** Own fields that are listed already, or are not state. */
  readonly skipped: ReadonlySet<unknown>;
  /** A collection lists its contents. Its other `$` fields are only the way that it stores them. */
  readonly listsContents: boolean;
}

const declaredFields = new WeakMap<object, readonly string[]>();
const stateLists = new WeakMap<object, StateList>();
/** Unlike `getOwnPropertyDescriptor`, it allocates nothing. */
const getterOf: (key: string) => unknown = Reflect.get(Object.prototype, '__lookupGetter__');

export function columnsOf(instance: object): Schema {
  return (instance.constructor as { columnSchema?: Schema } | undefined)?.columnSchema ?? {};
}

/**
 * Those in the `static serializedFields` of the class and its bases, or else the own enumerable ones that hold data.
 * Columns are not among them. A built-in class's properties come first.
 */
export function serializedFieldsOf(instance: object): readonly string[] {
  const builtIn = (instance as BuiltIn).$builtInFields;
  if (builtIn === undefined) return usersFieldsOf(instance);
  const added = usersFieldsOf(instance).filter((key) => key[0] !== '$' && !builtIn.includes(key));
  return added.length === 0 ? builtIn : [...builtIn, ...added];
}

/** Columns are not among them. The only getters of a user's are those that `static serializedFields` lists. */
export function stateFieldsOf(instance: object): readonly string[] {
  // A tuple lists none.
  const members = valueTypeOf(instance)?.fields;
  if (members?.length) return members;
  const prototype = Object.getPrototypeOf(instance) ?? Object.prototype;
  const { listed, skipped, listsContents } = stateLists.get(prototype) ?? makeStateList(prototype);
  let fields = listed;
  for (const key of Object.keys(instance)) {
    if (skipped.has(key) || (listsContents && key[0] === '$') || !holdsValue(instance, key)) continue;
    if (fields === listed) fields = listed.slice();
    fields.push(key);
  }
  return fields;
}

/** For one of `stateFieldsOf`. Unlike `serializedFieldsOf`, it runs no getter. */
export function isSerialized(instance: object, key: string): boolean {
  const builtIn = (instance as BuiltIn).$builtInFields;
  if (builtIn && key[0] === '$') return builtIn.includes(key);
  const type = instance.constructor;
  return 'serializedFields' in type ? declaredFieldsOf(type).includes(key) : !isCode(Reflect.get(instance, key));
}

/** Whether an own property can be read without running a user's getter. The script compiler's come with a `$take$`. */
export function holdsValue(holder: object, key: string): boolean {
  return !getterOf.call(holder, key) || `$take$${key}` in holder;
}

function usersFieldsOf(instance: object): readonly string[] {
  const type = instance.constructor;
  if (typeof type === 'function' && 'serializedFields' in type) return declaredFieldsOf(type);
  const isEngineObject = instance instanceof EngineObject;
  const fields: string[] = [];
  // for-in reads V8's cached key list, and the values without a look-up by name.
  for (const key in instance) {
    if (isEngineObject && isEngines(key, instance)) continue;
    if (Object.hasOwn(instance, key) && !isCode(instance[key as keyof object])) fields.push(key);
  }
  return fields;
}

function isEngines(key: string, instance: object): boolean {
  return key[0] === '$' ? engineFields.has(key) : key === 'transform' && '$next' in instance;
}

function declaredFieldsOf(type: object): readonly string[] {
  let fields = declaredFields.get(type);
  if (!fields) {
    const columns: object = Reflect.get(type, 'columnSchema') ?? {};
    fields = [...new Set(listedBy(type, 'serializedFields').map(String))].filter((key) => !Object.hasOwn(columns, key));
    declaredFields.set(type, fields);
  }
  return fields;
}

function makeStateList(prototype: BuiltIn & object): StateList {
  const type = typeof prototype.constructor === 'function' ? prototype.constructor : Object;
  const declared = declaredFieldsOf(type);
  const extra = '$extraState' in prototype ? ['$extraState'] : [];
  const listed = [...new Set([...(prototype.$builtInFields ?? []), ...declared, ...extra])];
  const engines =
    prototype instanceof EngineObject ? [...engineFields, 'GetComponent' in prototype && 'transform'] : [];
  const skipped = new Set([...listed, ...engines, ...listedBy(type, '$notState')]);
  const list = { listed, skipped, listsContents: declared[0]?.[0] === '$' };
  stateLists.set(prototype, list);
  return list;
}
