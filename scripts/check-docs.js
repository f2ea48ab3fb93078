// Type-checks every ```ts block of the README and of docs/ against the built package, and checks the pages' links.
// A block may use the names in doc-samples/context.d.ts, and one with no imports any export of the package too.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const given = process.argv.slice(2);
const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
const pages = given.length > 0 ? given : ['README.md', ...docs.map((name) => `docs/${name}`)];

/** Each exported name, with the first entry point that has it. */
function modulesByExport() {
  const modules = new Map();
  for (const subpath of Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)) {
    const report = `api/playerloop${subpath.slice(1).replace('/', '-')}.api.md`;
    const text = existsSync(report) ? readFileSync(report, 'utf8') : '';
    for (const [, name] of text.matchAll(
      /^export (?:abstract )?(?:class|function|const|enum|interface|type|\{(?: \w+ as)?) (\w+)/gm,
    ))
      if (!modules.has(name)) modules.set(name, `playerloop${subpath.slice(1)}`);
  }
  return modules;
}

function importsFor(code, modules) {
  if (/^import /m.test(code)) return '';
  const declared = new Set(
    Array.from(code.matchAll(/\b(?:class|interface|function|const|let) (\w+)/g), ([, name]) => name),
  );
  const used = [...new Set(code.match(/\w+/g))].filter((name) => modules.has(name) && !declared.has(name));
  return used.map((name) => `import { ${name} } from '${modules.get(name)}';`).join(' ');
}

/** Writes each block on the lines that it has in its page, and gives the pages by file name. */
function writeSamples(folder) {
  const modules = modulesByExport();
  const pageByFile = new Map();
  for (const page of pages) {
    const text = readFileSync(page, 'utf8');
    for (const { 1: code, index } of text.matchAll(/^```ts\n(.*?)^```/gms)) {
      const file = `sample-${pageByFile.size}.ts`;
      const blankLines = '\n'.repeat(text.slice(0, index).split('\n').length);
      writeFileSync(join(folder, file), `${importsFor(code, modules)}${blankLines}${code}\nexport {};\n`);
      pageByFile.set(file, page);
    }
  }
  return pageByFile;
}

function typeFaults() {
  // Inside the package, so that a sample can import it by name.
  const folder = mkdtempSync('dist/doc-samples-');
  try {
    const pageByFile = writeSamples(folder);
    mkdirSync(join(folder, 'game'));
    writeFileSync(join(folder, 'game/main.ts'), "export default async (_: import('playerloop').World) => {};");
    const include = ['*.ts', '../../scripts/doc-samples'];
    const config = {
      extends: '../../examples/tsconfig.json',
      compilerOptions: { types: ['node'], skipLibCheck: true },
      include,
      exclude: [],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
      cwd: folder,
      encoding: 'utf8',
    });
    return status === 0 ? [] : [(stdout + stderr).trim().replace(/sample-\d+\.ts/g, (file) => pageByFile.get(file))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function linkFaults(page) {
  const prose = readFileSync(page, 'utf8').replace(/^```.*?^```|`[^`\n]*`/gms, '');
  const targets = Array.from(prose.matchAll(/\]\((?!\w+:)([^)#\s]+)/g), ([, target]) => target);
  return targets
    .filter((target) => !existsSync(join(dirname(page), target)))
    .map((target) => `${page}: there is no ${target}`);
}

const faults = [...typeFaults(), ...pages.flatMap(linkFaults)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
