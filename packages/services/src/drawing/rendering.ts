import type { Plugin, PluginHooks } from '#ecs-core';
import { byExecutionOrder, type CallbackName, Component, componentsAfter, type Engine, State } from '#facade';
import { Drawing } from './drawing.js';

const drawingCallbacks = ['OnRenderObject', 'OnDrawGizmos', 'OnGUI'] as const;

/** Sends the callbacks that draw. Their scripts are looked for in each frame, so a headless world keeps no lists of them. */
export class RenderingPlugin implements Plugin {
  constructor(private readonly engine: Engine) {}

  install({ fill }: PluginHooks): void {
    const drawing = this.engine.service(Drawing);
    fill('Rendering', () => render(this.engine, drawing));
  }
}

function render(engine: Engine, drawing: Drawing): void {
  if (!drawing.enabled) return;
  const scripts = scriptsThatDraw(engine);
  const send = (name: CallbackName, neededState: number) => {
    for (const script of scripts) {
      const receives = engine.entities.active.has(script.$entity) && (script.$state & neededState) !== 0;
      const callback = receives && script.$type.callbacks[name];
      if (!callback) continue;
      drawing.pen = {};
      engine.caller.call(script, callback);
    }
  };
  send('OnRenderObject', State.running);
  if (drawing.gizmos) {
    // As in Unity, disabled scripts draw their gizmos too.
    send('OnDrawGizmos', State.awoken);
    drawSelection(engine, drawing);
  }
  send('OnGUI', State.running);
}

function scriptsThatDraw({ types, registry }: Engine): Component[] {
  const scripts: Component[] = [];
  if (!drawingCallbacks.some((name) => types.callbacksInUse.has(name))) return scripts;
  for (const entity of types.holdersOf(Component, false)) {
    for (let part = registry.existingHandle(entity)?.$transform.$next; part; part = part.$next) {
      const { OnRenderObject, OnDrawGizmos, OnGUI } = part.$type.callbacks;
      if (OnRenderObject || OnDrawGizmos || OnGUI) scripts.push(part);
    }
  }
  return scripts.sort(byExecutionOrder);
}

function drawSelection(engine: Engine, drawing: Drawing): void {
  const { selection } = drawing;
  if (selection?.$home !== engine) return;
  for (const script of engine.registry.subtreeOf(selection).flatMap((object) => componentsAfter(object.$transform))) {
    drawing.pen = {};
    if (engine.entities.active.has(script.$entity)) engine.caller.callByName(script, 'OnDrawGizmosSelected');
  }
}
