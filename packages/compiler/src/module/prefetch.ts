/*
 * Generates a script's `$prefetch` method. Its fractional numbers, structs and targets are separate heap objects, and with
 * many scripts each is a cache miss. The engine calls `$prefetch` for a block of scripts before their Updates. The calls
 * are short, so the processor overlaps their cache misses.
 */
import { type Code, js } from '../code/code.js';
import { isNumeric, isStruct } from '../evaluate/values.js';
import { ClassInfo, type FunctionInfo } from '../source/declarations.js';
import { ListGuess } from '../source/guesses.js';
import { keyOf, walk } from '../source/syntax.js';
import { keptStructOf } from './kept-fields.js';
import type { Linker } from './linker.js';

/** The names of the members that these functions use. */
export function membersUsedBy(functions: Iterable<FunctionInfo>): Set<string | undefined> {
  const names = new Set<string | undefined>();
  for (const { node } of functions)
    walk(node, (each) => names.add(each.type === 'MemberExpression' ? keyOf(each) : undefined));
  return names;
}

/** The method for a script's class, which reads only its own plain fields, and only compares what it finds. */
export function prefetchMethod(
  linker: Linker,
  info: ClassInfo,
  used: ReadonlySet<string | undefined>,
  kept: ReadonlySet<string>,
): Code {
  const tests = [...info.fields].flatMap(([name, field]) => {
    const { declaration } = field;
    if (
      !used.has(name) ||
      declaration?.type !== 'PropertyDefinition' ||
      declaration.declare ||
      declaration.decorators.length > 0
    )
      return [];
    const guess = linker.guesser.ofField(field);
    const value = `this.${kept.has(name) ? keptStructOf(name, linker.marker) : name}`;
    if (isNumeric(guess)) return [`${value} === 0.5`];
    if (isStruct(guess)) {
      const keys = [...guess.fields.keys()];
      return [`${value} != null && ${value}.${keys[0]} === ${value}.${keys.at(-1)}`];
    }
    if (guess instanceof ListGuess) return [`${value}?.length === 0`];
    return guess instanceof ClassInfo ? [`${value}?.$entity === 0`] : [];
  });
  if (tests.length === 0) return [];
  const inherited = info.lineage[1]?.module.isEngine ? '' : ' | (super.$prefetch?.() ?? 0)';
  return js` $prefetch() { return ${tests.map((test) => `+(${test})`).join(' | ')}${inherited}; } `;
}
