import type { Node } from 'oxc-parser';
import { type Code, commaList, js, type Piece } from '../code/code.js';
import { ClassInfo, FunctionInfo } from '../source/declarations.js';
import { isLibrary, libraryEntry } from '../source/engine.js';
import { importOf, SourceModule } from '../source/source-module.js';
import { contains, type NodeOf, quoted, unwrap } from '../source/syntax.js';
import { dispatch } from './dispatch.js';
import type { Evaluator } from './evaluator.js';
import { allocated, escaped } from './heap.js';
import { invoke, neverReturns } from './invoke.js';
import { getMember, placeOf, setMember } from './members.js';
import { staticMember, withGuess } from './names.js';
import { callExact, exactFunctions } from './operators.js';
import { type Column, endChainIfNullish, evaluateToChange, type Place, placeAt, writeBack } from './places.js';
import { gameObjectOf } from './rows.js';
import { hasStamp } from './stamps.js';
import { codeFor, guessOf, nothing, type Plain, Unsupported, type Value } from './values.js';

type CallNode = NodeOf<'CallExpression'>;

/** What `long` and `ulong` stand for. */
const wraps = new Map([
  [`${libraryEntry}:long`, 'BigInt.asIntN'],
  [`${libraryEntry}:ulong`, 'BigInt.asUintN'],
]);

export interface Arguments {
  readonly values: readonly Value[];
  /** Whether the last is spread, so that their number is not known. */
  readonly isSpread: boolean;
  /** The copies of columns among them that the call changes. */
  readonly columns: readonly (readonly [Column, Value])[];
  /** The code for the arguments, which escape. */
  code(reason: string): Code;
}

export function argumentList(ev: Evaluator, nodes: readonly Node[], held: readonly Value[] = []): Arguments {
  const values: Value[] = [];
  const columns: [Column, Value][] = [];
  for (const node of nodes) {
    const operand = node.type === 'SpreadElement' ? node.argument : node;
    const { value, column } = ev.holding([...held, ...values], () =>
      evaluateToChange(ev, operand, nodes.slice(values.length + 1)),
    );
    values.push(value);
    if (column) columns.push([column, value]);
  }
  const last = nodes.at(-1);
  const isSpread = last?.type === 'SpreadElement';
  const code = (reason: string) =>
    commaList(
      values.map((value, i) => js`${isSpread && i === values.length - 1 ? '...' : ''}${escaped(ev, value, reason)}`),
    );
  return { values, isSpread, columns, code };
}

export function call(ev: Evaluator, node: CallNode): Value {
  const callee = unwrap(node.callee);
  if (callee.type !== 'MemberExpression') return callFunction(ev, node, ev.evaluate(callee));
  const place = placeAt(ev, callee, node.arguments);
  const { object, key } = place;
  const known = object.kind === 'dynamic' ? object.known : undefined;
  if (known === 'Object' && key === 'assign' && isLibrary(ev.frame.module)) return assignMembers(ev, node);
  const isFixed = (typeof known === 'string' || known instanceof SourceModule) && typeof key === 'string';
  return isFixed && staticMember(known, key)
    ? callFunction(ev, node, getMember(ev, object, key))
    : callMethod(ev, node, place);
}

/** `Object.assign(target, { a, b })` is one assignment for each member. */
function assignMembers(ev: Evaluator, node: CallNode): Value {
  const [target, members] = ev.evaluateAll(node.arguments);
  const form = members.kind === 'virtual' && members.shape === 'object' ? ev.state.formOf(members) : undefined;
  if (!form?.fields || form.ref) throw new Unsupported('its members are not known');
  for (const [key, value] of form.fields) ev.holding([target, members], () => setMember(ev, target, key, value));
  return target;
}

function callFunction(ev: Evaluator, node: CallNode, target: Value): Value {
  if (node.optional) endChainIfNullish(ev, target);
  const args = argumentList(ev, node.arguments, [target]);
  const known = target.kind === 'dynamic' ? target.known : undefined;
  locateCall(ev, node);
  if (typeof known === 'string' && Object.hasOwn(exactFunctions, known) && !args.isSpread) {
    return callExact(ev, known, args.values);
  }
  const wrap = typeof known === 'string' && wraps.get(known);
  if (wrap) {
    const code = js`${ev.context.globalName(wrap)}(64, ${args.code(reasonFor(node))})`;
    return ev.compute(code, { type: 'result', guess: 'bigint' });
  }
  const general = () => {
    const name = escaped(ev, target, 'is called');
    if (!known) refuseUncallable(ev, node, name);
    const code = js`${name}(${args.code(reasonFor(node))})`;
    return known instanceof FunctionInfo && neverReturns(known) ? ev.fail(code) : resultOf(ev, node, code);
  };
  const operands = [nothing, ...args.values];
  if (args.isSpread || target.kind !== 'dynamic') return general();
  if (known instanceof FunctionInfo) return invoke(ev, { callee: known, operands }, general);
  const { likely, code } = target;
  if (!(likely instanceof FunctionInfo) || likely.module.isEngine) return general();
  return invoke(ev, { callee: likely, operands, tests: [hasStamp(code, likely)], stamped: code }, general);
}

function callMethod(ev: Evaluator, node: CallNode, place: Place): Value {
  const { object, key, column } = place;
  const isCertain = ev.inEngine || hasMethod(ev, object, key) || isOfLibrary(ev, node);
  // JavaScript reads the method before it evaluates the arguments, which shows only if they do something.
  const isEarly = node.optional || typeof key !== 'string' || !(isCertain || areHarmless(node, object));
  const early = isEarly ? ev.holding([object], () => readMethod(ev, object, key, node.optional)) : undefined;
  if (early && node.optional) ev.holding([object], () => endChainIfNullish(ev, early.value));
  const args = argumentList(ev, node.arguments, [object]);
  locateCall(ev, node);

  let loaded = early?.isPartial ? undefined : early?.value;
  const method = (): Piece => {
    const place = () => placeOf(ev, allocated(ev, object, reasonFor(node)), key);
    loaded ??= ev.compute(early ? js`${codeFor(early.value)} ?? ${place()}` : place());
    return codeFor(loaded);
  };
  const general = () => {
    const before = loaded;
    const receiver = allocated(ev, object, reasonFor(node));
    const self = escaped(ev, receiver, '');
    const list = args.code(reasonFor(node));
    let code = js`${placeOf(ev, receiver, typeof key === 'string' ? key : '')}(${list})`;
    if (
      early ||
      loaded ||
      !(isCertain || self === quoted((unwrap(node.callee) as NodeOf<'MemberExpression'>).object))
    ) {
      refuseUncallable(ev, node, method());
      code = js`${method()}.call(${commaList([self, ...(list.length > 0 ? [list] : [])])})`;
    }
    // This may be one of several paths, and the others have not loaded it.
    loaded = before;
    return resultOf(ev, node, code, object);
  };
  const columns = column ? [[column, object] as const, ...args.columns] : args.columns;
  const operands = [object, ...args.values];
  const result = ev.holding(
    columns.map(([, copy]) => copy),
    () =>
      typeof key !== 'string' || args.isSpread
        ? general()
        : dispatch(ev, { name: key, kind: 'method', operands, method }, general),
  );
  for (const [changed, copy] of columns)
    ev.holding([result, ...columns.map(([, each]) => each)], () => writeBack(ev, changed, copy));
  if (result.kind !== 'dynamic' || ev.inEngine || result.type) return result;
  const [entity] = args.values;
  if (key === 'gameObjectOf' && !args.isSpread && object.kind === 'dynamic' && entity?.kind === 'dynamic') {
    return gameObjectOf(object.code, entity.code, result);
  }
  // The call says more than the engine's code does: `GetComponent(Health)` gives a Health.
  return withGuess(result, ev.context.guesser.ofCall(node, ev.frame.module, guessOf(object)), false);
}

/** A virtual object's method is read only once it has been allocated. Until then the value is undefined. */
function readMethod(
  ev: Evaluator,
  owner: Value,
  key: Place['key'],
  isTested: boolean,
): { value: Plain; isPartial: boolean } {
  const object = ev.state.settled(owner);
  const { ref, flag } = object.kind === 'virtual' ? ev.state.formOf(object) : { ref: undefined, flag: undefined };
  const isDeclared =
    object.kind === 'virtual' &&
    object.shape instanceof ClassInfo &&
    typeof key === 'string' &&
    object.shape.method(key, 'method');
  if (isDeclared && ref && flag && !isTested) {
    return { value: ev.compute(js`${codeFor(flag)} ? (void 0) : ${placeOf(ev, ref, key)}`), isPartial: true };
  }
  return { value: ev.compute(placeOf(ev, allocated(ev, object, 'has a method called on it'), key)), isPartial: false };
}

/** Whether the object is known to have this method, so that reading it can neither fail nor matter. */
function hasMethod(ev: Evaluator, owner: Value, key: Place['key']): boolean {
  const object = ev.state.settled(owner);
  if (typeof key !== 'string' || object.kind === 'constant') return false;
  const named = object.kind === 'dynamic' ? (object.known ?? object.likely) : undefined;
  if (named instanceof ClassInfo) return named.method(key, 'method', true) !== undefined;
  const type = object.kind === 'dynamic' ? object.type : ev.state.formOf(object).ref ? undefined : object.shape;
  return type instanceof ClassInfo && type.method(key, 'method') !== undefined;
}

/** Whether it calls a static method of a class of the .NET library. V8 would not inline one that was read early. */
function isOfLibrary({ frame }: Evaluator, { callee }: CallNode): boolean {
  const binding = callee.type === 'MemberExpression' && frame.module.scopes.bindingOf.get(callee.object);
  return !!binding && importOf(binding)?.specifier === libraryEntry;
}

/** Whether evaluating the arguments can neither replace the method, nor throw where reading it would have. */
function areHarmless({ arguments: args }: CallNode, object: Value): boolean {
  const isThere = object.kind === 'dynamic' && (object.code === 'this' || object.known !== undefined);
  const acts = ({ type }: Node) =>
    /^(Call|New|Assignment|Update|Yield|Await|TaggedTemplate|Unary)Expression$|^Spread/.test(type) ||
    (!isThere && type === 'MemberExpression');
  return !args.some((argument) => contains(argument, acts));
}

/** V8's own message would name a temporary. */
function refuseUncallable(ev: Evaluator, node: CallNode, target: Piece): void {
  if (ev.inEngine) return;
  const message = JSON.stringify(`${quoted(node.callee)} is not a function`);
  ev.run(js`if (typeof ${target} !== 'function') throw new ${ev.context.globalName('TypeError')}(${message})`);
}

function resultOf(ev: Evaluator, node: CallNode, code: Code, receiver?: Value): Value {
  const guess = ev.context.guesser.ofCall(node, ev.frame.module, receiver && guessOf(receiver));
  return withGuess(ev.compute(code), guess, ev.inEngine);
}

function reasonFor(node: CallNode): string {
  return `is passed to ${quoted(node.callee)}`;
}

function locateCall(ev: Evaluator, node: CallNode): void {
  const callee = unwrap(node.callee);
  ev.locate(callee.type === 'MemberExpression' ? callee.property : callee);
  ev.frame.position = node.end;
}
