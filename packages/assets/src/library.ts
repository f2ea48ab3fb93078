/*
 * One world's prefabs and assets, each made once, when something first refers to it.
 *
 * Every load has three steps. First objects are made. Then their properties are set, which may load more. Only when all
 * are set does users' code run (OnAfterDeserialize, then the Awake and OnEnable of ScriptableObjects). An object is
 * registered before it is filled, so references may form cycles.
 */
import { definePrefab, GameObject, isAlive, SceneBuilder, ScriptableObject } from '#facade';
import { Filler, type Surroundings } from './filler.js';
import { type AssetData, checkVersion, entryOf, type FileData, type ProjectData, type Properties } from './format.js';
import { ObjectBuilder, type Site } from './object-builder.js';
import type { ProjectSource } from './project-source.js';
import { type Layer, Scope } from './scope.js';

type AnyClass = new (...values: unknown[]) => object;

/** A renderer looks into the sprite that it is given, so assets are filled at once, unless a chain gets this long. */
const maxAssetDepth = 32;

/** The id that Unity gives to the main ScriptableObject of a file. */
const scriptAssetId = '11400000';

export class Library implements Site, Surroundings {
  readonly builder = new SceneBuilder();
  readonly #source: ProjectSource;
  readonly #prefabs = new Map<string, { scope: Scope; root: GameObject }>();
  readonly #assets = new Map<AssetData, object>();
  readonly #foundElsewhere = new Map<string, object | null>();
  #toFill: (() => void)[] = [];
  #toTell: { OnAfterDeserialize(): void }[] = [];
  #toWake: ScriptableObject[] = [];
  #isLoading = false;
  #assetDepth = 0;

  constructor(source: ProjectSource) {
    this.#source = source;
  }

  /** For the builder of a scene. */
  buildScene(path: string): void {
    this.#load(() => {
      const scope = new Scope(path);
      const { statics } = this.fileAt(path);
      this.#build(scope);
      this.#toFill.push(() => this.setStatics(statics, scope));
    });
  }

  /** What a reference such as "Assets/Orc.prefab#12" names. With no "#", the file's root or main asset. */
  load(reference: string): object | null {
    return this.#load(() => {
      if (reference.includes('#') && !entryOf(this.#source.files, reference))
        return this.find(reference, new Scope(''));
      const { kind, assets = {} } = this.fileAt(reference);
      if (kind !== 'assets') return kind === 'prefab' ? this.#prefab(reference).root : null;
      // Parts that are saved in a ScriptableObject's file, such as a material, may have lower ids.
      return this.#asset(reference, entryOf(assets, scriptAssetId) ? scriptAssetId : Object.keys(assets)[0]);
    });
  }

  setStatics(statics: Readonly<Record<string, Properties>> | undefined, scope: Scope): void {
    this.#load(() => {
      for (const [name, properties] of Object.entries(statics ?? {}))
        this.#fill(this.classNamed(name), [{ properties, scope }], () => name);
    });
  }

  fileAt(path: string): FileData {
    const data = entryOf(this.#source.files, path);
    if (data === undefined) throw new Error(`The project has no file "${path}". Add it to "files" in project.ts.`);
    return checkVersion(data, path);
  }

  classNamed(name: string): AnyClass {
    const type = entryOf(this.#source.classes, name);
    if (typeof type === 'function') return type as AnyClass;
    throw new Error(`The project has no class "${name}". Add it to "classes" in project.ts.`);
  }

  create(className: string): object {
    const type = this.classNamed(className);
    const blank = entryOf((this.#source.settings as ProjectData).blankFields, className);
    const given = entryOf(this.#source.typeArguments, className)?.() ?? [];
    return blank ? Object.assign(Object.create(type.prototype), blank, given) : new type(...(given as unknown[]));
  }

  urlOf(path: string): string {
    const relative = path.split('/').map(encodeURIComponent).join('/');
    return this.#source.baseUrl === undefined ? relative : new URL(relative, this.#source.baseUrl).href;
  }

  /** Null for what an instance has removed, or what could not be made. */
  find(reference: string, from: Scope): object | null {
    if (reference[0] === '#' && !reference.includes('#', 1)) return this.#resolve(reference, from);
    // Most of a scene's references to other files name the same few meshes and materials.
    const known = this.#foundElsewhere.get(reference);
    if (isAlive(known)) return known;
    const found = this.#resolve(reference, from);
    this.#foundElsewhere.set(reference, found);
    return found;
  }

  #resolve(reference: string, from: Scope): object | null {
    const hash = reference.lastIndexOf('#');
    const path = reference.slice(0, hash);
    const wantsTransform = reference.endsWith('.transform');
    const address = reference.slice(hash + 1, wantsTransform ? -'.transform'.length : undefined);
    const file = path === '' ? undefined : this.fileAt(path);
    if (file && (file.kind !== 'prefab' || entryOf(file.assets, address))) return this.#asset(path, address);
    const [scope, id] = (path === '' ? from : this.#prefab(path).scope).holderOf(address);
    const found = scope?.things.get(id) ?? (scope ? this.#asset(scope.path, id) : null);
    return wantsTransform && found instanceof GameObject ? found.transform : found;
  }

  filled(target: object): void {
    if ('OnAfterDeserialize' in target) this.#toTell.push(target as { OnAfterDeserialize(): void });
  }

  #load<T>(start: () => T): T {
    if (this.#isLoading) return start();
    this.#isLoading = true;
    try {
      return start();
    } finally {
      this.#finish();
    }
  }

  #finish(): void {
    const attempt = (work: () => void, source: string) => {
      try {
        work();
      } catch (error) {
        this.builder.logException(error, source);
      }
    };
    for (const fill of this.#toFill) attempt(fill, "the project's data");
    const [toTell, toWake] = [this.#toTell, this.#toWake];
    [this.#toFill, this.#toTell, this.#toWake, this.#isLoading] = [[], [], [], false];
    for (const target of toTell) attempt(() => target.OnAfterDeserialize(), 'OnAfterDeserialize');
    for (const asset of toWake) this.builder.wakeAsset(asset);
  }

  #build(scope: Scope, root?: GameObject): void {
    const builder = new ObjectBuilder(this, root);
    builder.build(scope);
    this.#toFill.push(() => {
      for (const { component, data, scope } of builder.unfilled) {
        const layers = [{ properties: data.properties ?? {}, scope }, ...scope.overridesOf(data.id)];
        const fill = () => this.#fill(component, layers, () => `${component}`);
        const tiles = layers.findLast(({ properties }) => properties.SetTile);
        if (!tiles) fill();
        else {
          // Setting a tile copies its prefab, which is complete only after the work that the reference to it has queued.
          new Filler(this).value((tiles.properties.SetTile as Properties).$calls ?? null, tiles.scope);
          this.#toFill.push(fill);
        }
      }
    });
  }

  #fill(target: object, layers: readonly Layer[], describe: () => string): void {
    new Filler(this).fill(target, layers, (error, property) =>
      this.builder.logException(error, `"${property}" of ${describe()} in ${layers[0].scope.path}`),
    );
  }

  #prefab(path: string): { scope: Scope; root: GameObject } {
    const known = this.#prefabs.get(path);
    if (known && isAlive(known.root)) return known;
    const scope = new Scope(path);
    const prefab = { scope, root: definePrefab(path, (root) => this.#build(scope, root)) };
    this.#prefabs.set(path, prefab);
    return prefab;
  }

  #asset(path: string, id: string): object | null {
    const data = entryOf(this.fileAt(path).assets, id);
    if (!data) return null;
    const known = this.#assets.get(data);
    if (isAlive(known)) return known;
    const scope = new Scope(path);
    const asset = this.#construct(data, scope);
    this.#assets.set(data, asset);
    const fill = () => {
      this.#fill(asset, [{ properties: data.properties ?? {}, scope }], () => `${data.type} ${id}`);
      if (asset instanceof ScriptableObject) this.#toWake.push(asset);
    };
    if (++this.#assetDepth > maxAssetDepth) this.#toFill.push(fill);
    else fill();
    this.#assetDepth--;
    return asset;
  }

  #construct(data: AssetData, scope: Scope): object {
    const type = this.classNamed(data.type);
    if (type.prototype instanceof ScriptableObject) return this.builder.createAsset(type as new () => ScriptableObject);
    const values = new Filler(this).value(data.arguments ?? [], scope) as unknown[];
    return data.factory ? Reflect.apply(Reflect.get(type, data.factory), type, values) : new type(...values);
  }
}
