import { type Bitset, describeValue, Query } from '#ecs-core';
import { checkTag } from '../base/tag.js';
import type { Engine } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';

interface Tag {
  readonly name: string;
  readonly index: number;
  readonly members: Bitset;
  readonly active: Query;
}

const untagged = 'Untagged';
const tagLimit = 0xffff;

/** Objects by tag. */
export class TagIndex {
  readonly #engine: Engine;
  readonly #byName = new Map<string, Tag>();
  /** Index 0 is "Untagged", which is not searched, as in Unity. */
  readonly #byIndex: (Tag | undefined)[] = [undefined];
  #indices!: Uint16Array;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.core.storage.createTable([Uint16Array]).bind(([indices]) => {
      this.#indices = indices as Uint16Array;
    });
  }

  tagOf(entity: number): string {
    return this.#byIndex[this.#indices[entity]]?.name ?? untagged;
  }

  assign(object: GameObject, name: string): void {
    if (typeof name !== 'string' || name === '') {
      throw new TypeError(`${object} cannot be tagged ${describeValue(name)}. Give a name, or "${untagged}".`);
    }
    const tag = name === untagged ? undefined : (this.#byName.get(name) ?? this.#create(name));
    this.#byIndex[this.#indices[object.$entity]]?.members.delete(object.$entity);
    this.#indices[object.$entity] = tag?.index ?? 0;
    tag?.members.add(object.$entity);
  }

  /** Gives a new entity another's tag. */
  copy(from: number, to: number): void {
    const index = this.#indices[from];
    this.#indices[to] = index;
    this.#byIndex[index]?.members.add(to);
  }

  forget(entity: number): void {
    this.#byIndex[this.#indices[entity]]?.members.delete(entity);
    this.#indices[entity] = 0;
  }

  findFirst(name: string): GameObject | null {
    const entity = this.#byName.get(checkTag(name))?.active.first() ?? 0;
    return entity === 0 ? null : this.#engine.registry.handleOf(entity);
  }

  findAll(name: string): GameObject[] {
    const entities = this.#byName.get(checkTag(name))?.active.entities() ?? [];
    return Array.from(entities, (entity) => this.#engine.registry.handleOf(entity));
  }

  #create(name: string): Tag {
    const { storage, entities } = this.#engine.core;
    const index = this.#byIndex.length;
    if (index > tagLimit)
      throw new RangeError(`Tag "${name}" is one more than the ${tagLimit} that a world can have. Use names.`);
    const members = storage.createBitset();
    const tag = { name, index, members, active: new Query(storage, [members, entities.active]) };
    this.#byName.set(name, tag);
    this.#byIndex.push(tag);
    return tag;
  }
}
