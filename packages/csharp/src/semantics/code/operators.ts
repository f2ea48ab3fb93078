/** Unary and binary operators: the declared ones first, and then the language's. */
import type { MemberOf } from '../declarations/inheritance.js';
import type { BinaryOperator, BoundBinary, BoundExpression, BoundUnary, OperatorFamily } from '../model/expressions.js';
import { binaryOperatorNames, isComparison, isEquality, unaryOperatorNames } from '../model/operators.js';
import type { MethodSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import {
  componentsOf,
  isDelegate,
  isEnum,
  isValueType,
  keywordOf,
  typeIn,
  withoutNullable,
} from '../model/type-facts.js';
import type { Keyword, NamedType, Type } from '../model/types.js';
import { foldBinary, foldUnary } from '../rules/constants.js';
import { unknownAncestor } from '../rules/member-lookup.js';
import { arithmeticKeywords, storageKeyword } from '../rules/numbers.js';
import { isSubtype } from '../rules/standard-conversions.js';
import { classChain } from '../rules/supertypes.js';
import { type Binder, placeholder } from './binder.js';
import { commonType, convert, fits } from './conversions.js';
import { describe, naturalType, type Operand } from './operand.js';
import { chooseOverload } from './overloads.js';

const integerKeywords = arithmeticKeywords.slice(0, 4);
const isBitwise = (operator: string) => /^[&|^]$/.test(operator);
const isNull = (operand: Operand) => operand.type?.kind === 'null';
const isStruct = (type: Type) => type.kind === 'named' && isValueType(type);
const lift = (type: Type, isLifted: boolean): Type => (isLifted ? { kind: 'nullable', underlying: type } : type);

export function findDeclaredOperator(binder: Binder, name: string, operands: readonly Operand[]) {
  const candidates: MemberOf<MethodSymbol>[] = [];
  for (const operand of operands) {
    const type = operand.type && withoutNullable(operand.type);
    if (!type || keywordOf(type) || isDelegate(type)) continue;
    for (const container of classChain(binder.program, type)) {
      for (const member of container.symbol.membersNamed(name)) {
        if (member.kind === 'method' && !candidates.some((other) => other.member === member))
          candidates.push({ member, container });
      }
    }
  }
  if (candidates.length === 0) return undefined;
  const choose = (list: readonly Operand[]) =>
    chooseOverload(
      binder,
      candidates,
      list.map((operand) => ({ operand })),
    );
  const direct = choose(operands);
  const unwrapped = operands.map((each) =>
    each.type?.kind === 'nullable' ? placeholder(each.syntax, each.type.underlying) : each,
  );
  const match = direct ?? choose(unwrapped);
  if (!match) return undefined;
  const { member: method, container, types } = match;
  return {
    method,
    container,
    isLifted: !direct,
    types: types.map((type) => lift(type, !direct)),
    result: typeIn(container, method.type),
  };
}

function refuseOperator(binder: Binder, syntax: SyntaxNode, operator: string, operands: readonly Operand[]): never {
  for (const { type } of operands) binder.requireKnown(type && unknownAncestor(binder.scope, type));
  return binder.refuse(syntax, `There is no operator ${operator} for ${operands.map(describe).join(' and ')}.`);
}

export function bindUnary(
  binder: Binder,
  syntax: SyntaxNode,
  operator: BoundUnary['operator'],
  source: BoundExpression,
): BoundExpression {
  const shared = { kind: 'unary', syntax, operator, isChecked: binder.isChecked } as const;
  const declared = findDeclaredOperator(binder, unaryOperatorNames[operator], [source]);
  if (declared) {
    const { method, container, isLifted, types, result } = declared;
    return {
      ...shared,
      method,
      container,
      isLifted,
      type: lift(result, isLifted),
      operand: convert(binder, source, types[0]),
    };
  }
  // 2147483648 alone, or in brackets, is a uint.
  const isSigned = operator === '-' && source.kind === 'literal' && source.syntax.end === syntax.end;
  if (isSigned && source.constant === 2 ** 31 && keywordOf(source.type) === 'uint')
    return binder.literal(syntax, 'int', -(2 ** 31));
  if (isSigned && source.constant === 2n ** 63n) return binder.literal(syntax, 'long', -(2n ** 63n));
  const isLifted = source.type.kind === 'nullable';
  const signed = arithmeticKeywords.filter((keyword) => operator === '+' || keyword[0] !== 'u');
  const keywords: readonly Keyword[] = operator === '!' ? ['bool'] : operator === '~' ? integerKeywords : signed;
  const candidates =
    operator === '~' && isEnum(withoutNullable(source.type))
      ? [withoutNullable(source.type)]
      : keywords.map((each) => binder.keyword(each));
  const type =
    candidates.map((each) => lift(each, isLifted)).find((each) => fits(binder, source, each)) ??
    refuseOperator(binder, syntax, operator, [source]);
  const operand = convert(binder, source, type);
  const constant =
    operand.constant == null ? undefined : foldUnary(operator, operand.constant, storageKeyword(type) ?? 'bool');
  return { type, operand, isLifted, constant, ...shared };
}

/** One of the language's operators. An undefined operand type leaves that operand as it is. */
interface Form {
  readonly family: OperatorFamily;
  readonly left?: Type;
  readonly right?: Type;
  readonly result: Type;
}

export function bindBinary(
  binder: Binder,
  syntax: SyntaxNode,
  operator: BinaryOperator,
  left: Operand,
  right: Operand,
): BoundBinary {
  const build = (form: Form, isLifted: boolean): BoundBinary => ({
    kind: 'binary',
    syntax,
    operator,
    isChecked: binder.isChecked,
    isLifted,
    family: form.family,
    type: isComparison(operator) && isLifted ? form.result : lift(form.result, isLifted),
    left: form.left ? convert(binder, left, form.left) : binder.settle(left),
    right: form.right ? convert(binder, right, form.right) : binder.settle(right),
  });
  const testsNullable = [left, right].some(isNull) && [left, right].some(({ type }) => type?.kind === 'nullable');
  const name = binaryOperatorNames[operator === '&&' || operator === '||' ? operator[0] : operator];
  const declared = testsNullable ? undefined : findDeclaredOperator(binder, name, [left, right]);
  if (declared) {
    const { method, container, isLifted, types, result } = declared;
    return { ...build({ family: 'user', left: types[0], right: types[1], result }, isLifted), method, container };
  }
  const whole = referenceForm(binder, operator, left, right);
  if (whole?.family === 'tuple') {
    const sides = [whole.left, whole.right] as Type[];
    const [first, second] = sides.map((type) => componentsOf(withoutNullable(type)));
    if (first.length !== second.length) refuseOperator(binder, syntax, operator, [left, right]);
    const elements = first.map((type, at) =>
      bindBinary(binder, syntax, operator, placeholder(left.syntax, type), placeholder(right.syntax, second[at])),
    );
    return {
      ...build(
        whole,
        sides.some(({ kind }) => kind === 'nullable'),
      ),
      elements,
    };
  }
  if (whole) return fold(build(whole, false));
  for (const isLifted of [false, true]) {
    for (const form of valueForms(binder, operator, left, right)) {
      const [first, second] = [lift(form.left as Type, isLifted), lift(form.right as Type, isLifted)];
      if (fits(binder, left, first) && fits(binder, right, second))
        return fold(build({ ...form, left: first, right: second }, isLifted));
    }
  }
  return build(
    textForm(binder, operator, left, right) ?? refuseOperator(binder, syntax, operator, [left, right]),
    false,
  );
}

/** The operators of `string`, which also take what converts to one. */
function textForm(binder: Binder, operator: BinaryOperator, left: Operand, right: Operand): Form | undefined {
  const string = binder.keyword('string');
  const areTexts = [left, right].map((operand) => fits(binder, operand, string));
  if (isEquality(operator) && areTexts.every(Boolean))
    return { family: 'string', left: string, right: string, result: binder.keyword('bool') };
  if (operator !== '+' || !areTexts.some(Boolean)) return undefined;
  // A value that converts to a string is joined as that, and not by its ToString.
  const [first, second] = [left, right].map((operand, at) => (areTexts[at] && !isNull(operand) ? string : undefined));
  return { family: 'concat', left: first, right: second, result: string };
}

function referenceForm(binder: Binder, operator: BinaryOperator, left: Operand, right: Operand): Form | undefined {
  const bool = binder.keyword('bool');
  const types = [naturalType(left), naturalType(right)].filter((type) => type !== undefined);
  const hasString = types.some((type) => keywordOf(type) === 'string');
  const bothFit = (type: Type) => fits(binder, left, type) && fits(binder, right, type);
  const both = (family: OperatorFamily, type: Type, result: Type) => ({ family, left: type, right: type, result });
  const hasNull = isNull(left) || isNull(right);
  const text =
    (hasNull && isEquality(operator) ? types.some(isStruct) : hasString) && textForm(binder, operator, left, right);
  if (text) return text;
  const delegate = types.find(isDelegate);
  if (delegate && (operator === '+' || operator === '-')) return both('delegate', delegate, delegate);
  if (!isEquality(operator)) return undefined;
  if (hasNull) return { family: types.some(isValueType) ? 'nullTest' : 'reference', result: bool };
  if (delegate && bothFit(delegate)) return both('delegate', delegate, bool);
  const anyDelegate = binder.program.system('Delegate');
  if (types.length === 2 && types.every((type) => isSubtype(binder.program, type, anyDelegate)))
    return both('delegate', anyDelegate, bool);
  const tuples = types.filter((type) => withoutNullable(type).kind === 'tuple');
  const common = tuples.length > 0 && commonType(binder, [left, right]);
  if (common) return both('tuple', common, bool);
  if (tuples.length === 2) return { family: 'tuple', left: tuples[0], right: tuples[1], result: bool };
  const record = types.find((type) => type.kind === 'named' && type.symbol.isRecord && bothFit(type));
  if (record) return both('record', record, bool);
  if (types.length === 0 || types.some(isValueType)) return undefined;
  return types.length === 1 ? both('reference', types[0], bool) : { family: 'reference', result: bool };
}

function* valueForms(binder: Binder, operator: BinaryOperator, left: Operand, right: Operand): Generator<Form> {
  const bool = binder.keyword('bool');
  const same = (family: OperatorFamily, type: Type) => ({
    family,
    left: type,
    right: type,
    result: isComparison(operator) ? bool : type,
  });
  const types = [left, right].flatMap(({ type }) => (type ? withoutNullable(type) : []));
  const enumeration = types.find(isEnum) as NamedType | undefined;
  const underlying = enumeration?.symbol.enumType;
  if (enumeration && underlying) {
    if (isComparison(operator) || isBitwise(operator)) yield same('enum', enumeration);
    if (operator === '-') yield { ...same('enum', enumeration), result: underlying };
    if (operator === '+' || operator === '-') {
      yield { ...same('enum', enumeration), right: underlying };
      yield { ...same('enum', enumeration), left: underlying };
    }
    return;
  }
  const isShift = operator === '<<' || operator === '>>';
  if (isComparison(operator) && types.every((type) => keywordOf(type) === 'char'))
    yield same('numeric', binder.keyword('char'));
  if (operator !== '&&' && operator !== '||') {
    for (const keyword of isShift || isBitwise(operator) ? integerKeywords : arithmeticKeywords) {
      const form = same('numeric', binder.keyword(keyword));
      yield isShift ? { ...form, right: binder.keyword('int') } : form;
    }
  }
  if (/^(&&?|\|\|?|\^|[=!]=)$/.test(operator)) yield same('bool', bool);
}

function fold(node: BoundBinary): BoundBinary {
  const { left, right, family, operator } = node;
  if (left.constant === undefined || right.constant === undefined || node.isLifted) return node;
  if (family === 'concat') {
    const isText = [left, right].every(({ constant }) => typeof constant === 'string' || constant === null);
    return isText ? { ...node, constant: `${left.constant ?? ''}${right.constant ?? ''}` } : node;
  }
  return {
    ...node,
    constant: foldBinary(operator, left.constant, right.constant, storageKeyword(left.type) ?? 'bool'),
  };
}
