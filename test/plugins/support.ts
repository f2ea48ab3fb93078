import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { project, root } from '../cli/project.js';

/** A user's package that depends on the built playerloop. */
export function library(files: Record<string, string>, name?: string) {
  const folder = project({ 'package.json': '{ "type": "module" }', ...files }, name);
  mkdirSync(folder.path('node_modules'), { recursive: true });
  symlinkSync(root, folder.path('node_modules/playerloop'), 'junction');
  return { ...folder, registered: (...args: string[]) => folder.node('--import', 'playerloop/register', ...args) };
}

/** The same with vitest and the Vite plugin. Vite cannot work in a folder with a # in its name. */
export function testedLibrary(files: Record<string, string>, config = '') {
  const configFile = `import playerloop from 'playerloop/vite';
    export default { plugins: [playerloop()], test: { globals: true }, ${config} };`;
  const folder = library({ ...files, 'vitest.config.js': configFile }, 'a user’s project ');
  folder.env.NO_COLOR = '1';
  return { ...folder, vitest: () => folder.node(join(root, 'node_modules/vitest/vitest.mjs'), 'run') };
}
