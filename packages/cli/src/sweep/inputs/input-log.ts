import { AsyncLocalStorage } from 'node:async_hooks';
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setEnvironmentData } from 'node:worker_threads';
import { isFile, isWithin } from '#files';
import { BuildFolder, needsCompiling } from '../../entry/build-folder.js';
import { type LoadWatcher, watchLoads } from '../../entry/load.js';
import { unlessItThrows } from '../../errors.js';
import { digest, fileDigest } from '../../files/digest.js';
import { writeWhole } from '../../files/write.js';
import { isInstalledFile } from '../../installation.js';
import type { Settings } from '../../simulation/settings.js';
import { type FileUse, watchFileCalls } from './file-calls.js';
import { type Input, type InputKind, InputPlaces, isList, keyOf, listState, namesIn, stateOf } from './input.js';
import { watchProgramCalls } from './program-calls.js';

/** The lines of the log. `at` is an absolute path. */
export type Reading = { readonly at: string; readonly input: Input; readonly names?: readonly string[] };
export type Writing = { readonly at: string; readonly use: 'write' | 'replace'; readonly isNew: boolean };

/** Under this name, a thread finds the arguments for a log of its own, in the same file. */
export const threadDataKey = 'playerloop.InputLog';

/** What the system makes up anew for each reader. */
const systemFolders = /^\/(proc|sys|dev)(\/|$)/;
/** The runs of a sweep share the digest of a file that is larger than this. */
const largeFileBytes = 1 << 20;

/** Notes what this thread reads and writes, as it happens, so that the list is there also if the run dies. */
export class InputLog implements LoadWatcher {
  readonly #file: string;
  readonly #folder: BuildFolder;
  readonly #places: InputPlaces;
  /** The modules that the plan answers for. */
  readonly #planned: ReadonlySet<string>;
  readonly #walked = new Set<string>();
  /** The last state of each input, by its key. */
  readonly #states = new Map<string, string>();
  readonly #outputs = new Set<string>();
  readonly #outputFolders = new Set<string>();
  /** By the version of a file, so that reading it in each frame does not hash it each time. */
  readonly #digests = new Map<string, string>();
  /** The files in the command lines of other programs, each with its version at that time. */
  readonly #named = new Map<string, string>();
  readonly #isAside = new AsyncLocalStorage<true>();
  readonly #muted: (work: () => void) => void;

  constructor(
    file: string,
    { entry, buildFolder }: Pick<Settings, 'entry' | 'buildFolder'>,
    plannedSources: readonly string[],
  ) {
    this.#file = file;
    this.#folder = new BuildFolder(buildFolder);
    this.#places = new InputPlaces(entry);
    this.#planned = new Set(plannedSources);
    this.#muted = watchFileCalls((use, path) => this.#isAside.getStore() || this.#use(use, path));
    watchProgramCalls((path) => this.#isAside.getStore() || this.#muted(() => this.#noteNamed(path)));
    watchLoads(this);
    setEnvironmentData(threadDataKey, [file, { entry, buildFolder }, plannedSources]);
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

  lookingAt(path: string): void {
    this.#muted(() => this.#use('link', path));
  }

  #noteNamed(path: string): void {
    if (!this.#named.has(path) && isFile(path)) this.#named.set(path, versionOf(path));
  }

  #use(use: FileUse, given: string, state?: string): void {
    const path = resolve(given);
    const isOurs = isWithin(path, this.#folder.path) || isWithin(path, dirname(this.#file)) || isInstalledFile(path);
    if (isOurs || this.#planned.has(path) || systemFolders.test(path)) return;
    if (use === 'write' || use === 'replace') {
      if (use === 'replace' || !this.#outputs.has(path)) this.#append({ at: path, use, isNew: !existsSync(path) });
      this.#outputs.add(path);
      this.#outputFolders.add(dirname(path));
    } else if (isList(use) || !this.#outputs.has(path)) this.#addInput(use, given, state);
  }

  #addInput(kind: InputKind, given: string, knownState?: string): void {
    const at = resolve(given);
    const place = { kind, ...this.#places.placeOf(given) };
    const before = this.#states.get(keyOf(place));
    // Otherwise a run that lists its output in each frame would log it all each time.
    if (before && isList(kind) && [...this.#outputFolders].some((folder) => isWithin(folder, at))) return;
    // If it cannot be listed, the run's own call is about to meet the same error.
    const names = isList(kind) ? unlessItThrows(() => namesIn(at, kind === 'tree')) : undefined;
    const state = knownState ?? (names ? listState(names) : stateOf({ kind }, at, (file) => this.#digestOf(file)));
    if (state === before) return;
    this.#states.set(keyOf(place), state);
    this.#append({ at, input: { ...place, state }, names });
  }

  #append(line: Reading | Writing): void {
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
