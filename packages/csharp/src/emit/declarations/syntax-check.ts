/** One file that does not parse would keep the whole program from loading, so each is parsed before it is written. */

import { parseSync } from 'oxc-parser';
import type { MemberSymbol, Problem } from '../../semantics/index.js';
import { sourceAsComment, untranslatedCall } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { arrow, block, isWord, jump, nothing, run } from '../output/build.js';
import { print } from '../output/print.js';
import type { Expression, Statement } from '../output/tree.js';
import { originOf } from './member-list.js';
import { anyArguments } from './stand-ins.js';

/** Private names are ignored, as a part of a class lacks their declarations. */
function syntaxErrorIn(text: string): string | undefined {
  const { errors } = parseSync('file.ts', text, { sourceType: 'module', showSemanticErrors: true });
  return errors.find(({ message }) => !/^Private (field|identifier)/.test(message))?.message;
}

function failureOf(writer: Writer, origin: MemberSymbol, error: string): Expression {
  const { file, syntax } = origin;
  const problem: Problem = {
    category: 'invalid-code',
    reason: `The TypeScript for this member is not valid (${error}).`,
    remedy: 'Mend any syntax error above it. If the C# compiles, please report it, and write this part by hand.',
    file,
    syntax,
  };
  return writer.inMember(origin, () => untranslatedCall(writer, problem, syntax));
}

/** The text of a file, in which each member whose code does not parse throws instead. */
export function printChecked(writer: Writer, statements: () => Statement[]): string {
  const text = print(statements());
  if (!syntaxErrorIn(text)) return text;
  for (const type of statements()) {
    if (type.kind === 'block') type.body = type.body.map((member) => parsable(writer, type, member));
  }
  return print(statements());
}

/** For a static initializer or constructor, which is not written as a member: a call that throws if it does not parse. */
export function failureIn(writer: Writer, origin: MemberSymbol, statements: Statement[]): Expression | undefined {
  const error = syntaxErrorIn(print([block([block([run(arrow([], statements))], 'static')], 'class Part')]));
  return error ? failureOf(writer, origin, error) : undefined;
}

function parsable(writer: Writer, type: Statement & { kind: 'block' }, member: Statement): Statement {
  const origin = originOf(member);
  const errorOf = (only: Statement) => syntaxErrorIn(print([{ ...type, body: [only] }]));
  const error = origin && errorOf(member);
  if (!origin || !error) return member;
  const kept = [member, takingAnything(member)].find((each) => !errorOf(failingWith(each, nothing)));
  if (!kept) return member;
  const leading = [...(member.leading ?? []), ...sourceAsComment(origin.file, origin.syntax)];
  return { ...failingWith(kept, failureOf(writer, origin, error)), leading };
}

function takingAnything(member: Statement): Statement {
  if (member.kind !== 'function') return member;
  return { ...member, signature: { ...member.signature, parameters: [anyArguments] } };
}

function failingWith(member: Statement, failure: Expression): Statement {
  if (member.kind === 'field') return member.value ? { ...member, value: failure } : member;
  if (member.kind !== 'function' || !member.body) return member;
  return { ...member, body: [jump('throw', failure), ...member.body.filter(isSuperCall)] };
}

const isSuperCall = (statement: Statement) =>
  statement.kind === 'expression' &&
  statement.expression.kind === 'call' &&
  isWord(statement.expression.callee, 'super');
