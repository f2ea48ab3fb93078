import type { ColumnStore } from '#ecs-core';
import type { BuiltIn, Component, Engine } from '#facade';
import { propertiesOf } from '#schema';

type Owner = Component & BuiltIn;

/**
 * Finds what systems wrote into the columns of bodies and colliders, as such a write calls no setter. Only a class that
 * a query has named is watched.
 */
export class ColumnWrites {
  readonly #engine: Engine;
  readonly #stores = new Set<ColumnStore>();
  /** The numbers that Rapier was last given. */
  readonly #given = new Map<Owner, number[]>();

  /** `owners` lists the components that are in the simulation. */
  constructor(engine: Engine, owners: () => Iterable<{ readonly owner: Owner }>) {
    this.#engine = engine;
    const watch = ({ key, stores }: { key: object; stores: readonly ColumnStore[] }) => {
      if (!('$dimension' in key)) return;
      for (const store of stores) this.#stores.add(store);
      for (const { owner } of owners()) if (!this.#given.has(owner)) this.note(owner);
    };
    for (const term of engine.core.terms.known.values()) watch(term);
    engine.core.terms.onCreate.push(watch);
  }

  /** Called just before Rapier is given a component's numbers. It makes them valid, as a setter would have. */
  note(owner: Owner): void {
    const { $entity: row, $type: type } = owner;
    if (!this.#stores.has(type.stores[0])) return;
    const lanes = type.stores[0].table.lanesOf(row);
    for (const { name, lane, kind, defaults } of type.stores[0].fields) {
      if (kind !== 'f64') continue;
      const valid = propertiesOf(owner)[name].accept(lanes[lane][row]) as number | undefined;
      if (valid === undefined)
        this.#engine.log.error(`A system wrote NaN as the ${name} of ${owner}. Look for a division by zero.`, owner);
      lanes[lane][row] = valid ?? defaults[0];
    }
    this.#given.set(
      owner,
      lanes.map((lane) => lane[row]),
    );
  }

  forget(owner: Owner): void {
    this.#given.delete(owner);
  }

  /** Tells each component whose row has changed. */
  apply(): void {
    for (const [owner, given] of this.#given) {
      const lanes = owner.$type.stores[0].table.lanesOf(owner.$entity);
      if (given.some((value, i) => !Object.is(value, lanes[i][owner.$entity]))) owner.$changed?.('');
    }
  }
}
