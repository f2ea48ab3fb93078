/*
 * The C# structs that a module imports. One check of their stamps (`evaluate/stamps.ts`) comes before all of its compiled
 * code, which then makes and calls them as it does its own classes.
 */
import { type Code, js } from '../code/code.js';
import { canBeStamped, hasStamp } from '../evaluate/stamps.js';
import { ClassInfo } from '../source/declarations.js';
import { definitionOf, importOf, type SourceModule } from '../source/source-module.js';

/** The name under which each is imported. */
export function findImportedStructs(module: SourceModule): Map<ClassInfo, string> {
  const found = new Map<ClassInfo, string>();
  for (const binding of module.scopes.top.bindings.values()) {
    const imported = importOf(binding);
    const isRead = imported?.specifier.startsWith('.') && !imported.isType && binding.captured;
    const declared = isRead && module.follow(binding);
    const info = declared && definitionOf(declared);
    if (info instanceof ClassInfo && info.module !== module && info.isCSharpStruct && canBeStamped(info))
      found.set(info, binding.name);
  }
  return found;
}

/** Declares `name`, which says whether all are as they were compiled, and a variable for each, named by `aliasOf`. */
export function structCheck(name: string, structs: Map<ClassInfo, string>, aliasOf: (info: ClassInfo) => string): Code {
  const tests = [...structs].flatMap(
    ([info, local]) => js`(${aliasOf(info)} = ${local}, ${hasStamp(local, info)}) && `,
  );
  // In a cycle of imports, reading one may throw until its module has run.
  const check = js`try { return ${name}$passed = ${tests}true; } catch { return false; }`;
  return js`var ${name}$passed, ${[...structs.keys()].map(aliasOf).join(', ')}; function ${name}() { ${check} }\n`;
}
