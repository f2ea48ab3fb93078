/** Sends each kind of expression to its writer, and writes the simple ones. */

import { returnsBox } from '../../analysis/references.js';
import { operandOf } from '../../analysis/type-shapes.js';
import {
  type BoundConversion,
  type BoundExpression,
  type BoundSlice,
  keywordOf,
  storedIndex,
} from '../../semantics/index.js';
import { assign, binary, call, conditional, member, number, self, sequence, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { referenceTo } from './arguments.js';
import { assignmentOf, coalesceAssignmentOf, compoundAssignmentOf, incrementOf } from './assignments.js';
import { awaitOf } from './async.js';
import { callOf, invocationOf } from './calls.js';
import { conditionalAccessOf } from './conditional-access.js';
import { defaultOf, literalOf } from './constants.js';
import { conversionOf, testedValueOf, typedTest } from './conversions.js';
import { newArrayOf, newOf, tupleOrAnonymousOf, withOf } from './creation.js';
import { deconstructionOf } from './deconstruction.js';
import { lambdaOf } from './functions.js';
import { arrayElementOf, indexValueOf, readMember, variableOf } from './members.js';
import { methodAsDelegate } from './method-groups.js';
import { given } from './narrowing.js';
import { roundingOf } from './numbers.js';
import { binaryOf, unaryOf } from './operators.js';
import { isTest, switchExpressionOf } from './patterns.js';
import { countsFromEnd, indexerOf, withHeldParts } from './places.js';
import { held } from './temporaries.js';
import { joinedText } from './text.js';
import { markedIfSeen, typeofOf } from './tokens.js';
import { spellParameter } from './types.js';
import { dotnet, type Supplied, type Use, type Writer } from './writer.js';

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
      return (writer.supplied.get(node) as Supplied).code;
    case 'variable':
      return variableOf(writer, node.variable);
    case 'field':
    case 'property':
    case 'event':
      return dereferenced(node, readMember(writer, node));
    case 'indexer':
    case 'arrayElement': {
      const setup: Expression[] = [];
      const steady = countsFromEnd(node) ? withHeldParts(writer, node, setup) : node;
      return sequence([
        ...setup,
        steady.kind === 'indexer'
          ? dereferenced(node, indexerOf(writer, steady).read())
          : arrayElementOf(writer, steady).read,
      ]);
    }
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
      return dereferenced(node, invocationOf(writer, node));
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
      return roundingOf(writer, node);
    case 'intrinsic': {
      const callee = writer.value(node.name.startsWith('Math.') ? undefined : dotnet, node.name);
      return call(callee, ...node.elements.map((each) => writer.expression(each)));
    }
    case 'sequence':
      return sequence([
        ...node.steps.map((step) => writer.expression(step, 'effect')),
        writer.expression(node.value, use),
      ]);
    case 'spill': {
      const value = writer.expression(node.value);
      return assign(writer.temporary(node.local.name, spellParameter(writer, node.local), node.local), value);
    }
    case 'unary':
      return unaryOf(writer, node);
    case 'binary':
      return binaryOf(writer, node);
    case 'assignment':
      return assignmentOf(writer, node, use);
    case 'compoundAssignment':
      return compoundAssignmentOf(writer, node, use);
    case 'increment':
      return incrementOf(writer, node, use);
    case 'coalesce':
      return binary(
        writer.expression(node.left, 'test'),
        '??',
        writer.expression(node.right, use === 'test' ? use : 'value'),
      );
    case 'coalesceAssignment':
      return coalesceAssignmentOf(writer, node, use);
    case 'conditional': {
      const test = writer.expression(node.condition);
      const branch = (value: BoundExpression, outcome: boolean) =>
        given(writer, test, outcome, () => writer.expression(value));
      return conditional(test, branch(node.whenTrue, true), branch(node.whenFalse, false));
    }
    case 'conditionalAccess':
      return conditionalAccessOf(writer, node, use);
    case 'is':
      return isTest(writer, node);
    case 'as':
      return typedTest(writer, 'tryCast', testedValueOf(writer, node.operand), node.type, node);
    case 'typeof':
      return typeofOf(writer, operandOf(node));
    case 'interpolation':
      return joinedText(writer, node);
    case 'reference':
      return referenceTo(writer, node);
    case 'await':
      return awaitOf(writer, node);
    case 'throw':
      return writer.helper('raise', writer.expression(node.operand));
    case 'switch':
      return switchExpressionOf(writer, node);
    case 'deconstruction':
      return deconstructionOf(writer, node, use);
  }
}

const isInexactlyFolded = ({ type, operand }: BoundConversion) =>
  keywordOf(operand.type) === 'decimal' ||
  (keywordOf(type) === 'decimal' && /^(float|double)$/.test(keywordOf(operand.type) ?? ''));

const dereferenced = (node: BoundExpression, code: Expression) => (returnsBox(node) ? member(code, 'value') : code);

function sliceOf(writer: Writer, { receiver, range }: BoundSlice): Expression {
  if (range.kind !== 'range') return writer.fail(storedIndex);
  const setup: Expression[] = [];
  const items = held(writer, receiver, setup, 'items');
  const [from, to] = [range.from, range.to].map(
    (end) => end && indexValueOf(writer, end, () => member(items, 'length')),
  );
  return sequence([...setup, writer.helper('slice', items, from ?? number(0), ...(to ? [to] : []))]);
}
