import { describeValue } from '../describe-value.js';
import type { SystemPlacement } from '../loop/player-loop.js';
import type { QueryTerms, SystemQuery } from '../loop/system.js';

/** Where a job's kernel is: a function like a system's `run`, which each thread imports for itself. */
export interface JobSource {
  /** An ES module, as in `new URL('./kernel.js', import.meta.url)`. */
  readonly module: URL | string;
  /** The name of the export. The default is 'default'. */
  readonly export?: string;
}

/** A system whose entities are cut into slices, which threads take in turn. */
export interface JobDefinition<Q extends QueryTerms = QueryTerms> extends SystemPlacement, SystemQuery<Q> {
  /** The kernel, which is called once for each slice. */
  readonly job: JobSource;
  /** Numbers, booleans, strings, shared arrays, spatial indexes and plain objects of those. Read anew for each run. */
  readonly params?: object;
}

/** A `JobSource` with its defaults filled in. */
export interface KernelAddress {
  readonly url: string;
  readonly exportName: string;
  /** As in `JobHost`. */
  readonly hooks?: string;
}

export function isJob(system: object): system is JobDefinition {
  return 'job' in system && system.job !== undefined;
}

export function addressOf(definition: JobDefinition): KernelAddress {
  const { job, query, without } = definition;
  const name = `Job ${describeValue(definition.name)}`;
  if ('run' in definition && definition.run !== undefined)
    throw new TypeError(`${name} has both "run" and "job". Give one of them.`);
  if (Object.keys(query ?? {}).length === 0 && !without?.length) {
    throw new TypeError(`${name} has no query, so no entities to share out. Add one, such as { boid: Boid }.`);
  }
  const { module, export: exportName = 'default' } = job ?? {};
  if (typeof exportName !== 'string') {
    throw new TypeError(`${name} needs the name of its export, not ${describeValue(exportName)}.`);
  }
  // One letter before the colon is a Windows drive.
  if (module instanceof URL || (typeof module === 'string' && /^[a-z][a-z\d+.-]+:/i.test(module))) {
    return { url: String(module), exportName };
  }
  throw new TypeError(
    `${name} needs the whole URL of its module, not ${describeValue(module ?? job)}. Write job: { module: new URL('./kernel.js', import.meta.url), export: 'name' }.`,
  );
}
