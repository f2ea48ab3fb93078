import { CommandError } from '../errors.js';
import { note } from '../output/streams.js';
import { withEmptyDataFolder } from '../simulation/data-folder.js';
import { runIsolated } from '../simulation/isolated.js';
import { compileEntry, defaultDt } from '../simulation/settings.js';
import type { PageSettings } from './bundle.js';

const timeoutSeconds = 30;

/**
 * Refuses a `--scene` or an `--attach` that the entry lacks, which would otherwise fail only on the published page.
 * Scenes are registered by code, so this runs the entry's set-up. One that needs a browser gets a warning instead.
 */
export async function checkStart(entry: string, page: PageSettings): Promise<void> {
  if (page.scene === undefined && page.attach.length === 0) return;
  const obstacle = await trySetUp(entry, page);
  if (obstacle !== undefined)
    note(
      `warning: --scene and --attach are not checked, as the entry does not start in Node: ${obstacle.split('\n')[0]}`,
    );
}

/** Resolves to what kept the entry from starting, if anything did. Wrong usage is thrown. */
async function trySetUp(entry: string, { seed, params, scene, attach }: PageSettings): Promise<string | undefined> {
  const compiled = await compileEntry(entry, false).catch((error) => {
    if (error instanceof CommandError) return error;
    throw error;
  });
  if (compiled instanceof CommandError) return compiled.message;
  const settings = { entry, buildFolder: compiled.buildFolder, dt: defaultDt, seed, params, scene, attach };
  const outcome = await withEmptyDataFolder(compiled.buildFolder, (dataFolder) =>
    runIsolated(new URL('./child.js', import.meta.url), { ...settings, dataFolder }, { timeoutSeconds }),
  );
  return outcome.kind === 'done' ? undefined : outcome.message;
}
