/*
 * A *tick* is a call that the frame makes on many components: Start, FixedUpdate, Update, LateUpdate or updateRenderer. A
 * TickList holds the scripts of one execution order that get one kind of tick, in the order that they were enabled.
 *
 * Each script's method is cached in a parallel array, because looking up `script.Update` turns megamorphic after four
 * classes. A removed script leaves a hole, so that no other moves during a pass; holes are closed between passes, once
 * they are half of the list.
 */
import { ambient, type Core } from '#ecs-core';
import type { Method } from '../base/callbacks.js';
import type { Component } from '../objects/component.js';
import { prefetchScripts } from './prefetch.js';
import { PrefetchChoice } from './prefetch-choice.js';

/** The field in which a script keeps its position in a list, or -1. It has only those that its class needs. */
export type SlotField = '$startSlot' | '$fixedSlot' | '$updateSlot' | '$lateSlot' | '$renderSlot';
export type Listed = Component & Partial<Record<SlotField, number>>;

/** What a list needs to know of its kind of tick. */
export interface TickKind {
  readonly slot: SlotField;
  /** The name of the method, for the profiler; null where the methods measure themselves. */
  readonly name: string | null;
  /** Deals with an object that a method returned. */
  handleResult(script: Component, result: object | null): void;
}

export class TickList {
  readonly #core: Core;
  readonly #kind: TickKind;
  readonly #slot: SlotField;
  readonly #scripts: (Listed | null)[] = [];
  readonly #methods: Method[] = [];
  /** The arrays never shrink, as growing them again would be the largest cost. */
  #length = 0;
  #holes = 0;
  readonly #pass = new PrefetchChoice(
    (from, to) => prefetchScripts(this.#scripts, from, to),
    (from, to) => tick(this.#core, this.#kind, this.#scripts, this.#methods, from, to),
  );
  /** Where the running pass stops; -1 between passes. */
  #end = -1;

  constructor(
    core: Core,
    kind: TickKind,
    readonly executionOrder: number,
  ) {
    this.#core = core;
    this.#kind = kind;
    this.#slot = kind.slot;
  }

  get scripts(): Listed[] {
    return this.#scripts.filter((script) => script !== null);
  }

  add(script: Listed, method: Method): void {
    if (this.#holes > 1024 && this.#end < 0) this.#closeHolesIfMany();
    const slot = this.#length++;
    script[this.#slot] = slot;
    this.#scripts[slot] = script;
    this.#methods[slot] = method;
  }

  /** The script's position, or -1. */
  slotOf(script: Listed): number {
    return script[this.#slot] ?? -1;
  }

  replaceMethod(slot: number, method: Method): void {
    this.#methods[slot] = method;
  }

  remove(script: Listed): void {
    const slot = this.slotOf(script);
    if (slot < 0) return;
    script[this.#slot] = -1;
    this.#scripts[slot] = null;
    this.#holes++;
  }

  /** Fixes the end of the coming pass, so that scripts added during it are not called. */
  beginPass(): void {
    this.#closeHolesIfMany();
    this.#end = this.#length;
  }

  run(): void {
    if (this.#core.profiler.active && this.#kind.name !== null) this.#runTimed();
    else this.#pass.run(0, this.#end);
    this.#end = -1;
  }

  #runTimed(): void {
    const labels = new Map<object, string>();
    for (let i = 0; i < this.#end; i++) {
      const type = this.#scripts[i]?.$type;
      if (!type) continue;
      if (!labels.has(type)) labels.set(type, `${type.name}.${this.#kind.name}`);
      const start = performance.now();
      tick(this.#core, this.#kind, this.#scripts, this.#methods, i, i + 1);
      this.#core.profiler.tally('script', labels.get(type) as string, start);
    }
  }

  #closeHolesIfMany(): void {
    const scripts = this.#scripts;
    const methods = this.#methods;
    if (this.#holes === 0 || this.#holes * 2 < this.#length) return;
    let kept = 0;
    for (let i = 0; i < this.#length; i++) {
      const script = scripts[i];
      if (script === null) continue;
      script[this.#slot] = kept;
      scripts[kept] = script;
      methods[kept++] = methods[i];
    }
    scripts.fill(null, kept, this.#length);
    this.#length = kept;
    this.#holes = 0;
  }
}

function tick(
  core: Core,
  kind: TickKind,
  scripts: (Listed | null)[],
  methods: Method[],
  from: number,
  to: number,
): void {
  const worlds = ambient;
  for (let i = from; i < to; i++) {
    const script = scripts[i];
    if (script === null) continue;
    // The last script may have made a world, which became current.
    if (worlds.core !== core) worlds.core = core;
    try {
      // V8 records the target of `apply`, but not of `call`, and so can inline a list's only method.
      const result = methods[i].apply(script);
      if (typeof result === 'object') kind.handleResult(script, result);
    } catch (error) {
      core.log.exception(error, script);
    }
  }
}

/** One kind of tick: a list for each execution order in use. */
export class TickPass {
  readonly #core: Core;
  readonly #kind: TickKind;
  /** Replaced and never changed, so that a running pass keeps the lists that it began with. */
  #lists: readonly TickList[] = [];

  constructor(core: Core, kind: TickKind) {
    this.#core = core;
    this.#kind = kind;
  }

  get lists(): readonly TickList[] {
    return this.#lists;
  }

  listFor(executionOrder: number): TickList {
    let list = this.#lists.find((candidate) => candidate.executionOrder === executionOrder);
    if (!list) {
      list = new TickList(this.#core, this.#kind, executionOrder);
      this.#lists = [...this.#lists, list].sort((a, b) => a.executionOrder - b.executionOrder);
    }
    return list;
  }

  run(): void {
    const lists = this.#lists;
    for (const list of lists) list.beginPass();
    for (const list of lists) list.run();
  }
}
