import { typeNameOf } from '../base/class-of.js';
import type { Component } from './component.js';
import type { ComponentType } from './component-type.js';
import type { Engine } from './engine.js';
import type { Transform } from './transform/transform.js';

/**
 * Passes the engine, the entity and the Transform to a base constructor, as users' constructors take no arguments. The
 * expected class takes them at once and clears them, so that no other class can, and so that no world is kept alive.
 */
export const construction = {
  expected: null as object | null,
  engine: null as Engine | null,
  entity: 0,
  type: null as ComponentType | null,
  transform: null as Transform | null,
  /** The component that is being made, until it is linked to its object. */
  unlinked: null as Component | null,
  /** The user's class whose constructor is running. */
  constructing: null as object | null,
};

export function prepareConstruction(expected: object, engine: Engine, entity: number): void {
  construction.expected = expected;
  construction.engine = engine;
  construction.entity = entity;
}

/** The engine that is making an instance of `type`, or null if a user is. */
export function claimConstruction(type: object): Engine | null {
  if (construction.expected !== type) return null;
  const { engine } = construction;
  construction.expected = construction.engine = null;
  return engine;
}

/** Runs a user's constructor, which may not make objects or components. */
export function construct<T>(type: new () => T): T {
  const outer = construction.constructing;
  construction.constructing = type;
  try {
    return new type();
  } finally {
    construction.constructing = outer;
    construction.expected = construction.engine = construction.type = construction.transform = null;
  }
}

export function refuseInConstructor(action: string): void {
  if (construction.constructing === null) return;
  throw new Error(
    `${action} is not allowed in the constructor or a field initializer of ${typeNameOf(construction.constructing)}. Do it in Awake or Start.`,
  );
}
