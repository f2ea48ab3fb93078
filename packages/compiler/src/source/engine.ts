/* The engine's own TypeScript source, which ships with the package, and is all that the compiler knows of its API. */
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ClassInfo, type FunctionInfo } from './declarations.js';
import type { Binding } from './scopes.js';
import { definitionOf, importOf, type ModuleLoader, SourceModule } from './source-module.js';

/** The entry point that exports every top-level name of the modules below. */
export const internalEntry = 'playerloop/internal';

/** The modules whose code may be copied into a script. */
export const inlinable = new RegExp(
  `^(${[
    'math/(?!index|public).*',
    'ecs-core/(current-world|ecs-world|entities/entities|storage/bitset|hierarchy/(world-)?poses|spatial/spatial-index)',
    'world/world',
    'facade/(time|compiled-code|hierarchy/registry|components/column-accessors)',
    'facade/objects/(current-engine|engine-object|component|game-object|lookup-cache|transform/.*)',
  ].join('|')})$`,
);

export const libraryEntry = 'playerloop/dotnet';

/**
 * The modules of the .NET library whose code may be copied too. A copy has its own record in V8 of the arrays that it
 * meets, where the one shared function would make V8 box the numbers of them all. It can name only what is public.
 */
const library = /^dotnet\/(language\/(arrays|multi-array|integers|objects)|collections\/list|loading\/statics)$/;
const libraryEntries = ['', 'language/', 'collections/', 'loading/'].map((folder) => `dotnet/${folder}public`);

export const packagesFolder = fileURLToPath(new URL('../../../packages/', import.meta.url));

const modules = new Map<string, SourceModule>();

export const engineLoader: ModuleLoader = {
  load(specifier, { engineName }) {
    if (specifier === 'playerloop') return engineModule('world/public');
    if (specifier === libraryEntry) return engineModule('dotnet/public');
    if (engineName === undefined) return undefined;
    if (specifier.startsWith('#')) return engineModule(specifier.slice(1) + (specifier.includes('/') ? '' : '/index'));
    if (!specifier.startsWith('.')) return undefined;
    const name = posix.join(posix.dirname(engineName), specifier.replace(/\.js$/, ''));
    const isOfNoUse = name.startsWith('dotnet/') && !library.test(name) && !libraryEntries.includes(name);
    return isOfNoUse ? undefined : engineModule(name);
  },
};

/** A module by its name, such as "math/vector3". Each is parsed once, when it is first needed. */
export function engineModule(name: string): SourceModule {
  let module = modules.get(name);
  if (!module) {
    const path = `${packagesFolder}${name.replace('/', '/src/')}.ts`;
    module = new SourceModule(path, readFileSync(path, 'utf8'), engineLoader, name);
    modules.set(name, module);
  }
  return module;
}

export function isInlinable({ engineName }: SourceModule): boolean {
  return engineName !== undefined && (inlinable.test(engineName) || library.test(engineName));
}

export const isLibrary = ({ engineName = '' }: SourceModule) => library.test(engineName);

/** Whether `playerloop/dotnet` exports the name. */
export function libraryExports(name: string): boolean {
  const listed = new RegExp(`[{,]\\s+${name}\\s*[,}]|export class ${name}\\b`);
  return [...libraryEntries, 'dotnet/exceptions'].some((entry) => listed.test(engineModule(entry).text));
}

/** Whether it is an import from one of the entry points whose source the compiler reads. */
export const isEngineImport = (binding: Binding) => /^playerloop(\/dotnet)?$/.test(importOf(binding)?.specifier ?? '');

const publicClasses = new Map<string, ClassInfo | undefined>();

/** The class that `playerloop` exports under a name. */
export function publicClass(name: string): ClassInfo | undefined {
  if (!publicClasses.has(name)) {
    const declared = engineModule('world/public').exported(name);
    const found = declared && definitionOf(declared);
    publicClasses.set(name, found instanceof ClassInfo ? found : undefined);
  }
  return publicClasses.get(name);
}

/** Whether users cannot get at a class of the engine's, so that what its source declares is certain. */
export function isInternal(info: ClassInfo): boolean {
  return info.module.isEngine && !isLibrary(info.module) && publicClass(info.name) !== info && info.name !== 'EcsWorld';
}

/** A class by a name such as "math/vector3:Vector3". */
export function engineClass(name: string): ClassInfo {
  const [moduleName, className] = name.split(':');
  return definitionIn(moduleName, className) as ClassInfo;
}

export function engineFunction(moduleName: string, name: string): FunctionInfo {
  return definitionIn(moduleName, name) as FunctionInfo;
}

function definitionIn(moduleName: string, name: string): ClassInfo | FunctionInfo {
  const module = engineModule(moduleName);
  const binding = module.scopes.top.bindings.get(name);
  const found = binding && definitionOf({ module, binding });
  if (!found) throw new Error(`The engine's ${moduleName} does not define ${name}.`);
  return found;
}

/** What `playerloop/internal` calls a top-level name of a module. */
export function internalName({ engineName = '' }: SourceModule, name: string): string {
  return `${engineName.replace(/\W/g, '_')}$${name}`;
}
