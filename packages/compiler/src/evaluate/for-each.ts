/* The head of a `for ... of` or `for ... in` loop. */
import { type Code, js, type Piece } from '../code/code.js';
import { type NodeOf, quoted } from '../source/syntax.js';
import type { Evaluator } from './evaluator.js';

export interface Iteration {
  readonly head: Code;
  /** The round's element. */
  readonly item: Code;
}

export function iterationOver(
  ev: Evaluator,
  node: NodeOf<'ForOfStatement' | 'ForInStatement'>,
  source: Piece,
): Iteration {
  const item = `${ev.context.marker}item`;
  if (node.type === 'ForInStatement') return { head: js`for (const ${item} in ${source}) `, item: [item] };
  if (ev.inEngine) return { head: js`for (const ${item} of ${source}) `, item: [item] };
  return byIndexIfPossible(ev, js`(${source})`, quoted(node.right), item);
}

/**
 * V8 allocates an iterator result for each element in a loop that it optimizes while it runs, such as a long loop over all
 * objects. So the loop becomes two nested ones with one body. For an array, or a `List` of `playerloop/dotnet`, the outer
 * runs once and the inner counts through the indices. For anything else the outer iterates and the inner runs once.
 */
function byIndexIfPossible(ev: Evaluator, source: Code, spelling: string, item: string): Iteration {
  const { context } = ev;
  const global = (path: string) => context.globalName(path);
  const index = `${context.marker}index`;
  const iterate = ev.compute(js`${source}?.[${global('Symbol.iterator')}]`).code;
  ev.run(
    js`if (typeof ${iterate} !== 'function') throw new ${global('TypeError')}(${JSON.stringify(`${spelling} is not iterable`)})`,
  );
  const mayBeList = ev.frame.module.specifiers.includes('playerloop/dotnet');
  const isArray = js`${iterate} === ${global('Array.prototype.values')} && ${global('Array.isArray')}(${source})`;
  const items = ev.compute(js`${isArray} ? ${source} : ${mayBeList ? js`${source}.$itemsInOrder` : 'void 0'}`).code;
  const version = mayBeList && ev.compute(js`${source}.$version`).code;
  const isUnchanged = version ? js`(${source}.$version === ${version} || ${source}.$refuseModified()) && ` : [];
  const goesOn = js`${items} === void 0 ? ${index} === 0 : ${isUnchanged}${index} < ${items}.length`;
  return {
    head: js`for (const ${item} of ${items} === void 0 ? ${source} : ${context.oneRound}) for (let ${index} = 0; ${goesOn}; ${index}++) `,
    item: js`${items} === void 0 ? ${item} : ${items}[${index}]`,
  };
}
