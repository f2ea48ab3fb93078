/**
 * `node --import playerloop/register main.js` compiles a program's own modules as Node loads them, TypeScript included.
 *
 * @packageDocumentation
 */

// An import would get vitest's stand-in, in its vm pools.
const Module = process.getBuiltinModule('node:module');
const { registerHooks } = Module as { registerHooks?(hooks: object): void };
const { isMainThread } = process.getBuiltinModule('node:worker_threads');
const globals = globalThis as Record<symbol, { hooks?: string } | undefined>;
const installed = Symbol.for('playerloop.hooks');

// The Vite plugin imports this module under another URL, whose query holds its options.
if (!globals[installed]) {
  globals[installed] = {};
  const { search: viteOptions } = new URL(import.meta.url);
  if (viteOptions) (await import('./node/stack-traces.js')).mapStacksOfKernels();
  const hooks = new URL(`node/hooks.js${viteOptions}`, import.meta.url).href;
  // Older Nodes run hooks on another thread, and each of the engine's many imports would be a trip there and back.
  if (!registerHooks && isMainThread)
    await import(/* @vite-ignore */ new URL('../world/public.js', import.meta.url).href);
  process.setSourceMapsEnabled(true);
  if (registerHooks) registerHooks(await import(/* @vite-ignore */ hooks));
  else Module.register(hooks);
}

// Workers inherit `--import`, but not an import that the program made itself.
const jobHost = Symbol.for('playerloop.jobHost');
globals[jobHost] ??= {};
globals[jobHost].hooks ??= import.meta.url;
