// Each program runs with and without the compiler, and must show the stated values both ways.
import { describe, expect, test } from 'vitest';
import { load } from '../load.js';

const names =
  'Destroy, DestroyImmediate, GameObject, MonoBehaviour, Quaternion, Random, Time, Vector2, Vector3, f32, vec3';

function advance(world, frames) {
  for (let frame = 0; frame < frames; frame++) world.step(0.25);
}

function run(declarations, { compiled, frames = 1 }) {
  const source = `import { ${names} } from 'playerloop';
    export const seen = [];
    const see = (...values) => seen.push(...values.map((value) => (value instanceof Vector3 ? [value.x, value.y, value.z] : value)));
    ${declarations}
    export default () => new GameObject('probe').AddComponent(Probe);`;
  const { program, engine, functions } = load(source, { compiled });
  const world = new engine.World({ onLog: ({ message }) => program.seen.push(message) });
  const script = program.default();
  advance(world, frames);
  const update = functions.find(({ name }) => name === 'Probe.Update');
  return { seen: program.seen, script, world, engine, update };
}

function expectBothWays(declarations, expected, frames = 1) {
  const [plain, compiled] = [false, true].map((each) => run(declarations, { compiled: each, frames }));
  expect(compiled.update.leftBecause).toBeUndefined();
  expect([plain.seen, compiled.seen]).toEqual([expected, expected]);
  for (const { world } of [plain, compiled]) world.dispose();
}

const script = (members, base = 'MonoBehaviour') => `class Probe extends ${base} { ${members} }`;

describe('two names for one vector', () => {
  test('see each other’s changes, through a branch and a loop', () => {
    const update = `Update() {
      const a = Vector3.zero, b = Vector3.one;
      let chosen = Time.frameCount === 1 ? a : b;
      for (let i = 0; i < 2; i++) { chosen.x += 5; chosen = b; }
      see(a.x, b.x, chosen === b);
    }`;
    expectBothWays(script(update), [5, 6, true, 0, 11, true], 2);
  });

  test('stay one after it was handed to unseen code', () => {
    const update = `list = [];
    Update() { const a = Vector3.up.mul(2); if (Time.frameCount === 2) this.list.push(a); a.y = 7; see(this.list[0]?.y, a.y); }`;
    expectBothWays(script(update), [undefined, 7, 7, 7], 2);
  });
});

describe('a field whose vector is overwritten in place', () => {
  const step = 'this.velocity = this.velocity.add(Vector3.one);';

  test('leaves alone the vector that a variable, another field or a list still holds', () => {
    const members = `velocity = Vector3.zero; last = Vector3.zero; list = [];
    Update() {
      ${step}
      const old = this.velocity; ${step}
      this.last = this.velocity; ${step}
      this.list.push(this.velocity); ${step} ${step}
      see(old.x, this.last.x, this.list[0].x, this.velocity.x);
    }`;
    expectBothWays(script(members), [1, 2, 3, 5, 6, 7, 3, 10], 2);
  });

  test('leaves alone the vector that an unfinished expression holds', () => {
    const members = `velocity = Vector3.zero;
    get bump() { ${step} return 2; }
    Update() { ${step} see(this.velocity.mul(this.bump).x, this.velocity.x); }`;
    expectBothWays(script(members), [2, 2, 6, 4], 2);
  });

  test('leaves alone the vector that code outside has read or given, and looks like any field', () => {
    const {
      script: probe,
      world,
      engine,
      update,
    } = run(script(`a = 1; velocity = Vector3.zero; b = 2; Update() { ${step} }`), { compiled: true, frames: 2 });
    expect(update.reusedFields).toEqual(['velocity']);
    const read = probe.velocity;
    advance(world, 2);
    const given = new engine.Vector3(10, 0, 0);
    probe.velocity = given;
    advance(world, 2);
    expect([read.x, given.x, probe.velocity.x]).toEqual([2, 10, 12]);
    expect(Object.keys(probe).filter((key) => !key.startsWith('$'))).toEqual(['transform', 'a', 'velocity', 'b']);
    const copy = engine.Instantiate(probe);
    advance(world, 1);
    expect([copy.velocity.x, copy.velocity === probe.velocity]).toEqual([13, false]);
    world.dispose();
  });
});

describe('a wrong guess', () => {
  test('runs the override, of a vector or of a method', () => {
    const program = `class Stubborn extends Vector3 { add() { return this; } }
    class Base extends MonoBehaviour { Pull(v: Vector3) { return v.mul(2); } }
    ${script(
      `v: Vector3 = new Stubborn(1, 1, 1);
      Update() { see(this.Pull(this.v.add(Vector3.one))); this.Pull = (v) => v.mul(3); }`,
      'Base',
    )}`;
    expectBothWays(
      program,
      [
        [2, 2, 2],
        [3, 3, 3],
      ],
      2,
    );
  });

  test('calls what merely has a vector’s method name', () => {
    expectBothWays(
      script('Update() { const bag = [new Set()][0]; const v = Vector3.one.mul(2); bag.add(v); see(bag.has(v)); }'),
      [true],
    );
  });
});

describe('exceptions', () => {
  test('come in the same order, with the same words', () => {
    const members = `target = null; other = {};
    Update() {
      const attempts = Time.frameCount;
      if (attempts === 1) this.target.position.add(see('never'));
      if (attempts === 2) this.other.missing(see('first'), this.transform.position.neg());
      if (attempts === 3) for (const each of this.other) see(each);
      const { x } = this.target;
    }`;
    const expected = [
      "TypeError: Cannot read properties of null (reading 'position')",
      'first',
      'TypeError: this.other.missing is not a function',
      'TypeError: this.other is not iterable',
      "TypeError: Cannot destructure property 'x' of 'this.target' as it is null.",
    ];
    expectBothWays(script(members), expected, 4);
  });

  test('are thrown for a destroyed neighbour, whose row has a new owner', () => {
    const members = `Update() {
      const other = new GameObject('other').AddComponent(class extends MonoBehaviour {});
      const { transform } = other;
      DestroyImmediate(other);
      see(transform.position.add(Vector3.one));
      DestroyImmediate(transform.gameObject);
      new GameObject('heir');
      see(transform.position.x);
    }`;
    const message =
      'MissingReferenceException: Transform on "other" was destroyed in frame 1. Check isAlive(x) before using it.';
    expectBothWays(script(members), [[1, 1, 1], message]);
  });
});

test('a mock of the engine is seen by code that was compiled before it', () => {
  const mover = load(
    `import { Random, Vector3 } from 'playerloop';
    export const roll = () => Vector3.one.mul(Random.Range(1, 2)).x;`,
    { compiled: true },
  );
  const { Random } = mover.engine;
  const { Range } = Random;
  const mock = load(`import { Random } from 'playerloop'; Random.Range = () => 7;`, { compiled: true });
  try {
    expect([mover.functions[0].inlined, mover.program.roll()]).toEqual([expect.arrayContaining(['Random.Range']), 7]);
    expect(mock.functions[0].leftBecause).toMatch(/line 1 replaces a member/);
  } finally {
    Random.Range = Range;
    mover.internal.facade_compiled_code$copies.areCurrent = true;
  }
});

describe('a change to part of a vector column arrives', () => {
  test.each([
    ['this.velocity.x *= -1', [-3, 0, 4]],
    ['this.velocity.y++; ++this.velocity.y', [3, 2, 4]],
    ['this.velocity.x = (this.velocity.z = 9) - 1', [8, 0, 9]],
    ['this.velocity.Scale(((this.velocity.x = 5), Vector3.one.mul(2)))', [10, 0, 8]],
    ['this.velocity.Set(1, 2, 3)', [1, 2, 3]],
    ['this.velocity.Scale(new Vector3(2, 1, 0))', [6, 0, 0]],
    ['this.velocity.z = 0; this.velocity.Normalize()', [1, 0, 0]],
    ['Vector3.SmoothDamp(Vector3.zero, Vector3.up, this.velocity, 1e-4, 0, 1e9)', [-0, 0, -0]],
    ['[this].forEach((each) => { each.velocity.y -= 1; })', [3, -1, 4]],
    ['eval(""); this.velocity.x = 5', [5, 0, 4]],
    ['const copy = this.velocity; copy.x = 5', [3, 0, 4]],
  ])('%s', (statement, expected) => {
    const program = script(`Update() { ${statement}; }`, 'MonoBehaviour.with({ velocity: vec3(3, 0, 4) })');
    const { script: probe, seen, world } = run(program, { compiled: true });
    for (const [i, part] of Object.values(probe.velocity).entries()) expect(part).toBeCloseTo(expected[i], 6);
    expect(seen).toEqual([]);
    world.dispose();
  });
});

test('code from another module is inlined, and runs only while it is what that module has', () => {
  const steering = (pull) => `import type { Vector3 } from 'playerloop';
    let calls = 0;
    const count = () => ++calls;
    export class Steering { static seek(to: Vector3) { return to.mul(${pull} * count()); } }`;
  const main = `import { Vector3 } from 'playerloop';
    import { Steering } from './steering.ts';
    export const pull = () => Steering.seek(Vector3.up).y;`;
  const { program, functions } = load({ 'steering.ts': steering(2), 'main.ts': main }, { compiled: true });
  expect(functions.at(-1)).toMatchObject({ inlined: expect.arrayContaining(['Steering.seek']), allocations: [] });
  expect([program.pull(), program.pull()]).toEqual([2, 4]);
  program.Steering.seek = load(steering(10), { compiled: true }).program.Steering.seek;
  expect(program.pull()).toBe(10);
});

test('a loop whose variable a closure keeps has one for each round, and its body is compiled', () => {
  const update = `Update() {
    const kept = [];
    let sum = Vector3.zero, limit = 9;
    rounds: for (let i = 0; i < limit; i++) {
      kept.push(() => i);
      for (const step of [1, 2]) {
        if (i === 1) { i++; continue rounds; }
        sum = sum.add(new Vector3(i, step, 0));
      }
      limit = 4;
    }
    see(sum, kept.map((each) => each()));
  }`;
  expectBothWays(script(update), [
    [6, 6, 0],
    [0, 2, 3],
  ]);
  const { update: report, world } = run(script(update), { compiled: true });
  expect(report.inlined).toContain('Vector3.add');
  world.dispose();
});
