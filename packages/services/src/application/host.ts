import { describeValue } from '#ecs-core';
import type { Engine } from '#facade';
import { Display, isScreenSize } from '#input';

/** Where PlayerPrefs are kept. `localStorage` is one. */
export interface PlayerPrefsStore {
  /** The text under a key, or null. */
  getItem(key: string): string | null;
  /** Keeps a text under a key, or throws. */
  setItem(key: string, value: string): void;
  /** What error messages call the place of a key: a file's path, for instance. */
  describeItem?(key: string): string;
  /** Calls `update`, which gets and sets the item, while no other process that shares the store does. */
  lockItem?(key: string, update: () => void): void;
}

/** What `Application` reports about the product. */
export interface ApplicationInfo {
  /** What `Application.productName` gives. */
  readonly productName?: string;
  /** What `Application.companyName` gives. */
  readonly companyName?: string;
  /** What `Application.version` gives. */
  readonly version?: string;
  /** What `Application.dataPath` gives. */
  readonly dataPath?: string;
  /** What `Application.persistentDataPath` gives. */
  readonly persistentDataPath?: string;
  /** What `Application.streamingAssetsPath` gives. */
  readonly streamingAssetsPath?: string;
  /** What `Application.temporaryCachePath` gives. */
  readonly temporaryCachePath?: string;
}

/** What a host tells a world about its surroundings. */
export interface HostOptions {
  /** The size of the window at first, in pixels. The default is 1920 by 1080. */
  readonly screen?: { readonly width: number; readonly height: number };
  /** Where `PlayerPrefs` are kept. By default they are in memory, and end with the world. */
  readonly playerPrefs?: PlayerPrefsStore;
  /** The names and paths that `Application` reports. */
  readonly application?: ApplicationInfo;
}

/** One world's link to the program that runs it. */
export class Host {
  static readonly $stateName = 'application';
  static readonly $notState = ['options', 'project', 'stopRealTime'];
  options: HostOptions = {};
  /** What a loaded project says of itself. The options win over it. */
  project: ApplicationInfo = {};
  quitCode: number | undefined;
  runInBackground = true;
  stopRealTime = (): void => {};
}

export function checkHostOptions({ screen, playerPrefs }: HostOptions): void {
  if (screen !== undefined && !isScreenSize([screen?.width, screen?.height])) {
    throw new TypeError('"screen" must be { width, height } in whole pixels above 0.');
  }
  if (
    playerPrefs !== undefined &&
    [playerPrefs?.getItem, playerPrefs?.setItem].some((method) => typeof method !== 'function')
  ) {
    throw new TypeError(
      `"playerPrefs" is ${describeValue(playerPrefs)}. Give an object with getItem and setItem, such as localStorage.`,
    );
  }
}

export function connectHost(engine: Engine, options: HostOptions, stopRealTime: () => void): void {
  Object.assign(engine.service(Host), { options: { ...options }, stopRealTime });
  if (!options.screen) return;
  const { width, height } = options.screen;
  Object.assign(engine.service(Display), { width, height });
}
