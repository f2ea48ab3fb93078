import type { Ref } from '#math';
import { typeNameOf } from '../base/class-of.js';
import type { Findable } from '../base/interface.js';
import type { Results } from '../base/results.js';
import { State } from '../base/state.js';
import type { ComponentType } from './component-type.js';
import { claimConstruction, construction } from './construction.js';
import { EngineObject, engineOf } from './engine-object.js';
import type { GameObject } from './game-object.js';
import { cachedComponent } from './lookup-cache.js';
import type { SendMessageOptions } from './messages.js';
import type { Transform } from './transform/transform.js';

/** Something attached to a GameObject. Only `AddComponent` makes one. */
export abstract class Component extends EngineObject {
  /** @internal */
  static readonly typeName: string = 'Component';

  /** The object's Transform. */
  // An own field: a getter shared by every script class would turn megamorphic, and this is the hottest read there is.
  declare readonly transform: Transform;
  /** The object's next component. The Transform is the first. */
  declare $next: Component | null;
  /** A Transform has neither this nor a state: it gets no messages. */
  declare $type: ComponentType;
  declare $state: number;

  /** Not for calling: use `AddComponent`. */
  constructor() {
    super(claimConstruction(new.target) ?? refuseNew(new.target), construction.entity);
    this.$next = null;
    if (construction.type === null) return;
    this.transform = construction.transform as Transform;
    this.$type = construction.type;
    this.$state = State.enabled;
    construction.type = construction.transform = null;
    construction.unlinked = this;
  }

  /** The object that this is attached to. */
  get gameObject(): GameObject {
    return engineOf(this).registry.objects[this.$entity] as GameObject;
  }

  /** The object's name. */
  override get name(): string {
    return this.gameObject.$name;
  }
  override set name(name: string) {
    this.gameObject.name = name;
  }

  /** The object's tag. */
  get tag(): string {
    return this.gameObject.tag;
  }
  set tag(tag: string) {
    this.gameObject.tag = tag;
  }

  /** Whether the object has this tag. */
  CompareTag(tag: string): boolean {
    return this.gameObject.CompareTag(tag);
  }

  /** The object's first component of a class or an interface, or null. */
  GetComponent<T>(type: Findable<T>): T | null;
  /** The object's first component whose class has this name, or null. */
  GetComponent(typeName: string): Component | null;
  GetComponent<T>(type: Findable<T> | string): T | null {
    const known = cachedComponent(this.$home, this.$entity, type) as T | null | undefined;
    return known !== undefined ? known : engineOf(this).lookups.find(this.transform, type);
  }

  /** Puts the object's first such component, or null, in `result.value`, and returns whether there is one. */
  TryGetComponent<T>(type: Findable<T>, result?: Ref<T | null>): boolean {
    return this.gameObject.TryGetComponent(type, result);
  }

  /** All of the object's components of a class or an interface; in `results`, if given. */
  GetComponents<T>(type: Findable<T>, results?: Results<T>): T[] {
    return this.gameObject.GetComponents(type, results);
  }

  /** The first match on the object or, depth first, below it. Inactive descendants count only if asked. */
  GetComponentInChildren<T>(type: Findable<T>, includeInactive = false): T | null {
    return this.gameObject.GetComponentInChildren(type, includeInactive);
  }

  /** Every match on the object and, depth first, below it; in `results`, if given. */
  GetComponentsInChildren<T>(
    type: Findable<T>,
    includeInactive: boolean | Results<T> = false,
    results?: Results<T>,
  ): T[] {
    return this.gameObject.GetComponentsInChildren(type, includeInactive, results);
  }

  /** The first match on the object or above it. Inactive ancestors count only if asked. */
  GetComponentInParent<T>(type: Findable<T>, includeInactive = false): T | null {
    return this.gameObject.GetComponentInParent(type, includeInactive);
  }

  /** Every match on the object and above it; in `results`, if given. */
  GetComponentsInParent<T>(type: Findable<T>, includeInactive = false, results?: Results<T>): T[] {
    return this.gameObject.GetComponentsInParent(type, includeInactive, results);
  }

  /** Calls the method of this name on each of the object's scripts. */
  SendMessage(methodName: string, value?: unknown, options?: SendMessageOptions): void {
    this.gameObject.SendMessage(methodName, value, options);
  }

  /** `SendMessage` to the object and then, depth first, to its descendants. */
  BroadcastMessage(methodName: string, value?: unknown, options?: SendMessageOptions): void {
    this.gameObject.BroadcastMessage(methodName, value, options);
  }

  /** `SendMessage` to the object and then to its ancestors. */
  SendMessageUpwards(methodName: string, value?: unknown, options?: SendMessageOptions): void {
    this.gameObject.SendMessageUpwards(methodName, value, options);
  }

  override $describe(name: string): string {
    return `${typeNameOf(this.constructor)} on "${name}"`;
  }
}

function refuseNew(type: object): never {
  const name = typeNameOf(type);
  throw new TypeError(
    `${name} is a component and cannot be made with new. Use gameObject.AddComponent(${name}), from Awake or later.`,
  );
}
