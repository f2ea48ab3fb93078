import {
  Application,
  Color,
  Input,
  LayerMask,
  SceneManager,
  Time,
  Vector2,
  Vector3,
  Vector3Int,
  World,
} from 'playerloop';
import {
  Animator,
  AudioSource,
  Button,
  Camera,
  EventTrigger,
  MeshFilter,
  MeshRenderer,
  PointerEventData,
  SpriteRenderer,
  Text,
  Tilemap,
} from 'playerloop/components';
import { loadPhysics, Physics, PolygonCollider2D, Rigidbody } from 'playerloop/physics';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../../packages/importer/src/built-in/catalog.js';
import { wav } from '../assets/media.js';
import { behaviour, find, modules, play } from '../support.js';
import { block, builtIn, component, event, file, meta, object, packageScript, png, ref, script } from '../yaml.js';

async function thing(parts, files = {}, others = '') {
  const run = await play({ 'Assets/Main.unity': file(object(10, 'thing', { parts }), others), ...files });
  expect([...run.problems, ...run.findings]).toEqual([]);
  return Object.assign(find('thing'), { run });
}

test('every property that the importer sets exists', async () => {
  await loadPhysics();
  const world = new World();
  const { GameObject, Component, EngineObject, ScriptableObject } = modules.playerloop;
  const holderOf = (type) => {
    if (type.prototype instanceof ScriptableObject) return ScriptableObject.CreateInstance(type);
    if (type.prototype instanceof Component) return new GameObject().AddComponent(type);
    return type.prototype instanceof EngineObject ? new type() : type;
  };
  const { classes } = await loadCatalog();
  const lacking = classes.flatMap(({ class: { module, name }, properties }) => {
    const holder = properties.length > 1 && holderOf(modules[module][name]);
    return properties.flatMap(([key]) => (!holder || key in holder ? [] : `${name}.${key}`));
  });
  expect([classes.length > 0, lacking]).toEqual([true, []]);
  world.dispose();
});

test('a renderer gets its mesh, its material and a copy of its texture', async () => {
  const saved = `m_SavedProperties:\n  m_TexEnvs:\n  - _MainTex:\n      m_Texture: ${ref(2800000, 'Assets/bark #1.png')}\n  m_Floats:\n  - _Glossiness: 0.25\n  m_Colors:\n  - _Color: {r: 1, g: 0, b: 0, a: 1}`;
  const made = await thing(
    [
      component(33, 'MeshFilter', `m_Mesh: ${builtIn(10207)}`),
      component(23, 'MeshRenderer', `m_Materials:\n- ${ref(2100000, 'Assets/Red.mat')}`),
    ],
    {
      'Assets/Red.mat': file(block(21, 2100000, 'Material', 'm_Name: Red', `m_Shader: ${builtIn(10755)}`, saved)),
      'Assets/bark #1.png': png(8, 4),
      'Assets/unused.png': png(1, 1),
    },
  );
  const material = made.GetComponent(MeshRenderer).sharedMaterial;
  expect(made.GetComponent(MeshFilter).sharedMesh.name).toBe('Sphere');
  expect([material.name, material.shader.name, material.color, material.GetFloat('_Glossiness')]).toEqual([
    'Red',
    'Unlit/Color',
    Color.red,
    0.25,
  ]);
  expect([material.mainTexture.width, material.mainTexture.url]).toEqual([
    8,
    'https://example.test/game/Assets/bark%20%231.png',
  ]);
  expect(made.run.read('Assets/bark #1.png')).toContain('PNG');
  expect(() => made.run.read('Assets/unused.png')).toThrow('ENOENT');
});

test('a mesh that is saved in a scene has its vertices', async () => {
  const hex = (array) => Buffer.from(array.buffer).toString('hex');
  const mesh = block(
    43,
    50,
    'Mesh',
    'm_SubMeshes:\n- firstByte: 0\n  indexCount: 3',
    `m_IndexBuffer: ${hex(Uint16Array.of(0, 2, 1))}`,
    'm_VertexData:\n  m_VertexCount: 3\n  m_Channels:\n  - stream: 0\n    offset: 0\n    format: 0\n    dimension: 3',
    `  _typelessdata: ${hex(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 2, 0))}`,
  );
  const { sharedMesh } = (await thing([component(33, 'MeshFilter', `m_Mesh: ${ref(50)}`)], {}, mesh)).GetComponent(
    MeshFilter,
  );
  expect([sharedMesh.vertices[2], [...sharedMesh.triangles]]).toEqual([new Vector3(0, 2, 0), [0, 2, 1]]);
});

const sheet = 'Assets/sheet.png';
const sheetFiles = {
  [sheet]: png(64, 32),
  [`${sheet}.meta`]: meta(
    sheet,
    'TextureImporter:\n  spriteMode: 2\n  spritePixelsToUnits: 16\n  spriteSheet:\n    sprites:\n    - name: grass\n      rect: {x: 32, y: 0, width: 32, height: 16}\n      alignment: 6\n      internalID: -77\n',
  ),
};

test('a sprite is cut from its sheet', async () => {
  const { sprite } = (
    await thing([component(212, 'SpriteRenderer', `m_Sprite: ${ref(-77, sheet)}`)], sheetFiles)
  ).GetComponent(SpriteRenderer);
  expect([sprite.name, sprite.rect.x, sprite.bounds.min.x, sprite.bounds.max.x]).toEqual(['grass', 32, 0, 2]);
});

test('a tilemap has its tiles and their colours', async () => {
  const tilemap = component(
    1839735485,
    'Tilemap',
    'm_Tiles:\n- first: {x: 2, y: -1, z: 0}\n  second:\n    m_TileIndex: 0\n    m_TileColorIndex: 0\n    m_AllTileFlags: 1073741824',
    `m_TileAssetArray:\n- m_RefCount: 1\n  m_Data: ${ref(11400000, 'Assets/Grass.asset')}`,
    'm_TileColorArray:\n- m_RefCount: 1\n  m_Data: {r: 1, g: 0, b: 0, a: 1}',
  );
  const tile = file(
    block(
      114,
      11400000,
      'MonoBehaviour',
      `m_Script: ${builtIn(13312)}`,
      'm_Name: Grass',
      `m_Sprite: ${ref(-77, sheet)}`,
    ),
  );
  const map = (await thing([tilemap], { ...sheetFiles, 'Assets/Grass.asset': tile })).GetComponent(Tilemap);
  const cell = new Vector3Int(2, -1, 0);
  expect([map.GetTile(cell).name, map.GetSprite(cell).name, map.GetColor(cell)]).toEqual(['Grass', 'grass', Color.red]);
});

test("a tile's prefab is whole before the tilemap copies it", async () => {
  const tilemap = component(
    1839735485,
    'Tilemap',
    'm_Tiles:\n- first: {x: 0, y: 0, z: 0}\n  second:\n    m_TileIndex: 0',
    `m_TileAssetArray:\n- m_Data: ${ref(11400000, 'Assets/Coin.asset')}`,
  );
  const made = await thing([tilemap], {
    'Assets/Coin.cs': behaviour('Coin', 'public int worth; void Awake() => Debug.Log(worth);'),
    'Assets/Coin.prefab': file(object(1, 'Coin', { parts: [script('Assets/Coin.cs', 'worth: 5')] })),
    'Assets/Coin.asset': file(
      block(
        114,
        11400000,
        'MonoBehaviour',
        `m_Script: ${builtIn(13312)}`,
        `m_InstancedGameObject: ${ref(1, 'Assets/Coin.prefab')}`,
      ),
    ),
  });
  expect(made.run.logs).toEqual(['5']);
});

test('a rule tile becomes its default, and the report says so', async () => {
  const path = 'Assets/Resources/Wall.asset';
  const lines = [
    'm_Script: {fileID: 11500000, guid: 9d1514134bc4fbd41bb739b1b9a49231, type: 3}',
    `m_DefaultSprite: ${ref(-77, sheet)}`,
    'm_TilingRules:\n- m_Id: 0',
  ];
  const { findings } = await play({
    ...sheetFiles,
    'Assets/A.cs': 'class A { }',
    [path]: file(block(114, 11400000, 'MonoBehaviour', ...lines)),
  });
  expect(modules.playerloop.Resources.Load('Wall').sprite.name).toBe('grass');
  expect(findings).toMatchObject([{ code: 'unsupported-asset', file: path }]);
});

test('UI scripts are known by their guids, old and new', async () => {
  const oldText = component(
    114,
    'MonoBehaviour',
    'm_Script: {fileID: 708705254, guid: f70555f144d8491a825f0804e09c671c, type: 3}',
    'm_Text: Go',
    'm_FontData:\n  m_FontSize: 20',
  );
  const button = packageScript(
    '4e29b1a8efbd4b44bb3f3716e73f07ff',
    event('m_OnClick', [ref(22), 'set_text', 5, 'm_StringArgument: Gone']),
  );
  const rect = 'm_SizeDelta: {x: 80, y: 30}\nm_AnchoredPosition: {x: 5, y: 0}';
  await thing([], {}, object(20, 'button', { rect, parts: [oldText, button] }));
  const label = find('button').GetComponent(Text);
  expect([label.text, label.fontSize, label.rectTransform.rect.width, label.rectTransform.anchoredPosition.x]).toEqual([
    'Go',
    20,
    80,
    5,
  ]);
  find('button').GetComponent(Button).onClick.Invoke();
  expect(label.text).toBe('Gone');
});

test("an EventTrigger keeps its entries' calls", async () => {
  const callback = event('callback', [ref(10), 'SetActive', 6, 'm_BoolArgument: 0']).replace(/^/gm, '  ');
  const made = await thing([
    packageScript('d0b148fe25e99eb48b9724523833bab1', `m_Delegates:\n- eventID: 2\n${callback}`),
  ]);
  made.GetComponent(EventTrigger).OnPointerUp(new PointerEventData());
  expect(made.activeSelf).toBe(true);
  made.GetComponent(EventTrigger).OnPointerDown(new PointerEventData());
  expect(made.activeSelf).toBe(false);
});

test('sounds have their length and controllers their parameters, and the report says what they do not do', async () => {
  const controller = file(
    block(
      91,
      9100000,
      'AnimatorController',
      'm_AnimatorParameters:\n- m_Name: speed\n  m_Type: 1\n  m_DefaultFloat: 2',
    ),
  );
  const made = await thing(
    [
      component(82, 'AudioSource', `m_audioClip: ${ref(8300000, 'Assets/hit.wav')}`),
      component(95, 'Animator', `m_Controller: ${ref(9100000, 'Assets/Hero.controller')}`),
    ],
    { 'Assets/hit.wav': wav(2.5), 'Assets/Hero.controller': controller },
  );
  expect([made.GetComponent(AudioSource).clip.length, made.GetComponent(Animator).GetFloat('speed')]).toEqual([2.5, 2]);
  expect(made.run.read('report.md')).toMatch(/AudioSource: .*sound[\s\S]*Animator: /);
});

test('physics starts because the data needs it, with the settings of the project', async () => {
  const matrix = `${'feffffff'}${'ffffffff'.repeat(31)}`;
  const made = await thing(
    [component(54, 'Rigidbody', 'm_Mass: 3', 'm_LinearDamping: 0.5')],
    {
      'ProjectSettings/DynamicsManager.asset': file(
        block(55, 1, 'PhysicsManager', 'm_Gravity: {x: 0, y: 5, z: 0}', `m_LayerCollisionMatrix: ${matrix}`),
      ),
    },
    object(20, 'wedge', {
      parts: [
        component(
          60,
          'PolygonCollider2D',
          'm_Points:\n  m_Paths:\n  - - {x: 0, y: 0}\n    - {x: 4, y: 0}\n    - {x: 0, y: 3}',
        ),
      ],
    }),
  );
  for (let i = 0; i < 10; i++) made.run.world.step(0.02);
  expect(made.GetComponent(Rigidbody)).toMatchObject({ mass: 3, drag: 0.5 });
  expect(made.transform.position.y).toBeGreaterThan(0);
  expect([Physics.GetIgnoreLayerCollision(0, 0), Physics.GetIgnoreLayerCollision(0, 1)]).toEqual([true, false]);
  expect(find('wedge').GetComponent(PolygonCollider2D).points[1]).toEqual(new Vector2(4, 0));
});

test("a script may have the name of one of Unity's classes", async () => {
  const made = await thing([script('Assets/Camera.cs', 'zoom: 2'), component(20, 'Camera', 'm_Depth: 3')], {
    'Assets/Camera.cs': behaviour('Camera', 'public int zoom;'),
  });
  expect([made.GetComponent(made.run.scripts.Camera).zoom, made.GetComponent(Camera).depth]).toEqual([2, 3]);
});

test('ProjectSettings give time, layers, axes, the build list and symbols, and .meta files the execution order', async () => {
  const setting = (name, ...lines) => [`ProjectSettings/${name}.asset`, file(block(5, 1, name, ...lines))];
  const speaker = (name) =>
    behaviour(
      name,
      `void Awake() {\n#if CHEATS && UNITY_2019_4_OR_NEWER && !UNITY_2020_1_OR_NEWER\nDebug.Log("${name}");\n#endif\n}`,
    );
  const { logs, world, problems } = await play({
    ...Object.fromEntries([
      setting('TimeManager', 'Fixed Timestep: 0.05'),
      setting('TagManager', 'layers:\n- Default\n- \n- Walls'),
      setting(
        'InputManager',
        'm_Axes:\n- m_Name: Thrust\n  positiveButton: t\n  sensitivity: 1000\n  type: 0\n- m_Name: Thrust\n  type: 2',
      ),
      setting('ProjectSettings', 'productName: Moon', 'scriptingDefineSymbols:\n  1: CHEATS;OTHER'),
      setting(
        'EditorBuildSettings',
        'm_Scenes:\n- enabled: 0\n  path: Assets/A.unity\n- enabled: 1\n  path: Assets/B.unity',
      ),
    ]),
    'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 2019.4.8f1\n',
    'Assets/Early.cs': speaker('Early'),
    'Assets/Early.cs.meta': meta('Assets/Early.cs', 'MonoImporter:\n  executionOrder: -50\n'),
    'Assets/Late.cs': speaker('Late'),
    'Assets/A.unity': file(object(1, 'a')),
    'Assets/B.unity': file(
      object(1, 'b', { lines: ['m_TagString: Boss'], parts: [script('Assets/Late.cs')] }),
      object(10, 'c', { parts: [script('Assets/Early.cs')] }),
    ),
  });
  expect([logs, problems]).toEqual([['Early', 'Late'], []]);
  expect([Time.fixedDeltaTime, LayerMask.NameToLayer('Walls'), Application.productName, find('b').tag]).toEqual([
    0.05,
    2,
    'Moon',
    'Boss',
  ]);
  expect([SceneManager.GetActiveScene().buildIndex, SceneManager.sceneCountInBuildSettings]).toEqual([0, 1]);
  world.input.press('t');
  world.step(0.1);
  expect(Input.GetAxis('Thrust')).toBe(1);
});
