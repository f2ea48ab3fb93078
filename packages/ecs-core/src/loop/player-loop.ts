import { describeValue } from '../describe-value.js';
import { frame, type Phase, phases, type Slot, userSystems } from './frame.js';

/** Where in the frame a system runs. */
export interface SystemPlacement {
  /** Unique in its world. The printed loop and the profiler show it. */
  readonly name: string;
  /** The default is the phase of the `before` or `after` system, or else 'Update'. */
  readonly phase?: Phase;
  /** Runs just before the system of this name. */
  readonly before?: string;
  /** Runs just after the system of this name. */
  readonly after?: string;
}

/** An entry of the player loop. */
export interface LoopSystem extends SystemPlacement {
  /** Called each time that its phase runs. */
  run(): void;
}

/** The phases of a frame, each a list of named systems. `String(loop)` prints it. */
export interface PlayerLoop {
  /** Adds a system; by default after its phase's scripts and before its coroutines. It does not join a running phase. */
  add(system: LoopSystem): void;
  /** Takes a system out, the engine's own too, and returns it so that it can be added again. */
  remove(name: string): LoopSystem;
  /** The names of a phase's systems, in order. */
  systems(phase: Phase): string[];
  /** Every phase with its systems, one a line. */
  toString(): string;
}

export interface LoopEntry {
  /** Null for the mark before which users' systems go. */
  readonly name: string | typeof userSystems;
  /** Undefined for that mark, and for a slot that no plugin has filled. */
  system: LoopSystem | undefined;
  removed: boolean;
  /** What `remove` gave for a slot. */
  takenOut?: LoopSystem;
}

export class SystemLists implements PlayerLoop {
  /** Lists are replaced and never changed, so that a running phase keeps the one that it began with. */
  readonly entries = new Map<Phase, readonly LoopEntry[]>();
  readonly #slots = new Map<Slot | typeof userSystems, LoopEntry>();

  constructor() {
    for (const phase of phases) {
      const entries = frame[phase].map((name) => ({ name, system: undefined, removed: false }));
      for (const entry of entries) this.#slots.set(entry.name, entry);
      this.entries.set(phase, entries);
    }
  }

  fill(slot: Slot, run: () => void): void {
    (this.#slots.get(slot) as LoopEntry).system = { name: slot, run };
  }

  add(system: LoopSystem): void {
    const { name, before, after } = system;
    if (typeof name !== 'string' || name === '' || typeof system.run !== 'function') {
      throw new TypeError(`System ${describeValue(name)} needs a name and a run function: { name: 'move', run() {} }.`);
    }
    if (this.#names().includes(name))
      throw new Error(`The loop already has a system named "${name}". Choose another name.`);
    const slot = this.#slots.get(name as Slot);
    if (slot?.takenOut === system) {
      slot.removed = false;
      return;
    }
    if (before !== undefined && after !== undefined) {
      throw new Error(`System "${name}" has both "before" and "after". Give one of them.`);
    }
    const anchorName = before ?? after;
    const anchor = anchorName === undefined ? undefined : this.#require(anchorName);
    const phase = system.phase ?? anchor?.phase ?? 'Update';
    const list = this.#listOf(phase);
    if (anchor && anchor.phase !== phase) {
      throw new Error(
        `System "${name}" is for ${phase}, but "${anchorName}" is in ${anchor.phase}. Leave out the phase.`,
      );
    }
    const usual = list.findIndex((entry) => entry.name === userSystems);
    const index = anchor ? anchor.index + (after === undefined ? 0 : 1) : usual;
    this.entries.set(phase, list.toSpliced(index, 0, { name, system, removed: false }));
  }

  remove(name: string): LoopSystem {
    const { phase, index } = this.#require(name);
    const list = this.#listOf(phase);
    const entry = list[index];
    entry.removed = true;
    if (this.#slots.get(name as Slot) !== entry) {
      this.entries.set(phase, list.toSpliced(index, 1));
      return entry.system as LoopSystem;
    }
    // A slot keeps its place, to go back to. It may yet be filled.
    entry.takenOut = { name, phase, run: () => entry.system?.run() };
    return entry.takenOut;
  }

  systems(phase: Phase): string[] {
    return this.#listOf(phase).flatMap(({ system, removed }) => (system && !removed ? system.name : []));
  }

  toString(): string {
    return phases.flatMap((phase) => [phase, ...this.systems(phase).map((name) => `  ${name}`)]).join('\n');
  }

  #listOf(phase: Phase): readonly LoopEntry[] {
    const list = this.entries.get(phase);
    if (!list) throw new Error(`There is no phase ${describeValue(phase)}. The phases are ${phases.join(', ')}.`);
    return list;
  }

  #names(): string[] {
    return phases.flatMap((phase) => this.systems(phase));
  }

  /** An empty slot can be named too, unless a user's system has its name. */
  #require(name: string): { phase: Phase; index: number } {
    const isTaken = this.#names().includes(name);
    for (const [phase, list] of this.entries) {
      const index = list.findIndex((entry) => entry.name === name && !entry.removed && (entry.system || !isTaken));
      if (index >= 0 && name !== userSystems) return { phase, index };
    }
    throw new Error(`The loop has no system named ${describeValue(name)}. It has: ${this.#names().join(', ')}.`);
  }
}
