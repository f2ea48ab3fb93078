import { expect, test } from 'vitest';
import { compile, load, typeErrorsOf } from './compile.js';
import { compiled, logsOf, usings } from './logs-of.js';

test('a destroyed object equals null and is false, but ?. and is still see it', async () => {
  const source = `interface IHit { }
  class Enemy : MonoBehaviour, IHit { }
  class Probe : MonoBehaviour {
    IEnumerator Start() {
      Enemy enemy = new GameObject("orc").AddComponent<Enemy>(), none = null;
      IHit hit = enemy.GetComponent<IHit>();
      Debug.Log($"{enemy == null} {(bool)enemy} {enemy == none} {enemy == this} {enemy.gameObject != gameObject} {enemy}");
      Destroy(enemy.gameObject);
      yield return null;
      print($"{enemy == null} {!enemy} {enemy == none} {enemy is null} {hit == null} {(hit as Enemy ? 1 : 0)} {enemy && this} {hit.Equals(null)}");
      try { print(enemy?.name); } catch (MissingReferenceException) { print("gone"); }
    }
  }`;
  expect(await logsOf(source, 2)).toEqual([
    'False True False False True orc (Enemy)',
    'True True True False False 0 False True',
    'gone',
  ]);
});

test.for([
  'v.x == 0.1f && 0.1f == v.x && !(v.x != 0.1f) && !(v.x > 0.1f) && color.a >= 0.7f && v.x == tenth',
  'assigned.x == 0.1f && assigned.x == v.x && Vector3.Distance(v, v + Vector3.zero) == 0',
  'new Vector2(0.1f, 0).magnitude == tenth && new Rect(0, 0, 0.7f, 1).xMax == 0.7f',
  'AnimationCurve.Constant(0, 1, 0.7f).Evaluate(0.5f) >= 0.7f',
  'local == 0.1f && kept == 0.7f && Kept == 0.7f && IsTenth(v.x) && XOf(v) == 0.1f && filled == 0.1f',
  'list[0] == 0.1f && list.All(x => x == 0.1f) && list.Max() == 0.1f && new[] { v.x }[0] == 0.1f',
  '(v.x, 1) == (0.1f, 1) && maybe == 0.1f && maybe <= 0.1f && none != 0.1f && !(none == v.x) && maybe != null',
  'v.x is 0.1f && color is { a: >= 0.7f } && maybe is 0.1f && Name(v.x) == "tenth"',
  'v.x * 10 == 1 && Mathf.Abs(-v.x) == 0.1f && (int)(color.a * 10) == 7 && Mathf.FloorToInt(color.a * 10) == 7',
])("a struct's float compares as in C#: %s", async (condition) => {
  const source = `class Probe : MonoBehaviour {
    float tenth = 0.1f, kept;
    float Kept => kept;
    static bool IsTenth(float x) => x == 0.1f;
    static float XOf(Vector3 v) => v.x;
    static void Fill(Vector3 v, out float x) { x = v.x; }
    static string Name(float x) { switch (x) { case 0.1f: return "tenth"; default: return "other"; } }
    void Start() {
      Vector3 v = new Vector3(0.1f, 0, 0), assigned = Vector3.zero;
      var color = new Color(1, 1, 1, 0.7f);
      assigned.x = 0.1f;
      kept = color.a;
      float local = v.x, filled;
      Fill(v, out filled);
      var list = new List<float> { v.x };
      float? maybe = v.x, none = null;
      print(${condition});
    }
  }`;
  expect(await logsOf(source)).toEqual(['True']);
});

test("the operands of Unity's operators are read from left to right", async () => {
  const source = `class Probe : MonoBehaviour {
    Vector2 velocity = Vector2.one;
    Vector2 Steer() { velocity.x = 100; return Vector2.up; }
    float Brake() { velocity = Vector2.right; return 2; }
    void Start() {
      velocity += Steer();
      print(velocity);
      print(velocity - Steer());
      print(Brake() * velocity);
      Random.InitState(1);
      var direct = Random.value * Random.insideUnitCircle;
      Random.InitState(1);
      float length = Random.value;
      print(direct == length * Random.insideUnitCircle);
    }
  }`;
  expect(await logsOf(source)).toEqual(['(1.00, 2.00)', '(1.00, 1.00)', '(2.00, 0.00)', 'True']);
});

test('what a message carries to an object parameter keeps its type', async () => {
  const source = `enum Mood { Calm, Angry }
  class Probe : MonoBehaviour {
    void Start() {
      SendMessage("Hurt", 0.5f); gameObject.BroadcastMessage("Hurt", 2f); SendMessage("Heal", 3f);
      SendMessageUpwards("Show", Mood.Angry, SendMessageOptions.RequireReceiver); StartCoroutine("Wait", 5f);
    }
    void Hurt(object amount) => print((float)amount * 2);
    void Heal(float amount) => print(amount == 3);
    void Show(object mood) => print(mood);
    IEnumerator Wait(object seconds) { print(seconds is float); yield break; }
  }`;
  expect(await logsOf(source)).toEqual(['1', '4', 'True', 'Angry', 'True']);
});

test("tuples compare vectors and destroyed objects by Unity's ==", async () => {
  const source = `class Probe : MonoBehaviour {
    void Start() {
      var gone = new GameObject();
      DestroyImmediate(gone);
      var near = (new Vector3(1e-7f, 0, 0), 1);
      print($"{near == (Vector3.zero, 1)} {near.Equals((Vector3.zero, 1))} {(gone, 1) == (null, 1)} {(gone, 1) != (gameObject, 1)}");
    }
  }`;
  expect(await logsOf(source)).toEqual(['True False True True']);
});

test("the engine does not call what only has a callback's name", async () => {
  const source = `class Probe : MonoBehaviour {
    public event Action OnEnable = () => print("event");
    void Update(float step) => print("step " + step);
    void Start() { OnEnable(); Update(2); }
  }`;
  expect(await logsOf(source, 2)).toEqual(['event', 'step 2']);
});

test('Random.Range follows the types of its arguments', async () => {
  const source = `class Probe : MonoBehaviour {
    void Start() {
      var whole = Enumerable.Range(0, 200).Select(_ => Random.Range(0, 3)).Distinct().OrderBy(n => n);
      Debug.Log(string.Join(",", whole) + " " + (Random.Range(0, 3f) % 1 > 0) + " " + Mathf.Max(3, 8) / 3 + " " + Mathf.Clamp(7, 0, 5f) / 2);
    }
  }`;
  expect(await logsOf(source)).toEqual(['0,1,2 True 2 2.5']);
});

test("the engine's structs are values, and convert as in C#", async () => {
  const source = `class Probe : MonoBehaviour {
    public Vector3 velocity = Vector3.one;
    public LayerMask mask = 1 << 3;
    Vector3 damping; float spin; Color tint = Color.red; Bounds area;
    readonly List<Vector3> trail = new List<Vector3>();
    Vector3 Where => transform.position;
    void Start() {
      var next = transform.position;
      for (int i = 0; i < 2; i++) { next.x += 1; trail.Add(next); }
      var before = velocity;
      velocity.Normalize();
      Where.Set(9, 9, 9);
      transform.position.Set(9, 9, 9);
      transform.position += 2 * before + (Vector3)Vector2.up;
      Vector2 flat = transform.position;
      var cells = new HashSet<Vector3Int> { Vector3Int.FloorToInt(flat) };
      var still = damping;
      Vector3.SmoothDamp(next, Vector3.zero, ref damping, 1);
      Mathf.SmoothDamp(0, 1, ref spin, 1);
      var faded = tint; faded.a = 0.5f; faded[1] = 1;
      var empty = area; area.Encapsulate(Vector3.one);
      print($"{trail[0]} {before} {transform.position} {flat} {cells.Contains(new Vector3Int(2, 3, 0))} {still == damping} {spin > 0}");
      print($"{tint} {(Color32)faded} {(mask & (1 << gameObject.layer)) != 0} {~mask} {empty.size.x} {Quaternion.Euler(0, 90, 0) * Vector3.forward == Vector3.right} {next:F1}");
    }
  }`;
  expect(await logsOf(source)).toEqual([
    '(1.00, 0.00, 0.00) (1.00, 1.00, 1.00) (2.00, 3.00, 2.00) (2.00, 3.00) True False True',
    'RGBA(1.000, 0.000, 0.000, 1.000) RGBA(255, 255, 0, 128) False -9 0 True (2.0, 0.0, 0.0)',
  ]);
});

test('the engine calls the nearest of two private callbacks, and each class its own', async () => {
  const source = `class Actor : MonoBehaviour {
    void Awake() => print("actor wakes");
    void Start() { Awake(); Invoke(nameof(Fire), 0); SendMessage("Hurt", 2.5f); StartCoroutine("Blink", 3); }
    void Fire(int shots) => print("never");
    void Fire() => print("fire");
    void Hurt(float amount) => print(amount / 2);
    IEnumerator Blink(int times) { yield return new WaitForSeconds(0.1f); print(times / 2); }
  }
  class Probe : Actor {
    public new string name = "own"; bool enabled; int tag = 4;
    void Awake() { print($"probe wakes {name} {base.name} {enabled} {tag}"); }
  }`;
  expect(await logsOf(source, 3)).toEqual(['probe wakes own probe False 4', 'actor wakes', '1.25', 'fire', '1']);
});

test('attributes become static fields, and Instantiate copies only what Unity serializes', async () => {
  const source = `[Serializable] class Stats { public int level = 1; public List<Vector2> path; [NonSerialized] public int cache; }
  [Serializable] class HitEvent : UnityEvent<int> { }
  class Body : MonoBehaviour { }
  [RequireComponent(typeof(Body)), DisallowMultipleComponent, DefaultExecutionOrder(-5)]
  class Unit : MonoBehaviour {
    public Stats stats; public string label; public int[] slots; public List<Stats> history; public HitEvent hit;
    [SerializeField] float armor; [field: SerializeField] public int Rank { get; private set; }
    int scratch; public int Score { get; set; }
    public void Fill() { stats.level = 5; stats.cache = 6; armor = 7; scratch = 8; Rank = 9; Score = 10; history.Add(stats); }
    public override string ToString() => $"{stats.level} {stats.cache} {armor} {scratch} {Rank} {Score} {label.Length} {slots.Length} {history.Count} {base.ToString()}";
  }
  class Probe : MonoBehaviour {
    void Hear(int damage) => print(name + damage);
    void Start() {
      var unit = new GameObject("unit", typeof(Unit)).GetComponent<Unit>();
      unit.Fill();
      var copy = Instantiate(unit, Vector3.one, Quaternion.identity);
      unit.history.Clear();
      print(copy); print(copy.TryGetComponent(out Body body) && body.transform == copy.transform);
      copy.hit.AddListener(Hear); copy.hit.Invoke(1); copy.hit.RemoveListener(Hear); copy.hit.Invoke(2);
      var other = (GameObject)Instantiate((UnityEngine.Object)copy.gameObject);
      foreach (Transform child in other.transform) Destroy(child.gameObject);
    }
  }`;
  expect(await logsOf(source)).toEqual(['5 0 7 0 9 0 0 0 1 unit(Clone) (Unit)', 'True', 'probe1']);
});

test('generic scripts know their type arguments', async () => {
  const source = `abstract class Singleton<T> : MonoBehaviour where T : Singleton<T> {
    static T instance;
    public static T Instance => instance ? instance : instance = FindObjectOfType<T>() ?? new GameObject(typeof(T).Name).AddComponent<T>();
    protected virtual void Awake() { if (instance != null && instance != this) Destroy(gameObject); else instance = this as T; }
  }
  class Score : Singleton<Score> { public int points; protected override void Awake() { base.Awake(); points = 3; } }
  class Sound : Singleton<Sound> { }
  class Pool<T> where T : Component {
    readonly Queue<T> free = new Queue<T>(); readonly T prefab;
    public Pool(T prefab) => this.prefab = prefab;
    public T Get() => free.Count > 0 ? free.Dequeue() : UnityEngine.Object.Instantiate(prefab);
  }
  static class Extensions {
    public static T GetOrAdd<T>(this GameObject it) where T : Component => it.TryGetComponent<T>(out var found) ? found : it.AddComponent<T>();
    public static Vector3 With(this Vector3 v, float? x = null, float? y = null) { v.x = x ?? v.x; v.y = y ?? v.y; return v; }
  }
  class Probe : MonoBehaviour {
    void Start() {
      Score.Instance.points++;
      print($"{Score.Instance.points} {Sound.Instance.name} {new Pool<Transform>(new GameObject("a").transform).Get().name}");
      print($"{gameObject.GetOrAdd<Probe>() == this} {transform.position.With(y: 2)} {transform.position}");
    }
  }`;
  expect(await logsOf(source)).toEqual(['4 Sound a(Clone)', 'True (0.00, 2.00, 0.00) (0.00, 0.00, 0.00)']);
});

test('JsonUtility reads and writes lists and nested classes by their C# types', async () => {
  const source = `[Serializable] class Item { public string id; public long price; public Mode mode; }
  enum Mode { A, B }
  [Serializable] class Save { public float speed = 2; public List<Item> items; public List<string> tags; public Vector2[] spots; public Item best; int secret; }
  class Probe : MonoBehaviour {
    void Start() {
      var save = JsonUtility.FromJson<Save>(@"{""items"":[{""id"":""a"",""price"":9007199254740993,""mode"":1}],""tags"":[""x""],""spots"":[{""x"":1}],""best"":{""id"":""b""}}");
      print($"{save.items.Count} {save.items[0].price + 2} {save.items[0].mode} {save.tags.Contains("x")} {save.spots[0].magnitude}");
      print(JsonUtility.ToJson(save));
    }
  }`;
  expect(await logsOf(source)).toEqual([
    '1 9007199254740995 B True 1',
    '{"speed":2.0,"items":[{"id":"a","price":9007199254740993,"mode":1}],"tags":["x"],"spots":[{"x":1.0,"y":0.0}],"best":{"id":"b","price":0,"mode":0}}',
  ]);
});

test('coroutines, yield instructions of your own and async methods run in their frames', async () => {
  const source = `class WaitFrames : CustomYieldInstruction {
    readonly int until;
    public WaitFrames(int count) { until = Time.frameCount + count; }
    public override bool keepWaiting => Time.frameCount < until;
  }
  class Countdown : IEnumerator {
    int left = 2;
    public object Current => null;
    public bool MoveNext() => left-- > 0;
    public void Reset() { }
  }
  class Probe : MonoBehaviour {
    static readonly WaitForSeconds pause = new WaitForSeconds(0.15f);
    static int mask = LayerMask.GetMask("Default");
    IEnumerator routine; Coroutine handle;
    void OnEnable() { SceneManager.sceneLoaded += Loaded; }
    void OnDisable() { SceneManager.sceneLoaded -= Loaded; }
    void Loaded(Scene scene, LoadSceneMode mode) => print(scene.name);
    IEnumerator Tick(string text) { while (true) { print(text + Time.frameCount); yield return pause; } }
    IEnumerator Start() {
      routine = Tick("tick");
      handle = StartCoroutine(routine);
      Later();
      yield return new WaitFrames(3);
      StopCoroutine(routine);
      yield return new Countdown();
      yield return new WaitUntil(() => handle != null);
      Debug.LogFormat("{0} {1:F1} {2} {3}", Time.frameCount, 0.26f, KeyCode.Space, mask);
    }
    async void Later() { await Awaitable.NextFrameAsync(destroyCancellationToken); print("later" + Time.frameCount); }
  }`;
  expect(await logsOf(source, 9)).toEqual(['tick1', 'later2', 'tick3', '7 0.3 Space 1']);
});

test('resetStatics gives static fields a fresh start', async () => {
  const { Tally } = await load(
    compile(
      `${usings} static class Tally { public static int count = 2; public static List<int> seen = Make(); static List<int> Make() => new List<int> { count }; }`,
    ),
  );
  Tally.count = 9;
  Tally.seen.Add(1);
  Tally.resetStatics();
  expect([Tally.count, [...Tally.seen]]).toEqual([2, [2]]);
});

test('all of these type-check', () => {
  expect(Object.keys(compiled).length).toBeGreaterThan(0);
  expect(typeErrorsOf(compiled)).toEqual([]);
});
