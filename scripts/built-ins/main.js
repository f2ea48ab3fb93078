// The build's step that makes, from the schemas of the built-in classes, what `migrate` needs of them: their C#
// declarations and their import recipes. Both go to dist/built-ins, so that `migrate` loads no runtime package.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Declarations } from './declarations.js';
import { expandFamilies } from './families.js';
import { recipesOf } from './recipes.js';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith(ending))
    .sort();

async function readModule(name, entry, folder) {
  const read = (path) => expandFamilies(readFileSync(path, 'utf8'), path);
  return {
    name,
    exports: await import(`../../dist/${entry}/public.js`),
    declarations: filesIn(folder, '.cs').map((path) => ({ path, text: read(`${folder}/${path}`) })),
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
const dotnet = await readModule('dotnet', 'dotnet', 'packages/csharp/api/dotnet');

// In this order, a partial type belongs to the module that the others build on.
const files = [dotnet, core, ...modules].flatMap((module) =>
  (module === dotnet ? module.declarations : declarations.completed(module)).map(({ path, text }) => ({
    path: `${module.name}/${path}`,
    text,
  })),
);

rmSync('dist/built-ins', { recursive: true, force: true });
for (const { path, text } of files) write(`api/${path}`, text);
write('api/index.json', JSON.stringify(files.map(({ path }) => path)));
write('recipes.json', JSON.stringify(modules.map(recipesOf)));
