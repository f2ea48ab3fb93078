import { componentsAfter, type Engine, type EngineObject, type GameObject } from '#facade';

/** Finds what an instance id in JSON refers to. It holds entity ids, and so keeps no object alive. */
export class InstanceIndex {
  readonly #entities = new Map<number, number>();
  /** Every live object and component with an id up to this is in the index. */
  #completeTo = 0;

  constructor(private readonly engine: Engine) {}

  /** For an id that is being written. Reading it back then needs no look at the whole world. */
  note(object: EngineObject): void {
    // Destroyed objects are never taken out one by one.
    if (this.#entities.size > 16 * this.engine.registry.count + 1024) this.#clear();
    this.#entities.set(object.$id, object.$entity);
  }

  find(id: number): EngineObject | null {
    const { registry, assets, lastInstanceId } = this.engine;
    const asset = assets.withId(id);
    if (asset) return asset;
    if (!this.#entities.has(id) && id > this.#completeTo && id <= lastInstanceId) this.#rebuild();
    const object = registry.existingHandle(this.#entities.get(id) ?? 0);
    return (object && partsOf(object).find((part) => part.$id === id)) ?? null;
  }

  #clear(): void {
    this.#entities.clear();
    this.#completeTo = 0;
  }

  #rebuild(): void {
    this.#clear();
    for (const object of this.engine.registry.objects)
      if (object) for (const part of partsOf(object)) this.#entities.set(part.$id, part.$entity);
    this.#completeTo = this.engine.lastInstanceId;
  }
}

function partsOf(object: GameObject): EngineObject[] {
  return [object, object.$transform, ...componentsAfter(object.$transform)];
}
