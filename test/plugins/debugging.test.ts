import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from '../cli/project.js';
import { mover } from '../support/scripts.js';
import { library, testedLibrary } from './support.js';

const failing = `import { GameObject, World } from 'playerloop';
  import { isCompiled, Mover } from './mover.js';
  export function fail() {
    let thrown;
    const world = new World({ onLog: ({ error }) => { thrown = error; } });
    new GameObject().AddComponent(Mover).fails = true;
    world.step(0.02);
    if (isCompiled) throw thrown;
  }`;
const files = { 'mover.ts': mover, 'fail.js': failing, 'main.js': "import { fail } from './fail.js'; fail();" };
const firstFrame = /Error: too far\n\s+(?:at|❯) .*mover\.ts:13:/;

test.concurrent("under register, a stack leads to the user's line", async () => {
  expect((await library(files).registered('main.js')).stderr).toMatch(firstFrame);
});

test.concurrent('the same through JavaScript with a source map of its own', async () => {
  const { registered, path } = library({ ...files, 'src/mover.ts': mover });
  await build({ entryPoints: [path('src/mover.ts')], outfile: path('mover.js'), sourcemap: true, format: 'esm' });
  expect((await registered('main.js')).stderr).toMatch(/Error: too far\n\s+at .*src.mover\.ts:13:/);
});

test.concurrent('the same in vitest', async () => {
  const { vitest } = testedLibrary({ ...files, 'a.test.ts': "import { fail } from './fail.js'; test('a', fail);" });
  expect((await vitest()).stderr).toMatch(firstFrame);
});

test.concurrent('the same for a kernel in vitest, which Node loads', async () => {
  const { vitest } = testedLibrary({
    'mover.ts': `${mover}export default () => Mover.prototype.check.call({ fails: true }, Vector3.one);`,
    'a.test.ts': `import { defineComponent, f32, GameObject, World } from 'playerloop';
      import './mover.js';
      test('a', async () => {
        let thrown;
        const world = new World({ threads: 1, onLog: ({ error }) => { thrown = error; } });
        const Tag = defineComponent('Tag', { n: f32(0) });
        world.addComponent(new GameObject().entity, Tag);
        await world.addSystem({ name: 'j', query: { Tag }, job: { module: new URL('./mover.js', import.meta.url) } });
        world.step(0.02);
        throw thrown;
      });`,
  });
  expect((await vitest()).stderr).toMatch(firstFrame);
});

test.concurrent('the same in a bundle from esbuild', async () => {
  const { node, path } = library(files);
  const { default: playerloop } = await import(pathToFileURL(join(root, 'dist/plugins/esbuild.js')).href);
  await build({
    entryPoints: [path('main.js')],
    outfile: path('out/main.js'),
    bundle: true,
    format: 'esm',
    sourcemap: true,
    plugins: [playerloop()],
  });
  expect((await node('--enable-source-maps', 'out/main.js')).stderr).toMatch(firstFrame);
});

test.concurrent("the same in Vite's build", async () => {
  const { node } = testedLibrary(files);
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  await node(vite, 'build', '--config', 'vitest.config.js', '--ssr', 'main.js', '--sourcemap');
  expect((await node('--enable-source-maps', 'dist/main.js')).stderr).toMatch(firstFrame);
});

/** Sets a breakpoint on each of three lines as a debugger does, through the source map, and logs where it stops. */
const debugged = `import { readFileSync } from 'node:fs';
  import { Session } from 'node:inspector';
  import { GameObject } from 'playerloop';
  import { allGeneratedPositionsFor, originalPositionFor, TraceMap } from ${JSON.stringify(import.meta.resolve('@jridgewell/trace-mapping'))};
  import { isCompiled, Mover } from './mover.js';
  export default function debug(world) {
    const session = new Session();
    const scripts = [];
    const stops = new Set();
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => params.sourceMapURL && !params.url.includes('/dist/') && !params.url.includes('/node_modules/') && scripts.push(params));
    session.post('Debugger.enable');
    const mapOf = ({ url, sourceMapURL: at }) => new TraceMap(at.startsWith('data:') ? Buffer.from(at.split(',')[1], 'base64').toString() : readFileSync(new URL(at, url), 'utf8'));
    const source = new URL('./mover.ts', import.meta.url).href;
    const script = scripts.find((one) => mapOf(one).sources.includes(source));
    const map = mapOf(script);
    for (const at of [7, 8, 12].flatMap((line) => allGeneratedPositionsFor(map, { source, line, column: 0 })))
      session.post('Debugger.setBreakpoint', { location: { scriptId: script.scriptId, lineNumber: at.line - 1, columnNumber: at.column } });
    session.on('Debugger.paused', ({ params: { callFrames: [{ location }] } }) => {
      stops.add(originalPositionFor(map, { line: location.lineNumber + 1, column: location.columnNumber }).line);
    });
    new GameObject('mover', Mover);
    world.step(0.02);
    console.log(isCompiled, ...stops);
  }`;

test.concurrent("breakpoints stop on the user's lines, under register and in run", async () => {
  const { registered, playerloop } = library({
    'mover.ts': mover,
    'debug.js': debugged,
    'main.js': "import { World } from 'playerloop'; import debug from './debug.js'; debug(new World());",
  });
  expect(await registered('main.js')).toMatchObject({ stdout: 'true 7 8 12\n' });
  expect(await playerloop('run debug.js --frames 0')).toMatchObject({ stdout: 'true 7 8 12\n' });
});
