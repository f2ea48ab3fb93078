/* The tests of `if` and of loops. `&&`, `||` and `!` become jumps, which V8 runs faster than it would their values. */
import type { Node } from 'oxc-parser';
import { unwrap } from '../source/syntax.js';
import type { Evaluator } from './evaluator.js';
import { isTruthy } from './operators.js';

export function isCompound(test: Node): boolean {
  const node = unwrap(test);
  if (node.type === 'UnaryExpression') return node.operator === '!' && isCompound(node.argument);
  return node.type === 'LogicalExpression' && node.operator !== '??';
}

/** Takes the jump of that name if the test comes out as `outcome`, and otherwise goes on. */
export function jumpIf(ev: Evaluator, test: Node, outcome: boolean, jump: string): void {
  const node = unwrap(test);
  if (node.type === 'UnaryExpression' && node.operator === '!') jumpIf(ev, node.argument, !outcome, jump);
  else if (node.type !== 'LogicalExpression' || node.operator === '??') {
    const ways = [() => ev.jump(jump), () => {}];
    ev.branch(isTruthy(ev, ev.evaluate(test)), ways[outcome ? 0 : 1], ways[outcome ? 1 : 0]);
  } else if (outcome === (node.operator === '||')) {
    jumpIf(ev, node.left, outcome, jump);
    jumpIf(ev, node.right, outcome, jump);
  } else {
    const decided = `decided ${node.end} ${node.start}`;
    ev.region([decided], () => {
      jumpIf(ev, node.left, !outcome, decided);
      jumpIf(ev, node.right, outcome, jump);
    });
  }
}
