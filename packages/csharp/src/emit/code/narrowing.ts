/** Casts that keep TypeScript's narrowing from refusing comparisons that C# allows. */
import { type BoundExpression, isEnum, keywordOf, type Type, withoutNullable } from '../../semantics/index.js';
import { cast, isWord, pathOf } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

/** TypeScript may know a variable as only `true`, and then refuses to compare it with `false`. */
export function widenedBoolean(writer: Writer, node: BoundExpression, code: Expression): Expression {
  const mayBeNarrowed =
    node.constant !== undefined ||
    (node.kind === 'variable'
      ? writer.literalLocals.has(node.variable)
      : writer.frame.narrowed.has(pathOf(code) ?? ''));
  return mayBeNarrowed ? cast(code, 'boolean') : code;
}

/** TypeScript assumes that a value is as it was last assigned or compared, and refuses tests that then cannot pass. */
export function unnarrowed(
  writer: Writer,
  node: BoundExpression,
  code: Expression,
  other: Expression | undefined,
  operator: string,
): Expression {
  const type: Type = withoutNullable(node.type);
  // Widening a small integer is not written.
  const read = node.kind === 'conversion' && code.kind === 'word' ? node.operand : node;
  const isConstant =
    node.constant !== undefined ||
    (read.kind === 'variable' && !read.variable.isReassigned && writer.literalLocals.has(read.variable));
  if (isConstant && keywordOf(type) !== 'bool') return cast(code, spell(writer, type));
  if (keywordOf(type)) return isKnownLiteral(writer, code, other) ? cast(code, spell(writer, type)) : code;
  const path = isEnum(type) ? pathOf(code) : undefined;
  if (!path) return code;
  const seen = writer.frame.narrowed.get(path) ?? new Set<string>();
  const constant = (other && pathOf(other)) ?? '*';
  const isNarrowed = seen.has('*') || seen.has(constant) || (!other && seen.size > 0);
  writer.frame.narrowed.set(path, seen.add(operator === '==' && !writer.frame.jumps.at(-1)?.isInHead ? constant : '*'));
  return isNarrowed ? cast(code, spell(writer, type)) : code;
}

function isKnownLiteral({ frame }: Writer, code: Expression, other: Expression | undefined): boolean {
  const path = pathOf(code);
  const differs = (literal: Expression) => !other || literal.kind !== 'word' || !isWord(other, literal.text);
  return frame.literals.some(([each, literal]) => each === path && differs(literal));
}

/** Records what TypeScript concludes if `test` has come out as `outcome`. It holds to the end of the function. */
export function narrow(writer: Writer, test: Expression, outcome: boolean): void {
  if (test.kind === 'prefix' && test.operator === '!') narrow(writer, test.operand, !outcome);
  if (test.kind !== 'binary') return;
  if (test.operator === '&&' || test.operator === '||') {
    narrow(writer, test.left, outcome);
    narrow(writer, test.right, outcome);
  } else if (test.operator === (outcome ? '===' : '!==')) {
    const path = pathOf(test.left.kind === 'cast' ? test.left.operand : test.left);
    if (path) writer.frame.literals.push([path, test.right]);
  }
}

/** Writes the code that only runs if `test` has come out as `outcome`. */
export function given<T>(writer: Writer, test: Expression, outcome: boolean, write: () => T): T {
  const { literals } = writer.frame;
  const start = literals.length;
  narrow(writer, test, outcome);
  const count = literals.length - start;
  try {
    return write();
  } finally {
    literals.splice(start, count);
  }
}
