/* The engine's side of the compiler, for its build. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { js } from '../code/code.js';
import { compileFunction } from '../evaluate/compile-function.js';
import { engineModule, inlinable, internalEntry, internalName, packagesFolder } from '../source/engine.js';
import { Project } from '../source/project.js';
import { importOf, type SourceModule } from '../source/source-module.js';
import { compileProject } from './compile-module.js';
import { functionsOf } from './hot.js';
import { Linker } from './linker.js';
import { type Prebuilt, prebuiltFile } from './prebuilt.js';
import { Rewriter, textOf } from './rewriter.js';

/** The modules that are compiled themselves, for the sake of scripts that are not. */
const hot =
  /^(math\/(vector[23]|quaternion|color|bounds|random-stream)$|facade\/objects\/transform\/(transform|pose-access)$)/;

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
  const names = ['math', 'ecs-core', 'facade', 'world'].flatMap((folder) =>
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

/**
 * The helpers that the calls in a script need, as a module that imports the engine's names from `namesSpecifier`.
 * It writes their list too, which the compiler then uses in place of making them.
 */
export function buildHelpers(path: string, namesSpecifier: string): string {
  const project = new Project(path, readFileSync(path, 'utf8'));
  const rewriter = new Rewriter(project.module);
  const linker = new Linker(project, rewriter);
  for (const fn of functionsOf(project.module)) compileFunction(linker, fn);
  const helpers: Record<string, Prebuilt['helpers'][string]> = {};
  const exports = [js`export const registers = ${linker.registers};\n`];
  for (const [signature, helper] of linker.helpers) {
    const name = `${signature.split(' ')[3].replace('.', '_')}${exports.length}`;
    helpers[signature] = helper && { ...helper, name };
    if (helper) exports.push(js`export const ${name} = ${helper.name};\n`);
  }
  writeFileSync(prebuiltFile, JSON.stringify({ large: [...linker.large], helpers }));
  const body = rewriter.render(exports.flat());
  return textOf([...linker.prologue, ...body]).replaceAll(`from '${internalEntry}'`, `from '${namesSpecifier}'`);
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
