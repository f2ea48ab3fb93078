import { ambient, type Core, type Plugin, type PluginHooks } from '#ecs-core';

/** Holds the results of promises until the next EarlyUpdate, so that script code never runs between frames. */
export class Inbox implements Plugin {
  readonly #core: Core;
  #arrived: (() => void)[] = [];

  constructor(core: Core) {
    this.#core = core;
  }

  install({ fill }: PluginHooks): void {
    fill('AsyncOperations', () => this.#deliver());
  }

  post(delivery: () => void): void {
    this.#arrived.push(delivery);
  }

  #deliver(): void {
    const arrived = this.#arrived;
    if (arrived.length === 0) return;
    this.#arrived = [];
    for (const delivery of arrived) {
      ambient.core = this.#core;
      try {
        delivery();
      } catch (error) {
        this.#core.log.exception(error);
      }
    }
  }
}
