import { Color, Instantiate, Vector3 } from 'playerloop';
import { Light, ParticleSystem } from 'playerloop/components';
import { expect, test } from 'vitest';
import { bind, withNestedTypes } from '../../../packages/csharp/src/semantics/index.js';
import { behaviour, find, migrated, play, probe } from '../support.js';
import { component, event, file, instance, object, packageScript, ref, script } from '../yaml.js';

const { fround } = Math;
const messages = (findings) => findings.map(({ code, message }) => `${code} ${message.replace(/^.*?": /, '')}`);
const line = '  m_Curve:\n  - {time: 0, value: 0, outSlope: 1}\n  - {time: 1, value: 1, inSlope: 1}';

test('a float arrives with 32 bits, and the data keeps its short digits', async () => {
  const {
    probe: made,
    logs,
    read,
  } = await probe(
    `public float one, half, hex; public double wide; public float[] many; public List<float> list; public UnityEvent done;
     void Start() { done.Invoke(); } public void Take(float given) { Debug.Log(given == 0.7f); }`,
    [
      'one: 0.1\nhalf: 0.5\nhex: 0x3dcccccd(0.1)\nwide: 0.1\nmany: [0.1, 2, Infinity]\nlist: [0.3]',
      event('done', [ref(12), 'Take', 4, 'm_FloatArgument: 0.7']),
    ],
  );
  expect(made).toMatchObject({ one: fround(0.1), half: 0.5, hex: fround(0.1), wide: 0.1 });
  expect([...made.many, ...made.list, ...logs]).toEqual([fround(0.1), 2, Infinity, fround(0.3), 'True']);
  expect(read('Assets/Main.unity.json')).not.toMatch(/\d{6}/);
});

test('hexadecimal is the bits of a float or a double, and the value of an integer', async () => {
  const { probe: made, findings } = await probe(
    'public float f; public double d; public int i; public LayerMask mask; public Vector3 v;',
    [
      'f: 0x3FC00000\nd: 0x4004000000000000(2.5)\ni: 0x00000010\nmask: {m_Bits: 0x00000100}\nv: {x: 0xbf800000(-1), y: 0, z: 0}',
    ],
  );
  expect([made.f, made.d, made.i, made.mask.value, made.v.x, findings]).toEqual([1.5, 2.5, 16, 256, -1, []]);
});

test.for([
  ['float', '1,5'],
  ['float', ''],
  ['float', '0b11'],
  ['int', '99999999999'],
  ['bool', 'maybe'],
  ['char', 'A'],
  ['Vector3', '{x: 1, y: two, z: 3}'],
  ['Vector3', '{r: 1, g: 1, b: 1, a: 1}'],
  ['Color32', '7'],
  ['LayerMask', 'Ground'],
  ['AnimationCurve', '{x: 1}'],
  ['GameObject', 'Player'],
  ['UnityEvent', '3'],
  ['int[]', '{x: 1}'],
])('a %s that is saved as "%s" is reported', async ([type, saved]) => {
  const { probe: made, findings } = await probe(`public ${type} value; public int next;`, [
    `value: ${saved}`,
    'next: 1',
  ]);
  expect([messages(findings), made.next]).toEqual([[expect.stringMatching(/^wrong-value "value" has/)], 1]);
});

test("a wrong value in an object's own settings costs only that value", async () => {
  const scene = file(object(1, 'a', { at: [1, 'x', 3], lines: ['m_Layer: 40', 'm_IsActive: true'] }));
  const { findings } = await play({ 'Assets/Main.unity': scene });
  expect(messages(findings).map((message) => message.split(' ')[1])).toEqual(['"layer"', '"position"']);
  expect(find('a').activeSelf).toBe(true);
});

test("Unity's serializable classes and structs are imported, and copied with their script", async () => {
  const { probe: made, findings } = await probe(
    `public ContactFilter2D filter; public UnityEngine.UI.ColorBlock colors; public GUIStyle style; public GUIContent content;
     public ParticleSystem.MinMaxCurve range, curve; public ParticleSystem.MinMaxGradient tint;
     public List<UnityEngine.UI.Dropdown.OptionData> options; public TMPro.TMP_Dropdown.OptionData option;`,
    [
      'filter:\n  useLayerMask: 1\n  layerMask: {m_Bits: 256}\n  maxDepth: 0.1',
      'colors:\n  m_PressedColor: {r: 1, g: 0, b: 0, a: 1}\n  m_FadeDuration: 0.25',
      'style:\n  m_FontSize: 14\n  m_Normal:\n    m_TextColor: {r: 0, g: 0, b: 1, a: 1}\n  m_Padding: {m_Left: 3}',
      'content: {m_Text: hello}\noptions:\n- m_Text: easy\noption: {m_Text: hard}',
      'range: {m_Mode: 3, m_ConstantMin: 2, m_ConstantMax: 4}',
      `curve:\n  minMaxState: 1\n  scalar: 10\n  maxCurve:\n${line.replace(/^/gm, '  ')}`,
      'tint:\n  m_Mode: 0\n  m_ColorMin: {r: 1, g: 1, b: 1, a: 1}\n  m_ColorMax: {r: 1, g: 0, b: 0, a: 1}',
    ],
  );
  expect(findings).toEqual([]);
  for (const each of [made, Instantiate(made)]) {
    expect(each).toMatchObject({
      filter: { useLayerMask: true, layerMask: { value: 256 }, maxDepth: fround(0.1) },
      colors: { pressedColor: Color.red, fadeDuration: 0.25 },
      style: { fontSize: 14, normal: { textColor: Color.blue }, padding: { left: 3 } },
      content: { text: 'hello' },
      option: { text: 'hard' },
    });
    expect([[...each.options][0].text, each.range.Evaluate(0, 0.5), each.curve.Evaluate(0.5)]).toEqual(['easy', 3, 5]);
    expect(each.tint.Evaluate(0, 0)).toEqual(Color.red);
  }
});

test("a saved value of any of Unity's types, and of an unknown one, is in the data or in the report", async () => {
  const types = withNestedTypes(bind([]).apiTypes).filter(
    (type) =>
      type.module !== 'dotnet' && /class|struct/.test(type.kind) && !type.isStatic && !type.typeParameters.length,
  );
  const names = [...types.map(({ fullName }) => fullName).filter((name) => /^(Unity|TMPro)/.test(name)), 'Unheard'];
  const { findings, read } = await migrated({
    'Assets/Probe.cs': behaviour('Probe', names.map((name, i) => `public ${name} f${i};`).join('\n')),
    'Assets/Main.unity': file(
      object(1, 'a', { parts: [script('Assets/Probe.cs', ...names.map((_, i) => `f${i}: {x: 1}`))] }),
    ),
  });
  const told =
    read('Assets/Main.unity.json') + findings.flatMap((each) => (each.file.endsWith('.unity') ? each.message : []));
  expect(names.length).toBeGreaterThan(150);
  expect(names.filter((_, i) => !told.includes(`"f${i}"`))).toEqual([]);
});

test('objects of generic classes know their type arguments', async () => {
  const managed = "type: {class: 'Probe/Box`1[[System.Single, mscorlib]]', ns: , asm: Assembly-CSharp}";
  const { logs, findings } = await probe(
    `public enum Mood { Calm, Wild }
     [Serializable] public class Box { public int size; }
     [Serializable] public class Box<T> { public T item, unset; public string Text => $"{typeof(T).Name} {item} {unset}"; }
     [Serializable] public class Tag<T> { public T item; public Tag(T given) { } public string Text => $"{item}"; }
     public Box plain; public List<Box<float>> floats; public Box<Mood>[] moods; public Tag<Mood> label;
     [SerializeReference] public object any;
     void Start() { Debug.Log($"{plain.size}, {floats[0].Text}, {moods[0].Text}, {label.Text}, {any is Box<float>}"); }`,
    [
      'plain: {size: 3}\nfloats: [{item: 0.1}]\nmoods: [{item: 1}]\nlabel: {item: 1}\nany: {rid: 1}',
      `references:\n  RefIds:\n  - rid: 1\n    ${managed}\n    data: {item: 2}`,
    ],
  );
  expect([logs, findings]).toEqual([['3, Single 0.1 0, Mood Wild Calm, Wild, True'], []]);
});

test('a reference to a component of another class is null, as in Unity', async () => {
  const { probe: made, findings } = await probe('public Light lamp; public Component any;', [
    `lamp: ${ref(11)}`,
    `any: ${ref(11)}`,
  ]);
  expect([made.lamp, made.any === made.transform]).toEqual([null, true]);
  expect(messages(findings)).toEqual(['broken-reference "lamp" is null, as it names a Transform, and not a Light.']);
});

test('a script that derives from Button has what Button saves', async () => {
  const lines = ['m_Interactable: 0', 'extra: 2', event('m_OnClick', [ref(1), 'SetActive', 6, 'm_BoolArgument: 0'])];
  const { scripts, findings } = await play({
    'Assets/Big.cs': 'public class Big : UnityEngine.UI.Button { public int extra; }',
    'Assets/Main.unity': file(object(1, 'a', { parts: [script('Assets/Big.cs', ...lines)] })),
  });
  const big = find('a').GetComponent(scripts.Big);
  big.onClick.Invoke();
  expect([big.interactable, big.extra, big.gameObject.activeSelf, findings]).toEqual([false, 2, false, []]);
});

test("a UnityEvent's subclass has its own fields", async () => {
  const members = '[Serializable] public class Timed : UnityEvent { public int delay; } public Timed timed;';
  expect((await probe(members, ['timed: {delay: 3}'])).probe.timed.delay).toBe(3);
});

test('an override of a renamed field, or of one that the prefab lacks, keeps the other parts', async () => {
  const prefab = 'Assets/P.prefab';
  const changes = [
    [3, 'spot.x', 9],
    [3, 'hp', 7],
    [3, 'added.y', 9],
  ];
  const { scripts } = await play({
    'Assets/P.cs': behaviour(
      'P',
      `[FormerlySerializedAs("at")] public Vector3 spot; [FormerlySerializedAs("hp")] public int health;
       public Vector3 added = Vector3.one;`,
    ),
    [prefab]: file(object(1, 'p', { parts: [script('Assets/P.cs', 'at: {x: 1, y: 2, z: 3}', 'health: 1')] })),
    'Assets/Main.unity': file(instance(100, prefab, { changes })),
  });
  const { spot, health, added } = find('p').GetComponent(scripts.P);
  expect([spot, health, added, Vector3.one]).toEqual([
    new Vector3(9, 2, 3),
    7,
    new Vector3(1, 9, 1),
    new Vector3(1, 1, 1),
  ]);
});

test("a light's and a particle system's settings arrive", async () => {
  const system = [
    'simulationSpeed: 2',
    'InitialModule:\n  startSpeed: {minMaxState: 3, scalar: 8, minScalar: 2}\n  gravityModifier: 0.5',
    'EmissionModule: {enabled: 0}\nShapeModule:\n  radius: {value: 4}',
  ];
  const parts = [component(108, 'Light', 'm_InnerSpotAngle: 12'), component(198, 'ParticleSystem', ...system)];
  const { findings, problems } = await play({ 'Assets/Main.unity': file(object(1, 'a', { parts })) });
  const { main, emission, shape } = find('a').GetComponent(ParticleSystem);
  expect([find('a').GetComponent(Light).innerSpotAngle, ...findings, ...problems]).toEqual([12]);
  expect([main.simulationSpeed, main.startSpeed.Evaluate(0, 0.5), main.gravityModifier.constant]).toEqual([2, 5, 0.5]);
  expect([emission.enabled, shape.radius]).toEqual([false, 4]);
});

test('a setting or a listener that a component has no place for is reported, unless it changes nothing', async () => {
  const parts = [
    component(65, 'BoxCollider', 'm_LayerOverridePriority: 0'),
    component(135, 'SphereCollider', 'm_LayerOverridePriority: 2'),
    packageScript(
      '2da0c512f12947e489f739169773d7ca',
      event('m_OnSelect', [ref(1), 'SetActive']),
      event('m_OnDeselect'),
    ),
  ];
  const { findings } = await play({ 'Assets/Main.unity': file(object(1, 'a', { parts })) });
  expect(messages(findings)).toEqual([
    expect.stringMatching(/^unsupported-value "m_LayerOverridePriority".*SphereCollider/),
    expect.stringMatching(/^unsupported-value "m_OnSelect"/),
  ]);
});
