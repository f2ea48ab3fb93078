// Code in which a name does not mean what its declaration says, or that must keep its shape.
import { transformSync } from 'esbuild';
import { parseSync } from 'oxc-parser';
import { describe, expect, test } from 'vitest';
import { compileModule, load } from '../load.js';

const header = "import { GameObject, MonoBehaviour, Vector2, Vector3 } from 'playerloop';\n";

/** What `result()` gives without the compiler, and with it. */
function bothWays(source, { library = '', ...options } = {}) {
  return [false, true].map((compiled) => {
    const files = { 'library.ts': header + library, 'main.ts': header + source };
    const { program, engine, internal } = load(files, { ...options, compiled });
    const world = new engine.World();
    try {
      return program.result();
    } finally {
      world.dispose();
      internal.facade_compiled_code$copies.areCurrent = true;
    }
  });
}

describe('a member that is not what its class declares', () => {
  const twice = 'const twice = (f) => function (...all) { return f.apply(this, all).mul(2); };';
  const pull = 'pull(v: Vector3) { return v.mul(3); }';
  const base = 'class Base { get up() { return Vector3.up; } }';
  const lazy = "get up() { Object.defineProperty(this, 'up', { value: Vector3.up.mul(6) }); return Vector3.up; }";
  test.each([
    ['a decorated method', `class A { @twice ${pull} }`, 'a.pull(Vector3.up)'],
    ['a decorated getter', 'class A { @twice get up() { return Vector3.up.mul(3); } }', 'a.up'],
    ['a method that is declared twice', `class A { ${pull} pull(v) { return v.mul(6); } }`, 'a.pull(Vector3.up)'],
    [
      'a method that a static block wraps',
      `class A { static { this.prototype.pull = twice(this.prototype.pull); } ${pull} }`,
      'a.pull(Vector3.up)',
    ],
    ['a getter under an auto-accessor', `${base} class A extends Base { accessor up = Vector3.up.mul(6); }`, 'a.up'],
    ['a getter under a quoted one', `${base} class A extends Base { get 'up'() { return super.up.mul(6); } }`, 'a.up'],
    ['a getter that replaces itself', `class A { ${lazy} }`, '(a.up, a.up)'],
    [
      'a getter under a property of the instance',
      `${base} class A extends Base {}`,
      "Object.defineProperty(a, 'up', { value: Vector3.up.mul(6) }) && a.up",
    ],
  ])('%s', (_, classes, expression) => {
    const source = `${twice} ${classes} export const result = (a: A = new A()) => (${expression}).add(Vector3.zero).y;`;
    expect(bothWays(source)).toEqual([6, 6]);
  });

  test('a method that its own module wraps through a function', () => {
    const library = `${twice} export class A { static ${pull} }
      const wrap = (holder, name) => { holder[name] = twice(holder[name]); };
      wrap(A, 'pull');`;
    const source = "import { A } from './library.ts'; export const result = () => A.pull(Vector3.up).y;";
    expect(bothWays(source, { library })).toEqual([6, 6]);
  });

  test('a method of a class that a loop declares', () => {
    const source = `const all = [];
      for (const k of [1, 2]) {
        class A { pull(v: Vector3) { return v.mul(k); } ask(other: A) { return other.pull(Vector3.up).y; } }
        all.push(new A());
      }
      export const result = () => all[0].ask(all[1]);`;
    expect(bothWays(source)).toEqual([2, 2]);
  });
});

describe('a field whose vector is overwritten in place', () => {
  const result = "export const result = () => new GameObject('a').AddComponent(A).step();";

  test('is not reset where a declaration without a value defines nothing', () => {
    const source = `class Base extends MonoBehaviour { constructor() { super(); this.v = Vector3.up; } }
      class A extends Base { v!: Vector3; step() { this.v = this.v.mul(2); return this.v.y; } } ${result}`;
    expect(bothWays(source, { compilerOptions: { useDefineForClassFields: false } })).toEqual([2, 2]);
  });

  test('does not hand a property of the user’s on to the next vector', () => {
    const grow = 'this.v = this.v.mul(2);';
    const source = `class A extends MonoBehaviour {
      v = Vector3.up;
      step() { ${grow} ${grow} this.v.note = 'old'; ${grow} return this.v.note ?? this.v.y; }
    } ${result}`;
    expect(bothWays(source)).toEqual([8, 8]);
  });
});

test.each([
  ['a struct of another type', 'flat', 'choice.normalized.toString()', '(0.00, 1.00)'],
  ['a number', 'all.length * 2', 'choice.normalized', undefined],
  ['a sum', 'all.length + all.length', 'choice.magnitude', undefined],
])('a choice between a vector and %s is not taken for the vector', (_, other, use, expected) => {
  const source = `export function result(all = []) {
    const flat = new Vector2(0, 3);
    all.push(flat);
    const choice = all.length > 1 ? Vector3.up : ${other};
    return ${use};
  }`;
  expect(bothWays(source)).toEqual([expected, expected]);
});

describe('the output', () => {
  const compile = (source) => compileModule('/nowhere/main.js', header + source);
  const gain = 'return Vector3.up.mul(2).y;';

  test.each([
    ['a decorator before the first export', `@((type) => type) export class A { f() { ${gain} } }`],
    [
      'a variable and a function of one name',
      `export function f() { var g = 1; function g() {} g = 2; ${gain} } f.a.x = 1;`,
    ],
  ])('parses with %s', (_, source) => {
    const { code } = compile(source).output;
    expect(parseSync('main.js', code, { sourceType: 'module', showSemanticErrors: true }).errors).toEqual([]);
    expect(() => transformSync(code, { loader: 'js' })).not.toThrow();
  });

  test('leaves a function with a directive as written', () => {
    expect(compile(`export function f() { 'use server'; ${gain} }`).functions[0].leftBecause).toMatch(/directive/);
  });

  test('has a pattern whose default is a variable’s last use', () => {
    const [report] = compile(`export function f(k, o) { const { a = k } = o ?? {}; ${gain} }`).functions;
    expect(report.leftBecause).toBeUndefined();
  });
});

test('a change to part of a field throws in its own function, and may follow a keyword', () => {
  const source = `function move(body){eval('');return(body).position.x=1}
    export function result() { try { move(null); } catch (error) { return error.stack.split('\\n', 2).join(); } }`;
  for (const stack of bothWays(source)) expect(stack).toMatch(/null \(reading 'position'\), +at move /);
});
