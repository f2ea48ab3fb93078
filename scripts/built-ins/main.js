// The build's step that makes, from the schemas of the built-in classes, what `migrate` needs of them: their C#
// declarations and their import recipes. Both go to dist/built-ins, so that `migrate` loads no runtime package.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Declarations } from './declarations.js';
import { recipesOf } from './recipes.js';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith(ending))
    .sort();

async function readModule(name, entry, folder) {
  return {
    name,
    exports: await import(`../../dist/${entry}/public.js`),
    declarations: filesIn(folder, '.cs').map((path) => ({ path, text: readFileSync(`${folder}/${path}`, 'utf8') })),
    importFiles: filesIn(folder, '.import.ts').map((path) => path.slice(0, -'.ts'.length)),
  };
}

function write(path, text) {
  mkdirSync(dirname(`dist/built-ins/${path}`), { recursive: true });
  writeFileSync(`dist/built-ins/${path}`, text);
}

const names = readdirSync('packages').filter((name) => filesIn(`packages/${name}/src`, '.cs').length > 0);
const modules = await Promise.all(names.map((name) => readModule(name, name, `packages/${name}/src`)));
const core = await readModule('playerloop', 'world', 'packages/csharp/api/playerloop');
const declarations = new Declarations([core, ...modules]);

rmSync('dist/built-ins', { recursive: true, force: true });
for (const module of modules)
  for (const { path, text } of declarations.completed(module)) write(`api/${module.name}/${path}`, text);
write('recipes.json', JSON.stringify(modules.map(recipesOf)));
