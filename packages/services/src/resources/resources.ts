import { AsyncOperation, Inbox } from '#coroutines';
import { currentCore, describeValue } from '#ecs-core';
import {
  type ClassOf,
  Component,
  checkSameWorld,
  currentEngine,
  EngineObject,
  extendsClass,
  GameObject,
  isAlive,
} from '#facade';

interface Entry {
  asset?: object;
  readonly make?: () => object;
  isBeingMade?: boolean;
}

/** One world's entries, by lower-case path. */
class Catalogue {
  readonly entries = new Map<string, { readonly path: string; readonly list: Entry[] }>();
}

/** A load that completes in the next frame. */
export class ResourceRequest<T = EngineObject> extends AsyncOperation {
  /** What was asked for, or null if there is none. */
  readonly asset: T | null;

  /** @internal */
  constructor(asset: T | null) {
    super();
    this.asset = asset;
    currentCore()
      .services.get(Inbox)
      .post(() => this.complete());
  }
}

/** The current world's assets by path. Paths have no extension, and their case does not matter. */
export class Resources {
  private constructor() {}

  /** Puts an asset under a path, or a function that makes it at the first load. A path can hold several. */
  static register(path: string, asset: object | (() => object)): void {
    const key = keyOf(path);
    const entry = typeof asset === 'function' ? { make: asset as () => object } : { asset: adopt(path, asset) };
    const { entries } = currentEngine().service(Catalogue);
    const list = entries.get(key)?.list ?? [];
    list.push(entry);
    entries.set(key, { path, list });
  }

  /** The first asset at a path, of `type` if given, or null. A component class gives that component of a prefab. */
  static Load<T = EngineObject>(path: string, type?: ClassOf<T>): T | null {
    const [asset = null] = assetsAt(keyOf(path), type);
    return asset;
  }

  /** Every asset at a path or in that folder and below, in the order of their paths. "" is all of them. */
  static LoadAll<T = EngineObject>(path: string, type?: ClassOf<T>): T[] {
    const folder = keyOf(path);
    const keys = [...currentEngine().service(Catalogue).entries.keys()];
    const inside = keys.filter((key) => folder === '' || `${key}/`.startsWith(`${folder}/`));
    return inside.sort().flatMap((key) => [...assetsAt(key, type)]);
  }

  /** `Load` as an operation that completes in the next frame. */
  static LoadAsync<T = EngineObject>(path: string, type?: ClassOf<T>): ResourceRequest<T> {
    return new ResourceRequest(Resources.Load(path, type));
  }

  /** Lets the assets that nothing refers to be freed. The operation completes in the next frame. */
  static UnloadUnusedAssets(): AsyncOperation {
    currentEngine().assets.release();
    return new ResourceRequest(null);
  }
}

function keyOf(path: string): string {
  if (typeof path === 'string') return path.toLowerCase().replace(/\/+$/, '');
  throw new TypeError(`The path of a resource is ${describeValue(path)}. Pass the path first, such as "Prefabs/Orc".`);
}

function* assetsAt<T>(key: string, type: ClassOf<T> | undefined): Generator<T> {
  if (type !== undefined && typeof type !== 'function') {
    throw new TypeError(`Resource "${key}" cannot be loaded as ${describeValue(type)}. Pass a class, or nothing.`);
  }
  const { path = key, list = [] } = currentEngine().service(Catalogue).entries.get(key) ?? {};
  for (const entry of list) {
    const asset = isAlive(entry.asset) ? entry.asset : make(path, entry);
    const wantsComponent = type && asset instanceof GameObject && extendsClass(type, Component);
    const found = wantsComponent ? asset.GetComponent(type) : asset;
    if (found && (!type || found instanceof type)) yield found as T;
  }
}

function make(path: string, entry: Entry): object | undefined {
  if (!entry.make) return undefined;
  if (entry.isBeingMade) throw new Error(`Resource "${path}" loads itself while it is being made. Load it in Awake.`);
  entry.isBeingMade = true;
  try {
    entry.asset = adopt(path, entry.make());
    return entry.asset;
  } finally {
    entry.isBeingMade = false;
  }
}

function adopt(path: string, asset: unknown): object {
  if (typeof asset !== 'object' || asset === null || asset instanceof Promise) {
    throw new TypeError(
      `Resource "${path}" is ${describeValue(asset)}. Give an object, such as a prefab or new TextAsset(text).`,
    );
  }
  if (asset instanceof EngineObject) {
    checkSameWorld(currentEngine(), asset, `resource "${path}"`);
    asset.name ||= path.slice(path.lastIndexOf('/') + 1);
  }
  return asset;
}
