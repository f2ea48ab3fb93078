/**
 * Makes `float` 32-bit. Every float that the program holds is exact, so only two kinds of value need rounding: the
 * result of arithmetic, where it leaves its expression, and what the API has computed in doubles, where it arrives.
 *
 *     x = a * b + c           becomes   x = float(a * b + c)
 *     t += Time.deltaTime     becomes   t = float(t + float(Time.deltaTime))
 */

import {
  type BoundConversion,
  type BoundExpression,
  type BoundNode,
  converted,
  isComparison,
  keywordOf,
  type MemberSymbol,
  mapChildren,
  memberOf,
  placesOf,
  type Type,
  withoutNullable,
} from '../semantics/index.js';
import { placeholder } from './build.js';
import { constantAsWritten, exactConstant, rounding } from './float-constants.js';
import { lambdaCalling } from './lambdas.js';
import { isExpression } from './rewrite.js';

/** These round the numbers that they take and give. */
export const floatStructs =
  /^UnityEngine\.(Vector[234]|Quaternion|Matrix4x4|Color|Rect|Bounds|Ray|Ray2D|Plane|Keyframe)$/;
/** These give a float when they get floats. */
const exactMath = /^(Abs|Sign|Min|Max|Clamp|Clamp01|Floor|Ceil|Ceiling|Truncate)$/;

const isFloat = (type: Type) => keywordOf(withoutNullable(type)) === 'float';
const roundsItself = ({ module, container }: MemberSymbol) => !!module && floatStructs.test(container.fullName);
const isMath = ({ container }: MemberSymbol) => /^(Mathf|MathF|Math)$/.test(container.name);

/** Whether the API gives this float, and may have more bits in it. */
function isForeign(node: BoundExpression): boolean {
  const member = memberOf(node);
  if (!member?.module || !isFloat(member.type) || roundsItself(member)) return false;
  return !(isMath(member) && exactMath.test(member.name));
}

/** Whether the API may write a double to this `ref` or `out` argument. */
const writesDouble = (node: BoundNode, place: BoundNode) =>
  node.kind === 'call' &&
  !!node.method.module &&
  !roundsItself(node.method) &&
  node.arguments.some(({ parameter, value }) => value === place && value.kind !== 'discard' && isFloat(parameter.type));

const isArithmetic = (node: BoundNode) =>
  (node.kind === 'binary' ? node.family === 'numeric' : node.kind === 'unary' && !node.method) &&
  isFloat((node as BoundExpression).type);

/** Whether this is an unrounded result. Its operands are exact. */
function isWide(node: BoundExpression): boolean {
  switch (node.kind) {
    case 'binary':
      return isArithmetic(node) && (node.operator !== '%' || isWide(node.left) || isWide(node.right));
    case 'unary':
      return isArithmetic(node) && isWide(node.operand);
    case 'conditional':
      return isWide(node.whenTrue) || isWide(node.whenFalse);
    case 'conversion':
      return isFromInt(node);
    default:
      return false;
  }
}

/** An `int` in arithmetic is left as it is, which can be seen only beyond 2^24 and only in the last bit. */
const isFromInt = ({ conversion, operand, type, isExplicit }: BoundConversion) =>
  conversion === 'numeric' && !isExplicit && isFloat(type) && keywordOf(operand.type) === 'int';

function rounded(node: BoundExpression): BoundExpression {
  const { syntax, type } = node;
  if (type.kind !== 'nullable') return rounding(node);
  const input = placeholder({ syntax, type: type.underlying });
  return { ...converted(node, type, 'lifted'), inner: { input, output: rounding(input) } };
}

/** What the user of a float needs it to be: exact, made from exact operands, or anything that rounds to the right float. */
type Need = 'exact' | 'operand' | 'roundable';

export function roundFloats<Code extends object>(code: Code, roundsEachStep: boolean): Code {
  /** The old values, in `+=` and the like, of the API's members. */
  const foreignValues = new Set<BoundNode>();

  const lower = (node: BoundNode, need: Need): BoundNode => {
    if (node.kind === 'variable' && node.constant === undefined) return node;
    if (node.kind === 'methodReference' && !node.receiver && isForeign(node)) return inside(lambdaCalling(node));
    if (!isExpression(node) || !isFloat(node.type)) return inside(node);
    if (typeof node.constant === 'number') return need === 'roundable' ? constantAsWritten(node) : exactConstant(node);
    const lowered = inside(node) as BoundExpression;
    if (need === 'roundable') return lowered;
    const isNarrowed = lowered.kind === 'conversion' && lowered.conversion === 'numeric' && !isFromInt(lowered);
    const mustRound = isNarrowed || isForeign(node) || foreignValues.has(node);
    return mustRound || (isWide(lowered) && (need === 'exact' || roundsEachStep)) ? rounded(lowered) : lowered;
  };

  const inside = (node: BoundNode): BoundNode => {
    if (node.kind === 'compoundAssignment' && isForeign(node.target)) foreignValues.add(node.current);
    const places = placesOf(node);
    return mapChildren(node, (child) => {
      if (!places.includes(child as BoundExpression)) return lower(child, needOf(node, child));
      const place = inside(child) as BoundExpression;
      return writesDouble(node, child) ? rounding(place) : place;
    });
  };

  return mapChildren(code, (node) => lower(node, 'exact'));
}

function needOf(parent: BoundNode, child: BoundNode): Need {
  if (isArithmetic(parent)) return 'operand';
  switch (parent.kind) {
    case 'conditional':
      return 'operand';
    case 'expression':
    case 'interpolation':
      return 'roundable';
    case 'binary':
      if (parent.family === 'concat') return 'roundable';
      // Rounding keeps the sign.
      if (isComparison(parent.operator) && [parent.left, parent.right].some(({ constant }) => constant === 0))
        return 'roundable';
      break;
    case 'assignment': {
      // A struct's component is a plain property, which cannot round.
      const target = memberOf(parent.target);
      return target && !roundsItself(target) ? needOfApi(target, target.type, child) : 'exact';
    }
    case 'call':
      if (child === parent.receiver && parent.method.name === 'ToString') return 'roundable';
      break;
  }
  const member = memberOf(parent);
  if (!member) return 'exact';
  const argument = 'arguments' in parent ? parent.arguments.find(({ value }) => value === child) : undefined;
  return argument ? needOfApi(member, argument.parameter.type, child) : roundsItself(member) ? 'roundable' : 'exact';
}

/** A constant that goes into the engine stays as it is written, since what comes back out is rounded. */
function needOfApi(member: MemberSymbol, declared: Type, value: BoundNode): Need {
  if (!member.module || member.module === 'dotnet' || !isFloat(declared) || isMath(member)) return 'exact';
  return roundsItself(member) || ('constant' in value && value.constant !== undefined) ? 'roundable' : 'exact';
}
