import type { Engine } from '#facade';
import { InputFeed } from '#input';
import { Drawing, render } from '#services';

/**
 * Puts the script passes into the loop, around the delayed passes that the scheduler has added:
 *
 *     TimeUpdate      Clock
 *     EarlyUpdate     AsyncOperations, Input, ScriptStart
 *     FixedUpdate     ScriptFixedUpdate, DelayedAfterFixedUpdate
 *     PreUpdate
 *     Update          ScriptUpdate, DelayedAfterUpdate
 *     PreLateUpdate   ScriptLateUpdate
 *     PostLateUpdate  DelayedAfterLateUpdate, RendererUpdate, Rendering, EndOfFrame
 */
export function installFrame(engine: Engine): void {
  const { ticks, queue } = engine;
  const { loop } = engine.core;
  const input = engine.service(InputFeed);
  const drawing = engine.service(Drawing);
  const closing = true;
  engine.core.stepper.afterFrame = () => engine.columnCopies.check();
  queue.beforeTasks = () => ticks.starts.run();
  loop.add({ name: 'Input', phase: 'EarlyUpdate', run: () => input.deliver() }, closing);
  loop.add({ name: 'ScriptStart', phase: 'EarlyUpdate', run: () => ticks.starts.run() }, closing);
  loop.add({ name: 'ScriptFixedUpdate', phase: 'FixedUpdate', run: () => ticks.FixedUpdate.run() });
  loop.add({ name: 'ScriptUpdate', phase: 'Update', run: () => ticks.Update.run() });
  loop.add({ name: 'ScriptLateUpdate', phase: 'PreLateUpdate', run: () => ticks.LateUpdate.run() });
  loop.add({ name: 'RendererUpdate', before: 'EndOfFrame', run: () => ticks.renderers.run() }, closing);
  loop.add({ name: 'Rendering', before: 'EndOfFrame', run: () => render(engine, drawing) }, closing);
}
