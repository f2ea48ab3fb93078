import { untypesEnumerator } from '../../analysis/tokens.js';
import { elementsOf, isErasable, lacksValue, partsOf } from '../../analysis/type-shapes.js';
import {
  type BoundConversion,
  type BoundExpression,
  type BoundFunction,
  type BoundNode,
  isDelegate,
  isEnum,
  isNamed,
  isReferenceType,
  type Keyword,
  keywordOf,
  type MethodSymbol,
  storageKeyword,
  type Type,
  unsupported,
  withoutNullable,
} from '../../semantics/index.js';
import { call, cast, conditional, invoke, isNull, nothing, text } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callOperator } from './calls.js';
import { constantOf, isStringEnum } from './constants.js';
import { convertNumber } from './numbers.js';
import { boxedOf, exactTokenOf, testedTokenOf, warnIfUnmarked } from './tokens.js';
import { spell } from './types.js';
import { dotnet, type Use, type Writer } from './writer.js';

export function aliveTest(writer: Writer, node: BoundExpression): Expression {
  return call(writer.value('playerloop', 'isAlive'), writer.expression(node, 'test'));
}

export function conversionOf(writer: Writer, node: BoundConversion, use: Use): Expression {
  const { operand, type } = node;
  switch (node.conversion) {
    case 'null':
      return node.isExplicit ? cast(nothing, spell(writer, type)) : nothing;
    case 'identity':
    case 'wrap':
      return operand.kind === 'lambda' ? typedLambda(writer, operand) : writer.expression(operand, use);
    case 'upcast':
      return untypedEnumerator(writer, node) ?? upcastOf(writer, node, use);
    case 'numeric':
      return numericConversion(writer, node);
    case 'unwrap':
      return writer.helper('unwrap', writer.expression(operand));
    case 'lifted':
    case 'tuple': {
      const code = writer.expression(operand);
      const inner = writer.applied(node.inner as BoundFunction, code);
      return node.conversion === 'tuple' || inner === code ? inner : conditional(isNull(code), nothing, inner);
    }
    case 'boxing': {
      const enumerator = untypedEnumerator(writer, node);
      if (enumerator) return enumerator;
      const boxed = boxedOf(writer, operand);
      const code = boxed ?? writer.expression(operand);
      const needsCast =
        keywordOf(type) !== 'object' && (boxed || (node.isExplicit && operand.type.kind === 'typeParameter'));
      return needsCast ? cast(boxed ?? cast(code, 'unknown'), spell(writer, type)) : code;
    }
    case 'downcast':
    case 'unboxing': {
      const value = testedValueOf(writer, operand);
      if (type.kind !== 'nullable') return typedTest(writer, 'cast', value, type, node);
      return cast(writer.helper('cast', value, testedTokenOf(writer, type, node)), spell(writer, type));
    }
    case 'user': {
      const method = node.method as MethodSymbol;
      if (isNamed(method.container.type, 'UnityEngine.Object')) return aliveTest(writer, operand);
      return callOperator(writer, node);
    }
  }
}

/** TypeScript takes the types of a lambda's parameters from its place, and this one says nothing of them. */
function typedLambda(writer: Writer, lambda: BoundExpression): Expression {
  const code = writer.expression(lambda);
  return code.kind === 'arrow' && code.signature.parameters.some(({ type }) => !type)
    ? cast(code, spell(writer, lambda.type))
    : code;
}

function upcastOf(writer: Writer, { operand, type, isExplicit }: BoundConversion, use: Use): Expression {
  if (keywordOf(operand.type) === 'string' && type.kind === 'named' && type.symbol.name === 'IEnumerable') {
    // JavaScript would go by code points, and C# goes by UTF-16 units.
    const chars = invoke(writer.expression(operand), 'split', text(''));
    const token = () => writer.helper('arrayType', writer.value(dotnet, 'Types.char'));
    return type.typeArguments.length > 0 ? chars : writer.helper('marked', chars, token());
  }
  if (operand.kind === 'lambda') return typedLambda(writer, operand);
  const own = isDelegate(type) || type.kind === 'array' ? partsOf(operand.type) : elementsOf(operand.type);
  for (const [at, part] of (own.length === partsOf(type).length ? own : []).entries())
    warnIfUnmarked(writer, part, partsOf(type)[at]);
  const code = writer.expression(operand, use);
  const isShown = type.kind === 'named' && (!type.symbol.module || keywordOf(type) === 'object');
  return isExplicit && isShown ? cast(code, spell(writer, type)) : code;
}

function untypedEnumerator(writer: Writer, node: BoundConversion): Expression | undefined {
  const { visibility } = writer.analysis.tokens;
  const element = visibility.readsUntyped && untypesEnumerator(node);
  if (!element || !visibility.hides(element)) return undefined;
  return writer.helper('boxCurrent', writer.expression(node.operand), exactTokenOf(writer, element));
}

/** What a test is given. A value of a type parameter shows its type only in a box. */
export function testedValueOf(writer: Writer, node: BoundExpression, use?: Use): Expression {
  return (!isReferenceType(node.type) && boxedOf(writer, node)) || writer.expression(node, use);
}

function numericConversion(writer: Writer, node: BoundConversion): Expression {
  const { operand, type, constant } = node;
  const isWrittenOut = operand.kind === 'literal' || (operand.kind === 'unary' && operand.operand.kind === 'literal');
  const hasStrings = isStringEnum(type) || isStringEnum(operand.type);
  if (constant !== undefined && (isWrittenOut || hasStrings)) return constantOf(writer, constant, type);
  if (hasStrings)
    writer.fail(unsupported('A cast between a number and an enum whose values are strings', 'Use a switch.'));
  const [from, to] = [operand.type, type].map(storageKeyword) as Keyword[];
  const code = convertNumber(writer, writer.expression(operand), from, to, node.isChecked, node.isInRange);
  if (!isEnum(type) && !isEnum(operand.type)) return code;
  return isEnum(type) && isEnum(operand.type)
    ? cast(cast(code, 'number'), spell(writer, type))
    : cast(code, spell(writer, type));
}

/** `cast` or `tryCast`, with the type spelled out where the token does not show it. */
export function typedTest(
  writer: Writer,
  helper: 'cast' | 'tryCast',
  value: Expression,
  target: Type,
  test?: BoundNode,
): Expression {
  const type = withoutNullable(target);
  const code = writer.helper(helper, value, testedTokenOf(writer, type, test));
  const isShown =
    type.kind === 'named' &&
    !isErasable(type) &&
    type.typeArguments.length === 0 &&
    (!!type.symbol.keyword ||
      (!/^(enum|delegate)$/.test(type.symbol.kind) &&
        spell(writer, type) === writer.analysis.exportNameOf(type.symbol) &&
        !lacksValue(type.symbol) &&
        !(type.symbol.module && type.symbol.kind === 'interface')));
  return isShown ? code : cast(code, spell(writer, type));
}
