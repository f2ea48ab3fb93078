import type { Core } from './core.js';

/** The only state that worlds share: which of them the statics (`Time`, `Random`, `new GameObject`) mean. */
export const ambient: { core: Core | null; asyncOwner: Core | null } = { core: null, asyncOwner: null };

/** How many calls of `enter` are open. */
let depth = 0;
/** How many asynchronous calls of the owner are open. They may overlap, and end in any order. */
let asyncCalls = 0;
let currentAfterAsync: Core | null = null;

export function currentCore(): Core {
  return ambient.core ?? noCurrentWorld();
}

function noCurrentWorld(): never {
  throw new Error(
    'There is no current world: none was made, or it was disposed of. Call new World() first, or world.use(...).',
  );
}

/** Makes a new world current. If another world's code made it, disposing of it makes that world current again. */
export function makeCurrent(core: Core): void {
  if (depth > 0 || asyncCalls > 0) core.outer = ambient.core;
  if (depth === 0 && asyncCalls > 0) currentAfterAsync = core;
  ambient.core = core;
}

/** Makes `core` current, and returns what to give to `leave`. */
export function enter(core: Core): Core | null {
  const previous = ambient.core;
  ambient.core = core;
  depth++;
  return previous;
}

export function leave(previous: Core | null): void {
  depth--;
  restore(previous);
}

function restore(previous: Core | null): void {
  let core = previous;
  while (core?.disposed) core = core.outer;
  ambient.core = core;
}

/** Keeps `core` current across the awaits of `work`. Only one world can, as a continuation does not say which it is for. */
export async function runAsCurrent<T>(core: Core, work: () => T | PromiseLike<T>): Promise<T> {
  if (ambient.asyncOwner !== null && ambient.asyncOwner !== core) {
    throw new Error('Another world is stepping or setting up asynchronously. Await that first, or use step().');
  }
  if (asyncCalls++ === 0) currentAfterAsync = ambient.core;
  ambient.core = ambient.asyncOwner = core;
  try {
    return await work();
  } finally {
    if (--asyncCalls === 0) {
      restore(currentAfterAsync);
      ambient.asyncOwner = currentAfterAsync = null;
    }
  }
}
