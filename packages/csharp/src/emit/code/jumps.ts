/** What `break` and `continue` leave. */
import { invalid } from '../../semantics/index.js';
import { jump } from '../output/build.js';
import type { Statement } from '../output/tree.js';
import type { JumpTarget, Writer } from './writer.js';

export function within<T>(writer: Writer, target: JumpTarget, write: () => T): T {
  writer.frame.jumps.push(target);
  try {
    return write();
  } finally {
    writer.frame.jumps.pop();
  }
}

export function labeledIfNeeded({ label }: JumpTarget, statement: Statement): Statement {
  return label ? { kind: 'labeled', label, statement } : statement;
}

/** `break` or `continue`, with a label if a loop that the C# lacks is in the way. */
export function jumpOf(writer: Writer, keyword: 'break' | 'continue'): Statement {
  const { jumps } = writer.frame;
  const at = jumps.findLastIndex(({ kind }) => kind === 'loop' || (kind === 'switch' && keyword === 'break'));
  if (at < 0) writer.fail(invalid(`There is no loop for this ${keyword}.`));
  if (!jumps.slice(at + 1).some(({ kind, goTo }) => kind === 'relay' || goTo)) return jump(keyword);
  jumps[at].label ??= `outer${at + 1}`;
  return jump(`${keyword} ${jumps[at].label}`);
}
