import { describeValue } from '#ecs-core';
import { sharedPlugins } from '#facade';
import { PrimitiveColliders } from './3d/primitives.js';
import { loadRapier } from './rapier.js';

/**
 * Loads the engine for '2d' or for '3d', or both. Await it once, for all worlds, before the first collider, body or
 * query. The `playerloop` command does that for you.
 */
export async function loadPhysics(kind?: '2d' | '3d'): Promise<void> {
  if (kind !== undefined && kind !== '2d' && kind !== '3d')
    throw new TypeError(`loadPhysics was given ${describeValue(kind)}. Pass '2d', '3d', or nothing for both.`);
  await Promise.all((kind ? [kind] : (['2d', '3d'] as const)).map(loadRapier));
  if (kind !== '2d') sharedPlugins.add(PrimitiveColliders);
}
