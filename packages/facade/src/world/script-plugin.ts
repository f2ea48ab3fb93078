import type { DelayedPass } from '#coroutines';
import type { Plugin, PluginHooks } from '#ecs-core';
import { forgetLatestEngine } from '../objects/current-engine.js';
import { shutDown } from './shutdown.js';
import type { WorldEngine } from './world-engine.js';

/** Calls scripts in the frame, and destroys their objects when the world ends. */
export class ScriptPlugin implements Plugin {
  constructor(private readonly engine: WorldEngine) {}

  install({ fill, onShutdown }: PluginHooks): void {
    const { ticks, queue, columnCopies } = this.engine;
    // Takes the due tasks before running Starts, so that a wait begun in a Start goes to a later pass.
    const withStarts = (pass: DelayedPass) => () => {
      queue.takeDue(pass);
      ticks.starts.run();
      queue.runTaken();
    };
    fill('ScriptStart', () => ticks.starts.run());
    fill('ScriptFixedUpdate', () => ticks.FixedUpdate.run());
    fill('DelayedAfterFixedUpdate', withStarts('fixedUpdate'));
    fill('ScriptUpdate', () => ticks.Update.run());
    fill('DelayedAfterUpdate', withStarts('update'));
    fill('ScriptLateUpdate', () => ticks.LateUpdate.run());
    fill('DelayedAfterLateUpdate', withStarts('lateUpdate'));
    fill('RendererUpdate', () => ticks.renderers.run());
    fill('ColumnCopyCheck', () => columnCopies.check());
    onShutdown('Objects', () => shutDown(this.engine));
    onShutdown('Release', forgetLatestEngine);
  }
}
