import type { MemberOf } from '../declarations/inheritance.js';
import type { BoundExpression } from '../model/expressions.js';
import { storedIndex } from '../model/problems.js';
import type { PropertySymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { isNamed, keywordOf, typeIn, typeName } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { lookUpMembers } from '../rules/member-lookup.js';
import { completeArguments, refuseArguments } from './arguments.js';
import type { Binder } from './binder.js';
import { callMember } from './calls.js';
import { convert, fits } from './conversions.js';
import { dataMember, membersOn, refuseMember } from './names.js';
import type { Operand } from './operand.js';
import { type Argument, chooseOverload } from './overloads.js';

const is = ({ type }: Operand, fullName: string) => type !== undefined && isNamed(type, fullName);

/** `receiver[args]`. */
export function bindElement(
  binder: Binder,
  syntax: SyntaxNode,
  receiver: BoundExpression,
  args: readonly Argument[],
): BoundExpression {
  const { type } = receiver;
  const only = args.length === 1 ? args[0].operand : undefined;
  if (only && is(only, 'System.Range') && (type.kind === 'array' || keywordOf(type) === 'string')) {
    const [from, to] = endsOf(binder, only).map((end) => end && positionIn(binder, receiver, end));
    const range = { kind: 'range', syntax: only.syntax, type: only.type as Type, from, to } as const;
    return { kind: 'slice', syntax, type, receiver, range };
  }
  if (type.kind === 'array') {
    if (args.length !== type.rank) binder.refuse(syntax, `${typeName(type)} takes ${type.rank} indices.`);
    const indices = args.map(({ operand }) => positionIn(binder, receiver, operand));
    return { kind: 'arrayElement', syntax, type: type.element, array: receiver, indices };
  }
  const indexers = membersOn(binder, receiver, 'this[]') as MemberOf<PropertySymbol>[];
  if (indexers.length === 0) refuseMember(binder, type, { name: 'indexer', typeArguments: [], syntax });
  const direct = chooseOverload(binder, indexers, args);
  const count = !direct && only && is(only, 'System.Index') ? countOf(binder, receiver) : undefined;
  const given = count ? [{ operand: binder.literal(syntax, 'int', 0) }] : args;
  const match =
    direct ??
    chooseOverload(binder, indexers, given) ??
    refuseArguments(binder, syntax, `${typeName(type)}'s indexer`, indexers, args);
  const { member: property, container } = match;
  const completed = completeArguments(binder, syntax, match, given);
  const node = {
    kind: 'indexer',
    syntax,
    type: typeIn(container, property.type),
    receiver,
    container,
    property,
  } as const;
  if (!count || !only) return { ...node, arguments: completed };
  const value = positionIn(binder, receiver, only);
  return { ...node, count: value.kind === 'fromEnd' ? count : undefined, arguments: [{ ...completed[0], value }] };
}

function countOf(binder: Binder, { type }: BoundExpression): PropertySymbol | undefined {
  const members = ['Length', 'Count'].flatMap((name) => lookUpMembers(binder.scope, type, name));
  return members.map(({ member }) => member).find((member) => member.kind === 'property');
}

function endsOf(binder: Binder, range: Operand): readonly (Operand | undefined)[] {
  if (range.kind === 'pending' && range.ends) return range.ends;
  return ['Start', 'End'].map((name) =>
    dataMember(binder, readAgain(binder, binder.settle(range)), name, range.syntax),
  );
}

/** An integer, or `^n`. */
function positionIn(binder: Binder, items: BoundExpression, index: Operand): BoundExpression {
  const { syntax } = index;
  if (!is(index, 'System.Index')) return bindIndex(binder, index);
  if (index.kind === 'pending' && index.fromEnd)
    return { kind: 'fromEnd', syntax, type: index.type as Type, operand: index.fromEnd };
  const length = dataMember(binder, readAgain(binder, items), countOf(binder, items)?.name ?? 'Length', syntax);
  return callMember(binder, syntax, binder.settle(index), 'GetOffset', [{ operand: length }]);
}

/** For a value that C# reads once and the output twice, which must not show. */
function readAgain(binder: Binder, node: BoundExpression): BoundExpression {
  const isPlain = (part: BoundExpression | undefined): boolean => {
    if (!part || part.constant !== undefined) return true;
    if (part.kind === 'field' || part.kind === 'element') return isPlain(part.receiver);
    if (part.kind === 'property') return part.property.isAuto && isPlain(part.receiver);
    return /^(variable|this|placeholder)$/.test(part.kind);
  };
  return isPlain(node) ? node : binder.fail(node.syntax, storedIndex);
}

/** An index or size of an array. */
export function bindIndex(binder: Binder, operand: Operand): BoundExpression {
  const keyword = (['int', 'uint', 'long', 'ulong'] as const).find((each) =>
    fits(binder, operand, binder.keyword(each)),
  );
  return convert(binder, operand, binder.keyword(keyword ?? 'int'));
}
