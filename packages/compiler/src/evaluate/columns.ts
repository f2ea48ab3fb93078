/*
 * Fields in columns. Their accessors are shared by all classes, so compiled code asks the class for the field's lane,
 * which its prototype holds as `$vec3$velocity`, and inlines what the accessor would do with that.
 */
import { js } from '../code/code.js';
import type { ColumnKind } from '../source/declarations.js';
import { engineFunction } from '../source/engine.js';
import type { Evaluator } from './evaluator.js';
import { invoke } from './invoke.js';
import { type Dynamic, guessOf, nothing, type Value } from './values.js';

export function columnKindOf(ev: Evaluator, holder: Dynamic, name: string): ColumnKind | undefined {
  if (ev.inEngine || holder.type || holder.known) return undefined;
  return ev.context.guesser.holderOf(guessOf(holder), name)?.column(name);
}

/** Undefined at run time if the field is not the column that it was guessed to be. */
export function laneOf(ev: Evaluator, holder: Dynamic, name: string): Dynamic {
  return ev.compute(js`${holder.code}?.$${columnKindOf(ev, holder, name) ?? ''}$${name}`, {}, true);
}

export function readColumn(ev: Evaluator, holder: Dynamic, name: string, general: () => Value): Value | undefined {
  return access(ev, 'read', holder, name, [], general);
}

export function writeColumn(ev: Evaluator, holder: Dynamic, name: string, value: Value, general: () => Value): boolean {
  return access(ev, 'write', holder, name, [value], general) !== undefined;
}

function access(ev: Evaluator, verb: string, holder: Dynamic, name: string, values: Value[], general: () => Value) {
  const kind = columnKindOf(ev, holder, name);
  if (!kind) return undefined;
  const callee = engineFunction('facade/components/column-accessors', verb + kind[0].toUpperCase() + kind.slice(1));
  const lane = laneOf(ev, holder, name);
  const operands = [nothing, holder, { ...lane, type: 'number' } as const, ...values];
  return invoke(ev, { callee, operands, tests: [js`${lane.code} !== (void 0)`], always: true }, general);
}
