import { queryOf } from '../bitecs/operators.js';
import type { Core } from '../core.js';
import { describeValue } from '../describe-value.js';
import type { ColumnsOf } from '../entities/component-type.js';
import type { Query } from '../entities/query.js';
import type { Term } from '../entities/terms.js';
import { spareRows, type Table } from '../storage/table.js';
import type { LoopSystem, SystemPlacement } from './player-loop.js';

/** The components that a system asks for, under the names by which it gets their columns. */
export type QueryTerms = { readonly [name: string]: object };

/** What every call of a system is told. */
export interface SystemFrame {
  /** The live, active and enabled entities that match, in ascending order. Each id is a row of the columns. */
  readonly entities: Int32Array;
  /** The length of `entities`. */
  readonly count: number;
  /** As `Time.deltaTime`: the fixed step in the FixedUpdate phase. */
  readonly deltaTime: number;
  /** As `Time.time`. */
  readonly time: number;
}

/** The argument of a system, and of a job's kernel. Its arrays are valid for this call only. */
export type SystemContext<Q extends QueryTerms, Params = undefined> = SystemFrame & {
  readonly [Name in keyof Q]: ColumnsOf<Q[Name]>;
} & {
  /** The `params` that the system was added with. */
  readonly params: Params;
};

/** Which entities a system is for. */
export interface SystemQuery<Q extends QueryTerms> {
  /** What an entity must match: component classes, data components, and bitecs's components, pairs, `And`, `Or` and `Not`. */
  readonly query?: Q;
  /** Terms that it must not match. A disabled script counts as absent. */
  readonly without?: readonly object[];
}

/** A function over columns that runs once a frame, or once a fixed step. */
export interface SystemDefinition<Q extends QueryTerms = QueryTerms, Params = undefined>
  extends SystemPlacement,
    SystemQuery<Q> {
  /** Passed on to `run`, so that one function can serve as a system and as a job. */
  readonly params?: Params;
  /** Does the work, for all entities in one call. */
  run(context: SystemContext<Q, Params>): void;
}

/** A system's query, bound to one world. */
export class BoundQuery {
  /** Our own terms by their names in the query; raw bitecs components are not among them. */
  readonly terms = new Map<string, Term>();
  readonly #core: Core;
  readonly #query: Query | undefined;
  readonly #writesPoses: boolean;
  readonly #context = {
    entities: new Int32Array(0) as Int32Array,
    count: 0,
    deltaTime: 0,
    time: 0,
    params: {} as unknown,
  };

  constructor(
    core: Core,
    { name, query = {}, without = [], params }: Omit<SystemDefinition<QueryTerms, unknown>, 'run'>,
    { readsOnly = false } = {},
  ) {
    this.#core = core;
    this.#context.params = params;
    if (Array.isArray(query) || typeof query !== 'object' || query === null || !Array.isArray(without)) {
      throw new TypeError(`System "${name}" needs a query such as { boid: Boid }, and "without" as an array.`);
    }
    const terms = Object.values(query);
    if (terms.length + without.length > 0) this.#query = queryOf(core, name, terms, without);
    for (const [key, component] of Object.entries(query)) {
      if (key in this.#context)
        throw new Error(`System "${name}" cannot call a term "${key}": the name is taken. Rename it.`);
      const term = core.terms.find(component);
      if (term) this.terms.set(key, term);
      Object.assign(this.#context, { [key]: term?.views ?? component });
    }
    this.#writesPoses = !readsOnly && [...this.terms.values()].some((term) => term.stores.includes(core.poses.store));
  }

  /** Calls `body` with this frame's context, while no view can go stale and no row can change owner. */
  run(body: (context: SystemFrame) => void): void {
    const { storage, entities, clock, poseChanges } = this.#core;
    const context = this.#context;
    entities.link?.sync();
    if (this.#query) context.entities = this.#query.entities();
    context.count = context.entities.length;
    context.deltaTime = clock.deltaTime;
    context.time = clock.time;
    storage.pinned = true;
    if (this.#writesPoses) poseChanges.beginRawWrites();
    try {
      body(context);
    } finally {
      if (this.#writesPoses) poseChanges.endRawWrites();
      storage.unpin();
      entities.afterSystem();
    }
  }
}

export function createSystem<Q extends QueryTerms, Params>(
  core: Core,
  definition: SystemDefinition<Q, Params>,
): LoopSystem {
  const { name, phase, before, after } = definition;
  if (typeof definition.run !== 'function') {
    throw new TypeError(
      `System ${describeValue(name)} has no run function. Add run({ entities, count }) {}, or a job.`,
    );
  }
  const bound = new BoundQuery(core, definition);
  const tables = [...bound.terms.values()].flatMap(({ stores }) => stores.map(({ table }) => table));
  for (const table of tables) table.handOut();
  const body = (context: SystemFrame) => {
    const { capacity } = core.storage;
    const result: unknown = definition.run(context as SystemContext<Q, Params>);
    if (core.storage.capacity !== capacity && mayHaveLostWrites(tables)) {
      core.log.warning(
        `System "${name}" made over ${spareRows} entities in one call. Arrays that it took from its columns before that do not reach them all, so take those again after making the entities.`,
      );
    }
    if (typeof (result as Iterator<unknown> | undefined)?.next === 'function') {
      throw new TypeError('A system cannot be a generator: its body would never run. Use a coroutine.');
    }
    if (result instanceof Promise) {
      result.catch((error) => core.log.exception(error));
      throw new TypeError('A system cannot be async: its columns are valid only until it returns. Use a coroutine.');
    }
  };
  return { name, phase, before, after, run: () => bound.run(body) };
}

/** A write past the end of a typed array cannot be detected. A system that wrote through its context is trusted. */
function mayHaveLostWrites(tables: readonly Table[]): boolean {
  return tables.some((table) => table.pinnedRows > 0) && !tables.some((table) => table.hasSpanningWrites);
}
