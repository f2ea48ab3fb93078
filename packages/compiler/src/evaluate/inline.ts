/* Running a function's body in place of a call. */
import type { Node } from 'oxc-parser';
import type { Piece } from '../code/code.js';
import type { FunctionInfo } from '../source/declarations.js';
import { isInlinable } from '../source/engine.js';
import { contains, isFunction } from '../source/syntax.js';
import { type Evaluator, Frame } from './evaluator.js';
import { makeVirtual } from './heap.js';
import { define, withType } from './names.js';
import { canBeStamped } from './stamps.js';
import { constant, nothing, Unsupported, type Value } from './values.js';
import { isSimplePattern, isVerbatim } from './verbatim.js';

const obstacles = new WeakMap<FunctionInfo, 'none' | 'private names' | 'syntax'>();

export function canInline(ev: Evaluator, callee: FunctionInfo): boolean {
  const { module, node, member } = callee;
  if (module !== ev.context.module && !(module.isEngine ? isInlinable(module) : canBeStamped(callee))) return false;
  if (ev.frames.some(({ owner }) => owner === node)) return false;
  if (!obstacles.has(callee)) obstacles.set(callee, obstacleIn(callee));
  const obstacle = obstacles.get(callee);
  return obstacle === 'none' || (obstacle === 'private names' && member?.owner === ev.root.owner);
}

function obstacleIn({ module, node, parameters }: FunctionInfo) {
  const isInTheWay = (each: Node) => {
    if (each === node) return false;
    if (each.type === 'Identifier') return each.name === 'arguments' || each.name === 'eval';
    if (each.type === 'ThisExpression') return node.type === 'ArrowFunctionExpression';
    if (each.type === 'VariableDeclaration') return each.kind !== 'const' && each.kind !== 'let';
    if (each.type === 'VariableDeclarator') return !isSimplePattern(each.id);
    return /^(Try|Debugger)Statement$|^Decorator$/.test(each.type) || isFunction(each) || isVerbatim(each, module);
  };
  const isPlain = (each: Node): boolean => {
    if (each.type === 'TSParameterProperty') return isPlain(each.parameter);
    return each.type === 'RestElement' ? each.argument.type === 'Identifier' : isSimplePattern(each);
  };
  if (node.async || node.generator || !node.body || !parameters.every(isPlain) || contains(node, isInTheWay)) {
    return 'syntax';
  }
  return contains(node, ({ type }) => type === 'PrivateIdentifier') ? 'private names' : 'none';
}

interface Extras {
  /** Runs once the parameters have their values. */
  readonly prologue?: () => void;
  /** See `Frame.names`. */
  readonly names?: Piece;
}

/** `operands` are `this` and the arguments. */
export function inline(
  ev: Evaluator,
  callee: FunctionInfo,
  operands: readonly Value[],
  { prologue, names }: Extras = {},
): Value {
  const { module, node, parameters } = callee;
  const [self, ...args] = operands;
  const { at } = ev;
  const result = ev.region(['return'], () => {
    ev.frames = [
      ...ev.frames,
      new Frame(module, node, names ?? ev.frames.findLast((each) => each.module === module)?.names),
    ];
    const thisBinding = module.scopes.scopeOf.get(node)?.bindings.get('this');
    if (thisBinding) define(ev, thisBinding, self);
    for (const [index, parameter] of parameters.entries()) {
      const isRest = parameter.type === 'RestElement';
      const value = isRest ? restOf(ev, args.slice(index)) : (args[index] ?? nothing);
      const pattern = isRest
        ? parameter.argument
        : parameter.type === 'TSParameterProperty'
          ? parameter.parameter
          : parameter;
      ev.holding(args.slice(index + 1), () => ev.rules.bind(ev, pattern, value));
    }
    prologue?.();
    if (!node.body) throw new Unsupported('it has no body');
    if (node.body.type !== 'BlockStatement') return ev.evaluate(node.body);
    ev.rules.statements(ev, node.body.body);
    return nothing;
  });
  ev.at = at;
  return withType(ev, result, callee.returnType, module);
}

function restOf(ev: Evaluator, items: readonly Value[]): Value {
  const fields = new Map(items.map((item, index) => [String(index), item]));
  return makeVirtual(ev, { shape: 'array' }, { fields: fields.set('length', constant(items.length)) });
}
