/*
 * A scene, a prefab or another of Unity's files, with its prefab instances left as instances.
 *
 * A file is a list of YAML documents (*blocks*), one for each object. Every object has an *address*: its own fileID, or
 * "instance/address" if it is inside a prefab instance, to any depth. Unity's files refer into an instance in two ways,
 * which `locate` turns into an address: by a stripped block that points into the source prefab, or by the id (instance XOR
 * source) & (2^63 - 1) with no block at all.
 */
import type { Document } from '../yaml/documents.js';
import { fileIdOf, guidOf, type Mapping, newMapping, type Value } from '../yaml/values.js';
import { ClassId } from './class-ids.js';
import { applyModifications, type Modification, type RenamedKeys } from './modifications.js';

export interface Instance {
  readonly document: Document;
  readonly source: ObjectFile;
  /** By address in the source. */
  readonly modifications: Map<string, Modification[]>;
}

/** The block that first defines what is at an address. */
export interface Origin {
  readonly document: Document;
  readonly file: ObjectFile;
  /** What turns an address in `file` into one here. */
  readonly prefix: string;
}

const idMask = 2n ** 63n - 1n;

export class ObjectFile {
  /** Without the stripped ones. */
  readonly documents = new Map<string, Document>();
  readonly instances = new Map<string, Instance>();
  /** The addresses that stripped blocks stand for. */
  readonly aliases = new Map<string, string>();
  /** The address of a prefab's root GameObject. */
  root: string | undefined;
  /** How many blocks it would have with every instance written out. */
  size = 0;
  /** How many prefabs deep it goes. */
  depth = 0;
  #derivedIds: Map<string, string> | undefined;

  constructor(readonly path: string) {}

  /** The address for a fileID. `expected` is the class that it should have, which helps to stand in for a model's part. */
  locate(fileId: string, _expected?: number): string | undefined {
    if (fileId === '0') return undefined;
    if (this.documents.has(fileId)) return fileId;
    if (fileId.includes('/')) return this.originOf(fileId) && fileId;
    return this.aliases.get(fileId) ?? this.#derived().get(fileId);
  }

  originOf(address: string): Origin | undefined {
    const slash = address.indexOf('/');
    if (slash < 0) {
      const document = this.documents.get(address);
      return document && { document, file: this, prefix: '' };
    }
    const origin = this.instances.get(address.slice(0, slash))?.source.originOf(address.slice(slash + 1));
    return origin && { ...origin, prefix: address.slice(0, slash + 1) + origin.prefix };
  }

  /** The address of a component's GameObject, or of a GameObject itself. */
  ownerOf(address: string | undefined): string | undefined {
    const origin = address === undefined ? undefined : this.originOf(address);
    if (!origin) return undefined;
    if (origin.document.classId === ClassId.gameObject) return address;
    const owner = origin.file.locate(fileIdOf(origin.document.fields.m_GameObject));
    const isObject = owner !== undefined && origin.file.originOf(owner)?.document.classId === ClassId.gameObject;
    return isObject ? origin.prefix + owner : undefined;
  }

  /** The fields at an address with all overrides applied, and with references as this file would write them. */
  fieldsAt(address: string, renamed?: RenamedKeys): Mapping {
    const slash = address.indexOf('/');
    if (slash < 0) return (this.documents.get(address) as Document).fields;
    const { source, modifications } = this.instances.get(address.slice(0, slash)) as Instance;
    const inner = address.slice(slash + 1);
    const fields = withAddresses(source.fieldsAt(inner, renamed), source, address.slice(0, slash + 1)) as Mapping;
    applyModifications(fields, modifications.get(inner) ?? [], renamed);
    return fields;
  }

  /** Made only once an id is missed, as it grows with the contents of the instances. */
  #derived(): Map<string, string> {
    if (this.#derivedIds) return this.#derivedIds;
    const derived = new Map<string, string>();
    for (const [id, { source }] of this.instances) {
      const instanceId = BigInt(id);
      const add = (address: string, sourceId: string) =>
        derived.set(String((instanceId ^ BigInt(sourceId)) & idMask), `${id}/${address}`);
      for (const own of source.documents.keys()) if (/^-?\d+$/.test(own)) add(own, own);
      source.aliases.forEach(add);
      source.#derived().forEach(add);
    }
    this.#derivedIds = derived;
    return derived;
  }
}

/** A copy of a value from inside an instance, whose local references have become addresses. */
function withAddresses(value: Value, source: ObjectFile, prefix: string): Value {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map((item) => withAddresses(item, source, prefix));
  const id = fileIdOf(value);
  if (id !== '0' && guidOf(value) === '') return newMapping({ fileID: prefix + (source.locate(id) ?? id) });
  const copy = newMapping();
  for (const key in value) copy[key] = withAddresses(value[key] ?? '', source, prefix);
  return copy;
}
