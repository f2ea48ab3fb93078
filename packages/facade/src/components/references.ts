/*
 * A reference in columns is three lanes: the target's entity, that entity's generation, and the instance id of the
 * component that is meant. A system may leave the id 0, which means the first of the field's class, or the object.
 */
import { describeValue, entityRef, type Field, type PlacedField } from '#ecs-core';
import type { ClassOf } from '../base/class-of.js';
import type { Component } from '../objects/component.js';
import { checkSameWorld, EngineObject, engineOf, noEntity } from '../objects/engine-object.js';
import type { GameObject } from '../objects/game-object.js';
import { firstComponent } from '../objects/lookup.js';

/** A column field that refers to an object or a component without keeping it alive. */
export interface ReferenceField<Target> extends Field<'ref'> {
  /** The class of the target, or a thunk that gives it. */
  readonly target: ClassOf<Target> | (() => ClassOf<Target>) | undefined;
}

/** A weak reference: `ref()` to a GameObject, `ref(Health)` or `ref<Health>()` to a component. It reads null once that is destroyed. */
export function ref<Target extends GameObject | Component = GameObject>(
  target?: ClassOf<Target> | (() => ClassOf<Target>),
): ReferenceField<Target> {
  return { ...entityRef(), target };
}

export function readReference(script: Component, row: number, field: PlacedField): GameObject | Component | null {
  const { entities, registry, types } = engineOf(script);
  const { lanes } = script.$type;
  const entity = lanes[field.lane][row];
  if (!entities.isAlive(entity) || entities.generation[entity] !== lanes[field.lane + 1][row]) return null;
  const object = registry.handleOf(entity);
  const id = lanes[field.lane + 2][row];
  if (id === 0) {
    const target = targetOf(field);
    return types.isComponentClass(target) ? firstComponent(object.$transform, target) : object;
  }
  let part: Component | null = object.$transform;
  while (part !== null && part.$id !== id) part = part.$next;
  return part;
}

export function writeReference(
  script: Component,
  row: number,
  field: PlacedField,
  value: GameObject | Component | null,
): void {
  const engine = engineOf(script);
  const fits = value instanceof (targetOf(field) ?? EngineObject) && (value as EngineObject).$entity !== noEntity;
  if (value != null && !fits) {
    const wanted = targetOf(field)?.name ?? 'GameObject or a component';
    throw new TypeError(
      `"${field.name}" of ${script} cannot refer to ${describeValue(value)}. Give it a ${wanted}, or null.`,
    );
  }
  const entity = value?.$entity ?? 0;
  if (value && entity !== 0) checkSameWorld(engine, value, `put in "${field.name}" of ${script}`);
  const { lanes } = script.$type;
  lanes[field.lane][row] = entity;
  lanes[field.lane + 1][row] = engine.entities.generation[entity];
  lanes[field.lane + 2][row] = entity === 0 || value === engine.registry.objects[entity] ? 0 : (value as Component).$id;
}

/** The class that a reference field asks for, if any. */
export function targetOf(field: Field): ClassOf<unknown> | undefined {
  const { target } = field as Partial<ReferenceField<unknown>>;
  return target && !target.prototype ? (target as () => ClassOf<unknown>)() : (target as ClassOf<unknown> | undefined);
}
