/** Calls of the API's methods, constructors and operators, as their declarations map them. */

import { argumentListOf, mappingOf, typeItemOf } from '../../analysis/api-mapping.js';
import { isUntypedCollection } from '../../analysis/type-shapes.js';
import {
  attributeOf,
  type BoundArgument,
  type BoundExpression,
  contains,
  isKindOf,
  isNamed,
  isReferenceType,
  isSequence,
  keywordOf,
  type MethodSymbol,
  type NamedType,
  sameType,
  type Type,
} from '../../semantics/index.js';
import {
  array,
  binary,
  call,
  cast,
  construct,
  invoke,
  isWord,
  member,
  not,
  number,
  prefix,
  word,
} from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { noteApiUse, refuseApi } from './api-use.js';
import { withoutOmitted } from './arguments.js';
import { defaultOf } from './constants.js';
import { engineTypeArgumentOf, engineTypeOf } from './engine-types.js';
import { messageOf } from './messages.js';
import { withObjectEquality } from './object-equality.js';
import { elementsThrough } from './sequences.js';
import { textOf, withoutBoxing } from './text.js';
import { hintOf, orderOf, testedTokenOf, tokenOf } from './tokens.js';
import { classOf, spell, spellArguments } from './types.js';
import { dotnet, type Writer } from './writer.js';

export interface ApiCall {
  readonly method: MethodSymbol;
  readonly container: NamedType;
  readonly type: Type;
  readonly receiver?: BoundExpression;
  readonly typeArguments?: readonly Type[];
  readonly arguments: readonly BoundArgument[];
  readonly copiesElements?: boolean;
}

const comparisons: Record<string, string> = {
  op_LessThan: '<',
  op_GreaterThan: '>',
  op_LessThanOrEqual: '<=',
  op_GreaterThanOrEqual: '>=',
};

export function callApi(writer: Writer, use: ApiCall): Expression {
  const { method, container, receiver, type } = use;
  const mapping = mappingOf(method);
  noteApiUse(writer, method);
  if (mapping.form === 'unsupported')
    return refuseApi(writer, `${container.symbol.name}.${method.name.replace('.ctor', 'new')}`, mapping.remedy);
  const self = receiver && writer.expression(receiver);
  const operands = [...(self ? [self] : []), ...apiArguments(writer, use)];
  const search = withObjectEquality(writer, use, operands);
  if (search) return search;
  const [first, ...rest] = operands;
  switch (mapping.form) {
    case 'constructor':
      return construct(classOf(writer, container.symbol), operands, spellArguments(writer, container));
    case 'function':
      return typed(writer, use, call(writer.value(mapping.module, mapping.path), ...operands));
    case 'method': {
      const code = invoke(first, mapping.name, ...rest);
      return method.name === 'op_Inequality' ? not(code) : code;
    }
    case 'property':
      return member(first, mapping.name);
    case 'chain': {
      const start = () => call(writer.value(mapping.module, mapping.start), first);
      const isContinued = isChained(use.arguments[0].value) && first.kind !== 'cast';
      const source = isContinued
        ? first
        : use.copiesElements
          ? invoke(start(), 'Select', writer.value(dotnet, 'copyOf'))
          : start();
      return typed(writer, use, invoke(source, mapping.name, ...rest));
    }
    case 'operator':
      if (mapping.symbol === 'new' && type.kind === 'named') return construct(classOf(writer, type.symbol), operands);
      return rest.length > 0 ? binary(first, mapping.symbol, rest[0]) : prefix(mapping.symbol, first);
    case 'identity':
      return first;
    case 'member':
      if (method.name.startsWith('op_')) return standardOperator(writer, use, mapping.name, operands);
      if (self) return typed(writer, use, invoke(self, mapping.name, ...rest));
      return typed(writer, use, invoke(classOf(writer, container.symbol), mapping.name, ...operands));
  }
}

/** Whether it is a lazy result of LINQ, which has LINQ's methods itself. */
function isChained(node: BoundExpression): boolean {
  if (node.kind === 'conversion') return node.conversion === 'upcast' && isChained(node.operand);
  if (node.kind !== 'call' || !node.method.module || mappingOf(node.method).form !== 'chain') return false;
  return node.method.type.kind === 'named' && /^I(Ordered)?Enumerable$/.test(node.method.type.symbol.name);
}

function standardOperator(
  writer: Writer,
  { method, type }: ApiCall,
  name: string,
  [first, second]: Expression[],
): Expression {
  if (method.methodKind === 'conversion') return invoke(classOf(writer, (type as NamedType).symbol), name, first);
  if (!second) return method.name === 'op_UnaryPlus' ? first : invoke(first, name);
  const isOwnFirst =
    !keywordOf(method.parameters[0].type) || !sameType(method.parameters[1].type, method.container.type);
  const code = isOwnFirst ? invoke(first, name, second) : invoke(second, name, first);
  if (method.name in comparisons) return binary(code, comparisons[method.name], number(0));
  return method.name === 'op_Inequality' ? not(code) : code;
}

/** Says what the result is, where TypeScript cannot tell from a token or has nothing to infer it from. */
function typed(
  writer: Writer,
  { method, type, typeArguments = [], arguments: args }: ApiCall,
  code: Expression,
): Expression {
  if (type.kind === 'void' || keywordOf(type) === 'bool') return code;
  const isPlainClass = (each: Type) =>
    each.kind === 'named' &&
    each.typeArguments.length === 0 &&
    !each.symbol.keyword &&
    /^(class|struct)$/.test(each.symbol.kind);
  const isInferred = (each: Type) =>
    isPlainClass(each) ||
    (method.module !== 'dotnet' &&
      (each.kind === 'typeParameter' || (each.kind === 'named' && each.typeArguments.length === 0)));
  const takesToken = argumentListOf(method)?.some((item) => item.startsWith('typeof'));
  const hasNoClue = takesToken ? !typeArguments.every(isInferred) : typeArguments.length > 0 && args.length === 0;
  const takesType =
    method.module !== 'dotnet' &&
    args.some(({ value }) => isNamed(value.type, 'System.Type') && value.kind !== 'typeof');
  return hasNoClue || takesType ? cast(code, spell(writer, type)) : code;
}

export function apiArguments(writer: Writer, use: ApiCall): Expression[] {
  const { method, arguments: args } = use;
  const write = (argument: BoundArgument) => apiArgument(writer, use, argument);
  const list = argumentListOf(method);
  if (!list) return withoutOmitted(args).flatMap(write);
  const [receiver, others] = method.isExtension ? [args.slice(0, 1), args.slice(1)] : [[], args];
  const named = (name: string) => args.find(({ parameter }) => parameter.name === name);
  const listed = list.flatMap((item, at) => {
    const { form, name } = typeItemOf(item);
    if (form) return typeArgument(writer, use, form, name);
    if (item === '*') return (at === list.length - 1 ? withoutOmitted(others) : others).flatMap(write);
    const whole = item.startsWith('[') && named(item.slice(1, -1));
    if (whole) return whole.form === 'params' ? array(write(whole)) : writer.expression(whole.value);
    const argument = named(item);
    return argument ? write(argument) : word(item);
  });
  return [
    ...receiver.flatMap(write),
    ...listed.slice(0, listed.findLastIndex((each) => !isWord(each, 'undefined')) + 1),
  ];
}

function typeArgument(
  writer: Writer,
  { method, container, typeArguments = [] }: ApiCall,
  form: string,
  name: string,
): Expression {
  const parameters = [...container.symbol.allTypeParameters, ...method.typeParameters];
  const type = [...container.typeArguments, ...typeArguments][parameters.findIndex((each) => each.name === name)];
  if (form === 'default') return defaultOf(writer, type);
  if (form === 'order') return orderOf(writer, type) ?? word('undefined');
  if (form === 'hint') return hintOf(writer, type) ?? word('undefined');
  if (method.module === 'dotnet') return (/^(OfType|Cast)$/.test(method.name) ? testedTokenOf : tokenOf)(writer, type);
  return engineTypeArgumentOf(writer, method, type);
}

/** TypeScript cannot infer the parameters of a lambda that another gives. */
function givesLambda(node: BoundExpression): boolean {
  return (
    node.kind === 'lambda' && contains(node.body, (each) => each.kind === 'return' && each.value?.kind === 'lambda')
  );
}

function apiArgument(
  writer: Writer,
  { method, arguments: args }: ApiCall,
  { parameter, value, form, refKind }: BoundArgument,
): Expression[] {
  const single = (node: BoundExpression, declared: Type): Expression => {
    if (method.module !== 'dotnet' && keywordOf(declared) === 'object' && !method.name.endsWith('Format'))
      return messageOf(writer, method, args) ?? writer.expression(withoutBoxing(node, true));
    if (method.module !== 'dotnet' && isNamed(declared, 'System.Type')) return engineTypeOf(writer, method, node);
    if (declared.kind === 'typeParameter') return writer.expression(node);
    if (givesLambda(node)) return cast(writer.expression(node), spell(writer, node.type));
    // LINQ boxes the elements itself.
    const takesObjects = isUntypedCollection(declared) && !isNamed(declared, 'System.Array') && !method.isExtension;
    return takesObjects || isSequence(declared)
      ? elementsThrough(writer, writer.expression(node), node.type)
      : writer.expression(node);
  };
  if (refKind === 'ref' || refKind === 'out') return [writer.expression(value)];
  if (attributeOf(parameter, 'JsText')) return [printed(writer, value)];
  if (attributeOf(parameter, 'JsListener')) return listenerOf(writer, value);
  if (!parameter.isParams || parameter.type.kind !== 'array') return [single(value, parameter.type)];
  const { element } = parameter.type;
  if (form === 'params' && value.kind === 'newArray')
    return (value.elements ?? []).map((each) => single(each, element));
  const items = writer.expression(value);
  return [
    prefix(
      '...',
      isNamed(element, 'System.Type') && method.module !== 'dotnet' ? cast(items, '(new () => never)[]') : items,
    ),
  ];
}

/** `Debug.Log` prints null as "Null", so a reference is left to it. */
function printed(writer: Writer, value: BoundExpression): Expression {
  const inner = withoutBoxing(value);
  const keyword = keywordOf(inner.type);
  const isEngines = inner.type.kind === 'named' && isKindOf(inner.type.symbol, 'UnityEngine.Object');
  if (keyword === 'string' || keyword === 'int' || inner.type.kind === 'null' || isEngines)
    return writer.expression(inner);
  return isReferenceType(inner.type) || inner.type.kind === 'nullable'
    ? writer.helper('formatOrNull', writer.expression(value))
    : textOf(writer, inner);
}

/** A method and its object, which the engine's events keep apart. */
export function listenerOf(writer: Writer, node: BoundExpression): Expression[] {
  const code = writer.expression(node);
  const isBound =
    node.kind === 'methodReference' && code.kind === 'call' && code.args.length === 2 && code.args[1].kind === 'member';
  return isBound ? [code.args[1], code.args[0]] : [code];
}
