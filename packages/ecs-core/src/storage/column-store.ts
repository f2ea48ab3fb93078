import { type Field, layouts, type Schema } from './fields.js';
import type { Storage } from './storage.js';
import type { Lane, Table } from './table.js';

/** A schema's arrays by field name, without the schema's types. */
export type ColumnViews = Record<string, Lane | Record<string, Lane>>;

/** A field, and the position of its first lane in the table. */
export interface PlacedField extends Field {
  readonly name: string;
  readonly lane: number;
}

export function placeFields(schema: Schema): PlacedField[] {
  let lanes = 0;
  return Object.entries(schema).map(([name, field]) => {
    const lane = lanes;
    lanes += field.defaults.length;
    return { ...field, name, lane };
  });
}

/** Points `views` at `lanes`. Nested objects are updated in place, so whoever holds one follows growth. */
function fillViews(views: ColumnViews, fields: readonly PlacedField[], lanes: readonly Lane[]): ColumnViews {
  for (const { name, kind, lane } of fields) {
    const { names } = layouts[kind];
    if (!names) views[name] = lanes[lane];
    else
      views[name] = Object.assign(views[name] ?? {}, Object.fromEntries(names.map((key, i) => [key, lanes[lane + i]])));
  }
  return views;
}

/** One schema's columns in one world. */
export class ColumnStore {
  readonly fields: readonly PlacedField[];
  readonly table: Table;
  readonly #defaults: number[];

  constructor(storage: Storage, schema: Schema) {
    this.fields = placeFields(schema);
    this.#defaults = this.fields.flatMap((field) => field.defaults);
    this.table = storage.createTable(
      this.fields.flatMap((field) => layouts[field.kind].types),
      { exposed: true },
    );
  }

  /** Keeps `views` pointed at arrays that reach every row, even while the table is split. */
  bindViews(views: ColumnViews): void {
    const { table } = this;
    table.bind((lanes) => {
      fillViews(views, this.fields, table.pinnedRows > 0 ? lanes.map((_, lane) => spanningLane(table, lane)) : lanes);
    });
  }

  /** Gives the entity's row the defaults: ids are reused, and the row still has its last owner's values. */
  reset(entity: number): void {
    const lanes = this.table.lanesOf(entity);
    const defaults = this.#defaults;
    for (let i = 0; i < defaults.length; i++) lanes[i][entity] = defaults[i];
  }

  copy(from: number, to: number): void {
    const source = this.table.lanesOf(from);
    const target = this.table.lanesOf(to);
    for (let i = 0; i < source.length; i++) target[i][to] = source[i][from];
  }

  /** `copy` to many rows, a lane at a time. */
  copyToAll(from: number, entities: Int32Array): void {
    const { lanes, pinnedRows } = this.table;
    if (pinnedRows > 0) for (const entity of entities) this.copy(from, entity);
    else for (const lane of lanes) for (let i = 0; i < entities.length; i++) lane[entities[i]] = lane[from];
  }
}

/** Slow, and needed only for the rest of a system call that used up the spare rows. */
function spanningLane(table: Table, lane: number): Lane {
  const rowOf = (key: string | symbol) => (typeof key === 'string' ? Number(key) : Number.NaN);
  return new Proxy(table.lanes[lane], {
    get(_, key) {
      const row = rowOf(key);
      if (!Number.isNaN(row)) return table.lanesOf(row)[lane][row];
      if (key === 'length') return table.lanes[lane].length;
      throw new Error(
        `Columns can only be indexed while the system that grew the world runs. Use ${String(key)} after it.`,
      );
    },
    set(_, key, value) {
      const row = rowOf(key);
      table.lanesOf(row)[lane][row] = value;
      table.hasSpanningWrites = true;
      return true;
    },
  });
}
