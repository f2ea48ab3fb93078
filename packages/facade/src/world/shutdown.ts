import { State } from '../base/state.js';
import { teardownRounds } from '../lifecycle/destruction.js';
import type { GameObject } from '../objects/game-object.js';
import { componentsAfter } from '../objects/lookup.js';
import type { WorldEngine } from './world-engine.js';

/** Ends a world: OnApplicationQuit on all, and then the objects, root by root in creation order. */
export function shutDown(engine: WorldEngine): void {
  const { registry, destruction, caller, scenes, assets, types } = engine;
  if (types.callbacksInUse.has('OnApplicationQuit')) {
    const scripts = rootsOf(engine).flatMap((root) =>
      registry.subtreeOf(root).flatMap((object) => componentsAfter(object.$transform)),
    );
    for (const script of scripts) {
      const callback = (script.$state & State.awoken) !== 0 && script.$type.callbacks.OnApplicationQuit;
      if (callback) caller.call(script, callback);
    }
  }
  for (
    let round = 0, roots = rootsOf(engine);
    roots.length + assets.toArray().length > 0;
    round++, roots = rootsOf(engine)
  ) {
    if (round === teardownRounds) scenes.building = scenes.templates;
    for (const root of roots) if (root.$entity !== 0) destruction.destroy(root);
    for (const asset of assets.toArray()) destruction.destroy(asset);
    // All that can remain is an object whose own callback is disposing of the world, or assets that keep making others.
    if (round > teardownRounds) break;
  }
  engine.columnCopies.check();
  scenes.invalidateAll();
}

/** Skips objects without a handle, which have no scripts to call and nothing to invalidate. */
function rootsOf({ registry, hierarchy }: WorldEngine): GameObject[] {
  return registry.objects
    .filter((object): object is GameObject => object !== null && hierarchy.parent[object.$entity] < 0)
    .sort((a, b) => a.$id - b.$id);
}
