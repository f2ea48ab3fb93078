/** Sends each kind of expression to its binder, and binds the simple ones. */
import type * as Syntax from '../../syntax/index.js';
import type { BoundExpression } from '../model/expressions.js';
import { unsafeCode, unsignedShift, unsupported } from '../model/problems.js';
import type { ConstantValue } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { isReferenceType, keywordOf, withoutNullable } from '../model/type-facts.js';
import { nullType, type Type } from '../model/types.js';
import { castConstant } from '../rules/constants.js';
import { integerFormats, storageKeyword } from '../rules/numbers.js';
import { isSubtype } from '../rules/standard-conversions.js';
import { markAssigned, readArguments } from './arguments.js';
import { bindAssignment, bindIncrement } from './assignments.js';
import { attempt, type Binder } from './binder.js';
import { bindInvocation, callMember, groupAsOperand } from './calls.js';
import { bindCoalesce, bindConditional, bindConditionalAccess, bindSwitchExpression } from './choices.js';
import { convert } from './conversions.js';
import { bindArrayCreation, bindObjectCreation, bindObjectInitializer, bindThrown } from './creation.js';
import { bindDeconstruction } from './deconstruction.js';
import { bindElement } from './indexing.js';
import { awaitedResult, bindLambda } from './lambdas.js';
import { bindMeaning, bindThis } from './names.js';
import { type Operand, ofAnyType } from './operand.js';
import { bindBinary, bindUnary } from './operators.js';
import { bindTest } from './patterns.js';
import { queryAsCalls } from './queries.js';
import { bindRange, fromEndOf } from './ranges.js';
import { bindAnonymous, tupleOf } from './tuples.js';

export function bindOperand(binder: Binder, syntax: Syntax.Expression): Operand {
  switch (syntax.kind) {
    case 'Literal':
      requireDecoded(binder, syntax);
      if (syntax.type === 'null') return { kind: 'literal', syntax, type: nullType, constant: null };
      return binder.literal(syntax, syntax.type, syntax.type === 'float' ? Math.fround(syntax.value) : syntax.value);
    case 'InterpolatedString':
      requireDecoded(binder, syntax);
      return bindInterpolation(binder, syntax);
    case 'Name':
    case 'PredefinedType':
    case 'MemberAccess': {
      const found = bindMeaning(binder, syntax);
      if (found.kind === 'type' || found.kind === 'namespace')
        return binder.refuse(syntax, `${binder.scope.file.slice(syntax)} is not a value.`);
      if (found.kind === 'group') return groupAsOperand(binder, found);
      // In the values of an enum, the members of all enums are numbers.
      const number = binder.scope.type?.kind === 'enum' && found.kind === 'field' && found.container.symbol.enumType;
      return number && binder.member ? convert(binder, found, number, syntax) : found;
    }
    case 'This':
      return bindThis(binder, syntax);
    case 'Base':
      return {
        kind: 'base',
        syntax,
        type:
          binder.scope.type?.unknownBases.find(({ name }) => !/^I[A-Z]/.test(name)) ??
          binder.scope.type?.baseType ??
          binder.keyword('object'),
      };
    case 'Parenthesized':
      return binder.operand(syntax.expression);
    case 'Tuple':
      return tupleOf(binder, syntax, readArguments(binder, syntax.elements));
    case 'Invocation':
      return bindInvocation(binder, syntax);
    case 'ElementAccess':
      return bindElement(binder, syntax, binder.value(syntax.target), readArguments(binder, syntax.arguments));
    case 'ConditionalAccess':
      return bindConditionalAccess(binder, syntax);
    case 'ConditionalReceiver':
      return binder.receiver as BoundExpression;
    case 'Unary':
      return bindPrefix(binder, syntax);
    case 'Postfix':
      return syntax.operator === '!' ? binder.operand(syntax.operand) : bindIncrement(binder, syntax, syntax.operator);
    case 'Binary':
      if (syntax.operator === '??') return bindCoalesce(binder, syntax);
      if (syntax.operator === '>>>') return binder.fail(syntax, unsignedShift);
      return bindBinary(binder, syntax, syntax.operator, binder.operand(syntax.left), binder.operand(syntax.right));
    case 'Assignment':
      return syntax.left.kind === 'Tuple' || syntax.left.kind === 'DeclarationExpression'
        ? bindDeconstruction(binder, syntax)
        : bindAssignment(binder, syntax);
    case 'Conditional':
      return bindConditional(binder, syntax);
    case 'Cast':
      return convert(binder, binder.operand(syntax.operand), binder.type(syntax.type), syntax);
    case 'As': {
      const [operand, type] = [binder.value(syntax.operand), binder.knownType(syntax.type)];
      const isCertain = operand.type.kind === 'null' || isSubtype(binder.program, operand.type, withoutNullable(type));
      return isCertain ? convert(binder, operand, type) : { kind: 'as', syntax, type, operand };
    }
    case 'Is': {
      const operand = binder.value(syntax.operand);
      return {
        kind: 'is',
        syntax,
        type: binder.keyword('bool'),
        operand,
        pattern: bindTest(binder, syntax.pattern, operand.type),
      };
    }
    case 'SwitchExpression':
      return bindSwitchExpression(binder, syntax);
    case 'Lambda':
      return bindLambda(binder, syntax);
    case 'ObjectCreation':
      return bindObjectCreation(binder, syntax);
    case 'ArrayCreation':
      return bindArrayCreation(binder, syntax);
    case 'AnonymousObject':
      return bindAnonymous(binder, syntax);
    case 'CollectionExpression':
      return binder.fail(
        syntax,
        unsupported('A collection expression of C# 12', 'Write new[] { ... } or new List<T> { ... }.'),
      );
    case 'With': {
      const operand = binder.value(syntax.operand);
      return {
        kind: 'with',
        syntax,
        type: operand.type,
        operand,
        initializer: bindObjectInitializer(binder, syntax.initializer, operand.type),
      };
    }
    case 'TypeOf':
      return { kind: 'typeof', syntax, type: binder.program.system('Type'), operand: binder.knownType(syntax.type) };
    case 'SizeOf':
      return binder.literal(syntax, 'int', sizeOf(binder.type(syntax.type)) ?? binder.fail(syntax, unsafeCode));
    case 'Default':
      if (syntax.type) return defaultValue(syntax, binder.type(syntax.type));
      return ofAnyType(syntax, 'default', (type) => defaultValue(syntax, type));
    case 'CheckedExpression':
      return binder.with({ isChecked: syntax.isChecked }).operand(syntax.operand);
    case 'Await':
      return bindAwait(binder, syntax);
    case 'ThrowExpression': {
      const operand = bindThrown(binder, syntax.operand);
      return ofAnyType(syntax, 'throw', (type) => ({ kind: 'throw', syntax, type, operand }));
    }
    case 'RefExpression': {
      const target = markAssigned(binder.value(syntax.operand));
      return target.kind === 'conditional' ? target : { kind: 'reference', syntax, type: target.type, target };
    }
    case 'Range':
      return bindRange(binder, syntax);
    case 'DeclarationExpression':
      return binder.refuse(syntax, 'A variable cannot be declared here.');
    case 'Query':
      return binder.operand(queryAsCalls(syntax));
  }
}

function bindPrefix(binder: Binder, syntax: Syntax.Unary): Operand {
  const { operator } = syntax;
  if (operator === '++' || operator === '--') return bindIncrement(binder, syntax, operator);
  if (operator === '&' || operator === '*') return binder.fail(syntax, unsafeCode);
  const operand = binder.value(syntax.operand);
  return operator === '^' ? fromEndOf(binder, syntax, operand) : bindUnary(binder, syntax, operator, operand);
}

/** A text with bytes that did not decode would run garbled. The reader of the file has reported it. */
function requireDecoded(binder: Binder, syntax: SyntaxNode): void {
  const problem = binder.scope.file.undecodedIn(syntax);
  if (problem)
    binder.fail(syntax, { category: 'syntax', reason: `${problem.message} ${problem.remedy}`, remedy: problem.remedy });
}

function bindInterpolation(binder: Binder, syntax: Syntax.InterpolatedString): BoundExpression {
  const parts = syntax.parts.map((part) => {
    if (typeof part === 'string') return part;
    const alignment =
      part.alignment &&
      Number(binder.value(part.alignment).constant ?? binder.refuse(part, 'An alignment must be constant.'));
    return { value: binder.value(part.expression), alignment, format: part.format };
  });
  return { kind: 'interpolation', syntax, type: binder.keyword('string'), parts };
}

function bindAwait(binder: Binder, syntax: Syntax.Await): BoundExpression {
  const given = binder.value(syntax.operand);
  const isOfApi = ({ type }: BoundExpression) => type.kind === 'named' && type.symbol.module !== undefined;
  const awaiter = attempt(() => callMember(binder, syntax, given, 'GetAwaiter', []));
  // The program's own `GetAwaiter` may give a task's, which is the task.
  const operand = awaiter?.kind === 'call' && !awaiter.method.module ? awaiter : given;
  if (!isOfApi(operand)) {
    binder.requireKnown(operand.type);
    binder.fail(syntax, unsupported('An awaiter of your own', "Have GetAwaiter return a task's awaiter."));
  }
  const result = awaiter && attempt(() => callMember(binder, syntax, awaiter, 'GetResult', []));
  return { kind: 'await', syntax, operand, type: result?.type ?? awaitedResult(operand.type) };
}

function defaultValue(syntax: SyntaxNode, type: Type): BoundExpression {
  const keyword = storageKeyword(type);
  let constant: ConstantValue | undefined = keyword && castConstant(0, keyword);
  if (keywordOf(type) === 'bool') constant = false;
  return { kind: 'default', syntax, type, constant: isReferenceType(type) ? null : constant };
}

function sizeOf(type: Type): number | undefined {
  const keyword = storageKeyword(type) ?? keywordOf(type) ?? 'object';
  const others: Partial<Record<string, number>> = { bool: 1, float: 4, double: 8, decimal: 16 };
  const format = integerFormats[keyword];
  return format ? format.bits / 8 : others[keyword];
}
