import { HideFlags, hideFlagsByObject } from '../base/editor-flags.js';
import type { EngineObject } from '../objects/engine-object.js';

/**
 * A world's ScriptableObjects and TextAssets. As in Unity, an unreferenced asset can be found until the next unload. Only
 * the garbage collector knows which are unreferenced, so an unload makes all of the list's references weak.
 */
export class AssetList {
  /** By instance id, as is the next. */
  readonly #held = new Map<number, EngineObject>();
  readonly #released = new Map<number, WeakRef<EngineObject>>();
  /** Removes collected assets. Polling with `deref` would keep the others alive until the end of the task. */
  #collected: FinalizationRegistry<number> | undefined;

  /** Those that do not depend on the garbage collector, oldest first. */
  get held(): EngineObject[] {
    return [...this.#held.values()];
  }

  add(asset: EngineObject): void {
    this.#held.set(asset.$id, asset);
  }

  /** Returns whether it was in the list. */
  delete(asset: EngineObject): boolean {
    return this.#held.delete(asset.$id) || this.#released.delete(asset.$id);
  }

  withId(id: number): EngineObject | undefined {
    return this.#held.get(id) ?? this.#released.get(id)?.deref();
  }

  /** Oldest first. */
  toArray(): EngineObject[] {
    if (this.#released.size === 0) return this.held;
    const living = Array.from(this.#released.values(), (asset) => asset.deref()).filter((asset) => asset !== undefined);
    return [...living, ...this.#held.values()].sort((a, b) => a.$id - b.$id);
  }

  /** Lets each asset be freed once nothing else refers to it. */
  release(): void {
    for (const asset of this.#held.values()) {
      if (((hideFlagsByObject.get(asset) ?? 0) & HideFlags.DontUnloadUnusedAsset) !== 0) continue;
      this.#held.delete(asset.$id);
      this.#released.set(asset.$id, new WeakRef(asset));
      this.#collected ??= new FinalizationRegistry((id) => this.#released.delete(id));
      this.#collected.register(asset, asset.$id);
    }
  }
}
