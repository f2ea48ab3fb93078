/* The mistakes in a script's class that show only on an instance. Each class is checked once in a world. */

import { type CallbackName, type Callbacks, callbackNames } from '../base/callbacks.js';
import { lineageOf, listedBy, typeNameOf } from '../base/class-of.js';
import { Behaviour } from '../objects/behaviour.js';
import { Component } from '../objects/component.js';
import { Renderer } from '../objects/renderer.js';
import type { Transform } from '../objects/transform/transform.js';
import { MonoBehaviour } from './mono-behaviour.js';

/** Throws if a field or a method hides one of `columns`, or a field hides a member of the engine's. */
export function refuseHidingMembers(instance: Component, transform: Transform, columns: readonly string[]): void {
  const refuse = (member: string, hidden: string, remedy: string): never => {
    throw new TypeError(
      `${typeNameOf(instance.constructor)} has a ${member}, which hides the ${hidden} of that name. ${remedy}.`,
    );
  };
  for (const key of instance.transform === transform ? Object.keys(instance) : ['transform']) {
    if (columns.includes(key)) {
      refuse(`class field "${key}"`, 'column', 'Give the default in with({ ... }), or assign it in Awake');
    } else if (instance.transform !== transform || isEngineMember(instance, key)) {
      refuse(`class field "${key}"`, 'engine member', 'Rename the field, or remove it and use the member');
    }
  }
  const method = columns.find((name) => hasMethod(instance.constructor, name));
  if (method) refuse(`method "${method}"`, 'column', 'Rename one');
}

/** A warning for each thing that is legal, but hardly meant. */
export function* mistakesOf(instance: Component, callbacks: Callbacks): Generator<string> {
  const name = typeNameOf(instance.constructor);
  const absent = listedBy(instance.constructor, 'serializedFields').filter((key) => !(String(key) in instance));
  if (absent.length > 0) {
    yield `${name}.serializedFields lists "${absent.join('", "')}", which it has no field for. Check the spelling, or give it an initial value.`;
  }
  const renames = findNearMisses(instance, callbacks).map(([found, meant]) => `"${found}" to "${meant}"`);
  if (renames.length > 0) {
    yield `${name} has a method that the engine will never call. If it is meant as a callback, rename ${renames.join(' and ')}.`;
  }
}

function isEngineMember(instance: Component, key: string): boolean {
  const base = [MonoBehaviour, Behaviour, Renderer].find((candidate) => instance instanceof candidate) ?? Component;
  return key in base.prototype && !(key in Object.prototype);
}

function hasMethod(type: object, name: string): boolean {
  return lineageOf(type).some((base) => Object.getOwnPropertyDescriptor(base.prototype, name)?.value !== undefined);
}

/** Methods that differ from a callback only in case, as [found, meant], where the callback itself is missing. */
function findNearMisses(instance: object, callbacks: Callbacks): [string, CallbackName][] {
  const missing = new Map(
    callbackNames.filter((name) => name !== 'Main' && !callbacks[name]).map((name) => [name.toLowerCase(), name]),
  );
  const misses = new Map<string, CallbackName>();
  for (let holder = instance; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      const meant = missing.get(key.toLowerCase());
      if (meant && typeof Object.getOwnPropertyDescriptor(holder, key)?.value === 'function') misses.set(key, meant);
    }
  }
  return [...misses];
}
