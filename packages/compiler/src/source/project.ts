import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { importCandidates, isFile, moduleFile } from '#files';
import type { ClassInfo } from './declarations.js';
import { engineLoader } from './engine.js';
import { type ModuleLoader, SourceModule } from './source-module.js';
import { walk } from './syntax.js';

/** How many imports away declarations are looked for, and in how many files. A large project imports most of itself. */
const importDepth = 2;
const mostNeighbours = 40;

/** The module that is being compiled, and the user's modules near it, whose declarations help to guess types. */
export class Project implements ModuleLoader {
  readonly module: SourceModule;
  readonly #modules = new Map<string, SourceModule>();
  #classes: ClassInfo[] | undefined;

  constructor(pathOrEngineModule: string | SourceModule, text = '') {
    const isPath = typeof pathOrEngineModule === 'string';
    this.module = isPath ? new SourceModule(pathOrEngineModule, text, this) : pathOrEngineModule;
    this.#modules.set(this.module.path, this.module);
    for (let depth = 0; isPath && depth < importDepth; depth++) {
      for (const importer of [...this.#modules.values()]) {
        for (const specifier of importer.specifiers) this.#read(specifier, importer);
      }
    }
  }

  get dependencies(): string[] {
    return [...this.#modules.keys()].slice(1);
  }

  /** Whether it or a neighbour imports the engine. The compiler leaves other modules alone. */
  get usesEngine(): boolean {
    return [...this.#modules.values()].some(({ specifiers }) => specifiers.some((each) => /^playerloop\b/.test(each)));
  }

  /** The user's classes, this module's first. */
  get classes(): readonly ClassInfo[] {
    this.#classes ??= [...this.#modules.values()].flatMap((module) => (module.isEngine ? [] : classesOf(module)));
    return this.#classes;
  }

  load(specifier: string, importer: SourceModule): SourceModule | undefined {
    if (!specifier.startsWith('.')) return engineLoader.load(specifier, importer);
    return candidatesFor(specifier, importer).reduce<SourceModule | undefined>(
      (found, path) => found ?? this.#modules.get(path),
      undefined,
    );
  }

  #read(specifier: string, importer: SourceModule): void {
    if (!specifier.startsWith('.') || this.#modules.size > mostNeighbours || this.load(specifier, importer)) return;
    try {
      const path = candidatesFor(specifier, importer).find(isFile);
      if (path) this.#modules.set(path, new SourceModule(path, readFileSync(path, 'utf8'), this));
    } catch {
      // Whoever loads the import says what is wrong with it.
    }
  }
}

function candidatesFor(specifier: string, importer: SourceModule): string[] {
  return importCandidates(resolve(dirname(importer.path), specifier)).filter((path) => moduleFile.test(path));
}

function classesOf(module: SourceModule): ClassInfo[] {
  const classes: ClassInfo[] = [];
  walk(module.program, (node) => {
    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') classes.push(module.classAt(node));
  });
  return classes;
}
