// Valid C# whose translation TypeScript is apt to refuse.
import { expect, test } from 'vitest';
import { compile, load, typeErrorsOf } from './compile.js';

const usings = 'using System; using System.Collections.Generic; using UnityEngine;';

const sources = {
  'unsupported-as-its-base':
    'class A { RenderTexture a, b; Material m; bool F() { m.SetTexture("x", a); Texture t = a; return a == b; } }',
  'untranslated-base-call': 'class B { public B(int a, int b) { } } class A : B { public A() : base(Gone.X, 2) { } }',
  'protected-from-inside':
    'class A { protected virtual int Hp => 1; class Proxy : A { A real; protected override int Hp => real.Hp + 1; } }',
  'half-an-abstract-property':
    'abstract class A { public abstract int P { get; set; } } abstract class B : A { public override int P { get => 1; } } class C : B { public override int P { set { } } }',
  'invoke-as-a-method-group':
    'class A { public static int F() { Func<int, int> f = x => x + 1, g = f.Invoke; return g(6); } }',
  'extern-property': 'class A { public extern int P { get; set; } }',
};
const programs = Object.fromEntries(
  Object.entries(sources).map(([name, text]) => [name, compile(`${usings} ${text}`)]),
);

test('it type-checks', () => {
  expect(typeErrorsOf(programs)).toEqual([]);
});

test("a delegate made from another's Invoke calls it", async () => {
  expect((await load(programs['invoke-as-a-method-group'])).A.F()).toBe(7);
});

test('an extern property says that it is not translated', async () => {
  const { A } = await load(programs['extern-property']);
  expect(() => new A().P).toThrow(/not translated/);
});
