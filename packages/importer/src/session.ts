import { Assets } from './assets/assets.js';
import type { Catalog } from './built-in/catalog.js';
import type { FileData } from './data.js';
import { Findings } from './findings.js';
import { ObjectFiles } from './objects/object-files.js';
import { ClassTable } from './output/class-table.js';
import { ProjectFiles, type Source } from './project-files.js';
import { Recipes } from './recipes.js';
import { References } from './references.js';
import type { ScriptTypes } from './script-types.js';

/** What the steps of one import share. */
export class Session {
  readonly findings = new Findings();
  readonly classes = new ClassTable();
  readonly files: ProjectFiles;
  readonly objectFiles: ObjectFiles;
  readonly recipes: Recipes;
  readonly references: References = new References(this);
  readonly assets: Assets = new Assets(this);
  /** By the path of Unity's file. */
  readonly data = new Map<string, FileData>();
  /** The textures and models that the data names. */
  readonly copies = new Set<string>();
  /** The pictures that stand in for those of Unity's packages, by their path in the output. */
  readonly drawings = new Map<string, Buffer>();
  /** The properties of the AudioClips, by path. `measureSounds` completes them. */
  readonly sounds = new Map<string, object>();
  /** The models that are used as prefabs, and not only for their meshes. */
  readonly placedModels = new Set<string>();

  constructor(
    source: Source,
    readonly scripts: ScriptTypes,
    catalog: Catalog,
  ) {
    this.files = new ProjectFiles(source, this.findings);
    this.objectFiles = new ObjectFiles(this.files, this.findings);
    this.recipes = new Recipes(this.files, scripts, catalog);
  }

  dataOf(path: string): FileData {
    const data = this.data.get(path) ?? { kind: 'assets', assets: new Map() };
    this.data.set(path, data);
    return data;
  }
}
