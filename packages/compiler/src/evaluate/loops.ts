/*
 * A loop's head is a point where paths meet, one of which has not been compiled yet. So the body is compiled on trial.
 * If the state at its end fits the head, that is the loop. If not, the head is merged anew with that state too.
 */
import { type Block, type Code, js, Temp } from '../code/code.js';
import type { Evaluator, Exit, Range } from './evaluator.js';
import { type Merged, merge, planMerge } from './merge.js';
import { codeFor, isNumber, nothing, type Plain, type State, typeOf, Unsupported } from './values.js';

const mostTrials = 10;

export interface Loop {
  /** The part of the source that is repeated. */
  readonly repeated: Range;
  readonly labels: readonly string[];
  /** The head of a loop that ends by itself. Without one, only `break` ends it. */
  readonly head?: Code;
  before?(): void;
  body(): void;
  after?(): void;
}

export function loop(ev: Evaluator, parts: Loop): void {
  const { frame } = ev;
  const { repeated, labels, head } = parts;
  const named = (jump: string) => [jump, ...labels.map((label) => `${jump} ${label}`)];
  const round = () => {
    parts.before?.();
    ev.region(named('continue'), parts.body);
    parts.after?.();
  };
  const run = () => {
    frame.loops = [...frame.loops, repeated];
    const ends = [withWritesForgotten(ev, repeated)];
    const undo = ev.checkpoint();
    while (ends.length <= mostTrials) {
      frame.position = repeated.start;
      const trials = ends.map((state): Exit => ({ block: [], state: state.clone(), value: nothing }));
      const start = merge(ev, [{ block: ev.block, state: ev.state, value: nothing }, ...trials], true);
      const body: Block = [];
      ev.emit({ kind: 'blocks', heads: [head ?? js`for (;;) `], blocks: [body], at: ev.at });
      const end = ev.follow(body, start.state.clone(), round);
      frame.position = repeated.start;
      ends.push(end?.state.clone() ?? start.state);
      ev.state = start.state;
      if (!end || closeLoop(ev, start, end)) return head ? nothing : ev.end();
      undo();
    }
    throw new Unsupported('the types in a loop keep changing');
  };
  ev.region(named('break'), run, () => {
    frame.position = repeated.end;
  });
}

/** A first guess at the state after a round, which spares most loops a second trial. */
function withWritesForgotten(ev: Evaluator, { start, end }: Range): State {
  const state = ev.state.clone();
  for (const [binding, value] of state.variables) {
    const isWritten = binding.scope.owner === ev.frame.owner && binding.writes.some((at) => at >= start && at < end);
    if (!isWritten || value.kind === 'virtual') continue;
    const type = isNumber(value) ? 'number' : typeOf(value);
    state.variables.set(binding, { kind: 'dynamic', code: new Temp('', false), type });
  }
  return state;
}

/** Carries the end of a round over to the head, if all that differs there has a temporary of the loop's own. */
function closeLoop(ev: Evaluator, start: Merged, end: Exit): boolean {
  const head: Exit = { block: [], state: start.state.clone(), value: nothing };
  const { phis, unchanged } = planMerge(ev, [head, end], true);
  const free = new Set<unknown>(start.phis.map(({ result }) => result.code));
  for (const value of unchanged) free.delete(codeFor(value));
  const moves: [Temp, Plain][] = [];
  for (const { result, inputs } of phis) {
    const [own, next] = inputs;
    if (own?.kind !== 'dynamic' || !free.delete(own.code) || own.type !== result.type) return false;
    if (next) moves.push([own.code as Temp, next]);
  }
  if (head.block.length > 0) return false;
  ev.follow(end.block, end.state, () => {
    // All are read before any is written.
    const targets = new Set<unknown>(moves.map(([target]) => target));
    const values = moves.map(([, next]) => (targets.has(codeFor(next)) ? ev.compute([codeFor(next)], {}, true) : next));
    for (const [i, [target]] of moves.entries()) {
      ev.emit({ kind: 'assign', target, code: [codeFor(values[i])], pure: true, at: ev.at });
    }
  });
  return true;
}
