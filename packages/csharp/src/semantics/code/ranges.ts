/** `^n` and `a..b`. In brackets they are mere arithmetic, and anywhere else they make an `Index` and a `Range`. */
import type * as Syntax from '../../syntax/index.js';
import type { BoundExpression } from '../model/expressions.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import type { Type } from '../model/types.js';
import type { Binder } from './binder.js';
import { convert, typeConverts } from './conversions.js';
import { chooseConstructor } from './creation.js';
import type { Operand, Pending } from './operand.js';

export function fromEndOf(binder: Binder, syntax: SyntaxNode, distance: Operand): Pending {
  const fromEnd = convert(binder, distance, binder.keyword('int'));
  return { ...madeIfKept(binder, syntax, 'Index', [fromEnd, binder.literal(syntax, 'bool', true)]), fromEnd };
}

export function bindRange(binder: Binder, syntax: Syntax.Range): Pending {
  const ends = [syntax.from, syntax.to].map((end) => end && binder.operand(end));
  const zero = binder.literal(syntax, 'int', 0);
  return {
    ...madeIfKept(binder, syntax, 'Range', [ends[0] ?? zero, ends[1] ?? fromEndOf(binder, syntax, zero)]),
    ends,
  };
}

function madeIfKept(binder: Binder, syntax: SyntaxNode, name: string, operands: readonly Operand[]): Pending {
  const type = binder.program.system(name);
  const args = operands.map((operand) => ({ operand }));
  const make = (): BoundExpression => ({
    kind: 'new',
    syntax,
    type,
    ...chooseConstructor(binder, syntax, type, args),
    initializer: undefined,
  });
  return {
    kind: 'pending',
    syntax,
    description: name,
    type,
    fits: (to: Type) => typeConverts(binder, type, to),
    bindAs: (to: Type) => convert(binder, make(), to),
  };
}
