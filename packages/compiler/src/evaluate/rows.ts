/*
 * A Transform is only a world and an entity id (its *row*), which its GameObject and that object's scripts hold too. Where
 * it was reached through one of those, or through the id itself, compiled code reads the two from there. That saves a
 * cache miss for each neighbour that a script looks at.
 */
import { js, type Piece } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import { engineClass, publicClass } from '../source/engine.js';
import type { Evaluator } from './evaluator.js';
import { codeFor, type Dynamic, guessOf, type Plain, type Value } from './values.js';

export function isTransform(type: unknown): boolean {
  return type instanceof ClassInfo && type.name === 'Transform' && type.module.isEngine;
}

/** What is known of `holder.transform`. */
export function transformOf(ev: Evaluator, holder: Dynamic, transform: Value): Value {
  if (transform.kind !== 'dynamic' || ev.inEngine) return transform;
  const type = publicClass('Transform') as ClassInfo;
  if (holder.shortcut) return { ...transform, shortcut: { ...holder.shortcut, type } };
  const own = holder.code === 'this' && ev.root.isScript ? { ...transform, type } : transform;
  const guess = guessOf(holder);
  const isBaseOf = (each: ClassInfo) => each !== guess && each.lineage.includes(guess as ClassInfo);
  // V8 reads a field slowly where objects of many classes come by.
  if (guess instanceof ClassInfo && (guess.node.abstract || ev.context.project.classes.some(isBaseOf))) return own;
  const { code } = holder;
  return {
    ...own,
    shortcut: { type, test: js`${code}.$entity > 0`, home: js`${code}.$home`, entity: js`${code}.$entity` },
  };
}

/** What is known of `world.gameObjectOf(entity)`. */
export function gameObjectOf(world: Piece, entity: Piece, object: Dynamic): Dynamic {
  const test = js`(${object.code} != null && ${world}.$objects?.[${entity}] === ${object.code})`;
  const type = publicClass('GameObject') as ClassInfo;
  return { ...object, shortcut: { type, test, home: js`${world}.$engine`, entity: [entity] } };
}

/** The world and the entity of a handle whose class is certain, as they are now. */
export function rowOf(ev: Evaluator, handle: Dynamic): readonly [Plain, Plain] {
  if (handle.row) return handle.row;
  const { shortcut, code } = handle;
  const read = (quick: typeof shortcut, field: 'home' | 'entity') =>
    ev.compute(quick ? js`${codeFor(holds)} ? ${quick[field]} : ${code}.$${field}` : js`${code}.$${field}`, {}, true);
  const holds = ev.compute(shortcut?.test ?? js`false`, {}, true);
  return [read(shortcut, 'home'), read(shortcut, 'entity')];
}

/** A handle with its row at hand, for the length of one call into the engine. */
export function withRow(handle: Dynamic, home: Plain, entity: Plain): Dynamic {
  const engine = { ...home, guess: engineClass('facade/world/world-engine:WorldEngine'), trusted: true };
  return { ...handle, shortcut: undefined, row: [engine, { ...entity, type: 'number' }] as [Plain, Plain] };
}
