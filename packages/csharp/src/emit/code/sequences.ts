/** What a loop or the API goes through, where the collection's own iterator would not give what C# does. */

import { iteratedMethodOf } from '../../analysis/enumerators.js';
import { isUntypedCollection } from '../../analysis/type-shapes.js';
import { isEnum, isNamed, type MethodSymbol, type Type } from '../../semantics/index.js';
import type { Expression } from '../output/tree.js';
import { isStringEnum } from './constants.js';
import { exactTokenOf } from './tokens.js';
import type { Writer } from './writer.js';

/** `code` is a collection whose static type is `type`. `wanted` is what each element is cast to. */
export function elementsThrough(writer: Writer, code: Expression, type: Type, wanted?: Type): Expression {
  if (isNamed(type, 'System.Collections.IDictionary')) return writer.helper('boxEntries', code);
  // A bare number passes for an enum.
  if (isUntypedCollection(type))
    return wanted && isEnum(wanted) && !isStringEnum(wanted) ? code : writer.helper('boxEach', code);
  const element = writer.analysis.tokens.ambiguousElementOf(type);
  return element ? writer.helper('itemsAs', code, exactTokenOf(writer, element)) : code;
}

/** Whether `foreach` must call a class's public `GetEnumerator` by name, as its iterator runs another. */
export function isPassedOver({ analysis }: Writer, getEnumerator: MethodSymbol): boolean {
  if (getEnumerator.module || getEnumerator.isExtension || getEnumerator.container.kind === 'interface') return false;
  return iteratedMethodOf(analysis.compilation, getEnumerator.container) !== getEnumerator;
}
