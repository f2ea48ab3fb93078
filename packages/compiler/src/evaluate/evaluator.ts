/*
 * The partial evaluator: runs a function at compile time. What is known is folded away, and the rest is emitted as simple
 * statements, in the source's order. Each control-flow *path* is followed with its own `State`, and states are merged
 * where paths join. This file holds that control flow; the other files in this folder evaluate each piece of syntax.
 */
import type { Node } from 'oxc-parser';
import {
  type Block,
  type Code,
  type Label,
  type Note,
  Origin,
  type Piece,
  type Statement,
  Temp,
} from '../code/code.js';
import type { ClassInfo } from '../source/declarations.js';
import type { Binding, Scope } from '../source/scopes.js';
import type { SourceModule } from '../source/source-module.js';
import type { Context } from './context.js';
import { merge } from './merge.js';
import { type Dynamic, isNumeric, nothing, State, Unsupported, type Value } from './values.js';

/** The end of one path through the code, which statements can still be added to. */
export interface Exit {
  readonly block: Block;
  readonly state: State;
  readonly value: Value;
}

/** A point that jumps go to. */
export interface Target {
  readonly label: Label;
  readonly exits: Exit[];
  /** Which jumps: "return", "chain", "break", "continue outer" and so on. */
  readonly names: readonly string[];
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A function that is being run: the compiled one, or one that is inlined into it. */
export class Frame {
  /** How far through its source the run is. */
  position: number;
  /** The repeated parts of the loops that are open. */
  loops: readonly Range[] = [];
  /** The variables whose new value is being computed, and where that ends. */
  overwritten: ReadonlyMap<Binding, number> = new Map();

  constructor(
    readonly module: SourceModule,
    readonly owner: Node,
    /** For another of the user's modules, the object that reads its variables. */
    readonly names?: Piece,
  ) {
    this.position = owner.start;
  }

  /** Whether the variable's present value may yet be read. */
  needs(binding: Binding): boolean {
    const { reads, id } = binding;
    const readWithin = (start: number, end: number) => reads.some((at) => at >= start && at < end);
    const end = this.overwritten.get(binding);
    if (end !== undefined) return readWithin(this.position, end);
    return (
      readWithin(this.position, Infinity) ||
      this.loops.some((loop) => id.start < loop.start && readWithin(loop.start, loop.end))
    );
  }
}

/** The function that the code goes into. */
export interface Root {
  readonly node: Node | undefined;
  /** The scope around it. */
  readonly scope: Scope;
  /** Its class, whose `#private` names are in reach. */
  readonly owner: ClassInfo | undefined;
  /** Whether `this` is checked, on entry, to be a component. */
  readonly isScript: boolean;
  /** The variables that stay real ones, because code that is copied as written uses them. */
  readonly pinned: ReadonlySet<Binding>;
  /** The names that it declares in the compiled code, which hide those around it. */
  readonly names: ReadonlySet<string>;
  /** The `new`s of users' classes that are not worth inlining. */
  readonly allocatedSites: ReadonlySet<string>;
  /** The size of code past which users' functions stay calls. */
  readonly budget: number;
  /** The most syntax nodes in a user's function that is inlined. */
  readonly largestCallee: number;
}

/** The rules for expressions and statements. They are handed in, as they use this class. */
export interface Rules {
  expression(evaluator: Evaluator, node: Node): Value;
  statements(evaluator: Evaluator, nodes: readonly Node[]): void;
  bind(evaluator: Evaluator, pattern: Node, value: Value): void;
}

/** A stretch of code to run, and its value if it has one. */
export type Path = (() => Value) | (() => void);

const resultOf = (path: Path): Value => (path as () => Value | undefined)() ?? nothing;

/** Thrown where a path through the code ends. */
const endOfPath = Symbol('end of path');
const mostSteps = 60_000;

export class Evaluator {
  block: Block = [];
  state = new State();
  frames: readonly Frame[] = [];
  targets: readonly Target[] = [];
  /** Values that no variable holds, but that an unfinished expression still needs. */
  held: readonly Value[] = [];
  /** The place in the user's source that new statements are for. */
  at = new Origin(0);
  /** How many statements there are so far. */
  size = 0;
  #steps = 0;

  constructor(
    readonly context: Context,
    readonly root: Root,
    readonly rules: Rules,
  ) {}

  get frame(): Frame {
    return this.frames[this.frames.length - 1];
  }

  /** Whether the engine's code is running, and not a user's. */
  get inEngine(): boolean {
    return this.frames.length === 0 || this.frame.module.isEngine;
  }

  get isInLoop(): boolean {
    return this.frames.some(({ loops }) => loops.length > 0);
  }

  evaluate(node: Node): Value {
    const value = this.rules.expression(this, node);
    this.frame.position = node.end;
    return value;
  }

  /** Evaluates expressions from left to right. */
  evaluateAll(nodes: readonly Node[]): Value[] {
    const values: Value[] = [];
    for (const node of nodes) values.push(this.holding(values, () => this.evaluate(node)));
    return values;
  }

  holding<T>(values: readonly Value[], work: () => T): T {
    const { held } = this;
    this.held = [...held, ...values];
    const result = work();
    this.held = held;
    return result;
  }

  /** Credits what follows to a node, unless that is in the engine's code. */
  locate({ start }: Range): void {
    const { module } = this.frame;
    if (module === this.context.module) this.at = new Origin(start);
    else if (!module.isEngine) this.at = new Origin(start, module, this.at.callOffset);
  }

  isLive(binding: Binding): boolean {
    return this.frames.find(({ owner }) => owner === binding.scope.owner)?.needs(binding) ?? false;
  }

  emit(statement: Statement): void {
    if (++this.#steps > mostSteps) throw new RangeError('it is too long');
    this.size++;
    this.block.push(statement);
  }

  run(code: Code): void {
    this.emit({ kind: 'do', code, at: this.at });
  }

  note(note: Note): void {
    this.block.push({ kind: 'note', note, at: this.at });
  }

  /** Computes a value. A `pure` computation is dropped if nothing uses it. */
  compute(code: Code, facts: Omit<Dynamic, 'kind' | 'code'> = {}, pure = false): Dynamic {
    const target = new Temp('', isNumeric(facts.type));
    this.emit({ kind: 'assign', target, code, pure, at: this.at });
    return { ...facts, kind: 'dynamic', code: target };
  }

  /** Ends this path, after a `throw`, a `return` or a jump. */
  end(): never {
    throw endOfPath;
  }

  /** Throws, and so ends this path. */
  fail(error: Code): never {
    this.emit({ kind: 'do', code: ['throw ', ...error], throws: true, at: this.at });
    this.end();
  }

  /** Follows one path, into `block`. Gives undefined if it does not reach its end. */
  follow(block: Block, state: State, path: Path): Exit | undefined {
    const restore = this.#saveContext();
    this.block = block;
    this.state = state;
    try {
      const value = resultOf(path);
      return { block, state: this.state, value };
    } catch (thrown) {
      if (thrown !== endOfPath) throw thrown;
      return undefined;
    } finally {
      restore();
    }
  }

  /** Goes on from where several paths meet. */
  join(paths: readonly (Exit | undefined)[]): Value {
    const exits = paths.filter((exit) => exit !== undefined);
    if (exits.length === 0) this.end();
    const { state, value } = exits.length === 1 ? exits[0] : merge(this, exits);
    this.state = state;
    return value;
  }

  /** `rare` is the path that only a wrong guess takes. */
  branch(test: boolean | Code, ifTrue: Path, ifFalse: Path, rare?: 0 | 1): Value {
    if (typeof test === 'boolean') return resultOf(test ? ifTrue : ifFalse);
    const blocks: [Block, Block] = [[], []];
    const { state, at } = this;
    this.emit({ kind: 'if', code: test, blocks, rare, at });
    const first = this.follow(blocks[0], state.clone(), ifTrue);
    this.at = at;
    return this.join([first, this.follow(blocks[1], state, ifFalse)]);
  }

  /** Runs `body` in a block, to whose end the jumps of these names go. */
  region(names: readonly string[], body: Path, beforeJoin?: () => void): Value {
    const block: Block = [];
    const target: Target = { label: {}, exits: [], names };
    const isScope = names.length === 0 && !this.inEngine;
    this.block.push({ kind: 'blocks', heads: [[]], blocks: [block], label: target.label, isScope, at: this.at });
    const last = this.follow(block, this.state, () => {
      this.targets = [...this.targets, target];
      return resultOf(body);
    });
    beforeJoin?.();
    const value = this.join([...target.exits, last]);
    for (const exit of target.exits) exit.block.push({ kind: 'break', label: target.label, at: this.at });
    return value;
  }

  jump(name: string, value: Value = nothing): never {
    const target = this.targets.findLast(({ names }) => names.includes(name));
    if (!target) throw new Unsupported(`"${name}" has nowhere to go`);
    target.exits.push({ block: this.block, state: this.state, value });
    this.end();
  }

  /** Gives a function that takes back all that is done from here on. */
  checkpoint(): () => void {
    const restore = this.#saveContext();
    const { size, at } = this;
    const { length } = this.block;
    const state = this.state.clone();
    const exitCounts = this.targets.map(({ exits }) => exits.length);
    return () => {
      restore();
      Object.assign(this, { size, at, state: state.clone() });
      this.block.length = length;
      for (const [i, { exits }] of this.targets.entries()) exits.length = exitCounts[i];
    };
  }

  /** The result of `work`, or undefined, with nothing done, if that turns out to be unsupported. */
  attempt(work: () => Value): Value | undefined {
    const undo = this.checkpoint();
    try {
      return work();
    } catch (thrown) {
      if (!(thrown instanceof Unsupported)) throw thrown;
      undo();
      return undefined;
    }
  }

  #saveContext(): () => void {
    const { block, state, frames, targets, held } = this;
    const frame = frames.at(-1);
    const { loops = [], overwritten = new Map() } = frame ?? {};
    return () => {
      this.block = block;
      this.state = state;
      this.frames = frames;
      this.targets = targets;
      this.held = held;
      if (frame) Object.assign(frame, { loops, overwritten });
    };
  }
}
