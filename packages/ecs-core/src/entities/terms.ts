import type { ComponentData } from 'bitecs';
import { describeValue } from '../describe-value.js';
import type { Bitset } from '../storage/bitset.js';
import { ColumnStore, type ColumnViews, type PlacedField } from '../storage/column-store.js';
import type { Storage } from '../storage/storage.js';
import type { Table } from '../storage/table.js';
import { DataComponent } from './component-type.js';

/** What one world knows of something that a query can name. */
export class Term {
  /** The columns by field name. The object follows growth. */
  readonly views: ColumnViews = {};
  readonly fields: readonly (PlacedField & { readonly table: Table })[];
  /** What `world.columns` gives, once it has been asked. */
  columns: ColumnViews | undefined;
  bitecsData: ComponentData | undefined;

  constructor(
    /** The class, or what `defineComponent` gave. */
    readonly key: object,
    readonly name: string,
    /** The entities that have it, switched on. Queries also ask that they be active. */
    readonly members: Bitset,
    readonly stores: readonly ColumnStore[],
  ) {
    for (const store of stores) store.bindViews(this.views);
    this.fields = stores.flatMap(({ fields, table }) => fields.map((field) => ({ ...field, table })));
  }

  /** Adds a data component with its defaults, or removes it. */
  setOn(entity: number, present: boolean): void {
    if (!present) this.members.delete(entity);
    else if (!this.members.has(entity)) {
      this.stores[0].reset(entity);
      this.members.add(entity);
    }
  }
}

/** Lets a higher package make its component classes bitecs components. */
export interface ClassTerms {
  /** The term for a class, or undefined if it is no component class. */
  create(type: object): Term | undefined;
  /** Gives a live entity an enabled component of the class, or destroys those that it has. */
  setOn(entity: number, type: object, present: boolean): void;
  /** The classes of an entity's enabled components; none if it is no object. */
  listOn(entity: number): object[];
  /** The entities of the objects that prefabs consist of. */
  prefabs(): number[];
}

/** A world's terms, made on first use. */
export class Terms {
  /** Each term by its key, and by the objects that hold its columns. */
  readonly known = new Map<object, Term>();
  /** The terms of data components. */
  readonly data: Term[] = [];
  /** Told of each new term, from when on systems may write its columns. */
  readonly onCreate: ((term: Term) => void)[] = [];
  classes: ClassTerms | undefined;
  readonly #storage: Storage;
  /** A loop adds the same component again and again, and a look-up would be a third of its time. */
  #lastData: Term | undefined;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** The term for a data component, a component class or their columns; undefined for anything else. */
  find(key: object): Term | undefined {
    return this.known.get(key) ?? this.#create(key);
  }

  ofData(component: DataComponent): Term {
    if (this.#lastData === undefined || this.#lastData.key !== component) this.#lastData = this.#findData(component);
    return this.#lastData;
  }

  #findData(component: DataComponent): Term {
    if (component instanceof DataComponent) return this.find(component) as Term;
    throw new TypeError(
      `${describeValue(component)} is not a data component. Make one with defineComponent, or add a script with gameObject.AddComponent.`,
    );
  }

  /** Gives a new entity the data components of another. */
  copyData(from: number, to: number): void {
    for (const { members, stores } of this.data) {
      if (!members.has(from)) continue;
      members.add(to);
      stores[0].copy(from, to);
    }
  }

  copyDataToAll(from: number, entities: Int32Array): void {
    for (const { members, stores } of this.data) {
      if (!members.has(from)) continue;
      members.addAll(entities);
      stores[0].copyToAll(from, entities);
    }
  }

  #create(key: object): Term | undefined {
    const term = key instanceof DataComponent ? this.#createData(key) : this.classes?.create(key);
    if (!term) return undefined;
    this.known.set(key, term).set(term.views, term);
    for (const listener of this.onCreate) listener(term);
    return term;
  }

  #createData(key: DataComponent): Term {
    const store = new ColumnStore(this.#storage, key.columnSchema);
    const term = new Term(key, key.name, this.#storage.createBitset(), [store]);
    this.data.push(term);
    return term;
  }
}
