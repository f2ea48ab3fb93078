import { deflateSync } from 'node:zlib';
import { Instantiate, Resources, SceneManager, Vector3 } from 'playerloop';
import { Light, MeshFilter, MeshRenderer } from 'playerloop/components';
import { expect, test } from 'vitest';
import { behaviour, find, outline, play } from '../support.js';
import { attached, component, file, instance, meta, object, ref, script, stripped } from '../yaml.js';

const [unit, orc, squad, chief] = [
  'Assets/Unit.cs',
  'Assets/Orc.prefab',
  'Assets/Squad.prefab',
  'Assets/Resources/Chief.prefab',
];
const base = {
  [unit]: behaviour(
    'Unit',
    'public int health, armour; public int[] rolls; public Vector3[] path; public Transform target; public Unit friend;',
  ),
  // Orc is 10, its Transform 11, Unit 12 and Light 13. Axe is 20.
  [orc]: file(
    object(10, 'Orc', {
      at: [1, 2, 3],
      children: [21],
      parts: [
        script(
          unit,
          'health: 5',
          'armour: 1',
          'rolls: 0100000002000000',
          'path:\n- {x: 1, y: 1, z: 1}',
          `target: ${ref(21)}`,
        ),
        component(108, 'Light', 'm_Intensity: 2'),
      ],
    }),
    object(20, 'Axe', { parent: 11 }),
  ),
};

async function scene(blocks, files = {}) {
  const run = await play({ ...base, ...files, 'Assets/Main.unity': file(...blocks) });
  expect(run.problems).toEqual([]);
  return { ...run, unitOn: (path) => find(path).GetComponent(run.scripts.Unit) };
}

test.each([false, true])('an instance overrides, adds and removes (old format: %s)', async (old) => {
  const changes = [
    [10, 'm_Name', 'Grunt'],
    [10, 'm_Layer', 4],
    [11, 'm_LocalPosition.y', 9],
    [12, 'health', 7],
    [12, 'rolls.Array.size', 3],
    [12, 'rolls.Array.data[2]', 6],
    [12, 'path.Array.data[1].z', 4],
    [12, 'path.Array.size', 2],
    [12, 'friend', ref(150)],
    [999, 'stale', 1],
  ];
  const { unitOn, findings } = await scene([
    object(1, 'Camp', { children: [111] }),
    instance(100, orc, { parent: 2, changes, removed: [13], old }),
    stripped(4, 111, 100, orc, 11, old),
    stripped(1, 120, 100, orc, 20, old),
    stripped(4, 121, 100, orc, 21, old),
    attached(150, 120, script(unit, 'health: 1')),
    object(160, 'Gem', { parent: 121 }),
  ]);
  const grunt = unitOn('Grunt');
  expect(findings).toEqual([]);
  expect(outline(find('Camp'))).toBe('Camp(Grunt(Axe(Gem)))');
  expect(grunt).toMatchObject({ health: 7, armour: 1, rolls: [1, 2, 6], path: [Vector3.one, new Vector3(0, 0, 4)] });
  expect([grunt.transform.localPosition, grunt.gameObject.layer]).toEqual([new Vector3(1, 9, 3), 4]);
  expect([grunt.friend === unitOn('Axe'), grunt.target === find('Axe').transform, grunt.GetComponent(Light)]).toEqual([
    true,
    true,
    null,
  ]);
});

test('prefabs stay prefabs, and each instance refers to its own parts', async () => {
  const named = (id, name) => instance(id, orc, { changes: [[10, 'm_Name', name]] });
  const { unitOn, read } = await scene([
    named(100, 'A'),
    named(200, 'B'),
    instance(300, orc, { removedObjects: [20] }),
  ]);
  expect([unitOn('A').target.parent.name, unitOn('B').target.parent.name, unitOn('Orc').target]).toEqual([
    'A',
    'B',
    null,
  ]);
  expect(outline(find('Orc'))).toBe('Orc');
  expect(read('Assets/Main.unity.json')).not.toMatch(/Axe|health/);
});

test('overrides reach into nested prefabs by ids that no block declares, and the outermost wins', async () => {
  const nestedId = 8_000_000_000_000_000_123n;
  const changes = [
    [12, 'health', 6],
    [12, 'armour', 2],
  ];
  const { unitOn } = await scene(
    [
      instance(100, squad, { changes: [[nestedId ^ 12n, 'health', 8]] }),
      object(1, 'Scout', { parts: [script(unit, `friend: ${ref(100n ^ nestedId ^ 12n)}`)] }),
    ],
    { [squad]: file(object(50, 'Squad'), instance(nestedId, orc, { parent: 51, changes })) },
  );
  expect(unitOn('Squad/Orc')).toMatchObject({ health: 8, armour: 2 });
  expect(unitOn('Scout').friend).toBe(unitOn('Squad/Orc'));
});

test('a variant is a prefab of its own', async () => {
  const { scripts } = await scene([object(1, 'Empty')], {
    [chief]: file(
      instance(70, orc, {
        changes: [
          [10, 'm_Name', 'Chief'],
          [12, 'health', 50],
        ],
      }),
    ),
  });
  const copy = Instantiate(Resources.Load('Chief', scripts.Unit));
  expect([outline(copy.gameObject), copy.health, copy.armour]).toEqual(['Chief(Clone)(Axe)', 50, 1]);
});

test('objects come in the order of the hierarchy window, not of the file', async () => {
  const roots = `--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Roots:\n  - ${ref(100)}\n  - ${ref(2)}\n`;
  await scene([
    object(30, 'b', { parent: 2 }),
    object(1, 'top', { children: [41, 31] }),
    object(40, 'a', { parent: 2 }),
    instance(100, orc),
    roots,
  ]);
  expect(SceneManager.GetActiveScene().GetRootGameObjects().map(outline)).toEqual(['Orc(Axe)', 'top(a,b)']);
});

test('an FBX with one mesh gives its scale and its bounds', async () => {
  const raw = (array) => Buffer.from(array.buffer);
  const string = (text) => [Buffer.from('S'), raw(Uint32Array.of(text.length)), Buffer.from(text)];
  const scaling = ['Lcl Scaling', 'Lcl Scaling', '', 'A'].flatMap(string);
  const hundred = [Buffer.from('D'), raw(Float64Array.of(100))];
  const vertices = deflateSync(raw(Float64Array.of(0, 0, 0, 2, 4, 6)));
  const parts = [
    Buffer.from('\x08Verticesd'),
    raw(Uint32Array.of(6, 1, vertices.length)),
    vertices,
    ...string('Rock\0\x01Model'),
    ...scaling,
  ];
  await scene([instance(100, 'Assets/Rock.fbx', { changes: [['-8679921383154817045', 'm_LocalScale.y', 50]] })], {
    'Assets/Rock.fbx': Buffer.concat([...parts, ...hundred, ...hundred, ...hundred]),
  });
  const { center, size } = find('Rock').GetComponent(MeshRenderer).bounds;
  expect([center, size].map((vector) => vector.ToString())).toEqual(['(-1.00, 1.00, 3.00)', '(2.00, 2.00, 6.00)']);
});

test('a model stands in as a prefab, is copied along, and is reported', async () => {
  const model = 'Assets/Tree.fbx';
  const names =
    'ModelImporter:\n  fileIDToRecycleName:\n    100000: //RootNode\n    400000: //RootNode\n    3300000: //RootNode\n    4300000: Trunk\n';
  const { findings, read } = await scene([instance(100, model, { changes: [[400000, 'm_LocalPosition.x', 4]] })], {
    [model]: 'model bytes',
    [`${model}.meta`]: meta(model, names),
  });
  expect(find('Tree').transform.position.x).toBe(4);
  expect(find('Tree').GetComponent(MeshFilter).sharedMesh.url).toBe('https://example.test/game/Assets/Tree.fbx');
  expect(read(model)).toBe('model bytes');
  expect(findings).toMatchObject([{ code: 'model-hierarchy', file: 'Assets/Main.unity' }]);
});
