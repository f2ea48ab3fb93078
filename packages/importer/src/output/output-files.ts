import { formatVersion, type Properties, unlessEmpty } from '../data.js';
import type { Session } from '../session.js';
import { jsonText } from './json-text.js';
import { projectModule } from './project-module.js';

/** A file for the output folder: text, bytes, or a copy of the file at the absolute path `copyOf`. */
export type OutputFile = { readonly path: string } & (
  | { readonly text: string }
  | { readonly bytes: Buffer }
  | { readonly copyOf: string }
);

export function outputFiles(
  { data, copies, drawings, files, classes, scripts }: Session,
  settings: Properties,
): OutputFile[] {
  const paths = [...data.keys()].sort();
  const dataFiles = [...data].map(([path, { kind, statics, objects, assets }]) => {
    const table = unlessEmpty(Object.fromEntries(assets));
    return { path: `${path}.json`, text: jsonText({ version: formatVersion, kind, statics, objects, assets: table }) };
  });
  const typeArguments = scripts.typeArgumentsModule(classes.byName);
  return [
    ...(typeArguments ? [typeArguments] : []),
    { path: 'project.ts', text: projectModule(paths, classes, typeArguments?.path) },
    { path: 'project.json', text: jsonText({ version: formatVersion, ...settings }) },
    ...dataFiles,
    ...[...copies].map((path) => ({ path, copyOf: files.absolute(path) })),
    ...[...drawings].map(([path, bytes]) => ({ path, bytes })),
  ];
}
