// Whatever is wrong with a declaration, the program loads and type-checks, and only what uses it fails.
import { World } from 'playerloop';
import { TypeInitializationException } from 'playerloop/dotnet';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compile, load, typeErrorsOf } from '../compile.js';

const usings = 'using System; using System.Collections.Generic; using UnityEngine;';
const compiled = {};

/** Loads with no world, as a library user's imports do. */
async function loaded(name, sources) {
  const texts = Object.entries(typeof sources === 'string' ? { 'Script.cs': sources } : sources);
  const program = compile(Object.fromEntries(texts.map(([path, text]) => [path, `${usings} ${text}`])));
  compiled[name.replace(/\W+/g, '-')] = program;
  expect(program.findings.filter(({ code }) => code === 'internal')).toEqual([]);
  return load(program);
}

function logOfNewWorld() {
  const lines = [];
  const world = new World({ onLog: ({ message }) => lines.push(message) });
  onTestFinished(() => world.dispose());
  return lines;
}

// Each has a declaration, an expression that must fail, and one beside it that must give 7.
const untranslatable = {
  'a constant': ['class A { public const int Bad = Gone.X, Good = 7; }', 'A.Bad', 'A.Good'],
  'a constant made from one': [
    'class A { const int Bad = Gone.X; public const int Next = Bad + 1, Good = 7; }',
    'A.Next',
    'A.Good',
  ],
  'a constant of a generic class': [
    'class A<T> { public const int Bad = Gone.X, Good = 7; }',
    'A<int>.Bad',
    'A<int>.Good',
  ],
  'a member of an enum': ['enum A { Bad = Gone.X, Good = 7 }', 'A.Bad', '(int)A.Good'],
  'a member of a long enum': ['enum A : long { Bad = Gone.X, Good = 7 }', 'A.Bad', 'A.Good > 0 ? 7 : 0'],
  'a static field': ['class A { public static int bad = Gone.X, good = 7; }', 'A.bad', 'A.good'],
  'a static field made from one': [
    'class A { static int bad = Gone.X; public static int next = bad + 1, good = 7; }',
    'A.next',
    'A.good',
  ],
  'a static field that a call fills': [
    'class A { public static int bad = Make(), good = 7; static int Make() { return Gone.X; } }',
    'A.bad',
    'A.good',
  ],
  'a static property': [
    'class A { public static int Bad { get; } = Gone.X; public static int good = 7; }',
    'A.Bad',
    'A.good',
  ],
  'a static of a generic class': [
    'class A<T> { public static int bad = Gone.X, good = 7; }',
    'A<int>.bad',
    'A<int>.good',
  ],
  'an instance field': ['class A { public int bad = Gone.X, good = 7; }', 'new A().bad', 'new A().good'],
  'an instance field beside constructors': [
    'class A { public int bad = Gone.X, good; public A(int a) { good = a; } public A(string b) { } }',
    'new A(1).bad',
    'new A(7).good',
  ],
  'a base class': [
    'class A : Gone { public int Bad() => base.F(); public static int good = 7; }',
    'new A().Bad()',
    'A.good',
  ],
  'an interface': [
    'class A : IGone { int IGone.F() => 1; public int Bad() => Gone.X; public int good = 7; }',
    'new A().Bad()',
    'new A().good',
  ],
  'an attribute': [
    '[Gone(typeof(Gone)), RequireComponent(typeof(Gone)), DefaultExecutionOrder(Gone.X)] class A { [Gone] public static int good = 7, bad = Gone.X; }',
    'A.bad',
    'A.good',
  ],
  'a body that would not parse': [
    'class A { public static int Bad() => await System.Threading.Tasks.Task.FromResult(1); public static int Good() => 7; }',
    'A.Bad()',
    'A.Good()',
  ],
  'a signature that would not parse': [
    'class A { static int F(params int[] a, int b) => b; public static int Bad() => Gone.X; public static int Good() => 7; }',
    'A.Bad()',
    'A.Good()',
  ],
  'a static initializer that would not parse': [
    'class A { public static int bad = await System.Threading.Tasks.Task.FromResult(1), good = 7; }',
    'A.bad',
    'A.good',
  ],
  'a static constructor that would not parse': [
    'class A { public static int n; static A() { n = await System.Threading.Tasks.Task.FromResult(1); } } class B { public const int Good = 7; }',
    'A.n',
    'B.Good',
  ],
  'a member that an unknown base implements': [
    'interface I { int Bad { get; } int this[int at] { get; set; } T Get<T>(); event Action Done; int Good(); } class A : Gone, I { public int Good() => 7; }',
    '((I)new A()).Bad',
    '((I)new A()).Good()',
  ],
  'an override with a syntax error': [
    'abstract class B { public abstract int Bad(); public int Good() => 7; } class A : B { public override int Bad( { } }',
    'new A().Bad()',
    'new A().Good()',
  ],
  'an unsupported base class': [
    'class A : StateMachineBehaviour { public static int Bad() => Gone.X; public static int Good() => 7; void Name() => Debug.Log(name, this); }',
    'A.Bad()',
    'A.Good()',
  ],
  'a base class of a component': [
    'class A : Gone { public static int Bad() => Gone.X; public static int Good() => 7; List<A> all; Pool<A> pool; A Copy(A a) => UnityEngine.Object.Instantiate(a); } class Pool<T> where T : MonoBehaviour { }',
    'A.Bad()',
    'A.Good()',
  ],
  'a default argument': ['class A { public static int F(int a = Gone.X) => a; }', 'A.F()', 'A.F(7)'],
};

test.for(Object.keys(untranslatable))('%s that cannot be translated costs only its uses', async (name) => {
  const [declaration, bad, good] = untranslatable[name];
  const probe = `class Probe { public static object Bad() => ${bad}; public static int Good() => ${good}; }`;
  const { Probe } = await loaded(name, `${declaration}\n${probe}`);
  expect(Probe.Good()).toBe(7);
  expect(() => Probe.Bad()).toThrow(/Script\.cs:\d was not translated/);
  expect(Probe.Good()).toBe(7);
});

test('a field with an untranslated initializer works once it is assigned, for that object alone', async () => {
  const { A } = await loaded('assigned', 'class A { public int mine = Gone.X; public static int all = Gone.X; }');
  const a = Object.assign(new A(), { mine: 1 });
  A.all = 2;
  expect([a.mine, A.all]).toEqual([1, 2]);
  expect(() => new A().mine).toThrow(/not translated/);
  A.resetStatics();
  expect(() => A.all).toThrow(/not translated/);
});

test('an untranslated initializer of a serialized field is logged, and the script runs and can be copied', async () => {
  const { Probe } = await loaded(
    'serialized',
    `class A : MonoBehaviour { public int speed = Gone.X; }
     class Probe { public static int Copy() { var a = new GameObject().AddComponent<A>(); a.speed = 7; return UnityEngine.Object.Instantiate(a).speed; } }`,
  );
  const log = logOfNewWorld();
  expect(Probe.Copy()).toBe(7);
  expect(log[0]).toMatch(/Script\.cs:1 was not translated/);
});

test('a serialized field that cannot even be made leaves the state readable', async () => {
  const { Probe } = await loaded(
    'unmakeable',
    `[Serializable] class Box<T> where T : new() { public T item = new T(); } class A : MonoBehaviour { public Box<Gone> box; public int size = 7; }
     class Probe { public static int Copy() => UnityEngine.Object.Instantiate(new GameObject().AddComponent<A>()).size; }`,
  );
  logOfNewWorld();
  expect(Probe.Copy()).toBe(7);
});

describe('a static initializer that throws', () => {
  const throwing = {
    'a repeated key': 'object value = new Dictionary<string, int> { { "a", 1 }, { "a", 2 } }',
    parsing: 'int value = int.Parse("x")',
    division: 'int zero = 0, value = 1 / zero',
    'a negative size': 'int size = -1; public static int[] value = new int[size]',
    'a negative capacity': 'List<int> value = new List<int>(-1)',
    'a null string': 'string none = null; public static int value = none.Length',
    'a cast': 'object text = "x"; public static int value = (int)text',
    overflow: 'int most = int.MaxValue, value = checked(most + 1)',
    'an index': 'float value = Vector3.one[3]',
  };

  test.for(Object.keys(throwing))('through %s fails each use of its class, and not the load', async (name) => {
    const { A } = await loaded(name, `class A { public static ${throwing[name]}; }`);
    expect(() => A.value).toThrow(TypeInitializationException);
    expect(() => A.value).toThrow("The type initializer for 'A' threw an exception.");
  });

  test('fails one list of type arguments of a generic class', async () => {
    const { Probe } = await loaded(
      'generic',
      `class A<T> { public static int value = 7; static A() { if (typeof(T) == typeof(int)) throw new InvalidOperationException(); } }
       class Probe {
         public static string Bad() { try { return "" + A<int>.value; } catch (TypeInitializationException e) { return e.InnerException.GetType().Name; } }
         public static int Good() => A<string>.value;
       }`,
    );
    expect([Probe.Bad(), Probe.Bad(), Probe.Good()]).toEqual([
      'InvalidOperationException',
      'InvalidOperationException',
      7,
    ]);
  });
});

test('initializers that cannot throw stay beside their fields', () => {
  const fields =
    'static float a = 1f / 4; static Vector3 b = Vector3.up * 2; static List<int> c = new List<int> { 1 };';
  const { text } = compile(`${usings} class A { ${fields} static int[] d = new int[4]; static string e = "x" + 1; }`);
  expect(text).toContain('static b');
  expect(text).not.toContain('onFirstUse');
});

describe('order', () => {
  test('a class may derive from one that derives from its outer class', async () => {
    const { Rusty, Weapon } = await loaded(
      'nested',
      'class Sword : Weapon { } class Weapon { public class Rusty : Sword { } }',
    );
    expect(new Rusty()).toBeInstanceOf(Weapon);
  });

  test("a static's default value may need a struct that is declared later", async () => {
    const { A } = await loaded(
      'pair',
      'class A { public static KeyValuePair<B, int> pair; } struct B { public int n; }',
    );
    expect(A.pair.Key.n).toBe(0);
  });

  const cycle = {
    'A.cs': 'struct A { public static A zero = new A(); public B inner; public const int N = C.N + 1; }',
    'B.cs': 'struct B { public int n; public static int Read() => A.zero.inner.n + new C().Sum(); }',
    'C.cs': 'class C : D { public const int N = 2; public override int Sum() => A.N + kinds.Length; }',
    'D.cs':
      'class D { protected static Kind[] kinds = { Kind.X }; public virtual int Sum() => new C().Sum() + B.Read(); } enum Kind { X }',
  };

  test.for(Object.keys(cycle))('files that import each other load from %s', async (first) => {
    const { B } = await loaded(`cycle ${first}`, { [first]: cycle[first], ...cycle });
    expect(B.Read()).toBe(4);
  });

  test('an instance initializer may read statics that are declared below it', async () => {
    const { A } = await loaded(
      'early',
      'class A { public int sum = Last + second; const int Last = 4; static int first = 1, other; static int second = first + 2; }',
    );
    expect(new A().sum).toBe(7);
  });

  test('a static constructor runs before instance initializers', async () => {
    const { A } = await loaded(
      'static first',
      'class A { int n = Log.Say("field"); static A() { Log.Say("static"); } } class Log { public static int Say(string s) { Debug.Log(s); return 0; } }',
    );
    const log = logOfNewWorld();
    new A();
    expect(log).toEqual(['static', 'field']);
  });
});

test("an interface has the members of the API's interfaces that it extends", async () => {
  const { A } = await loaded(
    'extending',
    `interface IJob : IDisposable, IComparable<IJob> { } interface IRow<T> : IReadOnlyList<T>, IEnumerable<T>, System.Collections.IEnumerable { }
     interface IClick : UnityEngine.EventSystems.IPointerClickHandler { } interface ISteps : IEnumerator<int> { }
     class Row : List<int>, IRow<int> { }
     class A {
       static IDisposable Job(IJob job) => job;
       static void Click(IClick click) => click.OnPointerClick(null);
       static int Step(ISteps steps) => steps.MoveNext() ? steps.Current : 0;
       public static int Sum() { IRow<int> row = new Row { 6 }; return row.Count + row[0]; }
     }`,
  );
  expect(A.Sum()).toBe(7);
});

test('all of these type-check', () => {
  expect(Object.keys(compiled).length).toBeGreaterThan(0);
  expect(typeErrorsOf(compiled)).toEqual([]);
});
