import type { GameObject } from '#facade';
import { nameOfEntity, sceneGroupsOf } from '#state';
import type { Session } from '../session.js';

/** The rows of the hierarchy, as numbers, so that listing 100,000 objects makes no GameObjects and no elements. */
export class HierarchyRows {
  /** An entity, or the negated group of a scene. */
  readonly nodes: number[] = [];
  /** In lower case. With a search, the rows are the objects whose names contain it, unindented. */
  search = '';
  readonly #depths: number[] = [];
  readonly #sceneNames = new Map<number, string>();
  /** The generation of each open entity, since ids are used again. */
  readonly #open = new Map<number, number>();
  #selection: GameObject | null = null;
  /** Where the selection last was, for the keys to go on from once it is destroyed. */
  #lastIndex = 0;

  constructor(private readonly session: Session) {}

  /** Lists the objects as they are now. A new selection has its ancestors opened. */
  rebuild(search: string): void {
    const { engine, selection } = this.session;
    const { firstChild, parent } = engine.hierarchy;
    if (selection && selection !== this.#selection)
      for (let above = parent[selection.entity]; above > 0; above = parent[above]) this.setOpen(above, true);
    this.#selection = selection;
    this.search = search;
    this.nodes.length = this.#depths.length = 0;
    for (const [index, { name, group }] of sceneGroupsOf(engine).entries()) {
      if (index > 0 && firstChild[group] === 0) continue;
      this.#sceneNames.set(-group, name);
      this.#push(-group, 0);
      if (search) this.#addMatches(group);
      else this.#addTree(group);
    }
    if (selection && this.nodes[this.#lastIndex] !== selection.entity)
      this.#lastIndex = this.nodes.indexOf(selection.entity);
  }

  /** What a row shows. `isOpen` is undefined if it cannot be opened. */
  at(index: number) {
    const { engine } = this.session;
    const node = this.nodes[index];
    return {
      node,
      depth: this.#depths[index],
      name: this.#sceneNames.get(node) ?? nameOfEntity(engine, node),
      kind: node < 0 ? 'scene' : engine.entities.active.has(node) ? 'active' : 'inactive',
      isOpen: node > 0 && engine.hierarchy.firstChild[node] !== 0 && !this.search ? this.#isOpen(node) : undefined,
    };
  }

  setOpen(entity: number, open: boolean): void {
    if (open) this.#open.set(entity, this.session.engine.entities.generation[entity]);
    else this.#open.delete(entity);
  }

  /** Takes the nearest object in `direction`, since a scene's row cannot be selected. */
  select(wanted: number, direction = 1): void {
    let index = Math.max(Math.min(wanted, this.nodes.length - 1), 1);
    while (this.nodes[index] < 0) index += direction;
    if (this.nodes[index] > 0) this.session.selection = this.session.world.gameObjectOf(this.nodes[index]);
  }

  moveSelection(steps: number): void {
    // The next object has moved up into the row of a destroyed one.
    const isVacated = !this.session.selection && steps > 0;
    this.select(this.#lastIndex + steps - Number(isVacated), steps > 0 ? 1 : -1);
  }

  closeOrSelectParent(): void {
    const { selection } = this.session;
    if (selection?.transform.childCount && this.#isOpen(selection.entity)) this.setOpen(selection.entity, false);
    else if (selection?.transform.parent) this.session.selection = selection.transform.parent.gameObject;
  }

  #isOpen(entity: number): boolean {
    return this.#open.get(entity) === this.session.engine.entities.generation[entity];
  }

  #push(node: number, depth: number): void {
    this.nodes.push(node);
    this.#depths.push(depth);
  }

  #addTree(group: number): void {
    const { firstChild, next, parent } = this.session.engine.hierarchy;
    for (let node = firstChild[group], depth = 1; node > 0; ) {
      this.#push(node, depth);
      if (firstChild[node] !== 0 && this.#isOpen(node)) {
        node = firstChild[node];
        depth++;
        continue;
      }
      for (; node > 0 && next[node] === 0; depth--) node = parent[node];
      if (node > 0) node = next[node];
    }
  }

  #addMatches(group: number): void {
    const { hierarchy } = this.session.engine;
    let lastName: string | undefined;
    let matches = false;
    for (let node = hierarchy.firstChild[group]; node !== 0; node = hierarchy.after(node, group)) {
      const name = nameOfEntity(this.session.engine, node);
      if (name !== lastName) matches = name.toLowerCase().includes(this.search);
      lastName = name;
      if (matches) this.#push(node, 1);
    }
  }
}
