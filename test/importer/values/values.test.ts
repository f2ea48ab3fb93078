import { Color, Color32, Instantiate, Resources, SceneManager, Vector2Int, Vector3, WrapMode } from 'playerloop';
import { expect, test } from 'vitest';
import { find, probe } from '../support.js';
import { asset, component, event, file, object, ref, script } from '../yaml.js';

test('the C# type says what a scalar is', async () => {
  const { probe: made, findings } = await probe(
    'public bool y; public int i; public uint u; public long l; public float f, inf, nan; public char c; public string s, t, n; public enum Mood { Calm, Wild = -4 } public Mood mood;',
    [
      'y: 1',
      'i: -7',
      'u: 4294967295',
      'l: 9007199254740993',
      'f: .5',
      'inf: -Infinity',
      'nan: NaN',
      'c: 65',
      's: 007',
      't: "caf\\xE9\\n"',
      'n: ',
      'mood: -4',
    ],
  );
  expect(made).toMatchObject({ y: true, i: -7, u: 4294967295, l: 9007199254740993n, f: 0.5, inf: -Infinity, nan: NaN });
  expect(made).toMatchObject({ c: 'A', s: '007', t: 'café\n', n: '', mood: -4 });
  expect(findings).toEqual([]);
});

test('only serialized fields are set, under their old names too, and a missing one keeps its initializer', async () => {
  const { probe: made } = await probe(
    `[SerializeField] int shown = 1; int hidden = 1; [NonSerialized] public int cache = 1; public int absent = 1;
     [FormerlySerializedAs("hp")] public int health; [field: SerializeField] public int Level { get; private set; }`,
    ['shown: 2', 'hidden: 2', 'cache: 2', 'hp: 2', '<Level>k__BackingField: 2', 'gone: 2'],
  );
  expect(made).toMatchObject({ shown: 2, hidden: 1, cache: 1, absent: 1, health: 2, Level: 2 });
  expect(made).not.toHaveProperty('gone');
});

test('arrays and lists, packed or not', async () => {
  const { probe: made } = await probe(
    'public int[] ints; public bool[] flags; public List<float> floats; public string[] none = { "x" }; public List<Vector2Int> cells;',
    ['ints: 01000000ffffffff', 'flags: 0100', 'floats:\n- 1.5\n- 2', 'none: []', 'cells:\n- {x: 1, y: 2}'],
  );
  expect(made).toMatchObject({ ints: [1, -1], flags: [true, false], none: [] });
  expect([...made.floats, ...made.cells]).toEqual([1.5, 2, new Vector2Int(1, 2)]);
});

test("Unity's structs, curves and gradients", async () => {
  const { probe: made } = await probe(
    'public Color tint; public Color32 pixel; public LayerMask mask; public Bounds box; public AnimationCurve curve; public Gradient fade;',
    [
      'tint: {r: 1, g: 0.5, b: 0, a: 1}',
      'pixel:\n  serializedVersion: 2\n  rgba: 4278190335',
      'mask:\n  m_Bits: 4294967295',
      'box:\n  m_Center: {x: 1, y: 0, z: 0}\n  m_Extent: {x: 1, y: 2, z: 3}',
      'curve:\n  m_Curve:\n  - time: 0\n    value: 1\n    outSlope: Infinity\n  - time: 2\n    value: 5\n  m_PreInfinity: 2\n  m_PostInfinity: 1',
      'fade:\n  key0: {r: 1, g: 0, b: 0, a: 1}\n  key1: {r: 0, g: 0, b: 1, a: 0}\n  ctime1: 65535\n  atime1: 65535\n  m_NumColorKeys: 2\n  m_NumAlphaKeys: 2',
    ],
  );
  expect(made).toMatchObject({
    tint: new Color(1, 0.5, 0, 1),
    pixel: new Color32(255, 0, 0, 255),
    mask: { value: -1 },
  });
  expect(made.box.max).toEqual(new Vector3(2, 2, 3));
  expect([made.curve.Evaluate(1.9), made.curve.postWrapMode]).toEqual([1, WrapMode.Loop]);
  expect(made.fade.Evaluate(0.5)).toEqual(new Color(0.5, 0, 0.5, 0.5));
});

test('nested types keep their class, also with no constructor that takes nothing', async () => {
  const { probe: made } = await probe(
    `[Serializable] public class Wave { public int count; public float pause = 3; public Spot spot; public int Twice() => 2 * count; }
     [Serializable] public struct Spot { public Vector3 at; }
     [Serializable] public class Named { public string name; public Named(string given) { name = given.ToUpper(); } }
     [Serializable] public class Pair<T> { public T first; }
     public Wave[] waves; public Named named; public Pair<string> pair;`,
    ['waves:\n- count: 4\n  spot:\n    at: {x: 1, y: 2, z: 3}', 'named:\n  name: ada', 'pair:\n  first: 12'],
  );
  expect([made.waves[0].Twice(), made.waves[0].pause, made.waves[0].spot.at.z]).toEqual([8, 3, 3]);
  expect([made.named.name, made.pair.first]).toEqual(['ada', '12']);
});

test('[SerializeReference] keeps classes, sharing and cycles', async () => {
  const entry = (rid, name, data) =>
    `  - rid: ${rid}\n    type: {class: Probe/${name}, ns: , asm: Assembly-CSharp}\n    data:\n      ${data}`;
  const { probe: made } = await probe(
    `public interface IStep { } [Serializable] public class Go : IStep { [SerializeReference] public IStep next; }
     [SerializeReference] public List<IStep> steps;`,
    [
      'steps:\n- rid: 7\n- rid: -2\n- rid: 7',
      `references:\n  version: 2\n  RefIds:\n${entry(7, 'Go', 'next:\n        rid: 7')}`,
    ],
  );
  const [first, none, again] = made.steps;
  expect([first.next === first, none, again === first]).toEqual([true, null, true]);
});

test('references to objects, transforms, components and prefabs hold before Awake', async () => {
  const { probe: made, logs } = await probe(
    'public GameObject other, prefab, none; public Transform place; public Camera eye; public Probe inPrefab; void Awake() { if (other) Debug.Log(other.name); }',
    [
      `other: ${ref(20)}`,
      `place: ${ref(21)}`,
      `eye: ${ref(22)}`,
      `none: ${ref(0)}`,
      `prefab: ${ref(1, 'Assets/Orc.prefab')}`,
      `inPrefab: ${ref(3, 'Assets/Orc.prefab')}`,
    ],
    {
      others: object(20, 'later', { parts: [component(20, 'Camera', 'field of view: 30')] }),
      files: {
        'Assets/Orc.prefab': file(object(1, 'Orc', { parts: [script('Assets/Probe.cs', `place: ${ref(2)}`)] })),
      },
    },
  );
  expect(logs).toEqual(['later']);
  expect([made.place === find('later').transform, made.eye.fieldOfView, made.none]).toEqual([true, 30, null]);
  expect([made.inPrefab.gameObject === made.prefab, find('Orc')]).toEqual([true, null]);
  const copy = Instantiate(made.inPrefab);
  expect(copy.place).toBe(copy.transform);
});

test('an asset is one object across scenes and in Resources', async () => {
  const path = 'Assets/Resources/Items/Sword.asset';
  const lines = [`item: ${ref(11400000, path)}`];
  const {
    probe: made,
    world,
    scripts,
  } = await probe('public Item item;', lines, {
    scene: 'Main',
    files: {
      'Assets/Item.cs':
        'public class Item : UnityEngine.ScriptableObject { public int damage, seen; public Item self; void OnEnable() { seen = damage; } }',
      [path]: asset('Assets/Item.cs', 'Sword', 'damage: 9', `self: ${ref(11400000)}`),
      'Assets/Resources/words.txt': Buffer.from('\ufeffhéllo'),
      'Assets/Next.unity': file(object(10, 'next', { parts: [script('Assets/Probe.cs', ...lines)] })),
    },
  });
  const { item } = made;
  expect([item.name, item.seen, item.self === item]).toEqual(['Sword', 9, true]);
  SceneManager.LoadScene('Next');
  world.step(0.1);
  expect(find('next').GetComponent(scripts.Probe).item).toBe(item);
  expect(Resources.Load('Items/Sword')).toBe(item);
  expect(String(Resources.Load('words').ToString())).toBe('héllo');
});

test('persistent calls reach the right overload, with fixed or passed arguments', async () => {
  const self = ref(12);
  const {
    probe: made,
    logs,
    findings,
  } = await probe(
    `[Serializable] public class Scored : UnityEvent<int> { } public Scored scored;
     public void Say() => Debug.Log("nothing"); public void Say(int n) => Debug.Log("int " + n); public void Say(string s) => Debug.Log("text " + s);`,
    [
      event(
        'scored',
        [self, 'Say', 0],
        [self, 'Say', 1],
        [self, 'Say', 5, 'm_StringArgument: 5'],
        [self, 'Say', 1, undefined, 0],
        [self, 'Gone'],
        [self, 'set_enabled', 6, 'm_BoolArgument: 0'],
        [ref(10), 'SetActive', 6, 'm_BoolArgument: 0'],
      ),
    ],
  );
  made.scored.Invoke(3);
  expect(logs).toEqual(['int 3', 'nothing', 'text 5']);
  expect([made.enabled, made.gameObject.activeSelf]).toEqual([false, false]);
  expect(findings).toMatchObject([
    { code: 'missing-method', message: expect.stringContaining('Probe on "probe": "scored" calls Gone()') },
  ]);
});

test('a value of another type is reported, and the initializer stays', async () => {
  const { probe: made, findings } = await probe('public float speed = 2; public int whole;', [
    'speed: {x: 1, y: 2}',
    'whole: 2.75',
  ]);
  expect(made).toMatchObject({ speed: 2, whole: 2 });
  expect(findings).toMatchObject([{ code: 'wrong-value', file: 'Assets/Main.unity' }]);
});

test('--float32 rounds saved floats, and not doubles', async () => {
  const { probe: made } = await probe('public float f; public double d;', ['f: 0.1', 'd: 0.1'], { float32: true });
  expect(made).toMatchObject({ f: Math.fround(0.1), d: 0.1 });
});
