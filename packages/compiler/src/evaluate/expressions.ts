import type { Node } from 'oxc-parser';
import { Excerpt, js } from '../code/code.js';
import { isFunction, keyOf, type NodeOf, unwrap } from '../source/syntax.js';
import { assignment, update } from './assignments.js';
import { argumentList, call } from './calls.js';
import { construct } from './construct.js';
import type { Evaluator } from './evaluator.js';
import { escaped, makeVirtual } from './heap.js';
import { getMember } from './members.js';
import { readName, withType } from './names.js';
import { binary, hasKind, isNullish, isTruthy, outcomeOf, unary } from './operators.js';
import { placeAt } from './places.js';
import { codeFor, constant, guessOf, isNumber, nothing, typeOf, Unsupported, type Value } from './values.js';
import { isVerbatim } from './verbatim.js';

export function expression(ev: Evaluator, node: Node): Value {
  if (isVerbatim(node, ev.frame.module)) return verbatim(ev, node);
  switch (node.type) {
    case 'Literal':
      return 'regex' in node || 'bigint' in node ? ev.compute([node.raw ?? '']) : constant(node.value);
    case 'Identifier':
    case 'ThisExpression':
      ev.locate(node);
      return readName(ev, node);
    case 'TSAsExpression':
      return withType(ev, ev.evaluate(node.expression), node.typeAnnotation);
    case 'MemberExpression': {
      const { object, key } = placeAt(ev, node);
      return getMember(ev, object, key);
    }
    case 'ChainExpression':
      return ev.region(['chain'], () => ev.evaluate(node.expression));
    case 'CallExpression':
      return call(ev, node);
    case 'NewExpression':
      return construct(ev, node);
    case 'AssignmentExpression':
      return assignment(ev, node, true);
    case 'UpdateExpression':
      return update(ev, node);
    case 'UnaryExpression':
      return unary(ev, node.operator, ev.evaluate(node.argument));
    case 'BinaryExpression':
      return binaryExpression(ev, node as NodeOf<'BinaryExpression'>);
    case 'LogicalExpression':
      return logical(ev, node);
    case 'ConditionalExpression': {
      const isRare = asksIfVirtualIsOtherClass(ev, node.test);
      const test = isTruthy(ev, ev.evaluate(node.test));
      return ev.branch(
        test,
        () => ev.evaluate(node.consequent),
        () => ev.evaluate(node.alternate),
        isRare ? 0 : undefined,
      );
    }
    case 'SequenceExpression':
      return node.expressions.reduce<Value>((_, each) => ev.evaluate(each), nothing);
    case 'TemplateLiteral':
      return template(ev, node as NodeOf<'TemplateLiteral'>);
    case 'ObjectExpression': {
      const values = ev.evaluateAll(node.properties.map((each) => (each as NodeOf<'Property'>).value));
      const fields = new Map(node.properties.map((each, i) => [keyOf(each) ?? '', ev.state.settled(values[i])]));
      ev.note({ kind: 'virtual', count: 1 });
      return makeVirtual(ev, { shape: 'object' }, { fields });
    }
    case 'ArrayExpression': {
      const items = argumentList(ev, node.elements as Node[]);
      ev.locate(node);
      ev.note({ kind: 'allocation', what: 'array', reason: 'is an array' });
      const guess = ev.context.guesser.ofExpression(node, ev.frame.module);
      return ev.compute(js`[${items.code('is put in an array')}]`, { guess });
    }
    case 'YieldExpression':
    case 'AwaitExpression': {
      const operand = escaped(ev, node.argument ? ev.evaluate(node.argument) : nothing, 'is waited for');
      ev.locate(node);
      return ev.compute(
        js`${node.type === 'AwaitExpression' ? 'await' : node.delegate ? 'yield*' : 'yield'} ${operand}`,
      );
    }
    default:
      if (unwrap(node) === node) throw new Unsupported(`it has a ${node.type}`);
      return ev.evaluate((node as NodeOf<'ParenthesizedExpression'>).expression);
  }
}

/** In `point instanceof Transform`, a virtual vector can be a Transform only after a wrong guess. */
function asksIfVirtualIsOtherClass({ frame, state }: Evaluator, test: Node): boolean {
  if (test.type !== 'BinaryExpression' || test.operator !== 'instanceof') return false;
  const binding = frame.module.scopes.bindingOf.get(test.left);
  const value = binding && state.variables.get(binding);
  return value?.kind === 'virtual' && value.shape !== frame.module.resolve(test.right);
}

function verbatim(ev: Evaluator, node: Node): Value {
  if (ev.frame.owner !== ev.root.node) throw new Unsupported(`it has a ${node.type}`);
  ev.locate(node);
  if (isFunction(node)) ev.note({ kind: 'allocation', what: 'closure', reason: 'is a function' });
  if (node.type === 'ObjectExpression')
    ev.note({ kind: 'allocation', what: 'object', reason: 'has more than plain properties' });
  const guess = ev.context.guesser.ofExpression(node, ev.frame.module);
  // The comma keeps a function from taking the temporary's name.
  return ev.compute(js`(0, ${new Excerpt(node.start, node.end)})`, { guess });
}

function binaryExpression(ev: Evaluator, node: NodeOf<'BinaryExpression'>): Value {
  const { left, right, operator } = node;
  const asksKind = left.type === 'UnaryExpression' && left.operator === 'typeof' && !isVerbatim(left, ev.frame.module);
  if (asksKind && /^[=!]==?$/.test(operator) && right.type === 'Literal' && typeof right.value === 'string') {
    return outcomeOf(ev, hasKind(ev, ev.evaluate(left.argument), right.value), operator.startsWith('!'));
  }
  const [a, b] = ev.evaluateAll([left, right]);
  ev.locate(node);
  return binary(ev, operator, a, b);
}

function logical(ev: Evaluator, { operator, left, right }: NodeOf<'LogicalExpression'>): Value {
  const first = ev.evaluate(left);
  if (operator === '??' && first.kind === 'dynamic' && right.type === 'Literal' && typeof right.value === 'number') {
    // A struct's component counts as a number, but a script may have assigned undefined to it.
    if (typeOf(first) === 'float') return first;
    const type = isNumber(first) ? 'number' : undefined;
    return ev.compute(
      js`${first.code} ?? ${codeFor(constant(right.value))}`,
      { type, guess: guessOf(first), loans: first.loans },
      true,
    );
  }
  const second = () => ev.evaluate(right);
  if (operator === '||') return ev.branch(isTruthy(ev, first), () => first, second);
  return ev.branch(operator === '&&' ? isTruthy(ev, first) : isNullish(ev, first), second, () => first);
}

/** Each part becomes text before the next is evaluated. */
function template(ev: Evaluator, node: NodeOf<'TemplateLiteral'>): Value {
  let text: Value = constant(node.quasis[0].value.cooked ?? '');
  for (const [index, part] of (node.expressions as Node[]).entries()) {
    const value = escaped(ev, ev.evaluate(part), 'is turned into text');
    const after = JSON.stringify(node.quasis[index + 1].value.cooked);
    text = ev.compute(js`${codeFor(text)} + \`\${${value}}\` + ${after}`, { type: 'string' });
  }
  if (node.expressions.length > 0) ev.note({ kind: 'allocation', what: 'string', reason: 'is built from parts' });
  return text;
}
