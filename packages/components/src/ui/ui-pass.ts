import type { Plugin, PluginHooks } from '#ecs-core';

/** Something that places RectTransforms. */
export interface Arranger {
  /** Those of a lower stage go first. */
  readonly $stage: number;
  $arrange(): void;
}

/** Lets a world's canvases and layout groups place their parts, late in each frame. A world without any has no such step. */
export class UiPass implements Plugin {
  readonly arrangers = new Set<Arranger>();

  install({ fill }: PluginHooks): void {
    fill('UpdateCanvases', () => this.run());
  }

  run(): void {
    const staged = Array.from(this.arrangers, (arranger) => ({ arranger, stage: arranger.$stage }));
    for (const { arranger } of staged.sort((a, b) => a.stage - b.stage)) arranger.$arrange();
  }
}
