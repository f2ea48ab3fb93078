import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UsageError } from '../errors.js';
import { didYouMean } from '../options/suggestion.js';

const folderEntries = ['main.ts', 'main.js', 'index.ts', 'index.js'];
const moduleFile = /\.(m?[jt]s|[jt]sx|cjs)$/;
const migrateFirst = `Unity's files go through "playerloop migrate SOURCE --out DIR" first, and DIR is the entry.`;

/** The real path of the file that an ENTRY argument stands for. */
export function locateEntry(entry: string): string {
  if (!existsSync(entry)) throw new UsageError(`Cannot find the entry ${entry}.${nearbyEntry(entry)}`);
  if (statSync(entry).isDirectory()) {
    const file = folderEntries.map((name) => join(entry, name)).find((path) => existsSync(path));
    if (file) return realpathSync(file);
    const isUnity = existsSync(join(entry, 'Assets')) || readdirSync(entry).some((name) => name.endsWith('.cs'));
    const remedy = isUnity ? migrateFirst : 'Name the entry file itself.';
    throw new UsageError(`The folder ${entry} has none of ${folderEntries.join(', ')}. ${remedy}`);
  }
  if (/\.(cs|unity)$/i.test(entry)) throw new UsageError(`${entry} is not an entry. ${migrateFirst}`);
  if (!moduleFile.test(entry))
    throw new UsageError(`${entry} is not an entry: that is a .ts or .js file, or a folder with one.`);
  return realpathSync(entry);
}

function nearbyEntry(entry: string): string {
  const folder = dirname(entry);
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const modules = isFolder ? readdirSync(folder).filter((name) => moduleFile.test(name)) : [];
  const name = moduleFile.test(entry) ? basename(entry) : `${basename(entry)}.ts`;
  return didYouMean(name, modules) || ' Check the path.';
}
