/** What stands where C# could not be translated: the C# in a comment, and a call that throws. */

import type { SourceFile } from '#source';
import { type Problem, problemOf, type SyntaxNode } from '../../semantics/index.js';
import { run, text } from '../output/build.js';
import { lineComments } from '../output/text.js';
import type { Expression, Statement } from '../output/tree.js';
import type { Writer } from './writer.js';

const untranslatedCalls = new WeakSet<Expression>();

export function sourceAsComment(source: SourceFile, syntax: SyntaxNode): string[] {
  const margin = source.position(syntax.start).column - 1;
  return lineComments(source.slice(syntax).replace(new RegExp(`\\n[ \\t]{0,${margin}}`, 'g'), '\n'));
}

/** Also lists the place in the report. A cause that lies elsewhere, such as a field's unknown type, is reported here. */
export function untranslatedCall(writer: Writer, problem: Problem, syntax: SyntaxNode): Expression {
  const { source } = writer;
  const isWithin =
    problem.file === source && problem.syntax.start >= syntax.start && problem.syntax.start <= syntax.end;
  const place = isWithin ? problem.syntax : syntax;
  writer.report({ ...problem, file: source, syntax: place });
  const line = source.position(place.start).line;
  const code = writer.helper('untranslated', text(`${source.path}:${line}`), text(problem.reason));
  untranslatedCalls.add(code);
  return code;
}

export const isUntranslated = (code: Expression) => untranslatedCalls.has(code);

/** Gives a field a value that may throw for lack of a translation, so that it costs only that field. */
export function isolatedField(
  writer: Writer,
  owner: Expression,
  name: string,
  value: Expression,
  returns?: string,
): Statement {
  const initializer: Expression = { kind: 'arrow', signature: { parameters: [], returns }, body: value };
  return run(writer.helper('initializeField', owner, text(name), initializer));
}

/** What `write` gives, or else a call that throws. */
export function orUntranslated(writer: Writer, syntax: SyntaxNode, write: () => Expression): Expression {
  try {
    return write();
  } catch (thrown) {
    return untranslatedCall(writer, problemOf(thrown, writer.source, syntax), syntax);
  }
}
