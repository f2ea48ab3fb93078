/* The object and the key of `object.key`, evaluated but not yet read or written. */
import type { Node } from 'oxc-parser';
import { js } from '../code/code.js';
import { contains, keyOf, type NodeOf, unwrap } from '../source/syntax.js';
import { columnKindOf, laneOf } from './columns.js';
import type { Evaluator } from './evaluator.js';
import { getMember, type Key, keyFor, setMember } from './members.js';
import { isNullish } from './operators.js';
import type { Dynamic, Value } from './values.js';

export interface Place {
  readonly object: Value;
  readonly key: Key;
  /** Where the object may be the copy of a column, which is to be changed. */
  readonly column?: Column;
}

export interface Column {
  readonly holder: Dynamic;
  readonly name: string;
}

export function placeAt(ev: Evaluator, node: NodeOf<'MemberExpression'>, later: readonly Node[] = []): Place {
  const { value: object, column } = evaluateToChange(ev, node.object, later);
  if (node.optional) endChainIfNullish(ev, object);
  const key = keyOf(node) ?? keyFor(ev.holding([object], () => ev.evaluate(node.property)));
  ev.locate(node.property);
  return { object, key, column };
}

export function endChainIfNullish(ev: Evaluator, value: Value): void {
  ev.holding([value], () =>
    ev.branch(
      isNullish(ev, value),
      () => ev.jump('chain'),
      () => {},
    ),
  );
}

/**
 * Evaluates an expression. If it is the `a.b` of a change in place such as `a.b.x = 1`, the change must reach the column:
 * see `module/parts.ts`. `later` are the arguments that are evaluated before the change.
 */
export function evaluateToChange(
  ev: Evaluator,
  expression: Node,
  later: readonly Node[],
): { value: Value; column?: Column } {
  const node = unwrap(expression);
  if (node.type !== 'MemberExpression' || !ev.context.changedInPlace(ev.frame.module).has(node))
    return { value: ev.evaluate(expression) };
  const { object, key } = placeAt(ev, node);
  const name = key as string;
  const holder = ev.state.settled(object);
  const read = () => getMember(ev, holder, name);
  const viewOrField = (known: Dynamic) => {
    const view = ev.compute(js`${known.code}?.$parts$${name}`);
    return ev.branch(js`${view.code} === (void 0)`, read, () => view, 1);
  };
  ev.frame.position = node.end;
  if (holder.kind !== 'dynamic' || holder.type) return { value: read() };
  // A copy that is written back would undo what those do to the column.
  const mayWrite = later.some((each) =>
    contains(each, ({ type }) => /^(Call|Assignment|Update|Yield|Await)Expression$/.test(type)),
  );
  if (mayWrite || !columnKindOf(ev, holder, name)) return { value: viewOrField(holder) };
  return {
    value: ev.branch(isColumn(ev, { holder, name }), read, () => viewOrField(holder), 1),
    column: { holder, name },
  };
}

function isColumn(ev: Evaluator, { holder, name }: Column) {
  return js`${laneOf(ev, holder, name).code} !== (void 0)`;
}

/** Stores a column's copy that a call has changed. */
export function writeBack(ev: Evaluator, column: Column, copy: Value): void {
  ev.branch(
    isColumn(ev, column),
    () => setMember(ev, column.holder, column.name, copy),
    () => {},
    1,
  );
}

export function writePlace(ev: Evaluator, { object, key, column }: Place, value: Value): void {
  const plain = () => setMember(ev, object, key, value);
  // The column is read anew, as the right-hand side may have changed its other components.
  const throughCopy = ({ holder, name }: Column) => {
    const copy = ev.holding([value], () => getMember(ev, holder, name));
    ev.holding([copy], () => setMember(ev, copy, key, value));
    setMember(ev, holder, name, copy);
  };
  if (column) ev.branch(isColumn(ev, column), () => throughCopy(column), plain, 1);
  else plain();
}
