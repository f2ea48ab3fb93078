/* An *input* is anything that a run has read from the disk, beyond its code. Runs whose inputs differ must not be mixed. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { digest, fileDigest } from '../../files/digest.js';

/**
 * The bytes of a file, the text of a module, the names in a folder or in all below it, whether a path exists, or where
 * the links in it lead.
 */
export type InputKind = 'file' | 'module' | 'listing' | 'tree' | 'presence' | 'link';

export interface Input {
  readonly kind: InputKind;
  /** What `path` is relative to. So a project can move, and its shards can run from several copies. */
  readonly from: 'entry' | 'cwd' | 'root';
  readonly path: string;
  /** For a list of names: the extension of those that count. */
  readonly only?: string;
  /** A digest, or a word such as "missing". */
  readonly state: string;
}

/** The state of a file that one run has read in two versions. It never equals another state. */
export const changing = 'changing';

export function keyOf({ kind, from, path, only = '' }: Omit<Input, 'state'>): string {
  return `${kind}${only} ${from} ${path}`;
}

/** The folders that inputs are relative to. */
export class InputPlaces {
  readonly #folders: Record<Input['from'], string>;

  constructor(entry: string) {
    this.#folders = { entry: parse(entry).dir, cwd: process.cwd(), root: '' };
  }

  /** A relative path means another file from another working folder. An absolute one is likely made from a module's. */
  placeOf(given: string): Pick<Input, 'from' | 'path'> {
    const { entry, cwd } = this.#folders;
    const topOf = (path: string) => path.split(sep, 2).join(sep);
    const isFromCwd = !isAbsolute(given) && process.cwd() === cwd;
    const path = resolve(given);
    const from = isFromCwd ? 'cwd' : topOf(path) === topOf(entry) ? 'entry' : 'root';
    return { from, path: (from === 'root' ? path : relative(this.#folders[from], path) || '.').replaceAll(sep, '/') };
  }

  pathOf({ from, path }: Input): string {
    return resolve(this.#folders[from], path);
  }
}

export function stateOf({ kind, only }: Pick<Input, 'kind' | 'only'>, path: string, digestOfFile = fileDigest): string {
  try {
    const stats = statSync(path);
    if (isList(kind)) return listState(namesIn(path, kind === 'tree'), only);
    if (kind === 'link') return relative(path, realpathSync(path)).replaceAll(sep, '/') || 'present';
    // Reading a pipe would take its data away.
    if (kind === 'presence' || !stats.isFile()) return 'present';
    return kind === 'module' ? digest(readFileSync(path, 'utf8')) : digestOfFile(path);
  } catch {
    return 'missing';
  }
}

export function isList(kind: InputKind): boolean {
  return kind === 'listing' || kind === 'tree';
}

export function listState(names: readonly string[], only?: string): string {
  return digest(names.filter((name) => only === undefined || extname(name) === only).join('\n'));
}

/** Without what editors hide there, and without the folders of sweeps, which come and go beside the data. */
export function namesIn(folder: string, isDeep: boolean): string[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((item) => {
    const path = join(folder, item.name);
    if (item.name[0] === '.' || (item.isDirectory() && existsSync(join(path, 'sweep.json')))) return [];
    const below = isDeep && item.isDirectory() ? namesIn(path, true) : [];
    return [item.name, ...below.map((name) => `${item.name}/${name}`)];
  });
  return names.sort();
}

export function describeInput({ kind, path, only }: Input): string {
  return isList(kind) ? `the list of ${only ? `${only} ` : ''}files in ${path}` : path;
}
