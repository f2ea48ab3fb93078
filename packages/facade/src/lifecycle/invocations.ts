import type { Task } from '#coroutines';
import { asWritten, describeValue } from '#ecs-core';
import type { Component } from '../objects/component.js';
import type { Engine } from '../objects/engine.js';

class Invocation implements Task {
  repeats = 0;

  constructor(
    readonly invocations: Invocations,
    /** Null once it is cancelled or over, so that the queue does not keep a destroyed script. */
    public script: Component | null,
    readonly methodName: string,
    /** The script's pending invokes of that method. */
    readonly ofMethod: Set<Invocation>,
    readonly firstDeadline: number,
    readonly rate: number,
  ) {}

  get $cancelled(): boolean {
    return this.script === null;
  }

  $run(): void {
    this.invocations.fire(this);
  }
}

const shortestRate = 0.00001;

/** Invoke and InvokeRepeating. */
export class Invocations {
  readonly #engine: Engine;
  /** By script and then by method. */
  readonly #pending = new Map<Component, Map<string, Set<Invocation>>>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  add(script: Component, methodName: string, delay: number, rate: number): void {
    checkArguments(script, methodName, delay, rate);
    const { queue, core } = this.#engine;
    const deadline = core.clock.time + asWritten(Math.max(delay, 0));
    const pending = this.#pendingOf(script);
    let ofMethod = pending.get(methodName);
    if (!ofMethod) {
      ofMethod = new Set();
      pending.set(methodName, ofMethod);
    }
    const invocation = new Invocation(this, script, methodName, ofMethod, deadline, asWritten(rate));
    ofMethod.add(invocation);
    queue.after(invocation, delay);
  }

  fire(invocation: Invocation): void {
    const { queue, caller, log } = this.#engine;
    const { methodName, firstDeadline, rate } = invocation;
    const script = invocation.script as Component;
    if (rate === 0) this.#end(invocation);
    // Multiplies, as repeated adding would drift.
    else queue.at(invocation, firstDeadline + rate * ++invocation.repeats);
    if (caller.callByName(script, methodName)) return;
    this.#end(invocation);
    log.error(`${script} has no method "${methodName}" to invoke. Check the spelling.`, script);
  }

  cancel(script: Component, methodName?: string): void {
    if (methodName === undefined) {
      for (const name of this.#pending.get(script)?.keys() ?? []) this.cancel(script, name);
      return;
    }
    for (const invocation of this.#ofMethod(script, methodName) ?? []) {
      this.#end(invocation);
      this.#engine.queue.noteCancelled();
    }
  }

  has(script: Component, methodName?: string): boolean {
    if (methodName !== undefined) return Boolean(this.#ofMethod(script, methodName)?.size);
    for (const ofMethod of this.#pending.get(script)?.values() ?? []) if (ofMethod.size > 0) return true;
    return false;
  }

  #ofMethod(script: Component, methodName: string): Set<Invocation> | undefined {
    checkName(script, methodName);
    return this.#pending.get(script)?.get(methodName);
  }

  #end(invocation: Invocation): void {
    invocation.script = null;
    invocation.ofMethod.delete(invocation);
  }

  #pendingOf(script: Component): Map<string, Set<Invocation>> {
    let pending = this.#pending.get(script);
    if (!pending) {
      pending = new Map();
      this.#pending.set(script, pending);
      this.#engine.destruction.whenDestroyed(script, () => {
        this.cancel(script);
        this.#pending.delete(script);
      });
    }
    return pending;
  }
}

function checkName(script: Component, methodName: string): void {
  if (typeof methodName === 'string' && methodName !== '') return;
  throw new TypeError(
    `An invoke of ${script} cannot go by ${describeValue(methodName)}. Pass the method's name as a string.`,
  );
}

function checkArguments(script: Component, methodName: string, delay: number, rate: number): void {
  checkName(script, methodName);
  if (typeof delay !== 'number' || Number.isNaN(delay)) {
    throw new RangeError(
      `${script} cannot invoke "${methodName}" after ${describeValue(delay)} seconds. Give a number.`,
    );
  }
  if (rate !== 0 && !(rate > shortestRate)) {
    throw new RangeError(
      `${script} cannot repeat "${methodName}" every ${describeValue(rate)} seconds. The rate must be larger than 0.00001, or 0 for once.`,
    );
  }
}
