import { cached } from '#source';
import type { AssetData } from '../data.js';
import { ClassId } from '../objects/class-ids.js';
import type { ObjectFile } from '../objects/object-file.js';
import { holdsObjects } from '../objects/object-files.js';
import type { Session } from '../session.js';
import { readProperties } from '../values/properties.js';
import { ValueReader } from '../values/value-reader.js';
import type { Document } from '../yaml/documents.js';
import { textOf } from '../yaml/values.js';
import { animationClip, animatorController } from './animation.js';
import { audioMixer, audioMixerGroup, audioMixerSnapshot } from './audio-mixer.js';
import { importedAssetsOf } from './imported-files.js';
import { material } from './material.js';
import { mesh } from './mesh.js';

type Maker = (document: Document, reader: ValueReader) => AssetData;

const makers: Readonly<Record<number, Maker>> = {
  [ClassId.material]: material,
  [ClassId.mesh]: mesh,
  [ClassId.animationClip]: animationClip,
  [ClassId.animatorController]: animatorController,
  [ClassId.animatorOverrideController]: animatorController,
  [ClassId.audioMixer]: audioMixer,
  [ClassId.audioMixerGroup]: audioMixerGroup,
  [ClassId.audioMixerSnapshot]: audioMixerSnapshot,
};
const physicsMaterialIds: readonly number[] = [ClassId.physicsMaterial2D, ClassId.physicsMaterial];

/** Imports each asset once, and only if something uses it. */
export class Assets {
  readonly #required = new WeakSet<Document>();
  /** Assets name one another in chains of any length, so they wait here and not on the stack. */
  readonly #pending: (() => void)[] = [];
  readonly #imported = new Map<string, ReadonlyMap<string, AssetData>>();

  constructor(private readonly session: Session) {}

  /** Queues one of a file's blocks. False if it is no asset that playerloop has. */
  require(file: ObjectFile, document: Document): boolean {
    if (this.#required.has(document)) return true;
    const make = makers[document.classId] ?? this.#makerFromRecipe(file, document);
    if (!make) return false;
    this.#required.add(document);
    const describe = () => ({ file: file.path, line: document.line, object: `"${textOf(document.fields.m_Name)}"` });
    this.#pending.push(() => {
      const { assets } = this.session.dataOf(file.path);
      const reader = new ValueReader(this.session, file, describe);
      const data = this.session.findings.attempt(file.path, () => make(document, reader));
      if (data) assets.set(document.id, data);
    });
    return true;
  }

  /** The same for a texture, a sound or another file that is not YAML. */
  requireImported(path: string, id: string): boolean {
    return this.#importedFrom(path).has(id);
  }

  /** Imports all that a file holds, and gives the ids. */
  requireAll(path: string): string[] {
    if (!holdsObjects(path)) return [...this.#importedFrom(path).keys()];
    const file = this.session.objectFiles.open(path);
    const documents = file ? [...file.documents.values()].filter((document) => this.require(file, document)) : [];
    // The main asset's id is its class's, followed by five zeros.
    const isMain = ({ id, classId }: Document) => Number(id === `${classId}00000`);
    return documents.sort((a, b) => isMain(b) - isMain(a)).map(({ id }) => id);
  }

  finish(): void {
    for (const make of this.#pending) make();
    this.#pending.length = 0;
  }

  #importedFrom(path: string): ReadonlyMap<string, AssetData> {
    return cached(this.#imported, path, () => {
      const assets = new Map(this.session.findings.attempt(`${path}.meta`, () => importedAssetsOf(path, this.session)));
      for (const [id, data] of assets) this.session.dataOf(path).assets.set(id, data);
      return assets;
    });
  }

  #makerFromRecipe(file: ObjectFile, document: Document): Maker | undefined {
    const { recipes, classes } = this.session;
    const recipe = recipes.of(document, file.path);
    if (!('class' in recipe)) return undefined;
    const { kind, name } = recipe.class as { kind?: string; name: string };
    const isAsset = kind ? kind === 'asset' : name === 'Tile' || physicsMaterialIds.includes(document.classId);
    if (!isAsset) return undefined;
    return ({ fields }, reader) => ({
      type: classes.nameOf(recipe.class),
      properties: readProperties(recipe, fields, reader),
    });
  }
}
