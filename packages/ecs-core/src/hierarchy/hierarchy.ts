/*
 * The object tree, as links in columns, since bitecs's relations take milliseconds per removal at 100,000 parents.
 *
 * Children form a list through `next`, which ends in 0. `previous` is circular, so the first child's is the last. The
 * roots of a scene are the children of a *group*, a row that stands for the scene, and their `parent` is its id negated.
 * So a sign test finds a root, and roots have a sibling order. A *holder* is a parent or a group, by its positive id.
 */
import type { Storage } from '../storage/storage.js';
import { ChildIndex } from './child-index.js';

export class Hierarchy {
  parent!: Int32Array;
  firstChild!: Int32Array;
  next!: Int32Array;
  previous!: Int32Array;
  childCount!: Int32Array;
  /** Set by every change of parent. `MatrixBatch`, which caches an order of the tree, clears it. */
  reshaped = false;
  readonly #index: ChildIndex;
  /** A node whose root is known, or 0. It keeps a walk up or down a deep chain linear. */
  #knownNode = 0;
  #knownRoot = 0;

  constructor(storage: Storage) {
    storage.createTable([Int32Array, Int32Array, Int32Array, Int32Array, Int32Array]).bind((lanes) => {
      [this.parent, this.firstChild, this.next, this.previous, this.childCount] = lanes as Int32Array[];
    });
    this.#index = new ChildIndex(storage, this);
  }

  /** Makes a detached entity the last child of `parent`: an entity, or a negated group. */
  append(entity: number, parent: number): void {
    const holder = Math.abs(parent);
    const first = this.firstChild[holder];
    this.parent[entity] = parent;
    this.next[entity] = 0;
    this.childCount[holder]++;
    this.reshaped = true;
    if (first === 0) {
      this.firstChild[holder] = this.previous[entity] = entity;
      return;
    }
    const last = this.previous[first];
    this.previous[entity] = last;
    this.next[last] = this.previous[first] = entity;
  }

  detach(entity: number): void {
    const holder = Math.abs(this.parent[entity]);
    const first = this.firstChild[holder];
    const before = this.previous[entity];
    const after = this.next[entity];
    this.#index.noteChange(holder, entity, 'leaves');
    if (entity === this.#knownNode || this.firstChild[entity] !== 0) this.#knownNode = 0;
    if (entity === first) this.firstChild[holder] = after;
    else this.next[before] = after;
    this.previous[after === 0 ? first : after] = before;
    this.childCount[holder]--;
    this.parent[entity] = 0;
    this.reshaped = true;
  }

  /** Moves an entity among its siblings. An index out of range means last. */
  moveTo(entity: number, index: number): void {
    const parent = this.parent[entity];
    const holder = Math.abs(parent);
    this.detach(entity);
    if (index >= 0 && index < this.childCount[holder]) this.#insertBefore(entity, this.childAt(holder, index));
    else this.append(entity, parent);
  }

  childAt(holder: number, index: number): number {
    return this.#index.childAt(holder, index);
  }

  siblingIndex(entity: number): number {
    return this.#index.indexOf(Math.abs(this.parent[entity]), entity);
  }

  rootOf(entity: number): number {
    let root = entity;
    while (this.parent[root] > 0) root = root === this.#knownNode ? this.#knownRoot : this.parent[root];
    if (root !== entity) {
      this.#knownNode = this.parent[entity];
      this.#knownRoot = root;
    }
    return root;
  }

  groupOf(entity: number): number {
    return -this.parent[this.rootOf(entity)];
  }

  /** Whether `entity` is `ancestor` or lies below it. */
  isWithin(entity: number, ancestor: number): boolean {
    if (this.firstChild[ancestor] === 0) return entity === ancestor;
    for (let node = entity; node > 0; node = this.parent[node]) if (node === ancestor) return true;
    return false;
  }

  /** The node after `node` in a depth-first walk of `top`, or 0 at its end. It needs no stack, so any depth is safe. */
  after(node: number, top: number, descend = true): number {
    if (descend && this.firstChild[node] !== 0) return this.firstChild[node];
    for (let at = node; at !== top; at = Math.abs(this.parent[at])) if (this.next[at] !== 0) return this.next[at];
    return 0;
  }

  #insertBefore(entity: number, sibling: number): void {
    const holder = Math.abs(this.parent[sibling]);
    this.#index.noteChange(holder, sibling, 'is preceded');
    if (sibling === this.firstChild[holder]) this.firstChild[holder] = entity;
    else this.next[this.previous[sibling]] = entity;
    this.parent[entity] = this.parent[sibling];
    this.previous[entity] = this.previous[sibling];
    this.next[entity] = sibling;
    this.previous[sibling] = entity;
    this.childCount[holder]++;
  }
}
