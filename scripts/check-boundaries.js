// Checks that imports point one way: each package imports only what its package.json allows, and nothing forms a cycle.
// Biome's noImportCycles does the same for the files within a package.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const root = resolve(process.argv[2] ?? '.', 'packages');

/** These run in browsers and workers too, so they may import no module of Node's, and no library but those listed. */
const portable = {
  math: [],
  'ecs-core': ['bitecs'],
  coroutines: [],
  facade: [],
  input: [],
  services: [],
  state: [],
  world: [],
  schema: [],
  components: [],
  physics: ['@dimforge/rapier2d-deterministic-compat', '@dimforge/rapier3d-deterministic-compat'],
  assets: [],
  dotnet: ['decimal.js', 'sorted-btree'],
};

/** A folder may import only from itself and from those before it in its list. That holds for types too. */
const layers = {
  facade: ['base', 'objects', 'values', 'hierarchy', 'components', 'lifecycle', 'scenes', 'copying', 'world'],
  csharp: ['syntax', 'semantics', 'analysis', 'lower', 'emit'],
};

/** A file at the top of its package is above all layers. */
function layerOf(name, path) {
  const [folder, ...rest] = relative(join(root, name, 'src'), path).split(sep);
  return rest.length === 0 ? Infinity : layers[name].indexOf(folder);
}

const packageOf = (specifier) => specifier.slice(1).split('/')[0];

const siblings = new Map(
  readdirSync(root).map((name) => {
    const { imports = {} } = JSON.parse(readFileSync(join(root, name, 'package.json'), 'utf8'));
    return [name, new Set(Object.keys(imports).map(packageOf))];
  }),
);

function faultOf(name, file, specifier) {
  if (specifier.startsWith('.')) {
    const target = resolve(dirname(file), specifier);
    if (relative(join(root, name), target).startsWith('..')) return 'leaves its package';
    return name in layers && layerOf(name, target) > layerOf(name, file) && 'is in a higher layer';
  }
  if (specifier.endsWith('.import.js') || (name in portable && specifier === '#importer'))
    return !file.endsWith('.import.ts') && "is only for *.import.ts files, which stay out of users' bundles";
  if (specifier.startsWith('#')) {
    return !siblings.get(name).has(packageOf(specifier)) && `is not among the "imports" of ${name}`;
  }
  if (specifier.startsWith('@playerloop/')) return 'should be a # import';
  return name in portable && !portable[name].includes(specifier) && `is not allowed in ${name}, which is portable`;
}

function* importFaults(name) {
  const sources = join(root, name, 'src');
  for (const path of readdirSync(sources, { recursive: true }).filter((entry) => /\.tsx?$/.test(entry))) {
    const file = join(sources, path);
    const statements = /^(?:import|(?:import|export)\b[^;'"`=(]*?\bfrom) ['"]([^'"]+)['"]/gm;
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(statements)) {
      const fault = faultOf(name, file, specifier);
      if (fault) yield `${relative('.', file)}: "${specifier}" ${fault}`;
    }
  }
}

function* cycleFaults(path) {
  for (const next of siblings.get(path.at(-1)) ?? []) {
    if (next === path[0]) yield `packages form a cycle: ${[...path, next].join(' > ')}`;
    else if (!path.includes(next)) yield* cycleFaults([...path, next]);
  }
}

const faults = [...siblings.keys()].flatMap((name) => [...importFaults(name), ...cycleFaults([name])]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
