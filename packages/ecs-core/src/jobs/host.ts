/** What a tool that compiles or bundles the program tells jobs. It holds for every world of the process. */
export interface JobHost {
  /** Turns the URL that names a job's module into one that `import()` can load on any thread. */
  resolve?(url: string): string | Promise<string>;
  /** The URL of a module that each thread imports before a kernel, to install Node's module hooks. */
  hooks?: string;
  /** The URL of job-worker.js, if that does not lie beside this code. */
  worker?: string;
}

/** It is a global, because the tool may run before the engine is loaded, or outside the bundle that holds it. */
export function jobHost(): JobHost {
  const globals = globalThis as Record<symbol, JobHost | undefined>;
  const key = Symbol.for('playerloop.jobHost');
  globals[key] ??= {};
  return globals[key];
}
