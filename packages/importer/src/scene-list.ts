import type { Json } from './data.js';
import { extensionOf } from './project-files.js';
import type { Session } from './session.js';
import { settingsIn } from './settings.js';
import { mappingsOf, textOf } from './yaml/values.js';

export interface SceneList {
  /** For project.json: the build's scenes, and then all others. */
  readonly entries: readonly Json[];
  /** The paths of those that can be loaded. */
  readonly scenes: readonly string[];
  readonly startScene: string | undefined;
}

/** Call it once the scenes are imported. */
export function listScenes(session: Session): SceneList {
  const present = session.files.paths.filter((path) => extensionOf(path) === 'unity');
  const listed = buildScenes(session);
  // Unity's build gives no index to a scene that was deleted.
  const inBuild = listed.filter((path) => present.includes(path));
  for (const file of listed.filter((path) => !present.includes(path))) {
    const message = 'The build lists this scene, and there is no such file, so it has no build index.';
    session.findings.warn({ file }, 'missing-scene', message, 'Restore it, if the game needs it.');
  }
  const built = inBuild.length > 0 ? inBuild : present;
  const all = [...new Set([...built, ...present, ...listed])];
  const scenes = all.filter((path) => session.data.get(path)?.kind === 'scene');
  const first = inBuild[0] ?? (present.length === 1 ? present[0] : undefined);
  // A scene that failed keeps its place, so that build indices hold and loading it says why.
  const entries = all.map((path) => ({
    path,
    inBuild: built.includes(path) || undefined,
    problem: scenes.includes(path) ? undefined : problemOf(path, session),
  }));
  return { entries, scenes, startScene: scenes.find((path) => path === first) };
}

/** The paths of the scenes that the build has, in order. A scene that was moved is found by its guid. */
function buildScenes(session: Session): string[] {
  return mappingsOf(settingsIn('EditorBuildSettings', session).m_Scenes)
    .filter(({ enabled }) => !/^(0|false)$/i.test(textOf(enabled)))
    .map(({ guid, path }) => session.files.pathOf(textOf(guid), textOf(path)) ?? textOf(path))
    .filter((path, index, all) => path !== '' && all.indexOf(path) === index);
}

function problemOf(path: string, { findings }: Session): string {
  const finding = findings.list().findLast(({ file, severity }) => file === path && severity === 'error');
  return finding ? `${finding.message} ${finding.remedy}` : 'It is not a scene.';
}
