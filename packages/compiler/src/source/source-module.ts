import { type Class, type Node, type Program, parseSync } from 'oxc-parser';
import { ClassInfo, FunctionInfo } from './declarations.js';
import { type Binding, Scopes } from './scopes.js';
import { type FunctionNode, isFunction, keyOf, type NodeOf, unwrap } from './syntax.js';

/** Where a module's imports come from. */
export interface ModuleLoader {
  load(specifier: string, importer: SourceModule): SourceModule | undefined;
}

/** A binding, and the module that declares it. */
export interface Declared {
  readonly module: SourceModule;
  readonly binding: Binding;
}

/** One parsed file: a user's, or one of the engine's. */
export class SourceModule {
  readonly program: Program;
  readonly parsed: boolean;
  readonly #loader: ModuleLoader;
  readonly #classes = new Map<Node, ClassInfo>();
  readonly #functions = new Map<Node, FunctionInfo>();
  #scopes: Scopes | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    loader: ModuleLoader,
    /** For the engine's own, its path below `packages`, without `src` or an extension: "math/vector3". */
    readonly engineName?: string,
  ) {
    const result = parseSync(path, text, { sourceType: 'module', astType: 'ts', showSemanticErrors: !engineName });
    this.program = result.program;
    this.parsed = result.errors.length === 0;
    this.#loader = loader;
  }

  get isEngine(): boolean {
    return this.engineName !== undefined;
  }

  /** Whether it imports or exports, as CommonJS does not. */
  get isModule(): boolean {
    return this.program.body.some(({ type }) => /^(Import|Export)/.test(type));
  }

  get scopes(): Scopes {
    this.#scopes ??= new Scopes(this.program);
    return this.#scopes;
  }

  /** The specifiers of its imports and re-exports. */
  get specifiers(): string[] {
    return this.program.body.flatMap((node) => ('source' in node && node.source ? [node.source.value] : []));
  }

  /** Its top-level statements, without their `export`. */
  get declarations(): Node[] {
    return this.program.body.map((node) => ('declaration' in node && node.declaration) || node);
  }

  load(specifier: string): SourceModule | undefined {
    return this.#loader.load(specifier, this);
  }

  classAt(node: Class): ClassInfo {
    const info = this.#classes.get(node) ?? new ClassInfo(this, node);
    this.#classes.set(node, info);
    return info;
  }

  functionAt(node: FunctionNode, name: string): FunctionInfo {
    const info = this.#functions.get(node) ?? new FunctionInfo(this, node, name);
    this.#functions.set(node, info);
    return info;
  }

  /** The class or function that a name, or a member of an imported namespace, stands for. */
  resolve(expression: Node): ClassInfo | FunctionInfo | undefined {
    const declared = this.declarationOf(unwrap(expression));
    return declared && definitionOf(declared);
  }

  declarationOf(node: Node): Declared | undefined {
    const binding = this.scopes.bindingOf.get(node.type === 'MemberExpression' ? node.object : node);
    if (!binding) return undefined;
    if (node.type !== 'MemberExpression') return this.follow(binding);
    const name = keyOf(node);
    const imported = importOf(binding);
    return name && imported?.name === '*' ? this.load(imported.specifier)?.exported(name) : undefined;
  }

  /** Follows an import to its declaration. */
  follow(binding: Binding): Declared | undefined {
    const imported = importOf(binding);
    return imported ? this.load(imported.specifier)?.exported(imported.name) : { module: this, binding };
  }

  exported(name: string, seen = new Set<SourceModule>()): Declared | undefined {
    if (seen.has(this)) return undefined;
    seen.add(this);
    const wholes: string[] = [];
    for (const node of this.program.body) {
      if (node.type === 'ExportAllDeclaration' && !node.exported) wholes.push(node.source.value);
      if (node.type === 'ExportDefaultDeclaration' && name === 'default') {
        const { declaration } = node;
        return this.declarationOf(('id' in declaration && declaration.id) || declaration);
      }
      if (node.type !== 'ExportNamedDeclaration') continue;
      const local = node.specifiers.find(({ exported }) => exportName(exported) === name)?.local;
      if (local && node.source) return this.load(node.source.value)?.exported(exportName(local), seen);
      if (!local && !(node.declaration && declares(node.declaration, name))) continue;
      const binding = this.scopes.top.bindings.get(local ? exportName(local) : name);
      return binding && this.follow(binding);
    }
    return wholes.reduce<Declared | undefined>(
      (found, specifier) => found ?? this.load(specifier)?.exported(name, seen),
      undefined,
    );
  }
}

/** The class or function that a binding holds for good. */
export function definitionOf({ module, binding }: Declared): ClassInfo | FunctionInfo | undefined {
  if (binding.writes.length > 0) return undefined;
  const node = binding.kind === 'class' || binding.kind === 'function' ? binding.declaration : initializerOf(binding);
  if (node && isFunction(node)) return module.functionAt(node, binding.name);
  return node?.type === 'ClassDeclaration' || node?.type === 'ClassExpression' ? module.classAt(node) : undefined;
}

/** The `value` of `const name = value`. */
export function initializerOf({ kind, id, declaration }: Binding): Node | undefined {
  if (kind !== 'const' || declaration.type !== 'VariableDeclarator' || declaration.id !== id) return undefined;
  return declaration.init ? unwrap(declaration.init) : undefined;
}

export function importOf({ kind, id, declaration }: Binding) {
  if (kind !== 'import') return undefined;
  const { source, specifiers, importKind } = declaration as NodeOf<'ImportDeclaration'>;
  const own = specifiers.find(({ local }) => local === id);
  const named = own?.type === 'ImportSpecifier' ? own : undefined;
  return {
    specifier: source.value,
    name: named ? exportName(named.imported) : own?.type === 'ImportDefaultSpecifier' ? 'default' : '*',
    isType: importKind === 'type' || named?.importKind === 'type',
  };
}

function exportName(node: Node): string {
  return node.type === 'Identifier' ? node.name : String((node as NodeOf<'Literal'>).value);
}

function declares(node: Node, name: string): boolean {
  if (node.type === 'VariableDeclaration') return node.declarations.some((each) => declares(each, name));
  return 'id' in node && node.id?.type === 'Identifier' && node.id.name === name;
}
