import type { Engine } from '#facade';
import { nameOfEntity, sceneGroupsOf } from '#state';

/** The lines of the hierarchy, as numbers, so that listing 100,000 objects makes no handles and no elements. */
export class HierarchyRows {
  /** An entity, or the negated group of a scene. */
  readonly nodes: number[] = [];
  readonly depths: number[] = [];
  readonly sceneNames = new Map<number, string>();
  readonly #engine: Engine;
  /** The generation of each open entity, since ids are used again. */
  readonly #open = new Map<number, number>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  isOpen(entity: number): boolean {
    return this.#open.get(entity) === this.#engine.entities.generation[entity];
  }

  setOpen(entity: number, open: boolean): void {
    if (open) this.#open.set(entity, this.#engine.entities.generation[entity]);
    else this.#open.delete(entity);
  }

  /** Opens all that is above an entity. */
  reveal(entity: number): void {
    const { parent } = this.#engine.hierarchy;
    for (let above = parent[entity]; above > 0; above = parent[above]) this.setOpen(above, true);
  }

  /** With a search, the rows are the objects whose names contain it, unindented. */
  rebuild(search: string): void {
    const { firstChild } = this.#engine.hierarchy;
    this.nodes.length = this.depths.length = 0;
    for (const [index, { name, group }] of sceneGroupsOf(this.#engine).entries()) {
      if (index > 0 && firstChild[group] === 0) continue;
      this.sceneNames.set(-group, name);
      this.#push(-group, 0);
      if (search) this.#addMatches(group, search.toLowerCase());
      else this.#addTree(group);
    }
  }

  #push(node: number, depth: number): void {
    this.nodes.push(node);
    this.depths.push(depth);
  }

  #addTree(group: number): void {
    const { firstChild, next, parent } = this.#engine.hierarchy;
    for (let node = firstChild[group], depth = 1; node > 0; ) {
      this.#push(node, depth);
      if (firstChild[node] !== 0 && this.isOpen(node)) {
        node = firstChild[node];
        depth++;
        continue;
      }
      for (; node > 0 && next[node] === 0; depth--) node = parent[node];
      if (node > 0) node = next[node];
    }
  }

  #addMatches(group: number, search: string): void {
    const { hierarchy } = this.#engine;
    let lastName: string | undefined;
    let matches = false;
    for (let node = hierarchy.firstChild[group]; node !== 0; node = hierarchy.after(node, group)) {
      const name = nameOfEntity(this.#engine, node);
      if (name !== lastName) matches = name.toLowerCase().includes(search);
      lastName = name;
      if (matches) this.#push(node, 1);
    }
  }
}
