import { assetNameOf, extensionOf } from '../project-files.js';
import type { ClassTable } from './class-table.js';
import { Imports, keyText, quoted } from './imports.js';

/** The text of project.ts, which hands the data files and the classes that they name to `loadProject`. */
export function projectModule(dataPaths: readonly string[], classes: ClassTable, typeArgumentsPath?: string): string {
  const imports = new Imports(['settings', 'source', 'ProjectSource']);
  const entries = [...classes.byName]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, type]) => {
      const local = imports.add(type);
      return local === keyText(name) ? local : `${keyText(name)}: ${local}`;
    });
  const typeArguments = typeArgumentsPath && imports.add({ module: typeArgumentsPath, exportPath: 'typeArguments' });
  const files = dataPaths.map((path) => {
    const kind = extensionOf(path) === 'unity' ? 'scene' : extensionOf(path) || 'unity';
    return { path, local: imports.unique(`${kind}_${assetNameOf(path)}`.replace(/\W/g, '_').replace(/^\d/, '_$&')) };
  });
  const jsonImport = (local: string, path: string) =>
    `import ${local} from ${quoted(`./${path}.json`)} with { type: 'json' };`;
  return `${[
    "import type { ProjectSource } from 'playerloop/assets';",
    ...imports.lines(),
    ...files.map(({ local, path }) => jsonImport(local, path)),
    jsonImport('settings', 'project'),
    '',
    '/** The scenes, prefabs and assets, for `loadProject`. */',
    'export const source: ProjectSource = {',
    '  settings,',
    '  baseUrl: import.meta.url,',
    '  files: {',
    ...files.map(({ local, path }) => `    ${quoted(path)}: ${local},`),
    '  },',
    '  classes: {',
    ...entries.map((entry) => `    ${entry},`),
    '  },',
    ...(typeArguments ? [`  typeArguments${typeArguments === 'typeArguments' ? '' : `: ${typeArguments}`},`] : []),
    '};',
  ].join('\n')}\n`;
}
