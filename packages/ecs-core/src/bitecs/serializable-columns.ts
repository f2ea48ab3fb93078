/*
 * What `world.columns` gives. bitecs's serializers take each enumerable property of a component for a flat array, and
 * read it anew for each row. So the parts of a vector are listed as "home.x" and so on, and `home` itself is hidden.
 */
import type { Entities } from '../entities/entities.js';
import type { Term } from '../entities/terms.js';
import { readReference, writeReference } from '../entities/values.js';
import type { ColumnViews } from '../storage/column-store.js';
import type { Lane, LaneType } from '../storage/table.js';

export function serializableColumns({ views, stores }: Term, entities: Entities): ColumnViews {
  const columns: ColumnViews = Object.defineProperty({}, '$views', { value: views });
  for (const { table, fields } of stores) {
    table.bind(() => {
      for (const field of fields) {
        const { name, kind } = field;
        const view = views[name];
        if (field.defaults.length === 1) columns[name] = resentAfterGrowth(view as Lane);
        else Object.defineProperty(columns, name, { value: view });
        if (kind === 'ref') {
          columns[`${name}.entity`] ??= referenceLane(
            (row) => readReference(table.lanesOf(row), field.lane, row, entities),
            (row, target) => writeReference(table.lanesOf(row), field.lane, row, target, entities),
          );
        } else if (field.defaults.length > 1) {
          for (const [axis, lane] of Object.entries(view)) columns[`${name}.${axis}`] = resentAfterGrowth(lane);
        }
      }
    });
  }
  return columns;
}

const subclasses = new Map<LaneType, LaneType>();

/**
 * A serializer with `diff` compares an array with a copy that it starts as `new array.constructor(array.length)`. Were
 * that all zeros, it would miss a value that became 0 while the world grew. Here it is unlike any value.
 */
function resentAfterGrowth(lane: Lane): Lane {
  if (!ArrayBuffer.isView(lane)) return lane;
  const type = lane.constructor as Float32ArrayConstructor;
  if (!subclasses.has(type)) {
    const subclass = class extends (type as new (...args: unknown[]) => object) {
      static readonly [Symbol.species] = type;
      constructor(...args: unknown[]) {
        super(...args);
        // biome-ignore lint/correctness/noConstructorReturn: an array of integers has no value that is unlike all others
        if (typeof args[0] === 'number') return new Float64Array(args[0]).fill(Number.POSITIVE_INFINITY);
      }
    };
    subclasses.set(type, subclass as unknown as LaneType);
  }
  return new (subclasses.get(type) as LaneType)(lane.buffer, lane.byteOffset, lane.length);
}

/** An array with the tag of `ref` from bitecs/serialization, so that its ids are mapped to the receiving world's. */
function referenceLane(read: (row: number) => number, write: (row: number, target: number) => void): Lane {
  const isRow = (key: string | symbol) => typeof key === 'string' && Number(key) >= 0;
  const lane = new Proxy(Object.assign([], { [Symbol.for('bitecs-ref')]: true }), {
    get: (array, key) => (isRow(key) ? read(Number(key)) : Reflect.get(array, key)),
    set(_, key, target) {
      // Writing the same target again would lose which of its components is meant.
      if (read(Number(key)) !== target) write(Number(key), target);
      return true;
    },
  });
  return lane as unknown as Lane;
}
