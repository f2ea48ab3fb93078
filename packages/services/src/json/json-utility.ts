import { describeValue, isPlainObject } from '#ecs-core';
import { type ClassOf, currentEngine, EngineObject, engineOf, extendsClass, typeNameOf } from '#facade';
import { UnityEvent } from '../unity-event.js';
import { parseObject } from './parse.js';
import { JsonReader } from './reader.js';
import { standInFor } from './spelling.js';
import { JsonWriter } from './writer.js';

/**
 * Turns an object's serialized fields and columns into JSON and back, in Unity's spelling. Where a field's initial value
 * does not show its type, the class can: `static fieldTypes = { items: [Item], best: Item, speed: 'float' }`.
 */
export class JsonUtility {
  private constructor() {}

  /** The JSON of an object; "" for null. Maps and Sets are left out, and an engine object in a field is its instance id. */
  static ToJson(object: unknown, prettyPrint = false): string {
    if (object == null) return '';
    return new JsonWriter(prettyPrint).object(object as object, nameOf(object as object));
  }

  /** A new instance, in which the fields that the JSON lacks keep their initial values. No text gives null. */
  static FromJson<T extends object>(json: string, type: ClassOf<T>): T {
    if (typeof type !== 'function' || !type.prototype || extendsClass(type, EngineObject)) {
      throw new TypeError(
        `FromJson cannot make ${describeValue(type)}. Pass the JSON and then a plain class, or call FromJsonOverwrite on a script or an asset.`,
      );
    }
    return (json == null || json === '' ? null : read(json, Object.create(type.prototype), type)) as T;
  }

  /** Sets the fields that the JSON has, and leaves the others. If the JSON does not fit, it throws and sets none. */
  static FromJsonOverwrite(json: string, target: unknown): void {
    if (json == null || json === '') return;
    const object = target as object;
    const result = read(json, object);
    if (standInFor(object)) Object.assign(object, result);
  }
}

/** With a `type`, it reads into a new instance, and `target` only stands for one in the checks. */
function read(json: string, target: object, type?: ClassOf<object>): object {
  const name = nameOf(target);
  if (typeof json !== 'string')
    throw new TypeError(`${name} cannot be read from ${describeValue(json)}. Pass JSON text.`);
  const reader = new JsonReader(() => (target instanceof EngineObject ? engineOf(target) : currentEngine()));
  const data = parseObject(json, name);
  const result = type ? reader.instance(data, type, name) : reader.object(data, target, name);
  reader.commit();
  return result;
}

/** The start of each path in an error. It also refuses what cannot stand at the top of a document. */
function nameOf(object: object): string {
  if (typeof object !== 'object' || object === null || Symbol.iterator in object || object instanceof UnityEvent) {
    throw new TypeError(
      `JsonUtility cannot take ${describeValue(object)} on its own. Put it in a field of an object, such as { items }.`,
    );
  }
  if (object instanceof EngineObject) engineOf(object);
  return isPlainObject(object) ? 'object' : typeNameOf(object.constructor);
}
