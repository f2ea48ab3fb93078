import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { buildId, installationRoot } from '../installation.js';
import { digestOf, Store } from './store.js';

interface Computed<T> {
  readonly value: T;
  /** The files that were read to make it. */
  readonly dependencies: readonly string[];
}

interface Entry<T> {
  readonly value: T;
  readonly digests: readonly (readonly [path: string, digest: string])[];
}

let opened: { store: Store; build: string } | undefined;

/** What `compute` gave for the same inputs, dependencies and build of playerloop, in this process or an earlier one. */
export function cached<T>(inputs: readonly unknown[], compute: () => Computed<T>): T {
  opened ??= { store: new Store(cacheFolder), build: buildId() };
  const key = JSON.stringify([opened.build, installationRoot, ...inputs]);
  const entry = opened.store.read<Entry<T>>(key);
  if (entry?.digests.every(([path, digest]) => digestOfFile(path) === digest)) return entry.value;
  const computed = compute();
  const digests = computed.dependencies.map((path) => [path, digestOfFile(path)] as const);
  opened.store.write(key, { value: computed.value, digests } satisfies Entry<T>);
  return computed.value;
}

function digestOfFile(path: string): string {
  try {
    return digestOf(readFileSync(path));
  } catch {
    return 'missing';
  }
}

function cacheFolder(): string {
  const { PLAYERLOOP_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (PLAYERLOOP_CACHE) return PLAYERLOOP_CACHE;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, 'playerloop');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'playerloop', 'Cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'playerloop');
}
