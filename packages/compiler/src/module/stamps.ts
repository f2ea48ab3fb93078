import { type Code, js } from '../code/code.js';
import { largestInlinable } from '../evaluate/invoke.js';
import { canBeStamped, stampOf } from '../evaluate/stamps.js';
import type { FunctionInfo } from '../source/declarations.js';
import { importOf } from '../source/source-module.js';
import type { Linker } from './linker.js';

/** The statement that stamps what other modules might inline. See `evaluate/stamps.ts`. */
export function stampsOf(linker: Linker, functions: readonly FunctionInfo[]): Code {
  const { module } = linker;
  if (!module.program.body.some(({ type }) => type.startsWith('Export'))) return [];
  const targets = new Map<string, string>();
  for (const fn of functions) {
    const { member, name, node, parameters } = fn;
    const passesNothing = parameters.length === 0 && !fn.returnsValue;
    if (
      passesNothing ||
      node.async ||
      node.generator ||
      name.startsWith('#') ||
      fn.size > largestInlinable ||
      !canBeStamped(fn)
    )
      continue;
    if (!member) targets.set(stampOf(fn), name);
    else if (member.kind !== 'method') targets.set(stampOf(member.owner), member.owner.name);
    else if (member.owner.method(name, 'method', member.isStatic) === fn) {
      // By the end of the module, its class may hold a wrapper in its place.
      const declared = linker.methodName(fn);
      if (typeof declared === 'string') targets.set(stampOf(fn), declared);
    }
  }
  for (const info of linker.project.classes) {
    if (info.module === module && info.isCSharpStruct && canBeStamped(info)) targets.set(stampOf(info), info.name);
  }
  if (targets.size === 0) return [];
  const read = [...module.scopes.top.bindings.values()].filter((each) => each.captured && !importOf(each)?.isType);
  // A class, as V8 keeps a literal with getters in a hash table.
  const names = read.map(({ name }) => `get ${name}() { return ${name}; }`).join(' ');
  const sources = [...targets].map(([stamp, target]) => `${stamp}: ${target}`).join(', ');
  return js`\n;${linker.support('stamp')}(new (class { ${names} })(), { ${sources} });\n`;
}
