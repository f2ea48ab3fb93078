import { Callback, type Method } from '../base/callbacks.js';
import { extendsClass } from '../base/class-of.js';
import { State } from '../base/state.js';
import type { Component } from '../objects/component.js';
import type { ComponentType } from '../objects/component-type.js';
import type { Engine } from '../objects/engine.js';
import { Renderer } from '../objects/renderer.js';
import { type SlotField, type TickList, TickPass } from './tick-list.js';

/** A list that a class's instances are in while they run, and what it calls for them before and after their Start. */
export interface Tick {
  readonly list: TickList;
  readonly beforeStart: Method;
  readonly afterStart: Method | null;
}

type TickName = 'FixedUpdate' | 'Update' | 'LateUpdate';

/** A world's tick lists (see tick-list.ts), and which of them each component belongs in. */
export class Ticks {
  readonly starts: TickPass;
  readonly FixedUpdate: TickPass;
  readonly Update: TickPass;
  readonly LateUpdate: TickPass;
  readonly renderers: TickPass;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    const pass = (slot: SlotField, name: TickName) =>
      new TickPass(engine.core, {
        slot,
        name,
        handleResult: (script, result) => {
          const callback = script.$type.callbacks?.[name] ?? new Callback(script.constructor, name, () => {});
          engine.caller.handleResult(script, callback, result);
        },
      });
    this.#engine = engine;
    this.starts = new TickPass(engine.core, { slot: '$startSlot', name: null, handleResult() {} });
    this.FixedUpdate = pass('$fixedSlot', 'FixedUpdate');
    this.Update = pass('$updateSlot', 'Update');
    this.LateUpdate = pass('$lateSlot', 'LateUpdate');
    this.renderers = new TickPass(engine.core, { slot: '$renderSlot', name: 'updateRenderer', handleResult() {} });
  }

  /** The lists that a class belongs in: only those whose method it has. */
  ticksOf({ callbacks, executionOrder, class: componentClass }: ComponentType): Tick[] {
    const ticks: Tick[] = [];
    const start = callbacks.Start || callbacks.Main ? this.#starter(executionOrder) : undefined;
    if (start) ticks.push({ list: this.starts.listFor(executionOrder), beforeStart: start, afterStart: null });
    for (const name of ['FixedUpdate', 'Update', 'LateUpdate'] as const) {
      const method = callbacks[name]?.method;
      if (!method) continue;
      const list = this[name].listFor(executionOrder);
      ticks.push({ list, beforeStart: start ? startThenTick(list, start, method) : method, afterStart: method });
    }
    if (extendsClass(componentClass, Renderer)) {
      const list = this.renderers.listFor(executionOrder);
      const update = updateOnce(list);
      ticks.push({ list, beforeStart: update, afterStart: update });
    }
    return ticks;
  }

  join(script: Component): void {
    const ticks = script.$type.ticks as Tick[];
    const started = (script.$state & State.started) !== 0;
    for (let i = 0; i < ticks.length; i++) {
      const method = started ? ticks[i].afterStart : ticks[i].beforeStart;
      if (method !== null) ticks[i].list.add(script, method);
    }
  }

  leave(script: Component): void {
    const ticks = script.$type.ticks as Tick[];
    for (let i = 0; i < ticks.length; i++) ticks[i].list.remove(script);
  }

  requestRendererUpdate(renderer: Renderer): void {
    if ((renderer.$state & State.running) === 0) return;
    const { list, beforeStart } = renderer.$type.ticks.at(-1) as Tick;
    if (list.slotOf(renderer) < 0) list.add(renderer, beforeStart);
  }

  /** Makes a method that runs Main and Start, unless they have run. */
  #starter(executionOrder: number): Method {
    const { caller } = this.#engine;
    const pending = this.starts.listFor(executionOrder);
    const callIfAlive = (script: Component, callback?: Callback) => {
      if (callback && script.$entity !== 0) caller.call(script, callback);
    };
    return function start() {
      const script = this as Component;
      if ((script.$state & State.started) !== 0) return;
      const { Main, Start } = script.$type.callbacks;
      script.$state |= State.started;
      pending.remove(script);
      callIfAlive(script, Main);
      callIfAlive(script, Start);
    };
  }
}

/** Listed in place of `method` at first. It runs Start and replaces itself, so later ticks need not check for Start. */
function startThenTick(list: TickList, start: Method, method: Method): Method {
  return function firstTick() {
    const slot = list.slotOf(this as Component);
    start.call(this);
    if (list.slotOf(this as Component) !== slot) return undefined;
    list.replaceMethod(slot, method);
    return method.call(this);
  };
}

function updateOnce(list: TickList): Method {
  return function update() {
    list.remove(this as Renderer);
    (this as Renderer).updateRenderer();
  };
}
