/* The head of a `for ... of` or `for ... in` loop. */

import type { Node } from 'oxc-parser';
import { type Code, js, type Piece } from '../code/code.js';
import { keyOf, type NodeOf, quoted } from '../source/syntax.js';
import type { Evaluator } from './evaluator.js';
import { escaped } from './heap.js';
import type { Value } from './values.js';

export interface Iteration {
  readonly head: Code;
  /** The round's element. */
  readonly item: Code;
}

export function iterationOver(
  ev: Evaluator,
  node: NodeOf<'ForOfStatement' | 'ForInStatement'>,
  source: Piece,
  mayBeText: boolean,
): Iteration {
  const item = `${ev.context.marker}item`;
  if (node.type === 'ForInStatement') return { head: js`for (const ${item} in ${source}) `, item: [item] };
  if (ev.inEngine) return { head: js`for (const ${item} of ${source}) `, item: [item] };
  return byIndexIfPossible(ev, js`(${source})`, quoted(node.right), item, mayBeText);
}

/** The `text` of `text.split('')`, which is how migrated code loops over chars. */
export function textSplitIn(node: Node): Node | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression' || keyOf(node.callee) !== 'split')
    return undefined;
  const [separator, ...others] = node.arguments;
  return separator?.type === 'Literal' && separator.value === '' && others.length === 0
    ? node.callee.object
    : undefined;
}

/** A string can be walked by index as it is. */
export function charsOf(ev: Evaluator, text: Node): Value {
  const code = escaped(ev, ev.evaluate(text), 'is looped over');
  return ev.compute(js`typeof ${code} === 'string' ? ${code} : (${code}).split('')`);
}

/**
 * V8 allocates an iterator result for each element in a loop that it optimizes while it runs, such as a long loop over all
 * objects. So the loop becomes two nested ones with one body. For an array, or a `List` of `playerloop/dotnet`, the outer
 * runs once and the inner counts through the indices. For anything else the outer iterates and the inner runs once.
 */
function byIndexIfPossible(ev: Evaluator, source: Code, spelling: string, item: string, mayBeText: boolean): Iteration {
  const { context } = ev;
  const global = (path: string) => context.globalName(path);
  const index = `${context.marker}index`;
  const iterate = ev.compute(js`${source}?.[${global('Symbol.iterator')}]`).code;
  ev.run(
    js`if (typeof ${iterate} !== 'function') throw new ${global('TypeError')}(${JSON.stringify(`${spelling} is not iterable`)})`,
  );
  const mayBeList = ev.frame.module.specifiers.includes('playerloop/dotnet');
  const isArray = js`${iterate} === ${global('Array.prototype.values')} && ${global('Array.isArray')}(${source})`;
  const isIndexed = mayBeText ? js`typeof ${source} === 'string' || ${isArray}` : isArray;
  const items = ev.compute(js`${isIndexed} ? ${source} : ${mayBeList ? js`${source}.$itemsInOrder` : 'void 0'}`).code;
  const version = mayBeList && ev.compute(js`${source}.$version`).code;
  const isUnchanged = version ? js`(${source}.$version === ${version} || ${source}.$refuseModified()) && ` : [];
  const goesOn = js`${items} === void 0 ? ${index} === 0 : ${isUnchanged}${index} < ${items}.length`;
  return {
    head: js`for (const ${item} of ${items} === void 0 ? ${source} : ${context.oneRound}) for (let ${index} = 0; ${goesOn}; ${index}++) `,
    item: js`${items} === void 0 ? ${item} : ${items}[${index}]`,
  };
}
