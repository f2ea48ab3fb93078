/* The names that compiled code needs at the top of its module: the engine's internals, globals and helpers. */
import { posix } from 'node:path';
import { type Code, js, Link, Origin, type Piece } from '../code/code.js';
import type { Context, Helper } from '../evaluate/context.js';
import { Unsupported } from '../evaluate/values.js';
import type { ClassInfo, FunctionInfo } from '../source/declarations.js';
import {
  engineModule,
  internalEntry,
  internalName,
  isInlinable,
  isLibrary,
  libraryEntry,
  libraryExports,
} from '../source/engine.js';
import { Guesser } from '../source/guesses.js';
import type { Project } from '../source/project.js';
import type { Declared, SourceModule } from '../source/source-module.js';
import type { NodeOf } from '../source/syntax.js';
import { findImportedStructs, structCheck } from './imported-structs.js';
import { findKeptFields, type KeptField } from './kept-fields.js';
import { findChangedInPlace } from './parts.js';
import type { Prebuilt } from './prebuilt.js';
import type { Output, Rewriter } from './rewriter.js';

export class Linker implements Context {
  readonly module: SourceModule;
  readonly guesser: Guesser;
  readonly marker: string;
  readonly registers: Piece;
  readonly oneRound: Piece;
  readonly definesFields: Piece;
  readonly keptFields: ReadonlySet<string>;
  /** The kept fields that this module declares. */
  readonly keptHere: readonly KeptField[];
  readonly helpers = new Map<string, Helper | null>();
  readonly large: Set<string>;
  /** The variables to be set just after each class, with their values. */
  readonly afterClass = new Map<ClassInfo, Map<string, string>>();
  readonly #structs: Map<ClassInfo, string>;
  readonly #links = new Map<string, Link>();
  readonly #changedInPlace = new Map<SourceModule, ReadonlySet<NodeOf<'MemberExpression'>>>();
  readonly #imports: string[] = [];
  readonly #declarations: Output[] = [];

  constructor(
    readonly project: Project,
    readonly rewriter: Rewriter,
    /** Absent while the engine is built. */
    prebuilt?: Prebuilt,
  ) {
    this.module = project.module;
    this.guesser = new Guesser(project);
    let marker = '_$';
    while (this.module.text.includes(marker)) marker += '_';
    this.marker = marker;
    const fromEngine = (name: string) => this.constant(name, () => [this.#import(name, internalEntry)]);
    this.registers = prebuilt
      ? fromEngine('registers')
      : this.constant('registers', () => js`new ${this.globalName('Float64Array')}(64)`);
    this.oneRound = this.constant('oneRound', () => ['[0]']);
    this.definesFields = this.constant('definesFields', () => ["'field' in new (class { field; })()"]);
    this.large = new Set(prebuilt?.large);
    for (const [signature, helper] of Object.entries(prebuilt?.helpers ?? {})) {
      this.helpers.set(signature, helper && { ...helper, name: fromEngine(helper.name) });
    }
    this.#structs = findImportedStructs(this.module);
    const kept = findKeptFields(project, this.guesser);
    this.keptFields = new Set(kept.map(({ name }) => name));
    this.keptHere = kept.filter(({ owner }) => owner.module === this.module);
  }

  /** The code that declares what has been rendered so far. */
  get prologue(): Output {
    return [...this.#imports, ...this.#declarations.flat()];
  }

  /** A module's own constant, which V8 folds into code. It loads and checks an import at every use. */
  constant(hint: string, value: () => Code, key = hint): Link {
    return this.declaration(hint, key, (name) => js`const ${name} = ${value()};\n`);
  }

  declaration(hint: string, key: string, code: (name: string) => Code): Link {
    return this.#link(hint, key, (name) => this.#declarations.push(this.rewriter.render(code(name))));
  }

  changedInPlace(module: SourceModule): ReadonlySet<NodeOf<'MemberExpression'>> {
    const found = this.#changedInPlace.get(module) ?? findChangedInPlace(module, this.guesser);
    this.#changedInPlace.set(module, found);
    return found;
  }

  engineName({ module, binding }: Declared): Piece {
    if (isLibrary(module)) {
      if (!libraryExports(binding.name)) throw new Unsupported(`"${binding.name}" is out of reach`);
      return this.libraryName(binding.name);
    }
    const exported = internalName(module, binding.name);
    const imported = this.#import(exported, this.#specifierOf(module));
    // Within a package, a module may be evaluated before one that it came to import.
    const isSibling = this.module.engineName?.split('/')[0] === module.engineName?.split('/')[0];
    if (isSibling || binding.writes.length > 0) return imported;
    return this.constant(binding.name, () => [imported], `alias ${exported}`);
  }

  libraryName(name: string): Piece {
    return this.constant(name, () => [this.#import(name, libraryEntry)], `library ${name}`);
  }

  /** An export of `facade/compiled-code`. */
  support(name: string): Piece {
    const module = engineModule('facade/compiled-code');
    return this.engineName(module.exported(name) as Declared);
  }

  globalName(path: string): Piece {
    return this.constant(path.replaceAll('.', '_'), () => [`globalThis.${path}`]);
  }

  methodName({ member, name, module }: FunctionInfo): Piece | undefined {
    if (!member) return undefined;
    const { owner, isStatic } = member;
    const path = `${isStatic ? '' : '.prototype'}.${name}`;
    if (!module.isEngine) return this.#afterClass(owner, name, path);
    const binding = module.scopes.top.bindings.get(owner.name);
    if (!binding || !isInlinable(module) || this.module.isEngine) return undefined;
    return this.constant(name, () => js`${this.engineName({ module, binding })}${path}`, owner.name + path);
  }

  classAlias(info: ClassInfo): Piece | undefined {
    return this.#afterClass(info, '', '');
  }

  importedStruct(info: ClassInfo): string | undefined {
    return this.#structs.has(info) ? `${this.marker}struct$${this.#structs.get(info)}` : undefined;
  }

  importedNames(module: SourceModule): string | undefined {
    const info = [...this.#structs.keys()].find((each) => each.module === module);
    return info && `${this.importedStruct(info)}.$names`;
  }

  /** What to add to the condition of a compiled body. */
  get structsAreCurrent(): Code {
    if (this.#structs.size === 0) return [];
    const aliasOf = (info: ClassInfo) => this.importedStruct(info) as string;
    const check = this.declaration('structs', 'struct check', (name) => structCheck(name, this.#structs, aliasOf));
    return js` && (${check}$passed === true || ${check}())`;
  }

  addFunction({ name, module, node }: FunctionInfo, code: Code): Link {
    const origin = new Origin(node.start, module);
    const located = code.map((piece) => (piece instanceof Origin ? origin : piece));
    return this.constant(name, () => js`${origin}function ${located}`, `helper ${this.#links.size}`);
  }

  #import(exported: string, from: string): Link {
    return this.#link(exported, `import ${exported}`, (name) =>
      this.#imports.push(`import { ${exported} as ${name} } from '${from}';\n`),
    );
  }

  #afterClass(info: ClassInfo, hint: string, path: string): Piece | undefined {
    const { module, node, name } = info;
    const isStatement =
      module === this.module && node.type === 'ClassDeclaration' && node.id && node.decorators.length === 0;
    // A block may run again, and its classes would share the one `var`.
    const scope = module.scopes.scopeOf.get(node);
    if (!isStatement || module.isEngine || scope !== scope?.functionScope) return undefined;
    const variable = `${this.marker}${name}${node.start}${path.startsWith('.prototype') ? '_' : '$'}${hint}`;
    this.afterClass.set(info, (this.afterClass.get(info) ?? new Map()).set(variable, name + path));
    return variable;
  }

  #link(hint: string, key: string, declare: (name: string) => void): Link {
    let link = this.#links.get(key);
    if (!link) {
      const name = `${this.marker}${hint.replace(/.*\$|#/g, '')}_${this.#links.size}`;
      link = new Link(name, () => declare(name));
      this.#links.set(key, link);
    }
    return link;
  }

  #specifierOf({ engineName = '' }: SourceModule): string {
    if (this.module.engineName === undefined) return internalEntry;
    return `./${posix.relative(posix.dirname(this.module.engineName), engineName)}.js`;
  }
}
