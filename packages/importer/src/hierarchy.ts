import { reportLeftOut } from './built-in/left-out.js';
import { type Properties, unlessEmpty } from './data.js';
import type { Place } from './findings.js';
import { ClassId, isTransform } from './objects/class-ids.js';
import { ModelFile } from './objects/model-file.js';
import { keyOf } from './objects/modifications.js';
import type { Instance, ObjectFile } from './objects/object-file.js';
import { describeInstance } from './objects/object-files.js';
import { type OutlineNode, outlineOf } from './objects/outline.js';
import type { Session } from './session.js';
import { identityOf, poseOf } from './values/game-object.js';
import { type Recipe, readProperties } from './values/properties.js';
import { renamedKeysOf } from './values/renamed-keys.js';
import { ValueReader } from './values/value-reader.js';
import type { Document } from './yaml/documents.js';
import { fileIdOf, listOf, type Mapping, mappingOf, textOf } from './yaml/values.js';

/** Writes the objects of a scene, a prefab or a model as data. Prefab instances stay instances. */
export class HierarchyWriter {
  readonly #reportedModels = new Set<ObjectFile>();

  constructor(
    readonly session: Session,
    readonly file: ObjectFile,
  ) {}

  objects(): Properties[] {
    return outlineOf(this.file).map((node) => {
      const { document, instance, parent, siblingIndex } = node;
      if (node.isOrphan) {
        const message = 'Its parent is lost, so it is at the top.';
        this.session.findings.warn(this.#placeOf(document), 'broken-reference', message, 'Put it back in Unity.');
      }
      return {
        id: document.id,
        parent,
        siblingIndex,
        ...(instance ? this.#instance(instance, node) : this.#object(node)),
      };
    });
  }

  #object({ document, transform, components }: OutlineNode): Properties {
    if (transform?.classId === ClassId.rectTransform) this.session.classes.builtIn('RectTransform', 'components');
    return {
      ...identityOf(document.fields, this.#readerOf(document)),
      ...(transform && poseOf(transform.fields, transform.classId, this.#readerOf(transform, 'Transform'))),
      components: unlessEmpty(components.flatMap((component) => this.#component(component))),
    };
  }

  #component(document: Document): Properties[] {
    const { recipes, findings, classes, scripts } = this.session;
    const recipe = recipes.of(document, this.file.path);
    if (!('class' in recipe)) {
      const place = recipe.severity === 'note' ? { file: this.file.path } : this.#placeOf(document);
      findings.add(place, recipe);
      return [];
    }
    const { name } = recipe.class;
    const limit = 'methodFor' in recipe.class ? undefined : scripts.builtInNamed(name)?.limit;
    if (limit) {
      const problem = {
        code: 'state-only',
        message: `${name}: ${limit}`,
        remedy: 'Check that the simulation does not depend on that.',
      };
      findings.add({ file: this.file.path, line: document.line }, { severity: 'note', ...problem });
    }
    const properties = this.#properties(recipe, document.fields, this.#readerOf(document, name));
    return [{ id: document.id, type: classes.nameOf(recipe.class), properties }];
  }

  #instance(instance: Instance, { components }: OutlineNode): Properties {
    const { document, source } = instance;
    if (source instanceof ModelFile) this.#placeModel(instance);
    const { m_RemovedComponents, m_RemovedGameObjects } = mappingOf(document.fields.m_Modification);
    const removed = [...listOf(m_RemovedComponents), ...listOf(m_RemovedGameObjects)];
    const added: Record<string, Properties[]> = {};
    for (const component of components) {
      const owner = (this.file.ownerOf(component.id) as string).slice(document.id.length + 1);
      for (const data of this.#component(component)) added[owner] = [...(added[owner] ?? []), data];
    }
    return {
      prefab: source.path,
      overrides: unlessEmpty(this.#overrides(instance)),
      removed: unlessEmpty(removed.flatMap((target) => source.locate(fileIdOf(target)) ?? [])),
      added: unlessEmpty(added),
    };
  }

  #overrides({ document, source, modifications }: Instance): Properties {
    const overrides: Record<string, Properties | undefined> = {};
    for (const [address, list] of modifications) {
      const origin = source.originOf(address);
      const owner = source.ownerOf(address);
      if (!origin || owner === undefined) continue;
      const keys = new Set(list.map(keyOf));
      const place = `${document.id}/${address}`;
      const { classId } = origin.document;
      if (owner === address || isTransform(classId)) {
        const [fields, reader] = [this.file.fieldsAt(place), this.#readerOf(document)];
        const changes = owner === address ? identityOf(fields, reader, keys) : poseOf(fields, classId, reader, keys);
        overrides[owner] = unlessEmpty({ ...overrides[owner], ...changes });
        continue;
      }
      const recipe = this.session.recipes.of(origin.document, origin.file.path);
      if (!('class' in recipe)) continue;
      const fields = this.file.fieldsAt(place, renamedKeysOf(recipe.class));
      overrides[address] = this.#properties(recipe, fields, this.#readerOf(document, recipe.class.name), keys);
    }
    return overrides;
  }

  #properties(
    recipe: Recipe,
    fields: Mapping,
    reader: ValueReader,
    changed?: ReadonlySet<string>,
  ): Properties | undefined {
    // A script's block may have keys that its class has since lost, which Unity passes over too.
    if (!('methodFor' in recipe.class)) reportLeftOut(recipe, fields, reader, changed);
    return unlessEmpty(readProperties(recipe, fields, reader, changed));
  }

  #readerOf(document: Document, component?: string): ValueReader {
    return new ValueReader(this.session, this.file, () => this.#placeOf(document, component));
  }

  #placeModel({ document, source }: Instance): void {
    this.session.placedModels.add(source.path);
    if (this.#reportedModels.has(source)) return;
    this.#reportedModels.add(source);
    const message = `The inner hierarchy of ${source.path} is in no YAML, so its parts have no poses, materials or overrides.`;
    const remedy = 'If scripts use its parts, choose Prefab > Unpack Completely in Unity, save, and migrate again.';
    this.session.findings.warn(this.#placeOf(document), 'model-hierarchy', message, remedy);
  }

  #placeOf({ id, line }: Document, component?: string): Place {
    const { file } = this;
    const owner = file.ownerOf(id) ?? id;
    const instance = file.instances.get(owner.split('/')[0]);
    const name = instance
      ? describeInstance(instance.document)
      : `"${textOf(file.documents.get(owner)?.fields.m_Name)}"`;
    return { file: file.path, line, object: component ? `${component} on ${name}` : name };
  }
}
