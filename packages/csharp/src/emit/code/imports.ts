import { posix } from 'node:path';
import { firstFree } from '../../analysis/identifiers.js';
import type { Statement } from '../output/tree.js';

interface Imported {
  readonly local: string;
  isValue: boolean;
}

/** What one output file imports. A module is a package, or the path of another output file. */
export class Imports {
  readonly #modules = new Map<string, Map<string, Imported>>();
  readonly #locals = new Set<string>();
  /** The program's own classes and enums that the file uses as values, its own among them, as `path#name`. */
  readonly programValues = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly isTaken: (name: string) => boolean,
  ) {}

  /** Gives the name that the export has in this file. */
  use(module: string, name: string, isValue: boolean): string {
    if (isValue && module.endsWith('.ts')) this.programValues.add(`${module}#${name}`);
    if (module === this.path) return name;
    const names = this.#modules.get(module) ?? new Map<string, Imported>();
    const imported = names.get(name) ?? {
      local: firstFree([name, `${name}_`], (each) => this.has(each) || this.isTaken(each)),
      isValue,
    };
    imported.isValue ||= isValue;
    this.#locals.add(imported.local);
    this.#modules.set(module, names.set(name, imported));
    return imported.local;
  }

  has(local: string): boolean {
    return this.#locals.has(local);
  }

  /** The modules that are loaded at run time. */
  get loaded(): string[] {
    return [...this.#modules].flatMap(([module, names]) =>
      [...names.values()].some(({ isValue }) => isValue) ? module : [],
    );
  }

  statements(): Statement[] {
    const specifiers = [...this.#modules].map(([module, names]) => ({ from: this.#specifierOf(module), names }));
    const rank = (from: string) => (from.startsWith('.') ? `~${from}` : from);
    return specifiers
      .sort((a, b) => (rank(a.from) < rank(b.from) ? -1 : 1))
      .map(({ from, names }) => {
        const isType = [...names.values()].every(({ isValue }) => !isValue);
        const sorted = [...names].sort(([a], [b]) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
        const items = sorted.map(
          ([name, { local, isValue }]) =>
            `${isValue || isType ? '' : 'type '}${name}${local === name ? '' : ` as ${local}`}`,
        );
        return { kind: 'import', isType, names: items, from };
      });
  }

  #specifierOf(module: string): string {
    if (!module.endsWith('.ts')) return module;
    const relative = posix.relative(`/${posix.dirname(this.path)}`, `/${module}`).replace(/\.ts$/, '.js');
    return relative.startsWith('../') ? relative : `./${relative}`;
  }
}
