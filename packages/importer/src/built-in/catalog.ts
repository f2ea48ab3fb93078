/*
 * The recipes of Unity's own components and assets. The build derives them from the classes' schemas. What a schema
 * cannot say is in a file named `*.import.ts` beside the class, which only `migrate` loads.
 */
import { readFileSync } from 'node:fs';
import type { Json } from '../data.js';
import type { FieldType } from '../script-types.js';
import {
  enabled,
  event,
  mask,
  type PropertyTable,
  type Recipe,
  recipe,
  text,
  typed,
  unless,
} from '../values/properties.js';
import { builtInClass } from './classes.js';

/** What an import file may export. Both tables are by the class's name in C#. */
export interface ImportFile {
  /** Properties that replace or follow those of a class's schema, in its subclasses too. A function can reorder them. */
  readonly additions?: Readonly<Record<string, PropertyTable | ((derived: PropertyTable) => PropertyTable)>>;
  /** Classes and structs without a schema that are saved key by key inside other objects, such as RectOffset. */
  readonly valueTypes?: Readonly<Record<string, PropertyTable>>;
}

interface SavedProperty {
  readonly name: string;
  readonly paths: readonly string[];
  readonly type:
    | FieldType
    | { readonly kind: 'mask' }
    | { readonly kind: 'listeners'; readonly parameterTypes: string[] };
  readonly usual?: Json;
}

interface SavedClass {
  readonly name: string;
  /** The names of its schemas, the base's first. */
  readonly lineage: readonly string[];
  readonly classId?: number;
  readonly script?: readonly [guid: string, fileId?: number];
  readonly hasEnabled: boolean;
  readonly hasName: boolean;
  readonly properties: readonly SavedProperty[];
}

/** What scripts/built-ins/recipes.js writes for each package. */
interface SavedPackage {
  readonly entryPoint: string;
  readonly importFiles: readonly string[];
  readonly classes: readonly SavedClass[];
}

export interface Catalog {
  readonly classes: readonly (Recipe & Pick<SavedClass, 'classId' | 'script'>)[];
  readonly valueTypes: readonly Recipe[];
}

// This file runs from packages/importer/src/built-in in tests, and from dist/importer/built-in otherwise.
const isSource = import.meta.url.endsWith('.ts');
const root = new URL(isSource ? '../../../../' : '../../../', import.meta.url);

export async function loadCatalog(): Promise<Catalog> {
  const saved: SavedPackage[] = JSON.parse(readFileSync(new URL('dist/built-ins/recipes.json', root), 'utf8'));
  const parts = await Promise.all(saved.map(catalogOf));
  return { classes: parts.flatMap((part) => part.classes), valueTypes: parts.flatMap((part) => part.valueTypes) };
}

async function catalogOf({ entryPoint, importFiles, classes }: SavedPackage): Promise<Catalog> {
  const urlOf = (path: string) =>
    new URL(isSource ? `packages/${entryPoint}/src/${path}.ts` : `dist/${entryPoint}/${path}.js`, root).href;
  const files: ImportFile[] = await Promise.all(importFiles.map((path) => import(urlOf(path))));
  const recipeOf = (name: string, table: PropertyTable) => recipe(builtInClass(name, entryPoint), table);
  return {
    classes: classes.map((type) => ({
      ...recipeOf(type.name, tableOf(type, files)),
      classId: type.classId,
      script: type.script,
    })),
    valueTypes: files.flatMap((file) => Object.entries(file.valueTypes ?? {})).map((entry) => recipeOf(...entry)),
  };
}

function tableOf(
  { lineage, hasEnabled, hasName, properties }: SavedClass,
  files: readonly ImportFile[],
): PropertyTable {
  let table: PropertyTable = {
    ...(hasEnabled && { enabled }),
    ...(hasName && { name: text() }),
    ...Object.fromEntries(properties.map((property) => [property.name, readerOf(property)])),
  };
  for (const added of lineage.flatMap((name) => files.map(({ additions }) => additions?.[name])))
    table = typeof added === 'function' ? added(table) : { ...table, ...added };
  return table;
}

function readerOf({ paths, type, usual }: SavedProperty): PropertyTable[string] {
  if (type.kind === 'listeners') return event(type.parameterTypes, ...paths);
  const read = (type.kind === 'mask' ? mask : typed(type))(...paths);
  return usual === undefined ? read : unless(usual, read);
}
