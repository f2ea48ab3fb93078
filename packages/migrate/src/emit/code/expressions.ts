/** Sends each kind of expression to its writer, and writes the simple ones. */
import { type BoundExpression, type BoundSlice, isNamed, storedIndex } from '../../semantics/index.js';
import { taskName } from '../analysis/usage.js';
import { binary, conditional, member, number, prefix, self, sequence, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { referenceTo } from './arguments.js';
import { assignmentOf, coalesceAssignmentOf, compoundAssignmentOf, incrementOf } from './assignments.js';
import { callOf, invocationOf } from './calls.js';
import { conditionalAccessOf } from './conditional-access.js';
import { defaultOf, literalOf } from './constants.js';
import { conversionOf, typedTest } from './conversions.js';
import { newArrayOf, newOf, tupleOrAnonymousOf, withOf } from './creation.js';
import { deconstructionOf } from './deconstruction.js';
import { lambdaOf } from './functions.js';
import { arrayElementOf, indexValueOf, readMember, variableOf } from './members.js';
import { methodAsDelegate } from './method-groups.js';
import { given } from './narrowing.js';
import { roundingOf } from './numbers.js';
import { binaryOf, unaryOf } from './operators.js';
import { isTest, switchExpressionOf } from './patterns.js';
import { countsFromEnd, indexerOf, steadied } from './places.js';
import { held } from './temporaries.js';
import { joinedText } from './text.js';
import { passedTokenOf } from './tokens.js';
import type { Supplied, Use, Writer } from './writer.js';

export function expressionOf(writer: Writer, node: BoundExpression, use: Use): Expression {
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
      return readMember(writer, node);
    case 'indexer':
    case 'arrayElement': {
      const setup: Expression[] = [];
      const steady = countsFromEnd(node) ? steadied(writer, node, setup) : node;
      return sequence([
        ...setup,
        steady.kind === 'indexer' ? indexerOf(writer, steady).read() : arrayElementOf(writer, steady).read,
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
      return watchedIfTask(writer, node, callOf(writer, node), use);
    case 'invoke':
      return watchedIfTask(writer, node, invocationOf(writer, node), use);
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
      return conversionOf(writer, node, use);
    case 'rounding':
      return roundingOf(writer, node);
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
      return typedTest(writer, 'tryCast', writer.expression(node.operand), node.type);
    case 'typeof':
      return passedTokenOf(writer, node.operand);
    case 'interpolation':
      return joinedText(writer, node);
    case 'reference':
      return referenceTo(writer, node);
    case 'await':
      return prefix('await', writer.expression(node.operand, 'test'));
    case 'throw':
      return writer.helper('raise', writer.expression(node.operand));
    case 'switch':
      return switchExpressionOf(writer, node);
    case 'deconstruction':
      return deconstructionOf(writer, node, use);
  }
}

/** A promise shows its state only if it was watched before it ended. One that is awaited at once is never asked. */
function watchedIfTask(writer: Writer, { type }: BoundExpression, code: Expression, use: Use): Expression {
  const mayBeAsked = writer.analysis.usage.asksTasks && use === 'value' && isNamed(type, taskName);
  return mayBeAsked ? writer.helper('Tasks.watch', code) : code;
}

function sliceOf(writer: Writer, { receiver, range }: BoundSlice): Expression {
  if (range.kind !== 'range') return writer.fail(storedIndex);
  const setup: Expression[] = [];
  const items = held(writer, receiver, setup, 'items');
  const [from, to] = [range.from, range.to].map(
    (end) => end && indexValueOf(writer, end, () => member(items, 'length')),
  );
  return sequence([...setup, writer.helper('slice', items, from ?? number(0), ...(to ? [to] : []))]);
}
