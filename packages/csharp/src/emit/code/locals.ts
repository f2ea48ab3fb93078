/** The declarations of local variables and temporaries. */

import { isStruct } from '../../analysis/structs.js';
import {
  type BoundDeclarator,
  type BoundExpression,
  isDelegate,
  isEnum,
  keywordOf,
  type LocalSymbol,
  sameType,
  unsupported,
} from '../../semantics/index.js';
import { arrow, assign, call, declare, jump, object, run, word } from '../output/build.js';
import type { Expression, Statement, Variable } from '../output/tree.js';
import { defaultOf } from './constants.js';
import { variableOf } from './members.js';
import { spell, spellBox, spellParameter } from './types.js';
import type { Writer } from './writer.js';

/** A variable that has no value yet. A box, or a struct that is filled in place, must exist all the same. */
function emptyLocal(writer: Writer, local: LocalSymbol): Variable & { keyword: 'const' | 'let' } {
  const name = writer.declare(local);
  if (writer.analysis.facts.isInBox(local))
    return { keyword: 'const', name, ...boxOf(writer, local, defaultOf(writer, local.type)) };
  const isFilled =
    writer.analysis.facts.mutation.changes(local) && (isStruct(local.type) || local.type.kind === 'tuple');
  return isFilled
    ? { keyword: 'let', name, value: defaultOf(writer, local.type) }
    : { keyword: 'let', name, type: spell(writer, local.type) };
}

function boxOf(writer: Writer, { type }: LocalSymbol, value: Expression): Pick<Variable, 'type' | 'value'> {
  const isShown = keywordOf(type) && !/^(object|string)$/.test(keywordOf(type) ?? '');
  return { type: isShown ? undefined : spellBox(writer, type), value: object([['value', value]]) };
}

export function declareEmpty(writer: Writer, locals: readonly LocalSymbol[] = []): Statement[] {
  return locals.flatMap((local) => {
    if (writer.hoisted.has(local)) return [];
    const { keyword, name, value, type } = emptyLocal(writer, local);
    return declare(keyword, name, value, type);
  });
}

/** Whether TypeScript infers from the value exactly the type that the C# declares. */
export function showsType(value: BoundExpression, type: BoundExpression['type']): boolean {
  if (
    value.kind === 'conversion' &&
    !value.isExplicit &&
    /^(upcast|boxing|null|wrap|lifted|tuple)$/.test(value.conversion)
  )
    return false;
  if (value.kind === 'copy') return showsType(value.operand, type);
  if (value.kind === 'sequence') return showsType(value.value, type);
  if (value.kind === 'conditional') return showsType(value.whenTrue, type) && showsType(value.whenFalse, type);
  if (value.kind === 'newArray')
    return (
      !!value.elements?.length &&
      !!keywordOf(value.type.element) &&
      value.elements.every((each) => showsType(each, each.type))
    );
  const isLazy =
    value.kind === 'call' &&
    value.method.module === 'dotnet' &&
    type.kind === 'named' &&
    type.symbol.kind === 'interface';
  const isVague =
    value.constant === null ||
    /^(default|switch|throw|coalesce|tuple|this)$/.test(value.kind) ||
    isDelegate(type) ||
    isLazy;
  return sameType(value.type, type) && (!isVague || (value.kind === 'default' && isStruct(type)));
}

export function declarationOf(writer: Writer, { local, value }: BoundDeclarator): Statement[] {
  if (!value) return declareEmpty(writer, [local]);
  if (writer.hoisted.has(local) && local.refKind)
    writer.fail(unsupported('A ref local that a jump or a later case can reach', 'Put its statements in a block.'));
  if (writer.hoisted.has(local)) return [run(assign(variableOf(writer, local), writer.expression(value)))];
  const keyword = local.isReassigned ? 'let' : 'const';
  const name = writer.declare(local);
  if (local.refKind) return [declare(keyword, name, writer.expression(value))];
  if (writer.analysis.facts.isInBox(local)) {
    const box = boxOf(writer, local, writer.expression(value));
    return [declare('const', name, box.value, box.type)];
  }
  const isShown = showsType(value, local.type) && !(isEnum(local.type) && keyword === 'let');
  // A constant can have the read-only type.
  if (keyword === 'const' && isShown && value.kind === 'copy' && value.isElided)
    return [declare(keyword, name, writer.expression(value.operand))];
  const hasLiteralType = (node: BoundExpression): boolean =>
    node.constant != null || (node.kind === 'conditional' && hasLiteralType(node.whenTrue));
  if (hasLiteralType(value)) writer.literalLocals.add(local);
  const given = value.kind === 'conversion' && value.conversion === 'wrap' ? value.operand : value;
  if (isEnum(given.type) && given.constant !== undefined) writer.frame.narrowed.set(name, new Set('*'));
  return [declare(keyword, name, writer.expression(value), isShown ? undefined : spell(writer, local.type))];
}

/** Declares a temporary before the current statement. */
export function temporaryOf(writer: Writer, local: LocalSymbol): Expression {
  const name = writer.declare(local);
  writer.ahead.push({ name, type: spellParameter(writer, local) });
  return word(name);
}

/** Runs `write`, and declares before its statements the temporaries that they use. */
export function withTemporaries(writer: Writer, write: () => Statement[]): Statement[] {
  const outer = writer.ahead;
  const temporaries: Variable[] = [];
  writer.ahead = temporaries;
  try {
    const statements = write();
    return [
      ...temporaries
        .filter((each) => !declareAtAssignment(statements, each, 'const'))
        .map(({ name, type }) => declare('let', name, undefined, type)),
      ...statements,
    ];
  } finally {
    writer.ahead = outer;
  }
}

/** Turns `name = value;` into the variable's declaration, if one of the statements is that. */
export function declareAtAssignment(
  statements: Statement[],
  { name, type }: Variable,
  keyword: 'const' | 'let',
): boolean {
  for (const [at, statement] of statements.entries()) {
    const code = statement.kind === 'expression' ? statement.expression : undefined;
    if (code?.kind !== 'assignment' || code.operator !== '=' || code.left.kind !== 'word' || code.left.text !== name)
      continue;
    const isShown = /^(member|call|new)$/.test(code.right.kind) && keyword === 'const';
    statements[at] = declare(keyword, name, code.right, isShown ? undefined : type);
    return true;
  }
  return false;
}

/** An expression that has no statement before it, such as an initializer. It becomes a function if it needs variables. */
export function standalone(
  writer: Writer,
  declares: readonly LocalSymbol[] | undefined,
  write: () => Expression,
): Expression {
  const body = writer.inFrame({}, () => [
    ...declareEmpty(writer, declares),
    ...withTemporaries(writer, () => [jump('return', write())]),
  ]);
  const [only] = body;
  return body.length === 1 && only.kind === 'jump' && only.value ? only.value : call(arrow([], body));
}
