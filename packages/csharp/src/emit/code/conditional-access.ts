/** `a?.b`, as JavaScript's `?.` where that will do. */
import type { BoundConditionalAccess } from '../../semantics/index.js';
import { assign, binary, conditional, isNotNull, isNull, nothing, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { temporaryOf } from './locals.js';
import type { Use, Writer } from './writer.js';

function occurrences(code: unknown, part: Expression): number {
  if (code === part || typeof code !== 'object' || code === null) return Number(code === part);
  return Object.values(code).reduce((count: number, each) => count + occurrences(each, part), 0);
}

/** How `code` goes on from `start`, if only by members and calls; undefined if `start` is used in any other way. */
function chainedFrom(code: Expression, start: Expression, replacement: Expression): Expression | undefined {
  if (code === start) return replacement;
  if (code.kind === 'member' || code.kind === 'index') {
    const object = chainedFrom(code.object, start, replacement);
    return object && { ...code, object };
  }
  if (code.kind === 'optional') {
    const operand = chainedFrom(code.operand, start, replacement);
    return operand && { ...code, operand };
  }
  const callee = code.kind === 'call' ? chainedFrom(code.callee, start, replacement) : undefined;
  return callee && code.kind === 'call' ? { ...code, callee } : undefined;
}

export function conditionalAccessOf(writer: Writer, node: BoundConditionalAccess, use: Use): Expression {
  const receiver = writer.expression(node.receiver, 'test');
  // Filled in below, once it is known whether `?.` will do.
  const start = word('');
  writer.supplied.set(node.placeholder, start);
  const access = writer.expression(node.access, use === 'effect' ? use : 'test');
  if (access === start) return use === 'effect' ? receiver : writer.expression(node.receiver, use);
  const chain = occurrences(access, start) === 1 && chainedFrom(access, start, { kind: 'optional', operand: receiver });
  if (chain) return use === 'value' ? binary(chain, '??', nothing) : chain;
  Object.assign(start, node.temporary ? temporaryOf(writer, node.temporary) : receiver);
  const tested = node.temporary ? assign(start, receiver) : receiver;
  if (use === 'effect') return binary(isNotNull(tested), '&&', access);
  return conditional(
    isNull(tested),
    nothing,
    node.access.kind === 'conditionalAccess' && use === 'value' ? binary(access, '??', nothing) : access,
  );
}
