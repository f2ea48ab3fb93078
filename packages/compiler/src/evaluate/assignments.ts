import type { Node } from 'oxc-parser';
import { js, Temp } from '../code/code.js';
import { keyOf, type NodeOf, quoted, unwrap } from '../source/syntax.js';
import type { Evaluator } from './evaluator.js';
import { escaped } from './heap.js';
import { getMember } from './members.js';
import { define, isOwn, writeName } from './names.js';
import { binary, isNullish, isStrictlyEqual, isTruthy } from './operators.js';
import { placeAt, writePlace } from './places.js';
import { constant, type Dynamic, isNumber, nothing, Unsupported, type Value } from './values.js';

/** What is assigned to, with its object and key evaluated. */
interface Reference {
  readonly held: readonly Value[];
  read(): Value;
  write(value: Value): void;
}

function referenceTo(ev: Evaluator, target: Node): Reference {
  const node = unwrap(target);
  if (node.type === 'Identifier') {
    return { held: [], read: () => ev.evaluate(node), write: (value) => writeName(ev, node, value) };
  }
  if (node.type !== 'MemberExpression') throw new Unsupported(`it assigns to a ${node.type}`);
  const place = placeAt(ev, node);
  const { object, key } = place;
  return {
    held: typeof key === 'string' ? [object] : [object, key],
    read: () => getMember(ev, object, key),
    write(value) {
      ev.locate(node.property);
      writePlace(ev, place, value);
    },
  };
}

/** If the result is not used, the value is not kept live, so that a loan of it can end sooner. */
export function assignment(ev: Evaluator, node: NodeOf<'AssignmentExpression'>, isUsed: boolean): Value {
  const reference = referenceTo(ev, node.left);
  const operator = node.operator.slice(0, -1);
  const write = (value: Value) => {
    ev.frame.position = node.end;
    ev.holding(isUsed ? [value] : [], () => reference.write(value));
    return isUsed ? value : nothing;
  };
  const right = (...held: Value[]) => ev.holding([...reference.held, ...held], () => ev.evaluate(node.right));
  if (operator === '') return write(overwriting(ev, node, right));
  const old = ev.holding(reference.held, reference.read);
  const replace = () => write(right());
  if (operator === '||') return ev.branch(isTruthy(ev, old), () => old, replace);
  if (operator === '&&') return ev.branch(isTruthy(ev, old), replace, () => old);
  if (operator === '??') return ev.branch(isNullish(ev, old), replace, () => old);
  return write(binary(ev, operator, old, right(old)));
}

/** In `v = limit(v)`, the old `v` is dead once it has been passed, so it does not count as an alias of the new one. */
function overwriting(ev: Evaluator, node: NodeOf<'AssignmentExpression'>, work: () => Value): Value {
  const { frame } = ev;
  const { overwritten } = frame;
  const binding = frame.module.scopes.bindingOf.get(node.left);
  if (binding && !overwritten.has(binding)) frame.overwritten = new Map(overwritten).set(binding, node.end);
  const value = work();
  frame.overwritten = overwritten;
  return value;
}

export function update(ev: Evaluator, node: NodeOf<'UpdateExpression'>): Value {
  const reference = referenceTo(ev, node.argument);
  let old = ev.holding(reference.held, reference.read);
  let next: Value;
  if (isNumber(old)) next = binary(ev, node.operator[0], old, constant(1));
  else {
    // It may be a bigint, or text, which only the operator itself treats rightly.
    const counter: Dynamic = { kind: 'dynamic', code: new Temp('', false), guess: 'number' };
    const start = escaped(ev, old, 'is counted');
    old = ev.compute(js`(${counter.code} = ${start}, ${counter.code}${node.operator})`, { guess: 'number' });
    next = counter;
  }
  reference.write(next);
  return node.prefix ? next : old;
}

/** Gives the names of a declaration or a parameter their values. `source` is quoted if it turns out to be null. */
export function bind(ev: Evaluator, pattern: Node, value: Value, source?: Node): void {
  if (pattern.type === 'AssignmentPattern') {
    const isMissing = isStrictlyEqual(ev, value, nothing);
    bind(
      ev,
      pattern.left,
      ev.branch(
        isMissing,
        () => ev.evaluate(pattern.right),
        () => value,
      ),
    );
  } else if (pattern.type === 'ObjectPattern') {
    if (!ev.inEngine) refuseNullish(ev, pattern, value, source);
    for (const [index, property] of pattern.properties.entries()) {
      ev.locate(property);
      ev.holding(index < pattern.properties.length - 1 ? [value] : [], () =>
        bind(ev, (property as NodeOf<'Property'>).value, getMember(ev, value, keyOf(property) ?? '')),
      );
    }
  } else {
    const binding = ev.frame.module.scopes.bindingOf.get(pattern);
    if (!binding) throw new Unsupported(`it declares a ${pattern.type}`);
    if (isOwn(ev, binding)) define(ev, binding, value);
    else {
      const reason = `is kept in ${binding.name}, which code that was left as written uses`;
      ev.run(
        js`${binding.kind === 'parameter' ? 'var' : binding.kind} ${binding.name} = ${escaped(ev, value, reason)}`,
      );
    }
  }
}

function refuseNullish(ev: Evaluator, pattern: NodeOf<'ObjectPattern'>, value: Value, source: Node | undefined): void {
  const refuse = () => {
    const actual = escaped(ev, value, '');
    const start = JSON.stringify(`Cannot destructure property '${keyOf(pattern.properties[0])}' of '`);
    const subject = source ? JSON.stringify(quoted(source)) : js`(${actual} === null ? 'object null' : 'undefined')`;
    ev.fail(js`new ${ev.context.globalName('TypeError')}(${start} + ${subject} + "' as it is " + ${actual} + '.')`);
  };
  ev.holding([value], () => ev.branch(isNullish(ev, value), refuse, () => {}));
}
