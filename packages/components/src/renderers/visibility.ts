import type { Plugin, PluginHooks } from '#ecs-core';
import { type Engine, isAlive, listensTo, notify, notifyLeaving, Renderer } from '#facade';

type Seen = Renderer & { readonly isVisible?: boolean };

/** Sends OnBecameVisible and OnBecameInvisible. Only the renderers of objects that have one of them are tested. */
export class Visibility implements Plugin {
  static readonly $stateName = 'visibility';
  readonly #engine: Engine;
  private readonly visible = new Set<Seen>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  install({ fill }: PluginHooks): void {
    fill('Visibility', () => this.#update());
  }

  #update(): void {
    const engine = this.#engine;
    const { types, registry } = engine;
    if (!types.callbacksInUse.has('OnBecameVisible') && !types.callbacksInUse.has('OnBecameInvisible')) return;
    for (const renderer of this.visible) {
      if (isAlive(renderer) && renderer.isVisible) continue;
      this.visible.delete(renderer);
      if (isAlive(renderer)) notifyLeaving(engine, renderer.gameObject, 'OnBecameInvisible', undefined);
    }
    for (const entity of types.holdersOf(Renderer, false).slice()) {
      const object = registry.existingHandle(entity);
      if (!object || !(listensTo(object, 'OnBecameVisible') || listensTo(object, 'OnBecameInvisible'))) continue;
      for (const renderer of object.GetComponents<Seen>(Renderer)) {
        if (this.visible.has(renderer) || !isAlive(renderer) || !renderer.isVisible) continue;
        this.visible.add(renderer);
        notify(engine, object, 'OnBecameVisible');
      }
    }
  }
}
