/** Sends each kind of expression to its writer, and writes the simple ones. */

import { operandOf } from '../../analysis/type-shapes.js';
import {
  type BoundConversion,
  type BoundExpression,
  type BoundSlice,
  type Keyword,
  keywordOf,
  storageKeyword,
  storedIndex,
} from '../../semantics/index.js';
import {
  assign,
  binary,
  call,
  conditional,
  invoke,
  member,
  number,
  object,
  prefix,
  self,
  sequence,
  word,
} from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { assignmentOf, subscriptionOf, swapOf } from './assignments.js';
import { asyncRunOf } from './async.js';
import { callOf, invocationOf } from './calls.js';
import { conditionalAccessOf } from './conditional-access.js';
import { asFloat, defaultOf, literalOf } from './constants.js';
import { conversionOf, testedValueOf, typedTest } from './conversions.js';
import { newArrayOf, newOf, tupleOrAnonymousOf, withOf } from './creation.js';
import { lambdaOf } from './functions.js';
import { temporaryOf } from './locals.js';
import { arrayElementOf, dereferenced, indexValueOf, readMember, variableOf } from './members.js';
import { methodAsDelegate } from './method-groups.js';
import { given } from './narrowing.js';
import { wrap } from './numbers.js';
import { binaryOf, unaryOf } from './operators.js';
import { matches, switchExpressionOf } from './patterns.js';
import { accessorsOf, boxOf, indexerOf, writeTo } from './places.js';
import { copyOf } from './structs.js';
import { joinedText } from './text.js';
import { markedIfSeen, typeofOf } from './tokens.js';
import { dotnet, type Use, type Writer } from './writer.js';

export function expressionOf(writer: Writer, node: BoundExpression, use: Use): Expression {
  return markedIfSeen(writer, node, unmarked(writer, node, use));
}

function unmarked(writer: Writer, node: BoundExpression, use: Use): Expression {
  switch (node.kind) {
    case 'literal':
      return literalOf(writer, node);
    case 'default':
    case 'discard':
      return defaultOf(writer, node.type);
    case 'this':
      return self;
    case 'base':
      return word('super');
    case 'placeholder':
      return writer.supplied.get(node) as Expression;
    case 'variable':
      return variableOf(writer, node.variable);
    case 'field':
    case 'property':
    case 'event':
      return dereferenced(writer, node, readMember(writer, node));
    case 'indexer':
      return dereferenced(writer, node, indexerOf(writer, node).read());
    case 'arrayElement':
      return arrayElementOf(writer, node).read();
    case 'element': {
      const { type } = node.receiver;
      return member(
        writer.expression(node.receiver),
        type.kind === 'anonymous' ? type.names[node.index] : `Item${node.index + 1}`,
      );
    }
    case 'slice':
      return sliceOf(writer, node);
    case 'fromEnd':
    case 'range':
      return writer.fail(storedIndex);
    case 'call':
      return callOf(writer, node);
    case 'invoke':
      return dereferenced(writer, node, invocationOf(writer, node));
    case 'methodReference':
      return methodAsDelegate(writer, node);
    case 'lambda':
      return lambdaOf(writer, node);
    case 'new':
      return newOf(writer, node);
    case 'newArray':
      return newArrayOf(writer, node);
    case 'tuple':
    case 'newAnonymous':
      return tupleOrAnonymousOf(writer, node);
    case 'with':
      return withOf(writer, node);
    case 'conversion':
      // The folded value of a decimal is only a double.
      return conversionOf(writer, isInexactlyFolded(node) ? { ...node, constant: undefined } : node, use);
    case 'rounding':
      return asFloat(writer, writer.expression(node.operand));
    case 'wrap':
      return wrap(writer, writer.expression(node.operand), storageKeyword(node.type) as Keyword, node.isChecked);
    case 'copy':
      return copyOf(writer, node);
    case 'fill':
      return invoke(writer.expression(node.target), 'copy', writer.expression(node.value));
    case 'box':
      return boxOf(writer.expression(node.operand));
    case 'newBox':
      return object([['value', writer.expression(node.operand)]]);
    case 'accessors':
      return accessorsOf(writer, node);
    case 'intrinsic': {
      const callee = writer.value(node.name.startsWith('Math.') ? undefined : dotnet, node.name);
      return call(callee, ...writer.expressions(node.elements));
    }
    case 'sequence':
      return sequence([...writer.expressions(node.steps, 'effect'), writer.expression(node.value, use)]);
    case 'spill': {
      const value = writer.expression(node.value);
      return assign(temporaryOf(writer, node.local), value);
    }
    case 'unary':
      return unaryOf(writer, node);
    case 'binary':
      return binaryOf(writer, node);
    case 'assignment':
      return assignmentOf(writer, node);
    case 'compoundAssignment':
      return subscriptionOf(writer, node);
    case 'increment':
      return {
        kind: node.isPrefix ? 'prefix' : 'postfix',
        operator: node.operator,
        operand: writer.expression(node.target),
      };
    case 'coalesce':
      return binary(
        writer.expression(node.left, 'test'),
        '??',
        writer.expression(node.right, use === 'test' ? use : 'value'),
      );
    case 'coalesceAssignment':
      return { ...writeTo(writer, node.left)(writer.expression(node.right)), operator: '??=' } as Expression;
    case 'conditional': {
      const test = writer.expression(node.condition);
      const branch = (value: BoundExpression, outcome: boolean) =>
        given(writer, test, outcome, () => writer.expression(value));
      return conditional(test, branch(node.whenTrue, true), branch(node.whenFalse, false));
    }
    case 'conditionalAccess':
      return conditionalAccessOf(writer, node, use);
    case 'is':
      return matches(writer, node.pattern, node.operand);
    case 'as':
      return typedTest(writer, 'tryCast', testedValueOf(writer, node.operand), node.type, node);
    case 'typeof':
      return typeofOf(writer, operandOf(node));
    case 'interpolation':
      return joinedText(writer, node);
    case 'reference':
      return writer.expression(node.target);
    case 'await':
      return prefix('yield*', call(writer.value('playerloop', 'wait'), writer.expression(node.operand, 'test')));
    case 'asyncRun':
      return asyncRunOf(writer, node);
    case 'throw':
      return writer.helper('raise', writer.expression(node.operand));
    case 'switch':
      return switchExpressionOf(writer, node);
    case 'deconstruction':
      return swapOf(writer, node);
  }
}

const isInexactlyFolded = ({ type, operand }: BoundConversion) =>
  keywordOf(operand.type) === 'decimal' ||
  (keywordOf(type) === 'decimal' && /^(float|double)$/.test(keywordOf(operand.type) ?? ''));

function sliceOf(writer: Writer, { receiver, range }: BoundSlice): Expression {
  if (range.kind !== 'range') return writer.fail(storedIndex);
  const items = writer.expression(receiver);
  const [from, to] = [range.from, range.to].map(
    (end) => end && indexValueOf(writer, end, () => member(items, 'length')),
  );
  return writer.helper('slice', items, from ?? number(0), ...(to ? [to] : []));
}
