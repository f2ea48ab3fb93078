import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, unlessItThrows } from '../errors.js';
import { bundle, type PageSettings } from './bundle.js';

const pollMs = 200;

/** An entry's latest bundle, built again whenever one of its files changes. */
export class LiveBuild {
  /** The last that built. A page that is open goes on running it under an error. */
  files: ReadonlyMap<string, Uint8Array> = new Map([['main.js', new Uint8Array()]]);
  error: string | undefined;
  readonly listeners = new Set<() => void>();
  /** What each watched path looked like before the last build read it. */
  #stamps = new Map<string, string>();
  /** The same for the images and models that a page has asked for, whether they were there or not. */
  readonly #mediaStamps = new Map<string, string>();
  #hash = '';
  #mediaChanges = 0;

  constructor(
    private readonly entry: string,
    private readonly settings: PageSettings,
  ) {}

  /** A page that was loaded under another one is out of date. */
  get id(): string {
    return `${this.#hash}-${this.#mediaChanges}`;
  }

  watchMedia(path: string): void {
    if (!this.#mediaStamps.has(path)) this.#mediaStamps.set(path, stampOf(path));
  }

  async rebuild(): Promise<void> {
    const before = new Map([...this.#stamps.keys()].map((path) => [path, stampOf(path)]));
    const { files, sources, error } = await bundle(this.entry, this.settings, false).catch((thrown) => ({
      files: this.files,
      sources: [this.entry],
      error: messageOf(thrown),
    }));
    // After a failure, the remedy may be a file that is not there yet.
    const watched = error ? [...before.keys(), ...sources, ...sources.map(dirname)] : sources;
    this.#stamps = new Map(watched.map((path) => [path, before.get(path) ?? stampOf(path)]));
    const [lastId, lastError] = [this.id, this.error];
    this.error = error;
    if (!error) {
      const hash = createHash('sha256');
      for (const contents of files.values()) hash.update(contents);
      [this.files, this.#hash] = [files, hash.digest('hex').slice(0, 16)];
    }
    if (this.id !== lastId || error !== lastError) this.#announce();
  }

  /** Polls, which unlike `fs.watch` also sees editors that replace files, and network drives. */
  async watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await sleep(pollMs);
      if (hasChanged(this.#stamps)) await this.rebuild();
      if (!hasChanged(this.#mediaStamps)) continue;
      this.#mediaStamps.clear();
      this.#mediaChanges++;
      this.#announce();
    }
  }

  #announce(): void {
    for (const listener of this.listeners) listener();
  }
}

function hasChanged(stamps: ReadonlyMap<string, string>): boolean {
  return [...stamps].some(([path, stamp]) => stampOf(path) !== stamp);
}

function stampOf(path: string): string {
  const stats = unlessItThrows(() => statSync(path));
  return stats ? `${stats.mtimeMs} ${stats.size}` : 'missing';
}
