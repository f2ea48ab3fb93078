import { pathToFileURL } from 'node:url';
import type { AsyncOperation } from '#coroutines';
import { GameObject, isCurrent, isScript, SceneManager, startingLoad } from '#facade';
import type { World } from '#world';
import type { BuildFolder } from '../entry/build-folder.js';
import { explainLinkError } from '../entry/link-error.js';
import { loadableUrl } from '../entry/load.js';
import { physicsNeededFor } from '../entry/physics-need.js';
import { blamingUsage, messageOf, UsageError } from '../errors.js';
import { displayPath } from '../files/paths.js';
import { findScript } from './find-script.js';
import type { ScriptLog } from './script-log.js';
import type { RunSettings } from './settings.js';

/** Imports the entry, calls its default export, and applies `--scene` and `--attach`. */
export async function runEntry(
  world: World,
  settings: RunSettings,
  folder: BuildFolder,
  log: ScriptLog,
): Promise<void> {
  const { entry, params, scene, attach } = settings;
  const exports = await importEntry(entry, folder);
  const scripts = attach.map((name) => findScript(exports, name, displayPath(entry)));
  const setUp = exports.default;
  if (typeof setUp === 'function' && !isClass(setUp)) {
    const result: unknown = await setUp(world, structuredClone(params));
    if (isGenerator(result)) {
      throw new UsageError(
        `The default export of ${displayPath(entry)} is a generator, which never runs. Start it from a script.`,
      );
    }
  } else if (scene === undefined && scripts.length === 0) throw noDefaultExport(displayPath(entry), exports);
  if (!isCurrent(world)) {
    const message = `${displayPath(entry)} makes a World of its own, which the command does not step. Use the one that its default export is given.`;
    log.add({ type: 'warning', message });
  }

  const attachScripts = () => {
    for (const [index, script] of scripts.entries()) new GameObject(attach[index].replace(/.*\./, ''), script);
  };
  // The load, in the first frame, would destroy objects made now.
  world.use(() => {
    const load = scene === undefined ? startingLoad() : loadScene(scene);
    if (load) load.completed.add(attachScripts);
    else attachScripts();
  });
}

async function importEntry(entry: string, folder: BuildFolder): Promise<Record<string, unknown>> {
  try {
    const url = await loadableUrl(pathToFileURL(entry).href, folder);
    for (const kind of physicsNeededFor(folder.physicsUses())) await (await import('#physics')).loadPhysics(kind);
    return await import(url);
  } catch (error) {
    throw explainLinkError(error, folder) ?? error;
  }
}

function loadScene(name: string): AsyncOperation {
  const explain = (error: unknown) => `--scene ${name}: ${messageOf(error)}`;
  return blamingUsage(() => SceneManager.LoadSceneAsync(name), explain);
}

function isGenerator(value: unknown): boolean {
  return /Generator]$/.test(Object.prototype.toString.call(value));
}

function isClass(value: object): boolean {
  return /^class\b/.test(Function.prototype.toString.call(value));
}

function noDefaultExport(entry: string, exports: Record<string, unknown>): UsageError {
  const script = Object.entries(exports).find(([, value]) => isScript(value));
  const name = script && (script[0] === 'default' ? (script[1] as { name: string }).name : script[0]);
  const problem =
    'default' in exports ? `The default export of ${entry} is not a set-up function` : `${entry} has no default export`;
  return new UsageError(
    `${problem}. Add "export default (world, params) => { ... }", or pass --attach ${name ?? 'CLASS or --scene NAME'}.`,
  );
}
