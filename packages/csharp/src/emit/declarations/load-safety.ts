/**
 * What may run while files load. An exception there would stop the whole program, so only the code that is listed here
 * as unable to throw does. All else waits for its class's first use.
 */
import {
  type BoundExpression,
  type BoundNode,
  contains,
  keywordOf,
  type MemberSymbol,
  memberOf,
  type Type,
} from '../../semantics/index.js';
import { isUntranslated } from '../code/untranslated.js';
import { Writer } from '../code/writer.js';
import { initializerOf, initialValueOf } from './fields.js';

/** None of their constructors, operators, properties and static methods throws, or needs a world. */
const arithmeticTypes = /^UnityEngine\.(Vector[234]|Quaternion|Color(32)?|Rect|Bounds|Mathf)$/;
/** These can be made from any arguments. */
const plainTypes = /^UnityEngine\.(Vector[23]Int|RectInt|BoundsInt|Matrix4x4|WaitFor(Seconds|FixedUpdate|EndOfFrame))$/;
const safeKinds = new Set(
  `initializer literal default placeholder tuple conditional newArray new field property call conversion rounding unary
  binary`.split(/\s+/),
);
const greatestSize = 1 << 20;

const isSize = ({ constant }: BoundExpression) =>
  typeof constant === 'number' && constant >= 0 && constant <= greatestSize;
const isFloating = (type: Type) => /^(float|double)$/.test(keywordOf(type) ?? '');

function isSafeUse(node: BoundNode, used: MemberSymbol): boolean {
  const { fullName, namespace, name } = used.container;
  if (used.kind === 'field' && used.isConst) return true;
  if (arithmeticTypes.test(fullName)) return node.kind !== 'indexer' && (node.kind !== 'call' || used.isStatic);
  if (plainTypes.test(fullName)) return node.kind === 'new' || (node.kind === 'property' && used.isStatic);
  if (fullName === 'System.String') return used.name === 'Empty';
  if (fullName === 'System.Object') return node.kind === 'new';
  if (namespace !== 'System.Collections.Generic') return false;
  if (node.kind === 'new') return node.arguments.every(({ value }) => isSize(value));
  return used.name === 'Add' && /^(List|HashSet)$/.test(name);
}

function isSafe(owner: MemberSymbol, node: BoundNode): boolean {
  if (!safeKinds.has(node.kind)) return false;
  const used = memberOf(node);
  if (used?.module) return isSafeUse(node, used);
  if (used) {
    const isEarlier =
      used.container === owner.container && used.file === owner.file && used.syntax.start < owner.syntax.start;
    return used.kind === 'field' && used.isStatic && isEarlier && (!used.isConst || used.constant !== undefined);
  }
  if ('constant' in node && node.constant !== undefined) return true;
  if (node.kind === 'newArray')
    return node.elements !== undefined || (node.sizes.length === 1 && isSize(node.sizes[0]));
  if (node.kind !== 'conversion' && node.kind !== 'unary' && node.kind !== 'binary') return true;
  if (node.isChecked || keywordOf(node.type) === 'decimal') return false;
  if (node.kind === 'conversion')
    return node.conversion === 'numeric'
      ? !node.isExplicit || isFloating(node.type)
      : /^(identity|null|wrap|upcast|boxing)$/.test(node.conversion);
  return !/^[/%]$/.test(node.operator) || isFloating(node.type);
}

/** Whether a constant or static field can get its first value as its class is defined. */
export function isSafeAtLoad(writer: Writer, member: MemberSymbol): boolean {
  if (contains(initializerOf(writer, member), (node) => !isSafe(member, node))) return false;
  // Only the written code shows whether it failed, or needs a class that may not have loaded.
  const trial = new Writer(writer.grammar, writer.analysis, writer.file, new Set());
  if (isUntranslated(initialValueOf(trial, member))) return false;
  const { container } = member;
  // Making one of its own structs would make those in its fields too.
  const mayNameItself = container.kind !== 'struct' || (member.kind === 'field' && member.isConst);
  const own = `${writer.path}#${writer.analysis.exportNameOf(container)}`;
  return [...trial.imports.programValues].every((each) => mayNameItself && each === own);
}
