import { assetNameOf } from '../project-files.js';
import { type Mapping, newMapping, pairsOf, textOf } from '../yaml/values.js';
import { ClassId, isTransform } from './class-ids.js';
import type { SingleMesh } from './fbx.js';
import { ObjectFile } from './object-file.js';

export const modelExtensions = new Set(['fbx', 'obj', 'blend', 'dae', '3ds', 'dxf', 'max', 'ma', 'mb', 'gltf', 'glb']);

const partClasses: readonly number[] = [
  ClassId.gameObject,
  ClassId.transform,
  ClassId.meshRenderer,
  ClassId.meshFilter,
  ClassId.animator,
  ClassId.skinnedMeshRenderer,
];

/** The ids that Unity gives to the root of any model whose `.meta` lists none. */
const rootIds: readonly (readonly [classId: number, ...ids: string[]])[] = [
  [ClassId.gameObject, '919132149155446097', '-927199367670048503', '100000'],
  [ClassId.transform, '-8679921383154817045', '-4216859302048453862', '400000'],
  [ClassId.meshFilter, '-5754084199372789682', '3300000'],
  [ClassId.meshRenderer, '-7511558181221131132', '2300000'],
];

const rootName = '//RootNode';
const defaultMaterial = { fileID: '10303', guid: '0000000000000000f000000000000000' };

/**
 * A placeholder for a model, whose real hierarchy is in no YAML file: a root with a child at its origin for each part that
 * the `.meta` names or that another file refers to. It grows as references are found, so it is written last.
 */
export class ModelFile extends ObjectFile {
  readonly #objectsByName = new Map<string, string>();
  readonly #meshesByName = new Map<string, string>();
  readonly #transforms = new Map<string, string>();

  constructor(
    path: string,
    settings: Mapping,
    readonly single: SingleMesh | undefined,
  ) {
    super(path);
    const parts = namedIdsOf(settings);
    if (!parts.some(({ name }) => name === rootName)) {
      for (const [classId, id, ...others] of rootIds) {
        parts.push({ id, classId, name: rootName });
        for (const other of others) this.aliases.set(other, id);
      }
    }
    for (const { id, classId, name } of parts) {
      if (classId === ClassId.mesh) this.#meshesByName.set(name, this.#add(id, classId, { m_Name: name, part: name }));
    }
    const order = ({ classId, name }: NamedId) => 2 * classId + Number(name !== rootName);
    for (const { id, classId, name } of parts.sort((a, b) => order(a) - order(b))) {
      if (partClasses.includes(classId)) this.#addPart(id, classId, name);
    }
    this.root = this.#objectNamed(rootName);
    this.size = this.documents.size;
  }

  override locate(fileId: string, expected?: number): string | undefined {
    const known = super.locate(fileId);
    if (known !== undefined || expected === undefined || !/^-?[1-9]\d*$/.test(fileId)) return known;
    if (expected === ClassId.mesh || expected === ClassId.material)
      return this.#add(fileId, expected, { m_Name: assetNameOf(this.path) });
    if (!partClasses.includes(expected)) return undefined;
    this.#addPart(fileId, expected, expected === ClassId.animator ? rootName : `Part ${fileId}`);
    return super.locate(fileId);
  }

  #addPart(id: string, classId: number, name: string): void {
    const object = this.#objectNamed(name, classId === ClassId.gameObject ? id : undefined);
    if (isTransform(classId)) this.aliases.set(id, this.#transforms.get(object) as string);
    else if (classId !== ClassId.gameObject) {
      const fields: Mapping = { m_GameObject: { fileID: object } };
      if (classId !== ClassId.meshRenderer)
        fields.m_Mesh = classId === ClassId.animator ? '' : { fileID: this.#meshFor(name) };
      if (classId !== ClassId.meshFilter) fields.m_Materials = [defaultMaterial];
      this.#add(id, classId, fields);
    }
  }

  #objectNamed(name: string, id = `object${this.#objectsByName.size}`): string {
    const known = this.#objectsByName.get(name);
    if (known !== undefined) return known;
    this.#objectsByName.set(name, id);
    const father = name === rootName ? '0' : this.#transforms.get(this.#objectNamed(rootName));
    this.#add(id, ClassId.gameObject, { m_Name: name === rootName ? assetNameOf(this.path) : name });
    const [x = '1', y = x, z = x] = (name === rootName ? (this.single?.scale ?? []) : []).map((factor) =>
      factor.toPrecision(7),
    );
    const fields = { m_GameObject: { fileID: id }, m_Father: { fileID: father }, m_LocalScale: { x, y, z } };
    this.#transforms.set(id, this.#add(`transform${id}`, ClassId.transform, fields));
    return id;
  }

  #meshFor(name: string): string {
    const [first] = this.#meshesByName.values();
    return this.#meshesByName.get(name) ?? first ?? this.#add('mesh', ClassId.mesh, { m_Name: assetNameOf(this.path) });
  }

  #add(id: string, classId: number, fields: Mapping): string {
    const className = 'part of a model';
    this.documents.set(id, { id, classId, className, isStripped: false, fields: newMapping(fields), line: 0 });
    return id;
  }
}

export interface NamedId {
  readonly id: string;
  readonly classId: number;
  readonly name: string;
}

/** The objects that a `.meta` lists for a model or a sprite sheet. */
export function namedIdsOf(settings: Mapping): NamedId[] {
  return pairsOf(settings.fileIDToRecycleName ?? settings.internalIDToNameTable)
    .map(([key, name]) => {
      // The old table has only ids, which start with the class.
      const [classId, id] = typeof key === 'string' ? [key.slice(0, -5), key] : (pairsOf(key)[0] ?? []);
      return { id: textOf(id), classId: Number(textOf(classId)), name: textOf(name) };
    })
    .filter(({ id }) => /^-?\d+$/.test(id));
}
