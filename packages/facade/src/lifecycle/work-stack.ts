import type { Component } from '../objects/component.js';
import type { GameObject } from '../objects/game-object.js';

/**
 * A reusable stack for snapshots of objects or components, so that callbacks can change the scene during a loop and
 * nothing is allocated. A caller notes `length`, pushes its items and releases them when done. Nested calls push above.
 */
export class WorkStack<T> {
  length = 0;
  readonly #items: (T | null)[] = [];

  push(item: T): void {
    this.#items[this.length++] = item;
  }

  pop(): T {
    const item = this.at(this.length - 1);
    this.releaseFrom(this.length - 1);
    return item;
  }

  at(index: number): T {
    return this.#items[index] as T;
  }

  /** Sorts the list that begins at `start`. Most are in order already, and `Array.sort` allocates. */
  sortFrom(start: number, compare: (a: T, b: T) => number): void {
    const items = this.#items as T[];
    let ordered = start + 1;
    while (ordered < this.length && compare(items[ordered - 1], items[ordered]) <= 0) ordered++;
    if (ordered >= this.length) return;
    for (const [i, item] of items.slice(start, this.length).sort(compare).entries()) items[start + i] = item;
  }

  releaseFrom(start: number): void {
    while (this.length > start) this.#items[--this.length] = null;
  }
}

export class ComponentStack extends WorkStack<Component> {
  /** Pushes an object's components but its Transform. */
  pushComponentsOf(object: GameObject): void {
    for (let part = object.$transform.$next; part !== null; part = part.$next) this.push(part);
  }

  /** Visits those that the object has now, whatever the visits add or destroy. */
  visitComponents(object: GameObject, visit: (component: Component) => void): void {
    const first = object.$transform.$next;
    if (first === null) return;
    if (first.$next === null) visit(first);
    else this.#visitSeveral(object, visit);
  }

  #visitSeveral(object: GameObject, visit: (component: Component) => void): void {
    const start = this.length;
    this.pushComponentsOf(object);
    for (let i = start, end = this.length; i < end; i++) visit(this.at(i));
    this.releaseFrom(start);
  }
}
