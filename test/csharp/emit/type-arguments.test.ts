// Type arguments where the engine meets them, and where they must cost nothing. programs/type-arguments has the language.
import { describe, expect, test } from 'vitest';
import { compile, typeErrorsOf } from '../compile.js';
import { compiled, logsOf, usings } from '../logs-of.js';

test('GetComponent and the Find family tell type arguments apart', async () => {
  const source = `class Hit { } class Critical : Hit { } class Heal { }
  interface IHandler<in T> { }
  abstract class Stat<T> : MonoBehaviour { public T value; }
  class Armor : MonoBehaviour, IHandler<Hit>, IDisposable { public void Dispose() { } }
  class Medic : MonoBehaviour, IHandler<Heal> { }
  class Lives : Stat<int> { }
  class Speed : Stat<float> { }
  class Probe : MonoBehaviour {
    string Handlers<T>() => string.Join(",", GetComponentsInChildren<IHandler<T>>().Select(each => each.GetType().Name));
    T Find<T>() => GetComponent<T>();
    T Add<T>() where T : Component => gameObject.AddComponent<T>();
    void Start() {
      Add<Armor>(); Add<Medic>(); Add<Lives>(); Add<Speed>();
      print($"{GetComponent<IHandler<Heal>>().GetType().Name} {GetComponent<IHandler<string>>() == null}");
      print($"{Handlers<Critical>()} {Handlers<Heal>()} {Handlers<object>()}.");
      print($"{GetComponent<Stat<float>>().GetType().Name} {Find<Stat<int>>().GetType().Name} {Find<Medic>() != null}");
      print($"{TryGetComponent<Stat<string>>(out _)} {FindObjectOfType<Stat<float>>().GetType().Name}");
      Type wanted = typeof(IHandler<Heal>);
      print($"{GetComponent(wanted).GetType().Name} {GetComponent<IDisposable>().GetType().Name}");
    }
  }`;
  expect(await logsOf(source)).toEqual([
    'Medic True',
    'Armor Medic .',
    'Speed Lives True',
    'False Speed',
    'Medic Armor',
  ]);
});

test('a search by a Type gives an array of that type', async () => {
  const source = `class Probe : MonoBehaviour {
    void Start() {
      UnityEngine.Object[] named = FindObjectsOfType(typeof(Probe)), asked = FindObjectsOfType(GetType());
      print($"{((Probe[])FindObjectsOfType(typeof(Probe))).Length} {(FindObjectsOfType(GetType()) as Probe[]).Length}");
      print($"{((Probe[])named).Length} {((MonoBehaviour[])asked).Length} {named is Transform[]}");
    }
  }`;
  expect(await logsOf(source)).toEqual(['1 1', '1 1 False']);
});

test.for(['"Hurt"', 'message'])('a float sent to %s reaches each receiver as the type that it takes', async (name) => {
  const source = `class Wall : MonoBehaviour { void Hurt(object amount) => print($"wall {amount is float} {(float)amount}"); }
  class Door : Wall { }
  class Probe : MonoBehaviour {
    string message = "Hurt";
    void Start() {
      gameObject.AddComponent<Door>();
      object boxed = 3f;
      SendMessage(${name}, 2f);
      SendMessage(${name}, boxed);
    }
    void Hurt(float amount) => print($"probe {amount == 2 || amount == 3}");
  }`;
  expect(await logsOf(source)).toEqual(['probe True', 'wall True 2', 'probe True', 'wall True 3']);
});

test('a list in a message, and the events of each arity, keep their types', async () => {
  const source = `class Probe : MonoBehaviour {
    void Start() {
      SendMessage("Show", new List<Vector3>());
      Show(new UnityEngine.Events.UnityEvent<int>());
      Show(new UnityEngine.Events.UnityEvent());
    }
    void Show(object value) => print($"{value is List<int>} {value is UnityEngine.Events.UnityEvent} {value.GetType()}");
  }`;
  expect(await logsOf(source)).toEqual([
    'False False System.Collections.Generic.List`1[UnityEngine.Vector3]',
    'False False UnityEngine.Events.UnityEvent`1[System.Int32]',
    'False True UnityEngine.Events.UnityEvent',
  ]);
});

test('a copy that Instantiate makes keeps its type arguments', async () => {
  const source = `[Serializable] class Stat<T> { public T value; public override string ToString() => $"{typeof(T).Name} {value}"; }
  class Unit : MonoBehaviour { public Stat<float> speed; public List<Stat<bool>> flags; }
  class Probe : MonoBehaviour {
    void Start() {
      var unit = new GameObject().AddComponent<Unit>();
      unit.speed.value = 0.1f;
      unit.flags.Add(new Stat<bool>());
      var copy = Instantiate(unit);
      print($"{copy.speed} {copy.flags[0]} {(object)copy.flags[0] is Stat<bool>} {(object)copy.speed is Stat<bool>}");
    }
  }`;
  expect(await logsOf(source)).toEqual(['Single 0.1 Boolean False True False']);
});

test('JsonUtility reads and writes a generic wrapper by its type arguments', async () => {
  const source = `[Serializable] class Item { public int id; public string Show() => $"#{id}"; }
  [Serializable] class Slot<T> { public T held; }
  [Serializable] class Save { public Slot<Item> hand; public List<Slot<float>> weights; }
  static class Json {
    [Serializable] class Wrapper<T> { public T[] items; }
    public static T[] Read<T>(string text) => JsonUtility.FromJson<Wrapper<T>>(text).items;
    public static T Load<T>(string text) => JsonUtility.FromJson<T>(text);
    public static string Write<T>(T[] items) => JsonUtility.ToJson(new Wrapper<T> { items = items });
  }
  class Probe : MonoBehaviour {
    void Start() {
      var text = Json.Write(new[] { new Item { id = 7 } });
      print($"{text} {Json.Read<Item>(text)[0].Show()}");
      print($"{Json.Write(new[] { 0.1f, 2 })} {Json.Write(new[] { 2 })} {Json.Read<long>("{\\"items\\":[3]}")[0] + 1}");
      var save = Json.Load<Save>("{\\"hand\\":{\\"held\\":{\\"id\\":1}},\\"weights\\":[{\\"held\\":2}]}");
      print($"{save.hand.held.Show()} {JsonUtility.ToJson(save)}");
    }
  }`;
  expect(await logsOf(source)).toEqual([
    '{"items":[{"id":7}]} #7',
    '{"items":[0.1,2.0]} {"items":[2]} 4',
    '#1 {"hand":{"held":{"id":1}},"weights":[{"held":2.0}]}',
  ]);
});

describe('code that cannot see its type arguments carries none', () => {
  const machinery = /\b(generic|arrayType|delegateType|interfaceType|describeType|marked|TypeToken|\$getType)\b/;
  test.for([
    'class Pool<T> where T : class { List<T> all = new List<T>(); public T First() => all[0]; } object F() => new Pool<string>().First();',
    'T Max<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b; float F() => Max(1f, 2f);',
    'bool IsInt<T>(T value) => value is int; bool F() => IsInt(1) || IsInt("a");',
    'int[] F(int[] all) => (int[])all.Clone(); void G() { foreach (KeyCode key in Enum.GetValues(typeof(KeyCode))) { } }',
    'List<T> Listed<T>(IEnumerable<T> all) => all as List<T> ?? all.ToList(); int F(int[] all) => Listed(all).Count;',
    'object kept; void F(Action<int> action) { kept = action; kept = new List<float>(); }',
    'class Single<T> : MonoBehaviour { } class Game : Single<Game> { } string F(Component each) => each.GetType().Name;',
  ])('%s', (members) => {
    const { text, findings } = compile(`${usings}class Script : MonoBehaviour { ${members} }`);
    expect(findings).toEqual([]);
    expect(text).not.toMatch(machinery);
  });

  test('and where it can, only the values that it could be asked about are marked', () => {
    const { text } = compile(
      `${usings}class Script { object a = new List<int>(), b = new Queue<int>(); bool F() => a is List<int>; }`,
    );
    expect(text).toContain('marked(new List<number>(), generic(List, Types.int))');
    expect(text).toContain('= new Queue<number>();');
  });
});

test('a comparison that cannot be told to pass over IEquatable is a warning', () => {
  const { findings } = compile(`${usings}class Card : IEquatable<Card> { public bool Equals(Card other) => true; }
  class Script { int F(List<object> all) => all.GroupBy(each => each).Count(); int G(List<Card> all) => all.GroupBy(each => each).Count(); }`);
  expect(findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('GroupBy of object') }]);
});

test.for([
  'IEnumerable<object> F(List<int[]> all) => all;',
  'Func<object> F(Func<int[]> make) => make;',
  'Action<int[]> F() => Take; void Take(object value) { }',
])('a variance that passes a value on unmarked is a warning, if the program tests for its kind: %s', (members) => {
  const findingsOf = (more) => compile(`${usings}class Script { ${members} ${more} }`).findings;
  expect(findingsOf('')).toEqual([]);
  expect(findingsOf('bool G(object value) => value is float[];')).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('int[] that passes here as object') },
  ]);
});

test('all of these type-check', () => {
  expect(Object.keys(compiled).length).toBeGreaterThan(0);
  expect(typeErrorsOf(compiled)).toEqual([]);
});
