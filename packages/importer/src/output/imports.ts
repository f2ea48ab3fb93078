import { cached } from '#source';
import type { ImportableClass } from '../script-types.js';

/** A string literal for any text. */
export function quoted(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${escaped.replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`)}'`;
}

/** A key of an object, or the name of an export. */
export function keyText(name: string): string {
  return /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) ? name : quoted(name);
}

/** The imports of one generated module at the top of the output folder. */
export class Imports {
  readonly #taken: Set<string>;
  readonly #byModule = new Map<string, Map<string, string>>();

  /** `reserved` are the module's own names. */
  constructor(reserved: readonly string[]) {
    this.#taken = new Set(reserved);
  }

  /** A name that nothing in the module has yet. */
  unique(wanted: string): string {
    let name = wanted;
    for (let count = 2; this.#taken.has(name); count++) name = `${wanted}${count}`;
    this.#taken.add(name);
    return name;
  }

  /** Imports it, and gives the expression for it. */
  add({ module, exportPath }: Omit<ImportableClass, 'name'>): string {
    const [exported, ...rest] = exportPath.split('.');
    const specifier = module.endsWith('.ts') ? `./${module.slice(0, -3)}.js` : module;
    const names = cached(this.#byModule, specifier, () => new Map<string, string>());
    const local = cached(names, exported, () => this.unique(exported));
    return [local, ...rest].join('.');
  }

  lines(): string[] {
    const order = (specifier: string) => `${Number(specifier.startsWith('.'))}${specifier}`;
    return [...this.#byModule]
      .sort(([a], [b]) => (order(a) < order(b) ? -1 : 1))
      .map(([specifier, names]) => {
        const list = [...names]
          .map(([exported, local]) => (exported === local ? local : `${exported} as ${local}`))
          .sort();
        const braces = list.join(', ').length < 80 ? `{ ${list.join(', ')} }` : `{\n  ${list.join(',\n  ')},\n}`;
        return `import ${braces} from ${quoted(specifier)};`;
      });
  }
}
