import { ChurnMap } from '#ecs-core';
import type { Engine } from '#facade';
import { Host, type PlayerPrefsStore } from '../application/host.js';
import { WriteThrottle } from './write-throttle.js';

export type PreferenceType = 'int' | 'float' | 'string';

/** Numbers are kept as text, which JSON cannot turn into null. */
type Entry = [PreferenceType, string];
type Values = ChurnMap<string, Entry>;

const storeKey = 'playerloop.PlayerPrefs';

/** For each store, the PlayerPrefs that have put off a write to it. */
const unsavedByStore = new WeakMap<PlayerPrefsStore, Set<Preferences>>();

/** One world's PlayerPrefs, kept in the host's store as `{ version, values: { key: [type, text] } }`. */
export class Preferences {
  static readonly $stateName = 'PlayerPrefs';
  #values: Values = new ChurnMap();
  /** What is still to be written. A deleted key has null. */
  readonly #changes = new Map<string, Entry | null>();
  #deletesAll = false;
  readonly #engine: Engine;
  readonly #throttle: WriteThrottle;
  #store: PlayerPrefsStore | undefined;
  /** What the store held when it was last read or written. */
  #stored: string | null = null;
  #writeFailed = false;
  #wasChanged = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#store = engine.service(Host).options.playerPrefs;
    this.#throttle = new WriteThrottle(engine, () => this.#write());
    if (!this.#store) return;
    for (const other of unsavedByStore.get(this.#store) ?? []) other.save();
    this.#read(this.#store);
  }

  /** Until a script changes them they are only the host's store, which is outside the world. */
  get $extraState(): object | undefined {
    return this.#wasChanged ? Object.fromEntries(this.#values.entries()) : undefined;
  }

  has(key: string): boolean {
    return this.#values.get(key) !== undefined;
  }

  get(key: string, type: PreferenceType): string | undefined {
    const entry = this.#values.get(key);
    return entry?.[0] === type ? entry[1] : undefined;
  }

  /** Null deletes the key. */
  set(key: string, entry: Entry | null): void {
    apply(this.#values, key, entry);
    if (this.#store) this.#changes.set(key, entry);
    this.#requestWrite();
  }

  deleteAll(): void {
    this.#values.clear();
    this.#changes.clear();
    this.#deletesAll = true;
    this.#requestWrite();
  }

  save(): void {
    this.#throttle.writeNow();
  }

  #requestWrite(): void {
    this.#wasChanged = true;
    if (!this.#store) return;
    unsavedByStore.set(this.#store, (unsavedByStore.get(this.#store) ?? new Set<Preferences>()).add(this));
    this.#throttle.request();
  }

  /** Reads what another world, tab or process has written, and applies this one's changes on top. False if that fails. */
  #read(store: PlayerPrefsStore): boolean {
    try {
      const text = store.getItem(storeKey) ?? null;
      if (text === this.#stored) return true;
      const values: Values = text === null ? new ChurnMap() : parseValues(text);
      if (this.#deletesAll) values.clear();
      for (const [key, entry] of this.#changes) apply(values, key, entry);
      [this.#values, this.#stored] = [values, text];
      return true;
    } catch (error) {
      this.#store = undefined;
      this.#engine.log.error(
        `PlayerPrefs cannot read ${placeIn(store)} (${error}). It is left as it is, and changes stay in memory. Repair or remove it.`,
      );
      return false;
    }
  }

  #write(): void {
    const store = this.#store;
    if (!store) return;
    unsavedByStore.get(store)?.delete(this);
    if (this.#changes.size === 0 && !this.#deletesAll) this.#read(store);
    else if (store.lockItem) store.lockItem(storeKey, () => this.#update(store));
    else this.#update(store);
  }

  #update(store: PlayerPrefsStore): void {
    if (!this.#read(store)) return;
    const text = JSON.stringify({ version: 1, values: Object.fromEntries(this.#values.entries()) });
    try {
      if (text !== this.#stored) store.setItem(storeKey, text);
      this.#stored = text;
      this.#changes.clear();
      this.#deletesAll = this.#writeFailed = false;
    } catch (error) {
      const wasReported = this.#writeFailed;
      this.#writeFailed = true;
      if (wasReported) return;
      this.#engine.log.error(
        `PlayerPrefs cannot write ${placeIn(store)} (${error}). The values stay in memory; mend that and call PlayerPrefs.Save().`,
      );
    }
  }
}

function apply(values: Values, key: string, entry: Entry | null): void {
  if (entry) values.set(key, entry);
  else values.delete(key);
}

function placeIn(store: PlayerPrefsStore): string {
  return store.describeItem?.(storeKey) ?? `"${storeKey}" in their store`;
}

function parseValues(text: string): Values {
  const { version, values } = JSON.parse(text) ?? {};
  if (version !== 1) throw new RangeError(`its version is ${version}, and this playerloop reads version 1`);
  if (Array.isArray(values) || typeof values !== 'object' || !values) throw new TypeError('it has no values');
  const entries = Object.entries<[PreferenceType, string]>(values);
  const damaged = entries.find(([, entry]) => !isEntry(entry));
  if (damaged) throw new TypeError(`"${damaged[0]}" is not a type and a text`);
  const parsed: Values = new ChurnMap();
  for (const [key, entry] of entries) parsed.set(key, entry);
  return parsed;
}

function isEntry(entry: unknown): boolean {
  if (!Array.isArray(entry) || typeof entry[1] !== 'string') return false;
  const [type, text] = entry;
  return type === 'string' || ((type === 'int' || type === 'float') && String(Number(text)) === text);
}
