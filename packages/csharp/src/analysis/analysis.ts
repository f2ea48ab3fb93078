import type { SourceFile } from '#source';
import { type Compilation, lineageOf, type MemberSymbol, type Type, type TypeSymbol } from '../semantics/index.js';
import { unitsOf } from './code-units.js';
import type { Construction } from './construction.js';
import { comparedAsObjects } from './equatables.js';
import type { Facts } from './facts.js';
import { firstFree, topLevelName } from './identifiers.js';
import { MemberNames } from './member-names.js';
import { Tokens } from './tokens.js';
import type { Usage } from './usage.js';

/** What the printer must know about the whole lowered program: names, type arguments and how members are declared. */
export class Analysis {
  readonly types: readonly TypeSymbol[];
  readonly usage: Usage;
  readonly tokens: Tokens;
  /** Whether a collection of the type must ignore its elements' `IEquatable`. */
  readonly comparedAsObjects: (element: Type) => boolean;
  readonly construction: Construction;
  readonly names: MemberNames;
  readonly #exportNames = new Map<TypeSymbol, string>();
  readonly #exportsOfFile = new Map<SourceFile, Set<string>>();

  constructor(
    readonly compilation: Compilation,
    readonly facts: Facts,
  ) {
    const { types } = facts;
    this.types = types;
    this.usage = facts.usage;
    const units = types.flatMap(({ members }) => members.flatMap((member) => unitsOf(compilation, member)));
    this.tokens = new Tokens(compilation, types, units);
    this.comparedAsObjects = comparedAsObjects(compilation, types);
    this.construction = facts.construction;
    this.names = new MemberNames(types, this.usage.strings, this.tokens.split);
    for (const type of [...compilation.types, ...types.filter(({ container }) => container)]) this.#nameType(type);
  }

  /** Nested types are exported beside their outermost type. */
  exportNameOf(type: TypeSymbol): string {
    return this.#exportNames.get(type) ?? type.name;
  }

  exportsOf(file: SourceFile): ReadonlySet<string> {
    return this.#exportsOfFile.get(file) ?? new Set();
  }

  /** Whether a `params` parameter is a rest parameter, and not an array. */
  takesRest(member: MemberSymbol): boolean {
    return member.kind === 'method' && !this.facts.isPolymorphic(member) && !this.usage.givenArrays.has(member);
  }

  /** A field that the translation adds. It is no `#` field, as the code that copies and compares fields must see it. */
  hiddenFieldOf(type: TypeSymbol, name: string): string {
    const isCopied = type.isRecord || lineageOf(type).some((each) => this.usage.cloned.has(each));
    return isCopied ? `$${name}_${type.name}` : `#${name}`;
  }

  #nameType(type: TypeSymbol): void {
    const file = homeOf(type);
    const taken = this.#exportsOfFile.get(file) ?? new Set();
    const outer = type.container?.name ?? type.namespace.split('.').at(-1);
    const choices = [
      topLevelName(type.name),
      ...(outer && type.typeParameters.length === 0 ? [`${outer}_${type.name}`] : []),
    ];
    const name = firstFree(choices, (each) => taken.has(each));
    this.#exportsOfFile.set(file, taken.add(name));
    this.#exportNames.set(type, name);
  }
}

/** The file that a type is written to. Of a partial type's files, the one with its name comes first. */
export function homeOf(type: TypeSymbol): SourceFile {
  if (type.container) return homeOf(type.container);
  return type.declarations.find(({ file }) => `/${file.path}`.endsWith(`/${type.name}.cs`))?.file ?? type.file;
}

export function outputPathOf({ path }: SourceFile): string {
  // TypeScript would take `a.d.ts` for declarations.
  return `${path.replace(/\.cs$/i, '').replace(/\.d$/, '_d')}.ts`;
}
