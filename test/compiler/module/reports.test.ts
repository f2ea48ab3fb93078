import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compileModule } from '../load.js';

const imports =
  "import { Bounds, Color, Debug, Mathf, MonoBehaviour, Quaternion, Random, Time, Vector2, Vector3 } from 'playerloop';\n";

function updateOf(members, name = 'script.ts') {
  const { functions } = compileModule(resolve(name), `${imports}class Probe extends MonoBehaviour {\n${members}\n}`);
  return functions.find((each) => each.name === 'Probe.Update');
}

describe('nothing is left to allocate in', () => {
  test.each([
    [
      'a loop that sums',
      'let sum = Vector3.zero; for (const p of this.points) sum = sum.add(p.normalized); this.n = sum.magnitude;',
    ],
    [
      'a choice',
      'let v = this.transform.position; if (v.x > 1) v = v.normalized.mul(2); else if (v.y) v = Vector3.up; this.transform.Translate(v);',
    ],
    [
      'a search',
      'let best = Vector3.zero; for (const t of this.all) { const p = t.position; if (p.y > best.y) best = p; } this.transform.LookAt(best);',
    ],
    [
      'rotations',
      'this.transform.rotation = Quaternion.Slerp(this.transform.rotation, Quaternion.Euler(0, this.n, 0), Time.deltaTime);',
    ],
    [
      'a spring',
      'this.transform.position = Vector3.SmoothDamp(this.transform.position, this.target.position, this.v, 0.3);',
    ],
    [
      'a kept field',
      'let v = this.v; if (v.sqrMagnitude > 4) v = v.normalized; this.v = v; this.v = this.v.add(Random.insideUnitSphere);',
    ],
    ['an own method', 'this.transform.position = this.Limit(this.v.mul(2), 3);'],
    [
      'a box for ref',
      'const speed = { value: this.n }; this.m = Mathf.SmoothDamp(this.m, 1, speed, 0.3); this.n = speed.value;',
    ],
    ['2D', 'const p = Vector2.MoveTowards(this.transform.position, Vector2.one, this.n); this.transform.position = p;'],
    ['three numbers', 'this.n = Mathf.Max(this.n, 1, Time.time);'],
  ])('%s', (_, body) => {
    const members = `v = Vector3.zero; n = 0; Limit(v, most) { return v.magnitude > most ? v.normalized.mul(most) : v; } Update() { ${body} }`;
    for (const name of ['script.ts', 'script.js']) {
      const { leftBecause, allocations, inlined } = updateOf(members, name);
      expect([leftBecause, allocations]).toEqual([undefined, []]);
      expect(inlined).not.toEqual([]);
    }
  });
});

test('what still allocates is listed with its line and its reason', () => {
  const { allocations } = updateOf(
    'Update() {\nconst a = Vector3.up.mul(2);\nDebug.Log(a.neg());\nthis.all = [1].map(() => 2);\n}',
  );
  expect(allocations.map(({ line, what, reason }) => `${line} ${what} ${reason}`)).toEqual([
    '5 Vector3 is passed to Debug.Log',
    '6 array is an array',
    '6 closure is a function',
  ]);
});

test.each([
  ['debugger;', /debugger statement/],
  ['eval("1");', /eval/],
  ['using lock = this.lock;', /using/],
])('a function with %s is left as written, and says why', (statement, reason) => {
  expect(updateOf(`Update() { ${statement} this.transform.Translate(Vector3.up); }`).leftBecause).toMatch(reason);
});

test.each([
  ['does not parse', `${imports}class {`],
  ['does not use the engine', 'export const f = (a, b) => a.add(b).normalized.x;'],
  ['is CommonJS', "const { Vector3 } = require('playerloop'); exports.f = () => Vector3.up.mul(2).y;"],
  ['is nested too deeply', `${imports}export const f = () => Vector3.up${'.neg()'.repeat(3000)};`],
])('a module that %s is left alone', (_, source) => {
  expect(compileModule(resolve('script.ts'), source).output).toBeUndefined();
});

test('the types of fields come from the modules that are imported', () => {
  const folder = mkdtempSync(join(tmpdir(), 'playerloop-compiler-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'base.ts'),
    `${imports}export abstract class Base extends MonoBehaviour { spin = Quaternion.identity; }`,
  );
  const source =
    "import { Base } from './base.js';\nclass Heir extends Base { Update() { this.spin = this.spin.mul(this.spin); } }";
  const { functions, dependencies } = compileModule(join(folder, 'heir.ts'), source);
  expect(dependencies).toEqual([join(folder, 'base.ts')]);
  expect(functions).toMatchObject([{ inlined: ['Quaternion.mul'], reusedFields: ['spin'], allocations: [] }]);
});

test('every tick method and coroutine of the examples is compiled, or has nothing to gain', () => {
  const files = readdirSync('examples', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const hot = files.flatMap((name) => {
    const path = resolve('examples', name);
    return compileModule(path, readFileSync(path, 'utf8')).functions.filter((each) => each.hot);
  });
  expect(hot.filter(({ code }) => code).length).toBeGreaterThan(15);
  expect(hot.filter(({ leftBecause }) => leftBecause && !/nothing to gain/.test(leftBecause))).toEqual([]);
});
