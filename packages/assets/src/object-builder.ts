import type { Component, GameObject, SceneBuilder } from '#facade';
import { Quaternion, Vector2, Vector3 } from '#math';
import type { ComponentData, FileData, InstanceData, ObjectData } from './format.js';
import { Scope } from './scope.js';

/** What building needs of the project. */
export interface Site {
  readonly builder: SceneBuilder;
  fileAt(path: string): FileData;
  classNamed(name: string): new () => object;
}

/** A component that has been made, and whose properties are still to be set. */
export interface Unfilled {
  readonly component: Component;
  readonly data: ComponentData;
  readonly scope: Scope;
}

const rectProperties = ['anchorMin', 'anchorMax', 'pivot', 'sizeDelta', 'anchoredPosition'] as const;

/** Makes a file's objects and components, with those of its prefab instances. Their references may point ahead, and wait. */
export class ObjectBuilder {
  readonly unfilled: Unfilled[] = [];
  readonly #site: Site;
  #givenRoot: GameObject | undefined;

  /** `root` is used as the first object, for a prefab. */
  constructor(site: Site, root?: GameObject) {
    this.#site = site;
    this.#givenRoot = root;
  }

  /** Gives the first of the objects that go directly under `parent`. */
  build(scope: Scope, parent?: GameObject): GameObject | undefined {
    let first: GameObject | undefined;
    for (const data of this.#site.fileAt(scope.path).objects ?? []) {
      const above = data.parent === undefined ? parent : scope.objectAt(data.parent);
      // What was under a removed object goes with it.
      if (data.parent !== undefined && !above) continue;
      try {
        const object = 'prefab' in data ? this.#place(data, scope, above) : this.#create(data, scope, above);
        if (data.siblingIndex !== undefined) object?.transform.SetSiblingIndex(data.siblingIndex);
        first ??= object;
      } catch (error) {
        this.#site.builder.logException(error, `object ${data.id} of ${scope.path}`);
      }
    }
    return first;
  }

  #place(data: InstanceData, scope: Scope, parent: GameObject | undefined): GameObject | undefined {
    for (let outer: Scope | undefined = scope; outer; outer = outer.outer) {
      if (outer.path === data.prefab) throw new Error(`Prefab ${data.prefab} contains itself. Remove that instance.`);
    }
    const inner = new Scope(data.prefab, scope, data);
    scope.things.set(data.id, inner);
    const root = this.build(inner, parent);
    for (const [address, components] of Object.entries(data.added ?? {})) {
      const object = inner.objectAt(address);
      if (object) this.#addComponents(object, components, scope);
    }
    return root;
  }

  #create(base: ObjectData, scope: Scope, parent: GameObject | undefined): GameObject | undefined {
    if (scope.isRemoved(base.id)) return undefined;
    let data = base;
    for (const { properties } of scope.overridesOf(base.id)) data = { ...data, ...properties };
    const object = this.#givenRoot ?? this.#site.builder.createObject(data.name, parent);
    if (this.#givenRoot) object.name = data.name;
    this.#givenRoot = undefined;
    scope.things.set(base.id, object);
    if (data.active === false) object.SetActive(false);
    if (data.tag) object.tag = data.tag;
    if (data.layer) object.layer = data.layer;
    this.#setPose(object, data, base.anchorMin !== undefined);
    if (base.components) this.#addComponents(object, base.components, scope);
    return object;
  }

  #setPose(object: GameObject, data: ObjectData, hasRect: boolean): void {
    const { transform } = object;
    if (hasRect) object.AddComponent(this.#site.classNamed('RectTransform') as new () => Component);
    if (data.position) transform.localPosition = new Vector3(...data.position);
    if (data.rotation) transform.localRotation = new Quaternion(...data.rotation);
    if (data.scale) transform.localScale = new Vector3(...data.scale);
    if (!hasRect) return;
    for (const name of rectProperties) if (data[name]) Object.assign(transform, { [name]: new Vector2(...data[name]) });
  }

  #addComponents(object: GameObject, components: readonly ComponentData[], scope: Scope): void {
    const { builder } = this.#site;
    for (const data of components) {
      if (scope.isRemoved(data.id)) continue;
      try {
        const component = builder.addComponent(object, this.#site.classNamed(data.type) as new () => Component);
        scope.things.set(data.id, component);
        this.unfilled.push({ component, data, scope });
      } catch (error) {
        builder.logException(error, `${data.type} on ${object} of ${scope.path}`);
      }
    }
  }
}
