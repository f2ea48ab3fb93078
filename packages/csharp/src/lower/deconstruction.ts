/**
 * Turns a deconstruction, in an assignment, a loop or a pattern, into reads of the parts. A swap of plain variables and
 * fields stays, as JavaScript has it too.
 *
 *     (a, list[i]) = F()   becomes   parts = F(), a = parts.Item1, list[i] = parts.Item2
 *     var (x, y) = point   becomes   point.Deconstruct(out xPart, out yPart), x = xPart, y = yPart
 */
import type { Facts } from '../analysis/facts.js';
import { isStruct } from '../analysis/structs.js';
import { supertypesOf } from '../analysis/type-shapes.js';
import {
  type BoundDeconstruction,
  type BoundExpression,
  type BoundForEach,
  type BoundTargets,
  type BoundTypePattern,
  callTo,
  componentsOf,
  contains,
  isPair,
  leavesOf,
  lineageOf,
  type MethodSymbol,
  symbolOf,
  type Type,
} from '../semantics/index.js';
import { assignment, spanOf } from './build.js';
import type { Pass } from './pass.js';
import { rewrite, substituted } from './rewrite.js';
import { Spills } from './spills.js';

export const lowerDeconstruction: Pass = (code, facts) =>
  rewrite(code, (node, isUsed) => {
    if (node.kind === 'deconstruction') return inAssignment(facts, node, isUsed);
    if (node.kind === 'foreach' && node.variable.kind === 'targets') return inLoop(facts, node, node.variable);
    return node.kind === 'type' ? inPattern(facts, node) : node;
  });

function inAssignment(facts: Facts, node: BoundDeconstruction, isUsed: boolean): BoundExpression {
  const { value } = node;
  const spills = new Spills(facts);
  const targets = located(spills, node.targets, new Set(), facts.effects.in([value, node.targets]));
  const isPlain = ({ target }: BoundTargets['parts'][number]) =>
    (target.kind === 'variable' || target.kind === 'field') &&
    !facts.ownership.mustFill(target) &&
    !facts.ownership.canFill(target);
  if (!isUsed && value.kind === 'tuple' && targets.parts.every(isPlain)) return spills.before({ ...node, targets });
  // The targets may be parts of the value, so it is read first.
  const whole = value.kind === 'variable' || value.kind === 'this' ? value : spills.always(value, 'parts');
  assignParts(facts, spills, targets, whole);
  return spills.before((!isUsed && spills.steps.pop()) || whole, node);
}

/** C# settles where each target is before it computes or assigns any value. `assigned` has the targets so far. */
function located(spills: Spills, targets: BoundTargets, assigned: Set<unknown>, hasEffects: boolean): BoundTargets {
  const mayMove = (node: BoundExpression) =>
    !isStruct(node.type) && contains(node, (each) => assigned.has(symbolOf(each)));
  const parts = targets.parts.map(({ target, conversion }) => {
    if (target.kind === 'targets') return { target: located(spills, target, assigned, hasEffects), conversion };
    const place = hasEffects ? spills.fixedPlace(target) : spills.place(target, mayMove);
    if (target.kind !== 'indexer' && symbolOf(target)) assigned.add(symbolOf(target));
    return { target: place, conversion };
  });
  return { ...targets, parts };
}

function inLoop(facts: Facts, node: BoundForEach, targets: BoundTargets): BoundForEach {
  const spills = new Spills(facts);
  const { input, output } = node.element;
  assignParts(facts, spills, targets, output);
  const declares = leavesOf(targets).flatMap((each) =>
    each.kind === 'variable' && each.variable.kind === 'local' ? each.variable : [],
  );
  const expression = spills.before(spills.steps.pop() ?? output);
  return {
    ...node,
    element: { input, output: input },
    variable: { kind: 'expression', syntax: spanOf(node.syntax), declares, expression },
  };
}

function inPattern(facts: Facts, node: BoundTypePattern): BoundTypePattern {
  if (!node.deconstruct) return node;
  const { method, patterns } = node.deconstruct;
  const spills = new Spills(facts);
  const types = patterns.map((each) => each.inputType);
  const parts = partsOf(facts, spills, node.placeholder, method, types);
  const members = [...parts.map((value, at) => ({ value, pattern: patterns[at] })), ...node.members];
  return { ...node, deconstruct: undefined, steps: spills.steps, members };
}

/** `whole` must be repeatable. */
function assignParts(facts: Facts, spills: Spills, { method, parts }: BoundTargets, whole: BoundExpression): void {
  const types = parts.map(({ conversion }) => conversion.input.type);
  const values = partsOf(facts, spills, whole, method, types);
  for (const [at, { target, conversion }] of parts.entries()) {
    const value = substituted(conversion.output, conversion.input, values[at]);
    if (target.kind === 'targets') assignParts(facts, spills, target, value);
    else if (target.kind !== 'discard') spills.steps.push(assignment(target, value));
  }
}

/** The parts of a repeatable value, after any call of `Deconstruct`. */
function partsOf(
  facts: Facts,
  spills: Spills,
  whole: BoundExpression,
  method: MethodSymbol | undefined,
  types: readonly Type[],
): BoundExpression[] {
  const syntax = spanOf(whole.syntax);
  if (!method) return types.map((type, index) => ({ kind: 'element', syntax, type, receiver: whole, index }));
  const supertypes = whole.type.kind === 'named' ? supertypesOf(whole.type) : [];
  const container = supertypes.find(({ symbol }) => symbol === method.container) ?? method.container.type;
  const outs = method.parameters.slice(-types.length);
  if (method.isImplicit || isPair(container)) {
    return types.map((type, at) => {
      const name = method.isImplicit ? outs[at].name : ['Key', 'Value'][at];
      const [member] = lineageOf(method.container).flatMap((each) => each.membersNamed(name));
      const use = { syntax, type, container, receiver: whole };
      return member.kind === 'property'
        ? { ...use, kind: 'property', property: member }
        : ({ ...use, kind: 'field', field: member } as BoundExpression);
    });
  }
  const results = outs.map((parameter, at) =>
    spills.reference(
      { kind: 'discard', syntax, type: types[at] },
      `${parameter.name}Part`,
      facts.references.takesBox(parameter),
    ),
  );
  const call = callTo(syntax, method, method.isStatic ? [whole, ...results] : results);
  const typeArguments = method.typeParameters.map(
    (wanted) =>
      call.arguments.flatMap(({ parameter, value }) => matchesOf(wanted, parameter.type, value.type))[0] ?? whole.type,
  );
  const receiver = method.isStatic ? undefined : whole;
  spills.steps.push({ ...call, container, receiver, typeArguments });
  return results;
}

/** What stands in `actual` where `declared` has the type parameter. */
function matchesOf(parameter: Type, declared: Type, actual: Type | undefined): Type[] {
  if (!actual || declared === parameter) return actual ? [actual] : [];
  return componentsOf(declared).flatMap((part, at) => matchesOf(parameter, part, componentsOf(actual)[at]));
}
