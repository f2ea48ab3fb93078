import {
  type BoundConversion,
  type BoundExpression,
  type BoundFunction,
  isEnum,
  isNamed,
  type Keyword,
  keywordOf,
  type MethodSymbol,
  type NamedType,
  storageKeyword,
  type Type,
  unsupported,
  withoutNullable,
} from '../../semantics/index.js';
import { call, cast, conditional, invoke, isNull, nothing, sequence, text } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callOperator } from './calls.js';
import { constantOf, isStringEnum } from './constants.js';
import { isLive, kept } from './copies.js';
import { convertNumber } from './numbers.js';
import { applied, held } from './temporaries.js';
import { hintOf, testedTokenOf, tokenOf } from './tokens.js';
import { spell } from './types.js';
import type { Use, Writer } from './writer.js';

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
      return writer.expression(operand, use);
    case 'upcast':
      // JavaScript would go by code points, and C# goes by UTF-16 units.
      if (keywordOf(operand.type) === 'string' && type.kind === 'named' && type.symbol.name === 'IEnumerable')
        return invoke(writer.expression(operand), 'split', text(''));
      return node.isExplicit && type.kind === 'named' && !type.symbol.module
        ? cast(writer.expression(operand, use), spell(writer, type))
        : writer.expression(operand, use);
    case 'numeric':
      return numericConversion(writer, node);
    case 'unwrap':
      return writer.helper('unwrap', writer.expression(operand));
    case 'lifted':
    case 'tuple': {
      const setup: Expression[] = [];
      const code = held(writer, operand, setup);
      const inner = applied(writer, node.inner as BoundFunction, { code, isLive: isLive(writer, operand) });
      return sequence([
        ...setup,
        node.conversion === 'tuple' || inner === code ? inner : conditional(isNull(code), nothing, inner),
      ]);
    }
    case 'boxing': {
      const hint = hintOf(writer, operand.type);
      const code = hint
        ? writer.helper('box', writer.expression(operand), hint)
        : kept(writer, operand, writer.analysis.mutation.changesWhenBoxed(operand.type));
      const needsCast =
        keywordOf(type) !== 'object' && (hint || (node.isExplicit && operand.type.kind === 'typeParameter'));
      return needsCast ? cast(hint ? code : cast(code, 'unknown'), spell(writer, type)) : code;
    }
    case 'downcast':
    case 'unboxing':
      if (type.kind === 'nullable')
        return cast(writer.helper('cast', writer.expression(operand), tokenOf(writer, type)), spell(writer, type));
      return typedTest(writer, 'cast', writer.expression(operand), type);
    case 'user': {
      const method = node.method as MethodSymbol;
      if (isNamed(method.container.type, 'UnityEngine.Object')) return aliveTest(writer, operand);
      return callOperator(writer, node, method, node.container as NamedType, [operand]);
    }
  }
}

function numericConversion(writer: Writer, node: BoundConversion): Expression {
  const { operand, type, constant } = node;
  const isWrittenOut = operand.kind === 'literal' || (operand.kind === 'unary' && operand.operand.kind === 'literal');
  const hasStrings = isStringEnum(type) || isStringEnum(operand.type);
  if (constant !== undefined && (isWrittenOut || hasStrings)) return constantOf(writer, constant, type);
  if (hasStrings)
    writer.fail(unsupported('A cast between a number and an enum whose values are strings', 'Use a switch.'));
  const [from, to] = [operand.type, type].map(storageKeyword) as Keyword[];
  const code = convertNumber(
    writer,
    writer.expression(operand),
    from,
    to,
    node.isChecked,
    writer.analysis.ranges.of(operand),
  );
  if (!isEnum(type) && !isEnum(operand.type)) return code;
  return isEnum(type) && isEnum(operand.type)
    ? cast(cast(code, 'number'), spell(writer, type))
    : cast(code, spell(writer, type));
}

/** `cast` or `tryCast`, with the type spelled out where the token does not show it. */
export function typedTest(writer: Writer, helper: 'cast' | 'tryCast', value: Expression, target: Type): Expression {
  const type = withoutNullable(target);
  const code = writer.helper(helper, value, (helper === 'cast' ? tokenOf : testedTokenOf)(writer, type));
  const isShown =
    type.kind === 'named' &&
    type.typeArguments.length === 0 &&
    (!!type.symbol.keyword ||
      (!/^(enum|delegate)$/.test(type.symbol.kind) &&
        spell(writer, type) === writer.analysis.exportNameOf(type.symbol) &&
        !(type.symbol.module && type.symbol.kind === 'interface')));
  return isShown ? code : cast(code, spell(writer, type));
}
