/** `[key] = { A = 1, B = 2 }` is two steps that each read the element. Its key is evaluated once. */
import type { BoundExpression } from '../../semantics/index.js';
import { sequence } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { isFixed, snapshot } from './temporaries.js';
import type { Writer } from './writer.js';

/** The code of an initializer's steps. */
export function stepsOf(writer: Writer, steps: readonly BoundExpression[]): Expression[] {
  const keys = new Map<unknown, BoundExpression>();
  return steps.map((step) => {
    const setup: Expression[] = [];
    const keyOf = (value: BoundExpression) => {
      if (!keys.has(value.syntax)) keys.set(value.syntax, snapshot(writer, value, setup, 'key'));
      return keys.get(value.syntax) as BoundExpression;
    };
    const withKeys = (node: BoundExpression): BoundExpression => {
      if (node.kind === 'assignment') return replaced(node, 'target', withKeys(node.target));
      if (!('receiver' in node) || !node.receiver) return node;
      const owner = withKeys(node.receiver);
      if (owner.kind !== 'indexer' || owner.arguments.every(({ value }) => isFixed(value)))
        return replaced(node, 'receiver', owner);
      const args = owner.arguments.map((each) =>
        each.form === 'given' ? { ...each, value: keyOf(each.value) } : each,
      );
      return replaced(node, 'receiver', { ...owner, arguments: args });
    };
    const code = writer.expression(withKeys(step), 'effect');
    return sequence([...setup, code]);
  });
}

/** The analyses know a node by its identity, so one that does not change is kept. */
function replaced<T, Key extends keyof T>(node: T, key: Key, part: T[Key]): T {
  return node[key] === part ? node : { ...node, [key]: part };
}
