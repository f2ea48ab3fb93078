import type { ClassTerms, Term } from '#ecs-core';
import { State } from '../base/state.js';
import type { Component } from '../objects/component.js';
import type { Engine } from '../objects/engine.js';
import { componentsAfter } from '../objects/lookup.js';
import { Transform } from '../objects/transform/transform.js';

/** Component classes as bitecs components. An entity has one while it has an enabled instance of it or of a subclass. */
export function classTermsOf(engine: Engine, create: (type: object) => Term | undefined): ClassTerms {
  const { registry, hierarchy, spawner } = engine;
  const isEnabled = (part: Component) => (part.$state & State.enabled) !== 0;
  return {
    create,

    setOn(entity, type: new () => Component, present) {
      const object = registry.handleOf(entity);
      if (object.$entity === 0) return;
      const instances = componentsAfter(object.$transform).filter((part) => part instanceof type);
      if (object.$transform instanceof type) {
        if (!present) engine.destruction.destroyAllButEntity(object);
      } else if (present) {
        const disabled = instances.find((part) => (part.$state & (State.destroyPending | State.dying)) === 0);
        if (disabled) engine.activation.setEnabled(disabled, true);
        else object.AddComponent(type);
      } else for (const part of instances) engine.destruction.destroy(part);
    },

    listOn(entity) {
      if (!registry.members.has(entity)) return [];
      const transform = registry.existingHandle(entity)?.$transform;
      const types = transform
        ? componentsAfter(transform).flatMap((part) => (isEnabled(part) ? part.$type : []))
        : (spawner.blueprintOf(entity)?.parts ?? []).flatMap(({ type, enabled }) => (enabled ? type : []));
      return [transform?.constructor ?? Transform, ...new Set(types.map((type) => type.class))];
    },

    prefabs() {
      const parts: number[] = [];
      const { $group: group } = engine.scenes.templates;
      for (let node = hierarchy.firstChild[group]; node !== 0; node = hierarchy.after(node, group)) parts.push(node);
      return parts;
    },
  };
}
