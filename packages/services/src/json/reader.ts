import { describeValue, isPlainObject } from '#ecs-core';
import { type ClassOf, collectionKindOf, type Engine, EngineObject, extendsClass, type FieldType } from '#facade';
import { valueTypeOf } from '#math';
import { callHook, type Fields, fieldTypesOf, isLeftOut, isList, keysOf } from './fields.js';
import { InstanceIndex } from './instance-index.js';
import { isRecord } from './parse.js';
import { standInFor } from './spelling.js';

const scalarModels = new Map<unknown, unknown>([
  ['int', 0],
  ['long', 0n],
  ['float', 0],
  ['f32', 0],
  [Number, 0],
  [String, ''],
  [Boolean, false],
]);

/**
 * Fills objects from parsed JSON. A field's present value, or else its entry in `fieldTypes`, says what to make of the
 * data. Nothing is assigned before `commit`, so that an error leaves the target as it was.
 */
export class JsonReader {
  readonly #changes: (() => void)[] = [];
  readonly #secondInstances = new Map<ClassOf<object>, object>();

  /** `engine` is asked for only if the JSON has a reference, so that plain data needs no world. */
  constructor(private readonly engine: () => Engine) {}

  /** Reads into a new instance of a class. */
  instance(data: Fields, type: ClassOf<object>, path: string): object {
    // Only a second instance shows which initial values are shared. It comes first, so `current = this` ends up right.
    if (!this.#secondInstances.has(type) && Object.values(data).some(isRecord))
      this.#secondInstances.set(type, instanceOf(type));
    return this.object(data, instanceOf(type), path, this.#secondInstances.get(type));
  }

  /**
   * Gives `target`, or a new value if it is one of the engine's structs, curves or gradients. What it shares with
   * `second` is not its own, and is replaced instead of changed.
   */
  object(data: Fields, target: object, path: string, second?: object): object {
    const standIn = standInFor(target);
    if (standIn) {
      const { fields, typeOf } = standIn;
      for (const key of Object.keys(data).filter((name) => Object.hasOwn(fields, name) || /\d$/.test(name))) {
        fields[key] = this.#value(data[key], fields[key], typeOf(key), `${path}.${key}`) ?? fields[key];
      }
      return standIn.build();
    }
    const typeOf = fieldTypesOf(target);
    for (const key of keysToRead(data, target)) {
      const present = key in Object.prototype && !Object.hasOwn(target, key) ? undefined : Reflect.get(target, key);
      const value = this.#value(data[key], present, typeOf(key), `${path}.${key}`, second && Reflect.get(second, key));
      if (value !== present) this.#changes.push(() => assign(target, key, value));
    }
    this.#changes.push(() => callHook(target, 'OnAfterDeserialize'));
    return target;
  }

  commit(): void {
    for (const change of this.#changes) change();
  }

  #value(data: unknown, present: unknown, type: FieldType | undefined, path: string, second?: unknown): unknown {
    const model = present ?? scalarModels.get(type);
    const kind = typeof model;
    if (kind === 'number' || kind === 'bigint' || kind === 'boolean') {
      return data === null
        ? present
        : scalarOf(data, (type === 'int' || type === 'f32') && kind === 'number' ? type : kind, path);
    }
    if (data === null) return valueTypeOf(present) ? present : null;
    if (kind === 'string') return typeof data === 'object' ? refuse(data, 'text', path) : String(data);
    if (model instanceof EngineObject || extendsClass(type, EngineObject)) return this.#reference(data, type, path);
    if (isList(model) || Array.isArray(type)) return this.#list(data, model as ArrayLike<unknown>, type, path);
    if (model === undefined && type === undefined) return this.#untyped(data, path);
    if (isLeftOut(model ?? Object.create((type as ClassOf<object>).prototype))) return present;
    if (!isRecord(data)) refuse(data, 'an object', path);
    if (model === undefined) return this.instance(data, type as ClassOf<object>, path);
    const target = model as object;
    const isShared = (target === second || Object.isFrozen(target)) && !standInFor(target);
    if (isShared) return this.object(data, shallowCopyOf(target), path, target);
    return this.object(data, target, path, isRecord(second) ? second : undefined);
  }

  #untyped(data: unknown, path: string): unknown {
    if (Array.isArray(data)) return this.#list(data, undefined, undefined, path);
    if (!isRecord(data)) return typeof data === 'bigint' ? Number(data) : data;
    return Object.keys(data).join() === 'instanceID'
      ? this.#reference(data, undefined, path)
      : this.object(data, {}, path);
  }

  #list(data: unknown, present: ArrayLike<unknown> | undefined, type: FieldType | undefined, path: string): unknown {
    if (!Array.isArray(data)) refuse(data, 'an array', path);
    const [first] = (present ?? []) as object as Iterable<unknown>;
    const classOfFirst = isRecord(first) && !isPlainObject(first) && !isList(first) ? first.constructor : undefined;
    const itemType = Array.isArray(type) ? type[0] : classOfFirst;
    const isTypedArray = ArrayBuffer.isView(present);
    const zero = present instanceof BigInt64Array || present instanceof BigUint64Array ? 0n : 0;
    const items = data.map(
      (item, i) => this.#value(item, isTypedArray ? zero : undefined, itemType, `${path}[${i}]`) ?? null,
    );
    if (Array.isArray(type) && type[1]) return new type[1](items);
    if (isTypedArray || (present && collectionKindOf(present)))
      return new (present.constructor as new (items: unknown[]) => object)(items);
    return present ? Object.setPrototypeOf(items, Object.getPrototypeOf(present)) : items;
  }

  #reference(data: unknown, type: FieldType | undefined, path: string): EngineObject | null {
    if (!isRecord(data) || typeof data.instanceID !== 'number') refuse(data, 'a reference, {"instanceID": n}', path);
    if (data.instanceID === 0) return null;
    const found = this.engine().service(InstanceIndex).find(data.instanceID);
    return typeof type === 'function' && !(found instanceof type) ? null : found;
  }
}

/** As in Unity, a class whose constructor needs arguments is made without it. */
function instanceOf<T>(type: ClassOf<T>): T {
  try {
    return Reflect.construct(type, []);
  } catch (error) {
    if (type.length === 0) throw error;
    return Object.create(type.prototype);
  }
}

/** Functions that the constructor makes stay, as they are bound to the copy. */
function shallowCopyOf(source: object): object {
  const copy = isPlainObject(source) ? {} : instanceOf(source.constructor as ClassOf<object>);
  const target = (Object.isFrozen(copy) ? Object.create(Object.getPrototypeOf(source)) : copy) as Fields;
  for (const key of new Set([...Object.keys(source), ...keysOf(source)])) {
    const value = Reflect.get(source, key);
    if (typeof value !== 'function' || !Object.hasOwn(target, key)) assign(target, key, value);
  }
  return target;
}

/** A plain object takes every key, and so does an instance whose constructor could not run. */
function keysToRead(data: Fields, target: object): string[] {
  if (isPlainObject(target)) return Object.keys(data);
  const known = keysOf(target);
  const isBlank = known.length === 0 && target.constructor.length > 0 && !(target instanceof EngineObject);
  return isBlank
    ? Object.keys(data).filter((key) => !(key in target))
    : known.filter((key) => Object.hasOwn(data, key));
}

function assign(target: object, key: string, value: unknown): void {
  // Assigning "__proto__" would change the prototype.
  if (isPlainObject(target))
    Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
  else (target as Fields)[key] = value;
}

/** As in Unity, a number in quotes will do. */
function scalarOf(data: unknown, kind: 'int' | 'f32' | 'number' | 'bigint' | 'boolean', path: string): unknown {
  if (kind === 'boolean' && (data === 'true' || data === 'false')) return data === 'true';
  const isNumeric =
    typeof data === 'string' ? data.trim() !== '' && !Number.isNaN(Number(data)) : typeof data !== 'object';
  if (!isNumeric) refuse(data, kind === 'boolean' ? 'true or false' : 'a number', path);
  if (kind === 'boolean') return Number(data) !== 0;
  if (kind === 'bigint')
    return /^-?\d+$/.test(String(data)) ? BigInt(String(data)) : refuse(data, 'a whole number', path);
  if (kind === 'f32') return Math.fround(Number(data));
  return kind === 'int' ? Math.trunc(Number(data)) : Number(data);
}

function refuse(data: unknown, wanted: string, path: string): never {
  const found = Array.isArray(data) ? 'an array' : isRecord(data) ? 'an object' : describeValue(data);
  throw new TypeError(`${path} needs ${wanted}, but the JSON has ${found}. Correct the JSON or the field.`);
}
