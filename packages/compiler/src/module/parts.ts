/*
 * A vector column reads as a copy, so `this.velocity.x *= -1` would change only that. Wherever `a.b` is changed in
 * place, compiled code first asks for `a.$parts$b`, which a column answers with a vector that writes through to it.
 */
import type { Node } from 'oxc-parser';
import { ClassInfo } from '../source/declarations.js';
import type { Guesser } from '../source/guesses.js';
import type { SourceModule } from '../source/source-module.js';
import { keyOf, lastNameOf, type NodeOf, unwrap, walk } from '../source/syntax.js';

const changesItsObject = /^(Set|Normalize|Scale|copy|setItem|SetLookRotation|SetFromToRotation)$/;
/** The engine's functions that fill arguments in, and which. */
const filledArguments: Record<string, readonly number[] | undefined> = {
  SmoothDamp: [2],
  OrthoNormalize: [0, 1, 2],
  GetPositionAndRotation: [0, 1],
  GetLocalPositionAndRotation: [0, 1],
  ToAngleAxis: [1],
};

export function findChangedInPlace(module: SourceModule, guesser: Guesser): Set<NodeOf<'MemberExpression'>> {
  const found = new Set<NodeOf<'MemberExpression'>>();
  const consider = (expression: Node | undefined) => {
    const node = expression && unwrap(expression);
    if (node?.type !== 'MemberExpression' || node.object.type === 'Super' || isOptional(node)) return;
    const name = keyOf(node);
    const holder = guesser.ofExpression(node.object, module);
    // A class and its subclasses cannot have a field and a column of one name.
    const isField =
      holder instanceof ClassInfo && node.object.type === 'ThisExpression' && holder.field(name ?? '')?.declaration;
    if (name && !name.startsWith('#') && !isField) found.add(node);
  };
  const considerTarget = (target: Node) => {
    const node = unwrap(target);
    if (node.type === 'MemberExpression' && /^([xyzw]|eulerAngles)$/.test(keyOf(node) ?? '')) consider(node.object);
  };
  if (module.isEngine) return found;
  walk(module.program, (node) => {
    if (node.type === 'AssignmentExpression') considerTarget(node.left);
    if (node.type === 'UpdateExpression') considerTarget(node.argument);
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return;
    const name = lastNameOf(node.callee) ?? '';
    if (changesItsObject.test(name)) consider(node.callee.object);
    if (Object.hasOwn(filledArguments, name))
      for (const index of filledArguments[name] ?? []) consider(node.arguments[index]);
  });
  return found;
}

function isOptional(node: Node): boolean {
  if (node.type === 'TSNonNullExpression') return isOptional(node.expression);
  if (node.type === 'MemberExpression') return node.optional || isOptional(node.object);
  return node.type === 'CallExpression' && (node.optional || isOptional(node.callee));
}
