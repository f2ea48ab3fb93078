import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { PlayerPrefsStore } from '#services';
import { CommandError } from '../errors.js';
import { causeOf } from '../files/causes.js';
import { withLock } from '../files/lock.js';
import { displayPath } from '../files/paths.js';
import { readText } from '../files/read-text.js';
import { writeWhole } from '../files/write.js';

/** Where a run keeps what outlasts it: `Application.persistentDataPath`, with the PlayerPrefs in it. */
export class DataFolder implements PlayerPrefsStore {
  /** Whether scripts have used PlayerPrefs. */
  isInUse = false;
  /** Whether the last write of the PlayerPrefs failed. */
  hasLostChanges = false;
  readonly #path: string;
  readonly #prefsFile: string;

  constructor(path: string) {
    this.#path = path;
    this.#prefsFile = join(path, 'PlayerPrefs.json');
  }

  /** Makes the folder, which a run that saves nothing does without, and gives its path. */
  open(): string {
    try {
      if (!existsSync(join(this.#path, '/'))) mkdirSync(this.#path, { recursive: true });
      return this.#path;
    } catch (error) {
      throw new CommandError(
        `Cannot make the data folder ${displayPath(this.#path)}: ${causeOf(error)}. Name another with --data DIR.`,
      );
    }
  }

  getItem(): string | null {
    this.isInUse = true;
    return existsSync(this.#prefsFile) ? readText(this.#prefsFile, 'the file') : null;
  }

  setItem(_: string, text: string): void {
    this.hasLostChanges = true;
    this.open();
    writeWhole(this.#prefsFile, text, { durable: true });
    this.hasLostChanges = false;
  }

  lockItem(_: string, update: () => void): void {
    withLock(this.#prefsFile, update);
  }

  describeItem(): string {
    return displayPath(this.#prefsFile);
  }
}

/** Beside the entry, so that it moves with its project and no two entries share one. */
export function defaultDataFolder(entry: string): string {
  return join(dirname(entry), '.playerloop-data', parse(entry).name);
}

/** Lends a data folder that no other run has used. */
export async function withEmptyDataFolder<T>(buildFolder: string, use: (path: string) => Promise<T>): Promise<T> {
  const path = join(buildFolder, `data-${randomUUID()}`);
  try {
    return await use(path);
  } finally {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
