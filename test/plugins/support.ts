import { mkdirSync, symlinkSync } from 'node:fs';
import { project, root } from '../cli/project.js';

/** A user's package that depends on the built playerloop. */
export function library(files: Record<string, string>) {
  const folder = project({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(folder.path('node_modules'), { recursive: true });
  symlinkSync(root, folder.path('node_modules/playerloop'), 'junction');
  return { ...folder, registered: (...args: string[]) => folder.node('--import', 'playerloop/register', ...args) };
}
