import { ambient, type Core, coreOf, currentCore, type EcsWorld, type Plugin, type ServiceType } from '#ecs-core';
import type { Engine } from './engine.js';

/** Plugins that any world may use without naming them, because the program has loaded them. */
export const sharedPlugins = new Set<ServiceType<Engine, Plugin>>();

const engines = new WeakMap<Core, Engine>();
/** Caches the last lookup, as scripts call `currentEngine` in their hot code. */
const latest: { core: Core | undefined; engine: Engine | undefined } = { core: undefined, engine: undefined };

/** The scripting layer of the current world. */
export function currentEngine(): Engine {
  return latest.core === ambient.core ? (latest.engine as Engine) : findCurrentEngine();
}

function findCurrentEngine(): Engine {
  const core = currentCore();
  const engine = engines.get(core);
  if (!engine)
    throw new Error(
      'The current world is an EcsWorld, which has no GameObjects. Make a World, or call world.use(...).',
    );
  latest.core = core;
  latest.engine = engine;
  return engine;
}

export function hasCurrentEngine(): boolean {
  return ambient.core !== null && engines.has(ambient.core);
}

export function registerEngine(engine: Engine): void {
  engines.set(engine.core, engine);
}

/** Lets a world that was disposed of be collected. */
export function forgetLatestEngine(): void {
  latest.core = latest.engine = undefined;
}

export function isCurrent(world: EcsWorld): boolean {
  return ambient.core === coreOf(world);
}
