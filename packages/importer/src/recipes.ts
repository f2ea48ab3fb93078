import { cached, type Problem } from '#source';
import type { Catalog } from './built-in/catalog.js';
import { packageScriptNamed } from './built-in/package-scripts.js';
import { ruleTile } from './built-in/rule-tile.js';
import { warning } from './findings.js';
import { ClassId } from './objects/class-ids.js';
import { extensionOf, type ProjectFiles } from './project-files.js';
import type { ScriptTypes } from './script-types.js';
import { type Recipe, scriptRecipe } from './values/properties.js';
import type { Document } from './yaml/documents.js';
import { fileIdOf, guidOf } from './yaml/values.js';

/** They only tell Unity's renderer or input stack what to do, and nothing is lost without them. */
const needlessClasses: Readonly<Record<number, string>> = { 92: 'GUILayer', 124: 'FlareLayer' };
const needlessScripts = /^Universal|InputModule$/;

/** What each block is made into. */
export class Recipes {
  readonly #files: ProjectFiles;
  readonly #scripts: ScriptTypes;
  readonly #catalog: Catalog;
  readonly #byClassId = new Map<number, Recipe>();
  readonly #byName = new Map([['RuleTile', ruleTile]]);
  readonly #byScriptPath = new Map<string, Recipe | Problem>();

  constructor(files: ProjectFiles, scripts: ScriptTypes, catalog: Catalog) {
    this.#files = files;
    this.#scripts = scripts;
    this.#catalog = catalog;
    for (const recipe of catalog.classes) {
      this.#byName.set(recipe.class.name, recipe);
      if (recipe.classId) this.#byClassId.set(recipe.classId, recipe);
    }
  }

  /** For one of Unity's classes that is known to exist, such as RenderSettings. */
  named(name: string): Recipe {
    return this.#byName.get(name) as Recipe;
  }

  /** Or else why it is left out. `from` is the path of its file. */
  of({ classId, className, fields }: Document, from: string): Recipe | Problem {
    if (classId !== ClassId.monoBehaviour)
      return (
        this.#byClassId.get(classId) ?? unsupported(needlessClasses[classId] ?? className, classId in needlessClasses)
      );
    const [guid, fileId] = [guidOf(fields.m_Script), fileIdOf(fields.m_Script)];
    const path = this.#files.pathOf(guid, from);
    const own = path === undefined ? undefined : cached(this.#byScriptPath, path, () => this.#ofScript(path));
    if (own && 'class' in own) return own;
    const name = packageScriptNamed(guid, fileId, this.#catalog);
    if (name !== undefined) return this.#byName.get(name) ?? unsupported(name, needlessScripts.test(name));
    const cause = guid ? `no file has the guid ${guid}` : 'the file names none';
    const remedy = "Restore the script and its .meta. If it is a package's, copy that package's source into Assets.";
    return own ?? warning('missing-script', `A script is missing: ${cause}.`, remedy);
  }

  /** For one of Unity's classes or structs that is saved inside another object. */
  ofValue(name: string): Recipe | undefined {
    return this.#catalog.valueTypes.find((recipe) => recipe.class.name === name);
  }

  #ofScript(path: string): Recipe | Problem {
    const script = this.#scripts.classOfFile(path);
    const cause = extensionOf(path) === 'cs' ? 'has no migrated script that can be made' : 'is not C# source';
    const remedy = 'See what this report says of that file, or write the script by hand.';
    const base = script?.builtInBases.map((name) => this.#byName.get(name)).find(Boolean);
    return script && !script.isAbstract
      ? scriptRecipe(script, base)
      : warning('missing-script', `${path} ${cause}.`, remedy);
  }
}

function unsupported(name: string, isNeedless: boolean): Problem {
  const code = 'unsupported-component';
  if (isNeedless) return { severity: 'note', code, message: `${name} is left out.`, remedy: 'Nothing needs it here.' };
  return warning(
    code,
    `playerloop has no ${name}, so it is left out.`,
    'If the simulation needs it, write a script that stands in for it.',
  );
}
