// Valid C# whose translation TypeScript is apt to refuse.
import { World } from 'playerloop';
import { expect, onTestFinished, test } from 'vitest';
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
  'small-constants': 'class A { bool F() { sbyte a = -1, b = -128; return a == b; } }',
  'any-event':
    'class A<T> { Dictionary<Type, UnityEngine.Events.UnityEventBase> all; void F() { all[typeof(T)] = new UnityEngine.Events.UnityEvent<T>(); ((UnityEngine.Events.UnityEvent<T>)all[typeof(T)]).Invoke(default); } }',
  'lambda-beside-a-failure':
    'class A { static Func<int, int>[] all = { x => x, Make() }; static Func<int, int> Make() => Gone.X; }',
  'collection-with-a-missing-base':
    'interface IRow<T> : IList<T> { } class Row<T> : Gone<T>, IRow<T>, IDisposable { IDisposable Self() => this; }',
  'tile-with-a-missing-base':
    'class Wall : RuleTile { static bool Is<T>() where T : UnityEngine.Tilemaps.TileBase => true; bool F() => Is<Wall>(); }',
  'own-attribute': 'class Early : DefaultExecutionOrder { public Early() : base(-1) { } }',
  'abstract-property-in-a-constructor':
    'abstract class A { int n; protected abstract int P { get; } protected A() { n = P; } }',
  'interface-that-the-engine-implements':
    'interface IRunner { Coroutine StartCoroutine(System.Collections.IEnumerator routine); } class A : MonoBehaviour, IRunner { }',
  'component-with-a-constructor': `interface IMover { }
    [RequireComponent(typeof(IMover))] class Node : MonoBehaviour { public int size = 7; public Node(string name) { size = name.Length; } }
    class A { public static int F() => new GameObject().AddComponent<Node>().size; }`,
  'missing-type-argument': 'class Track<T> where T : UnityEngine.Object { } class A : Track<Gone> { }',
  'readonly-by-reference': 'class A { readonly int[] all; A() { Array.Resize(ref all, 2); } }',
  'named-as-a-global-type':
    'class Parameters { } class Array { } interface I { void F(); } class B { public void F(int a) { } } class A : B, I { void I.F() { } public new void F() { } }',
  'member-of-an-attribute': 'class A : PropertyAttribute { int F() => order; }',
  'engine-exception':
    'class A { Exception F() { try { return new OperationCanceledException(); } catch (MissingReferenceException e) { return new Exception(e.Message, e); } } }',
  'two-kinds-of-list': 'interface IRow : System.Collections.IList { } interface IRow<T> : IRow, IList<T> { }',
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

test('AddComponent runs no constructor that has parameters, and adds nothing for a required interface', async () => {
  const { A } = await load(programs['component-with-a-constructor']);
  const world = new World();
  onTestFinished(() => world.dispose());
  expect(A.F()).toBe(7);
});

test('an extern property says that it is not translated', async () => {
  const { A } = await load(programs['extern-property']);
  expect(() => new A().P).toThrow(/not translated/);
});
