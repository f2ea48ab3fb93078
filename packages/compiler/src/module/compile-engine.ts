/* The engine's side of the compiler, for its build. */
import { readdirSync } from 'node:fs';
import { engineModule, inlinable, internalName, packagesFolder } from '../source/engine.js';
import { Project } from '../source/project.js';
import { importOf, type SourceModule } from '../source/source-module.js';
import { compileProject } from './compile-module.js';

/** The modules that are compiled themselves, for the sake of scripts that are not. */
const hot = /^(math\/|facade\/transform\/(transform|pose-access)$)/;

export interface EngineFile {
  /** Such as "math/vector3". */
  readonly name: string;
  readonly path: string;
  /** TypeScript that also exports each top-level name, for the copies of its code in scripts. */
  readonly code: string;
  readonly map: string | undefined;
  readonly internalNames: readonly string[];
}

export function compileEngine(): EngineFile[] {
  const names = ['math', 'ecs-core', 'facade'].flatMap((folder) =>
    readdirSync(`${packagesFolder}${folder}/src`, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => `${folder}/${file.slice(0, -3).replaceAll('\\', '/')}`),
  );
  return names
    .filter((name) => inlinable.test(name))
    .sort()
    .map((name) => {
      const module = engineModule(name);
      const { output } = hot.test(name) ? compileProject(new Project(module)) : { output: undefined };
      const exports = exportsOf(module);
      const code = [output?.code ?? module.text, ...exports.values()].join('\n');
      return { name, path: module.path, code, map: output?.map, internalNames: [...exports.keys()] };
    });
}

function exportsOf(module: SourceModule): Map<string, string> {
  const exports = new Map<string, string>();
  for (const binding of module.scopes.top.bindings.values()) {
    if (importOf(binding)?.isType) continue;
    const name = internalName(module, binding.name);
    // V8 no longer folds a constant once it is exported itself.
    const isLive = binding.kind === 'import' || binding.writes.length > 0;
    exports.set(name, isLive ? `export { ${binding.name} as ${name} };` : `export const ${name} = ${binding.name};`);
  }
  return exports;
}
