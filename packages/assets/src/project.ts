import { type ClassOf, Component, type EngineObject, GameObject, SceneManager } from '#facade';
import { Host, Resources } from '#services';
import type { World } from '#world';
import { checkVersion, type ProjectData } from './format.js';
import { Library } from './library.js';
import type { ProjectSource } from './project-source.js';
import { Scope } from './scope.js';

/** A migrated project in one world. */
export interface Project {
  /** The paths of its scenes, by build index. */
  readonly scenes: readonly string[];
  /** The prefab or asset of a Unity file such as "Assets/Orc.prefab": one object for the world's life. It throws if there is none. */
  load(path: string): EngineObject;
  /** The same, checked against a class. For a prefab, that may be one of its root's components. */
  load<T>(path: string, type: ClassOf<T>): T;
}

/**
 * Applies a project's settings to a world, and registers its scenes and Resources. The start scene is loaded in the
 * next frame, unless `SceneManager.LoadScene` is called before then.
 */
export function loadProject(world: World, source: ProjectSource): Project {
  const data = checkVersion<ProjectData>(source.settings, 'project.json');
  for (const [path, file] of Object.entries(source.files)) checkVersion(file, path);
  return world.use(() => {
    const library = new Library(source);
    applySettings(world, library, data);
    registerScenes(library, data);
    for (const [path, references] of Object.entries(data.resources ?? {}))
      for (const reference of references) Resources.register(path, () => library.load(reference) as object);
    return {
      scenes: data.scenes?.map(({ path }) => path) ?? [],
      load: <T>(path: string, type?: ClassOf<T>) => world.use(() => loadAs(library, path, type)),
    };
  });
}

function applySettings(world: World, library: Library, data: ProjectData): void {
  if (data.layers) library.builder.nameLayers(data.layers);
  const host = world.$engine.service(Host);
  host.project = { ...data.application, ...host.project };
  for (const [name, axis] of Object.entries(data.axes ?? {})) {
    try {
      world.input.defineAxis(name, axis);
    } catch (error) {
      library.builder.logException(error, `axis "${name}" of project.json`);
    }
  }
  for (const [name, executionOrder] of Object.entries(data.executionOrder ?? {}))
    Object.assign(library.classNamed(name), { executionOrder });
  library.setStatics(data.statics, new Scope('project.json'));
}

function registerScenes(library: Library, { scenes = [], startScene }: ProjectData): void {
  const { builder } = library;
  for (const [index, { path, inBuild, problem }] of scenes.entries()) {
    if (!inBuild && scenes[index - 1]?.inBuild) builder.endBuildList();
    SceneManager.register(path, () => {
      if (problem) throw new Error(`${path} was not migrated. ${problem}`);
      library.buildScene(path);
    });
  }
  if (startScene !== undefined) builder.startWith(startScene);
  else if (scenes.length > 0) {
    const paths = scenes.map(({ path }) => path).join(', ');
    builder.warnIfEmpty(`The project's build lists no scene to start with. Choose one with --scene: ${paths}.`);
  }
}

function loadAs<T>(library: Library, path: string, type: ClassOf<T> | undefined): T {
  const asset = library.load(path);
  const wantsComponent = asset instanceof GameObject && type?.prototype instanceof Component;
  const found = wantsComponent && type ? asset.GetComponent(type) : asset;
  if (found && (!type || found instanceof type)) return found as T;
  throw new TypeError(
    `"${path}" holds ${asset ?? 'no prefab or asset'}, which is not what was asked for. Check the path and the class.`,
  );
}
