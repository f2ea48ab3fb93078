import { builtInAsset, builtInPath, pipelineMaterials } from './assets/built-in-assets.js';
import { shapeAsset, shapesByGuid } from './assets/shape-sprites.js';
import { isBuiltInGuid } from './built-in/package-scripts.js';
import type { Json } from './data.js';
import { ClassId, isTransform } from './objects/class-ids.js';
import { ModelFile } from './objects/model-file.js';
import type { ObjectFile, Origin } from './objects/object-file.js';
import { holdsObjects } from './objects/object-files.js';
import type { KnownClass, ScriptClass } from './script-types.js';
import type { Session } from './session.js';
import type { ValueReader } from './values/value-reader.js';
import { fileIdOf, guidOf, type Value } from './yaml/values.js';

/** The id of a prefab as a whole. */
const prefabAssetId = '100100000';

/** What a field's class says about a part of a model, of which no file tells. */
const expectedClassIds = new Map<string, number>([
  ['Mesh', ClassId.mesh],
  ['Material', ClassId.material],
  ['GameObject', ClassId.gameObject],
  ['Transform', ClassId.transform],
]);

/** A mixer's parts are saved under the names of the editor's subclasses. */
const runtimeNameOf = (className: string) => className.replace(/^(AudioMixer\w*)Controller$/, '$1');

/** Turns Unity's `{fileID, guid}` into `{ "$ref": "path#address" }`, and sees that what it names is imported. */
export class References {
  constructor(private readonly session: Session) {}

  /** Null for none, and, with a finding, for what is not there or is not supported. */
  resolve(value: Value | undefined, typeName: string, reader: ValueReader): Json {
    const [id, guid] = [fileIdOf(value), guidOf(value)];
    if (id === '0') return null;
    const { files, objectFiles, assets } = this.session;
    const lose = (cause: string, remedy = 'Assign it again in Unity, or restore the file and its .meta.') => {
      reader.warn('broken-reference', `is null, as ${cause}.`, remedy);
      return null;
    };
    const lacking = (what: string) =>
      lose(`playerloop does not import ${what}`, 'Set it from a script, if it is needed.');
    if (isBuiltInGuid(guid) || pipelineMaterials.has(guid)) {
      const name = builtInAsset(pipelineMaterials.get(guid) ?? id, typeName, this.session);
      return name ? { $ref: `${builtInPath}#${name}` } : lacking(`Unity's built-in ${typeName} ${id}`);
    }
    const path = guid ? files.pathOf(guid, reader.file.path) : reader.file.path;
    if (path === undefined) {
      const shape = shapesByGuid.get(guid);
      if (shape === undefined) return lose(`no file has the guid ${guid}`);
      return { $ref: `${builtInPath}#${shapeAsset(shape, typeName, this.session)}` };
    }
    const isLocal = path === reader.file.path;
    if (!isLocal && !holdsObjects(path))
      return assets.requireImported(path, id) ? { $ref: `${path}#${id}` } : lacking(`object ${id} of ${path}`);
    const file = isLocal ? reader.file : objectFiles.open(path);
    if (!file) return lose(`${path} cannot be read`, 'Mend that file.');
    const address = id === prefabAssetId && file.root ? file.root : file.locate(id, expectedClassIds.get(typeName));
    const origin = address === undefined ? undefined : file.originOf(address);
    if (address === undefined || !origin) return lose(`${path} has no object ${id}`);
    const prefix = isLocal ? '#' : `${path}#`;
    const { document } = origin;
    const owner = file.ownerOf(address);
    if (owner === undefined) {
      const home = origin.file === reader.file ? '#' : `${origin.file.path}#`;
      if (assets.require(origin.file, document)) return { $ref: home + document.id };
      const what = document.classId === ClassId.monoBehaviour ? 'asset of a missing script' : document.className;
      return lacking(`the ${what} in ${origin.file.path}`);
    }
    if (file instanceof ModelFile) this.session.placedModels.add(path);
    if (typeName === 'GameObject' || owner === address) {
      const fits = typeName === 'GameObject' || typeName === 'Object';
      return fits ? { $ref: prefix + owner } : lose(`it names a GameObject, and not a ${typeName}`);
    }
    const isPose = isTransform(document.classId);
    if (!isPose && !('class' in this.session.recipes.of(document, origin.file.path)))
      return lose('the component that it names is left out', 'See what this report says of that one.');
    // A field whose type has changed keeps its old reference in the file, and is null in Unity.
    const lineage = this.#classOf(origin)?.lineage;
    if (lineage && !lineage.includes(typeName)) return lose(`it names a ${lineage[0]}, and not a ${typeName}`);
    return { $ref: isPose ? `${prefix}${owner}.transform` : prefix + address };
  }

  /** The class of what a reference names, for the method of a persistent call. */
  classAt(value: Value | undefined, from: ObjectFile): KnownClass | undefined {
    const { files, objectFiles } = this.session;
    const path = guidOf(value) ? files.pathOf(guidOf(value), from.path) : from.path;
    const file = path === from.path ? from : path && holdsObjects(path) ? objectFiles.open(path) : undefined;
    const origin = file?.originOf(file.locate(fileIdOf(value)) ?? '');
    return origin && this.#classOf(origin);
  }

  #classOf(origin: Origin): KnownClass | undefined {
    const { recipes, scripts } = this.session;
    const recipe = recipes.of(origin.document, origin.file.path);
    if (!('class' in recipe)) return scripts.builtInNamed(runtimeNameOf(origin.document.className));
    return 'methodFor' in recipe.class ? (recipe.class as ScriptClass) : scripts.builtInNamed(recipe.class.name);
  }
}
