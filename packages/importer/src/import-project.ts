import type { Diagnostic } from '#source';
import { measureSounds } from './assets/media-headers.js';
import { loadCatalog } from './built-in/catalog.js';
import { type Properties, unlessEmpty } from './data.js';
import { HierarchyWriter } from './hierarchy.js';
import { ClassId } from './objects/class-ids.js';
import { modelExtensions } from './objects/model-file.js';
import type { ObjectFile } from './objects/object-file.js';
import { type OutputFile, outputFiles } from './output/output-files.js';
import { extensionOf, type Source } from './project-files.js';
import { listScenes } from './scene-list.js';
import type { ScriptTypes } from './script-types.js';
import { Session } from './session.js';
import { executionOrders, type PhysicsUse, projectSettings } from './settings.js';
import { readProperties } from './values/properties.js';
import { ValueReader } from './values/value-reader.js';

export interface ImportOptions {
  readonly source: Source;
  readonly scripts: ScriptTypes;
  /** The physics that scripts use. */
  readonly physics: PhysicsUse;
  /** Told the share of scenes and prefabs that is done. */
  readonly onProgress?: (fraction: number) => void;
}

export interface ImportedProject {
  /** If there are any, `project.ts` is among them, and exports the `source` for `loadProject`. */
  readonly files: readonly OutputFile[];
  readonly findings: readonly Diagnostic[];
  /** The paths of the scenes that can be loaded, by build index. */
  readonly scenes: readonly string[];
  readonly startScene: string | undefined;
  readonly prefabCount: number;
  /** The physics that scripts or data use. */
  readonly physics: PhysicsUse;
}

/** Turns a project's scenes, prefabs, assets and settings into data for `playerloop/assets`. It writes nothing. */
export async function importProject(options: ImportOptions): Promise<ImportedProject> {
  const { source, scripts, onProgress } = options;
  const session = new Session(source, scripts, await loadCatalog());
  const having = (extension: string) => session.files.paths.filter((path) => extensionOf(path) === extension);
  const hierarchies = [...having('prefab'), ...having('unity')];
  for (const [index, path] of hierarchies.entries()) {
    importHierarchy(path, session);
    onProgress?.((index + 1) / hierarchies.length);
  }
  for (const path of having('asset')) if (holdsScriptAsset(path, session)) session.assets.requireAll(path);
  const resources = importResources(session);
  session.assets.finish();
  // A model grows with each reference to a part of it, so it comes last.
  for (const path of session.placedModels) importHierarchy(path, session);

  const physics = physicsOf(session, options.physics);
  const { entries, scenes, startScene } = listScenes(session);
  const settings = {
    startScene,
    scenes: unlessEmpty(entries),
    ...projectSettings(session, physics),
    executionOrder: unlessEmpty(executionOrders(session)),
    resources: unlessEmpty(resources),
    blankFields: unlessEmpty(session.classes.blankFields()),
  };
  await measureSounds(session);
  return {
    files: session.data.size > 0 || unlessEmpty(settings) ? outputFiles(session, settings) : [],
    findings: session.findings.list(),
    scenes,
    startScene,
    prefabCount: having('prefab').filter((path) => session.data.get(path)?.objects).length,
    physics,
  };
}

function importHierarchy(path: string, session: Session): void {
  const file = session.objectFiles.open(path);
  if (!file) return;
  const objects = session.findings.attempt(path, () => new HierarchyWriter(session, file).objects());
  if (!objects) return;
  const data = session.dataOf(path);
  data.kind = extensionOf(path) === 'unity' ? 'scene' : 'prefab';
  data.objects = objects;
  data.statics = staticsOf(file, session);
  session.assets.finish();
}

function staticsOf(file: ObjectFile, session: Session): Properties | undefined {
  for (const { classId, fields, line } of file.documents.values()) {
    if (classId !== ClassId.renderSettings) continue;
    const reader = new ValueReader(session, file, () => ({ file: file.path, line, object: 'RenderSettings' }));
    const recipe = session.recipes.named('RenderSettings');
    return { [session.classes.nameOf(recipe.class)]: readProperties(recipe, fields, reader) };
  }
  return undefined;
}

/** Most `.asset` files are lighting data and packages' settings, which are of no use unless something names them. */
function holdsScriptAsset(path: string, { files, findings, scripts }: Session): boolean {
  const text = path.startsWith('ProjectSettings/') ? '' : (findings.attempt(path, () => files.textOf(path).text) ?? '');
  return Array.from(text.matchAll(/m_Script: \{fileID: \d+,\s+guid: (\w+)/g)).some(
    ([, guid]) => scripts.classOfFile(files.pathOf(guid, path) ?? '') !== undefined,
  );
}

function importResources(session: Session): Properties {
  const resources = new Map<string, string[]>();
  for (const path of session.files.paths) {
    const key = /^(?:.*\/)?Resources\/(.+)\.[^./]+$/i.exec(path)?.[1];
    const extension = extensionOf(path);
    // TextMeshPro keeps its own fonts and settings there, which no script asks for.
    if (key === undefined || path.includes('/TextMesh Pro/') || extension === 'cs' || extension === 'unity') continue;
    if (modelExtensions.has(extension)) session.placedModels.add(path);
    const isPrefab = session.placedModels.has(path) || session.data.get(path)?.kind === 'prefab';
    const ids = extension === 'prefab' ? [] : session.assets.requireAll(path);
    const references = [...(isPrefab ? [path] : []), ...ids.map((id) => `${path}#${id}`)];
    if (references.length > 0) resources.set(key, [...(resources.get(key) ?? []), ...references]);
    else {
      const message = 'Nothing in it was imported, so Resources.Load gives null.';
      session.findings.warn(
        { file: path },
        'unsupported-asset',
        message,
        'Register a stand-in with Resources.register.',
      );
    }
  }
  return Object.fromEntries(resources);
}

function physicsOf({ classes }: Session, inScripts: PhysicsUse): PhysicsUse {
  const names = [...classes.byName.values()]
    .filter(({ module }) => module === 'playerloop/physics')
    .map(({ name }) => name);
  return {
    in2D: inScripts.in2D || names.some((name) => name.endsWith('2D')),
    in3D: inScripts.in3D || names.some((name) => !name.endsWith('2D')),
  };
}
