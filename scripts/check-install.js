// Installs the package as a user does, from a tarball and from a git URL, each in an empty folder outside the checkout.
// There the README's first program must run and type-check, and each command must work. publint and attw judge the tarball.
// check-hosts.js then tries the tarball in Node's loader, Vite, vitest and esbuild.
// It works on a copy of the files that git tracks or would track, so it leaves the checkout alone.
import { equal, match, ok } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'playerloop-install-')));
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const quiet = ['--no-audit', '--no-fund', '--prefer-offline'];

/** Gives standard output, or throws. On Windows npm and npx are scripts for the shell. */
function run(cwd, command, ...values) {
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  const passed = shell ? values.map((value) => `"${value}"`) : values;
  const { status, stdout, stderr, error } = spawnSync(command, passed, {
    cwd,
    shell,
    encoding: 'utf8',
    timeout: 600_000,
  });
  if (status !== 0)
    throw new Error(`${command} ${values.join(' ')} failed in ${cwd}:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** One of the checkout's development tools. */
function tool(cwd, packageName, ...values) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = manifestOf(folder);
  return run(cwd, process.execPath, resolve(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...values);
}

function copyRepository() {
  const copy = join(scratch, 'repository');
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  const settings = ['user.name=check', 'user.email=', 'commit.gpgsign=false'].flatMap((setting) => ['-c', setting]);
  const git = (...values) => run(copy, 'git', ...settings, ...values);
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--no-verify', '-m', 'Copy');
  return copy;
}

function pack(repository) {
  run(repository, 'npm', 'ci', '--ignore-scripts', ...quiet);
  run(repository, 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** An empty project with these packages installed. */
function newProject(name, ...packages) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  run(project, 'npm', 'install', ...packages, ...quiet);
  return project;
}

function tryAsUser(name, source) {
  const project = newProject(`from ${name}`, source);
  const write = (file, text) => writeFileSync(join(project, file), text);
  const playerloop = (line) => run(project, 'npx', '--no', '--', 'playerloop', ...line.split(' '));
  const firstSample = (page) => readFileSync(join(root, page), 'utf8').match(/^```ts\n(.*?)^```/ms)[1];

  write('first.ts', firstSample('README.md'));
  write('ball.ts', firstSample('docs/physics.md'));
  const { exports } = manifestOf(root);
  const entryPoints = Object.keys(exports).filter((subpath) => !/\.json$|internal/.test(subpath));
  const importAll = entryPoints.map((subpath) => `import 'playerloop${subpath.slice(1)}';\n`).join('');
  write('all.ts', importAll);
  write(
    'tsconfig.json',
    JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [], outDir: 'built' },
      include: ['*.ts'],
    }),
  );
  tool(project, 'typescript');
  run(project, process.execPath, 'built/all.js');
  equal(run(project, process.execPath, 'built/ball.js'), 'hit the floor\n');

  match(playerloop('run first.ts'), /\S/);
  playerloop('sweep first.ts --seeds 1..2 --frames 10 --out sweep');
  ok(readdirSync(join(project, 'sweep')).some((file) => file.endsWith('.csv')));
  match(playerloop('bench first.ts --frames 10 --warmup 1 --repeats 1'), /p50/);
  match(playerloop('explain first.ts'), /\S/);
  cpSync(join(root, 'examples/apiary'), join(project, 'unity'), { recursive: true });
  playerloop('migrate unity --out game');
  tool(project, 'typescript', '--project', 'game');
  const { objects, errors } = JSON.parse(playerloop('run game --frames 60 --json'));
  ok(objects > 0 && errors === 0);
  playerloop('view game --build site');
  ok(existsSync(join(project, 'site/index.html')));
  console.log(`From ${name}: the README's program and every command work.`);
}

function tryHosts(tarball) {
  const asHere = (name) => `${name}@${manifestOf(join(root, 'node_modules', name)).version}`;
  const project = newProject('hosts', tarball, ...['vite', 'vitest', 'esbuild', '@types/node'].map(asHere));
  console.log(run(root, process.execPath, 'scripts/check-hosts.js', project).trimEnd());
  tool(project, 'typescript');
}

try {
  const repository = copyRepository();
  const tarball = pack(repository);
  tool(scratch, 'publint', 'run', tarball, '--strict');
  tool(scratch, '@arethetypeswrong/cli', tarball, '--profile', 'esm-only', '--exclude-entrypoints', 'internal');
  tryAsUser('a tarball', tarball);
  tryHosts(tarball);
  tryAsUser('git', `git+${pathToFileURL(repository)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
