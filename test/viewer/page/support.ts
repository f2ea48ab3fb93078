import { join } from 'node:path';
import { project, root } from '../../cli/project.js';
import { startViewer } from '../../cli/view/server.js';
import { openPage } from '../../support/browser.js';

/** Opens an entry of the repository, paused after two frames. */
export async function open(entry, line = '', query = '') {
  const viewer = await openPage(`${await startViewer(project(), line, join(root, entry))}?paused${query}`);
  await viewer.step(2);
  return viewer;
}

export const openGame = () => open('test/viewer/page/entries/game.ts');

/** Opens an entry with this text, paused before its first frame. */
export async function openSource(source, files = {}) {
  const viewer = await openPage(`${await startViewer(project({ 'main.ts': source, ...files }), 'main.ts')}?paused`);
  await viewer.step(0);
  return viewer;
}
