import { isPlainObject } from '#ecs-core';
import {
  collectionKindOf,
  columnsOf,
  EngineObject,
  type FieldType,
  kindOf,
  lineageOf,
  serializedFieldsOf,
  targetOf,
} from '#facade';
import { shortestFloat, valueTypeOf } from '#math';
import { UnityEvent } from '../unity-event.js';

export type Fields = Record<string, unknown>;

export type TypeOfField = (key: string) => FieldType | undefined;

/** The keys that an instance has in JSON: its columns, and then its serialized fields. */
export function keysOf(instance: object): string[] {
  return [...Object.keys(columnsOf(instance)), ...serializedFieldsOf(instance)];
}

/** A field's value as it is written: a float of a struct or a column has its shortest decimal. */
export function writtenValueOf(holder: object, key: string): unknown {
  const value: unknown = Reflect.get(holder, key);
  const isFloat = valueTypeOf(holder)?.holdsFloats || columnsOf(holder)[key]?.kind === 'f32';
  return isFloat && typeof value === 'number' ? shortestFloat(value) : value;
}

export function fieldTypesOf(instance: object): TypeOfField {
  const declared = new Map<string, FieldType>();
  for (const [key, field] of Object.entries(columnsOf(instance))) {
    if (field.kind === 'f32' || field.kind === 'f64') declared.set(key, 'float');
    if (field.kind === 'ref') declared.set(key, targetOf(field) ?? EngineObject);
  }
  for (const type of isPlainObject(instance) ? [] : lineageOf(instance.constructor).reverse()) {
    const listed = Object.hasOwn(type, 'fieldTypes') ? Reflect.get(type, 'fieldTypes') : {};
    for (const entry of Object.entries<FieldType>(typeof listed === 'function' ? listed(instance) : listed))
      declared.set(...entry);
  }
  return (key) => declared.get(key);
}

/** Whether JSON has no form for an object, so that a field which holds it is neither written nor read. */
export function isLeftOut(value: object): boolean {
  if (collectionKindOf(value) === 'other' || value instanceof UnityEvent) return true;
  return !['object', 'struct', 'reference', 'array', 'typedArray'].includes(kindOf(value));
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return collectionKindOf(value) === 'list' || Array.isArray(value) || kindOf(value) === 'typedArray';
}

/** Calls one of the methods of Unity's ISerializationCallbackReceiver, if the instance has it. */
export function callHook(instance: object, name: 'OnBeforeSerialize' | 'OnAfterDeserialize'): void {
  const method: unknown = Reflect.get(instance, name);
  if (typeof method === 'function') method.call(instance);
}
