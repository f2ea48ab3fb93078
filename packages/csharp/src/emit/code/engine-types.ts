/** Types as the engine takes them: its classes and its own interfaces, which know no type arguments. */

import { isErasable, lacksValue, searchesByType } from '../../analysis/type-shapes.js';
import type { BoundExpression, MethodSymbol, Type } from '../../semantics/index.js';
import { cast, genericCall } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { exactTokenOf, testedTokenOf, tokenOf } from './tokens.js';
import { spell } from './types.js';
import { dotnet, type Writer } from './writer.js';

function mayLackClass({ analysis }: Writer, type: Type): boolean {
  return analysis.tokens
    .valuesOf(type)
    .some((each) => isErasable(each) || (each.kind === 'named' && lacksValue(each.symbol)));
}

/** The `T` of `GetComponent<T>` and the like. */
export function engineTypeArgumentOf(writer: Writer, method: MethodSymbol, type: Type): Expression {
  const { tokens } = writer.analysis;
  // The engine makes only objects, which TypeScript cannot tell of a `T`.
  const isFree = type.kind === 'typeParameter' && type.constraints.types.length === 0 && !searchesByType(method);
  const made = () => spell(writer, type) + (isFree ? ' & object' : '');
  const withType = (helper: string, token: Expression) => genericCall(writer.value(dotnet, helper), [made()], token);
  const hasNoClass = mayLackClass(writer, type);
  if (searchesByType(method) && hasNoClass) return withType('findable', testedTokenOf(writer, type));
  const isTyped = (each: Type) => each.kind === 'named' && tokens.typed.has(each.symbol);
  if (method.container.name === 'JsonUtility' && isTyped(type))
    return withType('classOfType', exactTokenOf(writer, type));
  const token = tokenOf(writer, type);
  if (type.kind !== 'typeParameter') return token;
  return tokens.isExact(type) && hasNoClass ? withType('classOfType', token) : cast(token, `new () => ${made()}`);
}

/** An argument of the type `System.Type`. */
export function engineTypeOf(writer: Writer, method: MethodSymbol, node: BoundExpression): Expression {
  if (node.kind === 'typeof' && node.operand.kind === 'named' && !mayLackClass(writer, node.operand))
    return tokenOf(writer, node.operand);
  const code = writer.expression(node);
  const candidates = node.kind === 'typeof' ? [node.operand] : writer.analysis.tokens.uses.named;
  if (candidates.some((type) => mayLackClass(writer, type)))
    return writer.helper(searchesByType(method) ? 'findable' : 'classOfType', code);
  return cast(code, 'new () => never');
}
