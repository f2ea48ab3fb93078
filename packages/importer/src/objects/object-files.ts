import { cached, limits } from '#source';
import type { Findings } from '../findings.js';
import { extensionOf, type ProjectFiles } from '../project-files.js';
import { UnreadableFile } from '../unreadable-file.js';
import type { Document } from '../yaml/documents.js';
import { fileIdOf, guidOf, mappingOf, mappingsOf, textOf } from '../yaml/values.js';
import { ClassId, isTransform } from './class-ids.js';
import { findDamage } from './damage.js';
import { singleMeshOf } from './fbx.js';
import { ModelFile, modelExtensions } from './model-file.js';
import type { Modification } from './modifications.js';
import { type Instance, ObjectFile } from './object-file.js';

const yamlExtensions = /^(prefab|asset|mat|anim|controller|overridecontroller|physics?material(2d)?|mesh|mixer)$/;

/** Whether a file that others can refer to has objects with ids, as opposed to being a picture, a sound or a text. */
export function holdsObjects(path: string): boolean {
  return yamlExtensions.test(extensionOf(path)) || modelExtensions.has(extensionOf(path));
}

/** Reads each file once, and links its prefab instances to their sources. */
export class ObjectFiles {
  readonly #files: ProjectFiles;
  readonly #findings: Findings;
  readonly #opened = new Map<string, ObjectFile | undefined>();
  /** The prefabs being opened, outermost first. */
  readonly #opening: string[] = [];

  constructor(files: ProjectFiles, findings: Findings) {
    this.#files = files;
    this.#findings = findings;
  }

  /** Undefined if it cannot be read, which has then been reported. */
  open(path: string): ObjectFile | undefined {
    if (this.#opened.has(path)) return this.#opened.get(path);
    this.#opening.push(path);
    const isModel = modelExtensions.has(extensionOf(path));
    const file = isModel ? this.#openModel(path) : this.#findings.attempt(path, () => this.#read(path));
    this.#opening.pop();
    // Nothing refers into a scene, so its blocks need not stay in memory.
    if (extensionOf(path) !== 'unity') this.#opened.set(path, file);
    return file;
  }

  #openModel(path: string): ModelFile {
    const single = this.#findings.attempt(path, () => singleMeshOf(this.#files.bytesOf(path)));
    return new ModelFile(path, this.#files.importSettingsOf(path), single);
  }

  #read(path: string): ObjectFile {
    const { documents, text } = this.#files.documentsOf(path);
    const damage = findDamage(text, documents);
    if (damage) this.#findings.add({ file: path, line: damage.line }, damage);
    const file = new ObjectFile(path);
    file.size = documents.length;
    for (const document of documents) if (!document.isStripped) file.documents.set(document.id, document);
    // Unity 4 writes out the objects of an instance in full, and they need no prefab.
    const writtenOut = new Set(documents.filter((each) => !each.isStripped && isPlaced(each)).map(instanceIdOf));
    for (const document of file.documents.values()) {
      const isInstance = document.classId === ClassId.prefabInstance && guidOf(sourceOf(document)) !== '';
      const source = isInstance && !writtenOut.has(document.id) ? this.#sourceFor(file, document) : undefined;
      if (!source) continue;
      file.size += source.size;
      file.depth = Math.max(file.depth, source.depth + 1);
      file.instances.set(document.id, { document, source, modifications: new Map() });
    }
    for (const document of documents) if (document.isStripped) addAlias(file, document);
    for (const instance of file.instances.values()) readModifications(instance);
    if (extensionOf(path) === 'prefab') file.root = rootOf(file);
    return file;
  }

  /** Undefined, with a finding, if the instance must be left out. */
  #sourceFor(file: ObjectFile, document: Document): ObjectFile | undefined {
    const refuse = (code: string, cause: string, remedy: string) => {
      const place = { file: file.path, line: document.line, object: describeInstance(document) };
      this.#findings.add(place, { severity: 'error', code, message: `It is left out, as ${cause}.`, remedy });
      return undefined;
    };
    const guid = guidOf(sourceOf(document));
    const path = this.#files.pathOf(guid, file.path);
    if (path === undefined)
      return refuse('missing-prefab', `no file has its prefab's guid ${guid}`, 'Restore the prefab and its .meta.');
    if (this.#opening.includes(path)) {
      const cycle = [...this.#opening.slice(this.#opening.indexOf(path)), path].join(' > ');
      return refuse('prefab-cycle', `the prefab contains itself (${cycle})`, 'Remove one of these instances.');
    }
    const refuseDepth = () =>
      refuse('over-limit', `prefabs are nested over ${limits.prefabNesting} deep`, 'Unpack some.');
    if (this.#opening.length > limits.prefabNesting) return refuseDepth();
    const isPrefab = extensionOf(path) === 'prefab' || modelExtensions.has(extensionOf(path));
    const source = isPrefab ? this.open(path) : undefined;
    if (!source) return refuse('missing-prefab', `${path} cannot be read as a prefab`, 'Mend that file.');
    if (source.depth >= limits.prefabNesting) return refuseDepth();
    if (file.size + source.size > limits.objectsInFile)
      return refuse(
        'over-limit',
        `the file would hold over ${limits.objectsInFile} objects and components`,
        'Split it.',
      );
    return source;
  }
}

const sourceOf = ({ fields }: Document) => fields.m_SourcePrefab ?? fields.m_ParentPrefab;
const instanceIdOf = ({ fields }: Document) => fileIdOf(fields.m_PrefabInstance ?? fields.m_PrefabInternal);
const isPlaced = ({ classId, fields }: Document) => isTransform(classId) && fields.m_LocalPosition !== undefined;
const modificationsOf = ({ fields }: Document) => mappingsOf(mappingOf(fields.m_Modification).m_Modifications);

/** The fileID of the Transform that an instance is under. */
export function parentIdOf({ fields }: Document): string {
  return fileIdOf(mappingOf(fields.m_Modification).m_TransformParent);
}

export function describeInstance(document: Document): string {
  const name = modificationsOf(document).find(({ propertyPath }) => propertyPath === 'm_Name')?.value;
  return name ? `Prefab instance "${textOf(name)}"` : `Prefab instance &${document.id}`;
}

function addAlias(file: ObjectFile, stripped: Document): void {
  const { fields, classId } = stripped;
  const instanceId = instanceIdOf(stripped);
  const sourceId = fileIdOf(fields.m_CorrespondingSourceObject ?? fields.m_PrefabParentObject);
  const address = file.instances.get(instanceId)?.source.locate(sourceId, classId);
  if (address !== undefined) file.aliases.set(stripped.id, `${instanceId}/${address}`);
}

function readModifications({ document, source, modifications }: Instance): void {
  for (const { target, propertyPath, value = '', objectReference = '' } of modificationsOf(document)) {
    const address = source.locate(fileIdOf(target));
    if (address === undefined) continue;
    const list = cached(modifications, address, (): Modification[] => []);
    list.push({ path: textOf(propertyPath), value: fileIdOf(objectReference) === '0' ? value : objectReference });
  }
}

function rootOf(file: ObjectFile): string {
  for (const { id, classId, fields } of file.documents.values()) {
    const root = isTransform(classId) && fileIdOf(fields.m_Father) === '0' ? file.ownerOf(id) : undefined;
    if (root !== undefined && !root.includes('/')) return root;
  }
  for (const [id, { document, source }] of file.instances)
    if (parentIdOf(document) === '0') return `${id}/${source.root}`;
  throw new UnreadableFile(
    'malformed-file',
    'The prefab has no root object.',
    'Restore it, or the base of this variant.',
  );
}
