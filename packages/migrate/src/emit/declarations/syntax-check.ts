/** One file that does not parse would keep the whole program from loading, so each is parsed before it is written. */
import { parseSync } from 'oxc-parser';
import type { Problem } from '../../semantics/index.js';
import { sourceAsComment, untranslatedCall } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { isWord, jump, nothing } from '../output/build.js';
import { print } from '../output/print.js';
import type { Expression, Statement } from '../output/tree.js';
import { originOf } from './member-list.js';

function syntaxErrorsIn(text: string): string[] {
  const { errors } = parseSync('file.ts', text, { sourceType: 'module', showSemanticErrors: true });
  return errors.map(({ message }) => message);
}

/** The text of a file, in which each member whose code does not parse throws instead. */
export function printChecked(writer: Writer, statements: () => Statement[]): string {
  const text = print(statements());
  if (syntaxErrorsIn(text).length === 0) return text;
  for (const type of statements()) {
    if (type.kind === 'block') type.body = type.body.map((member) => parsable(writer, type, member));
  }
  return print(statements());
}

function parsable(writer: Writer, type: Statement & { kind: 'block' }, member: Statement): Statement {
  const origin = originOf(member);
  if (!origin) return member;
  const errorsOf = (only: Statement) => syntaxErrorsIn(print([{ ...type, body: [only] }]));
  const unrelated = errorsOf(failingWith(member, nothing));
  // Apart from the rest of its class, a member lacks the private names.
  const error = errorsOf(member).find((each) => !unrelated.includes(each) && !/^Private (field|identifier)/.test(each));
  if (!error) return member;
  const { file, syntax } = origin;
  const problem: Problem = {
    category: 'invalid-code',
    reason: `${origin.name} is not valid once translated: ${error}`,
    remedy:
      'Mend any syntax error that is reported above it. If the C# compiles, please report it, and write this part by hand.',
    file,
    syntax,
  };
  const failure = writer.inMember(origin, () => untranslatedCall(writer, problem, syntax));
  return { ...failingWith(member, failure), leading: [...(member.leading ?? []), ...sourceAsComment(file, syntax)] };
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
