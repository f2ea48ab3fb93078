import { AsyncLocalStorage } from 'node:async_hooks';
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFile } from '#plugins';
import { BuildFolder, needsCompiling } from '../../entry/build-folder.js';
import { type LoadWatcher, watchLoads } from '../../entry/load.js';
import { digest, fileDigest } from '../../files/digest.js';
import { wholeLines } from '../../files/lines.js';
import { isWithin } from '../../files/paths.js';
import { writeWhole } from '../../files/write.js';
import { isInstalledFile } from '../../installation.js';
import type { Settings } from '../../simulation/settings.js';
import { type FileUse, watchFileCalls } from './file-calls.js';
import { changing, type Input, type InputKind, InputPlaces, keyOf, stateOf } from './input.js';
import { watchProgramCalls } from './program-calls.js';

/** A line of the log. A later one replaces an earlier one of its key, and a null state takes it back. */
type Line = Omit<Input, 'state'> & { readonly state: string | null };

/** What the system makes up anew for each reader. */
const systemFolders = /^\/(proc|sys|dev)(\/|$)/;
/** The runs of a sweep share the digest of a file that is larger than this. */
const largeFileBytes = 1 << 20;

/**
 * Notes what this process reads, as it happens, so that the list is there also if the run dies. A file that the run
 * itself writes is its output, and no input.
 */
export class InputLog implements LoadWatcher {
  readonly #file: string;
  readonly #folder: BuildFolder;
  readonly #places: InputPlaces;
  /** The modules that the plan answers for. */
  readonly #planned: ReadonlySet<string>;
  readonly #walked = new Set<string>();
  /** By absolute path, and then by key. */
  readonly #noted = new Map<string, Map<string, Input>>();
  readonly #outputs = new Set<string>();
  /** By the version of a file, so that reading it in each frame does not hash it each time. */
  readonly #digests = new Map<string, string>();
  /** The files in the command lines of other programs, each with its version at that time. */
  readonly #named = new Map<string, string>();
  readonly #isAside = new AsyncLocalStorage<true>();
  readonly #muted: (work: () => void) => void;

  constructor(file: string, { entry, buildFolder }: Settings, plannedSources: readonly string[]) {
    this.#file = file;
    this.#folder = new BuildFolder(buildFolder);
    this.#places = new InputPlaces(entry);
    this.#planned = new Set(plannedSources);
    this.#muted = watchFileCalls((use, path) => this.#isAside.getStore() || this.#use(use, path));
    watchProgramCalls((path) => this.#isAside.getStore() || this.#muted(() => this.#noteNamed(path)));
    watchLoads(this);
  }

  /** Call when the run has ended. A file that was named to another program is an input if it is still untouched. */
  close(): void {
    this.#muted(() => {
      for (const [path, version] of this.#named) if (versionOf(path) === version) this.#use('file', path);
    });
  }

  aside<T>(work: () => Promise<T>): Promise<T> {
    return this.#isAside.run(true, work);
  }

  /** Another run may have compiled the module, and then this one reads none of its sources. */
  loading(source: string): void {
    this.#muted(() => {
      for (const pending = [source]; pending.length > 0; ) {
        const path = pending.pop() as string;
        if (this.#walked.has(path)) continue;
        this.#walked.add(path);
        const origin = needsCompiling(path) && this.#folder.has(path) ? this.#folder.originOf(path) : undefined;
        if (origin) pending.push(...origin.imports);
        this.#use(origin ? 'module' : 'file', path, origin?.digest);
      }
    });
  }

  notFound(path: string): void {
    this.#muted(() => {
      for (const spelling of [path, `${path.replace(/\.js$/, '')}.ts`]) this.#use('presence', spelling);
    });
  }

  #noteNamed(path: string): void {
    if (!this.#named.has(path) && isFile(path)) this.#named.set(path, versionOf(path));
  }

  #use(use: FileUse, given: string, state?: string): void {
    const path = resolve(given);
    const isOurs = isWithin(path, this.#folder.path) || isWithin(path, dirname(this.#file)) || isInstalledFile(path);
    if (isOurs || this.#planned.has(path) || this.#outputs.has(path) || systemFolders.test(path)) return;
    if (use === 'write' || use === 'replace') this.#addOutput(path, use === 'replace');
    else this.#addInput(use, given, state ?? stateOf(use, path, (file) => this.#digestOf(file)));
  }

  #addInput(kind: InputKind, given: string, state: string): void {
    const path = resolve(given);
    const place = { kind, ...this.#places.placeOf(given) };
    const noted = this.#noted.get(path) ?? new Map<string, Input>();
    const before = noted.get(keyOf(place))?.state;
    if (before === state || before === changing) return;
    // A run may wait for a file to come or go, but not take data from two versions of it.
    const input = {
      ...place,
      state: kind === 'file' && before !== undefined && before !== 'missing' ? changing : state,
    };
    this.#noted.set(path, noted.set(keyOf(place), input));
    this.#append(input);
  }

  #addOutput(path: string, withAllBelow: boolean): void {
    const isFolder = existsSync(join(path, '/'));
    const below = withAllBelow && isFolder ? [...this.#noted.keys()].filter((other) => isWithin(other, path)) : [];
    // A new file changes the list of its folder.
    for (const output of [path, ...below, ...(existsSync(path) ? [] : [dirname(path)])]) {
      for (const input of this.#noted.get(output)?.values() ?? []) this.#append({ ...input, state: null });
      this.#noted.delete(output);
      this.#outputs.add(output);
    }
  }

  #append(line: Line): void {
    appendFileSync(this.#file, `${JSON.stringify(line)}\n`);
  }

  #digestOf(path: string): string {
    const version = versionOf(path);
    const found =
      this.#digests.get(version) ??
      (statSync(path).size > largeFileBytes ? this.#sharedDigest(path, version) : fileDigest(path));
    this.#digests.set(version, found);
    return found;
  }

  #sharedDigest(path: string, version: string): string {
    const memo = join(this.#folder.path, `${digest(version)}.digest`);
    if (!existsSync(memo)) writeWhole(memo, fileDigest(path));
    return readFileSync(memo, 'utf8');
  }
}

/** Changes with each write, and costs no reading. */
function versionOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return [path, stats?.ino, stats?.size, stats?.ctimeNs, stats?.mtimeNs].join();
}

/** In an order that does not depend on timing. */
export function readInputLog(file: string): Input[] {
  const latest = new Map<string, Line>();
  for (const piece of existsSync(file) ? wholeLines(file) : []) {
    for (const line of JSON.parse(`[${piece.replaceAll('\n', ',')}]`) as Line[]) latest.set(keyOf(line), line);
  }
  const lines = [...latest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, line]) => line);
  return lines.filter((line): line is Input => line.state !== null);
}
