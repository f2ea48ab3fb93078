import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const program = `
  import { DestroyImmediate, GameObject, MonoBehaviour, World } from 'playerloop';
  class Counter extends MonoBehaviour { ticks = 0; Update() { this.ticks++; } }
  const world = new World();
  const object = new GameObject('rocket', Counter);
  world.step(0.02);
  report(object.GetComponent(Counter).ticks, object.GetComponent('Transform') === object.transform);
  DestroyImmediate(object);
  try { object.name; } catch (error) { report(String(error)); }
`;

test('a minified browser bundle runs without Node or eval, and still names the engine types', () => {
  const { outputFiles } = buildSync({
    stdin: { contents: program, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
  });
  const reported = [];
  const globals = { performance, report: (...values) => reported.push(...values) };
  runInNewContext(outputFiles[0].text, globals, { contextCodeGeneration: { strings: false } });
  expect(reported).toEqual([
    1,
    true,
    expect.stringMatching(/^MissingReferenceException: GameObject "rocket" was destroyed/),
  ]);
});
