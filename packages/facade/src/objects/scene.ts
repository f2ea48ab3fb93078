import { sharedByCopies } from '../base/shared-by-copies.js';
import type { Engine } from './engine.js';
import type { GameObject } from './game-object.js';

/** How far a scene has come. It is "opening" from the start of its load until its scripts have woken. */
export type SceneStage = 'queued' | 'opening' | 'loaded' | 'closing';

/** A set of root objects that are loaded and unloaded together. */
export class Scene {
  static readonly $notState = ['$engine', '$group'];
  /** Null once it is unloaded. */
  $engine: Engine | null;
  /** The row in the hierarchy that acts as the parent of its roots. */
  $group: number;
  /** False for the place where prefabs are kept. */
  $valid = true;
  $stage: SceneStage = 'loaded';
  /** The name that it was created under, or the last part of the path that it was registered under. */
  readonly name: string;

  /** @internal With no arguments it is C#'s `default(Scene)`, which is not valid. */
  constructor(
    engine: Engine | null = null,
    group = 0,
    /** The whole text that it was registered or created under. */
    readonly path: string = '',
    /** Its position among the registered scenes, or -1. */
    readonly buildIndex: number = -1,
  ) {
    this.$engine = engine;
    this.$group = group;
    this.name = buildIndex < 0 ? path : path.replace(/^.*\/|\.unity$/g, '');
  }

  /** Whether its objects have woken and it has not been unloaded. */
  get isLoaded(): boolean {
    return this.IsValid() && this.$stage === 'loaded';
  }

  /** How many root objects it has. */
  get rootCount(): number {
    return this.$engine?.hierarchy.childCount[this.$group] ?? 0;
  }

  /** False once it is unloaded, for a prefab's scene, and for the answer of a search that found none. */
  IsValid(): boolean {
    return this.$valid && this.$engine !== null;
  }

  /** Its root objects, in order. */
  GetRootGameObjects(): GameObject[] {
    const registry = this.$engine?.registry;
    return registry?.childrenOf(this.$group).map((entity) => registry.handleOf(entity)) ?? [];
  }

  /** @internal */
  [sharedByCopies](): void {}
}
