import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { SceneManager, World } from 'playerloop';
import { loadProject } from 'playerloop/assets';
import { expect, test } from 'vitest';
import { importProject } from '../../../packages/importer/src/index.js';
import { readDocuments } from '../../../packages/importer/src/yaml/documents.js';
import { behaviour, find, migrated, modules, play, scratchFolder, writeProject } from '../support.js';
import {
  block,
  builtIn,
  component,
  event,
  file,
  instance,
  meta,
  object,
  packageScript,
  ref,
  script,
  stripped,
} from '../yaml.js';

const good = file(object(10, 'first', { children: [21] }), object(20, 'second', { parent: 11 }));

test.each([
  ['binary-file', Buffer.from([0, 0, 1, 9, 0, 0, 0, 0]), /Force Text/],
  ['lfs-pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n', /git lfs pull/],
  [
    'merge-conflict',
    good.replace('  m_Name: first', '<<<<<<< HEAD\n  m_Name: a\n=======\n  m_Name: b\n>>>>>>> theirs'),
    /Resolve/,
  ],
  ['truncated-file', good.slice(0, good.lastIndexOf('y: 0')), /version control/],
  ['truncated-file', '', /version control/],
  ['malformed-file', good.replace('  m_Name: first', '  what is this'), /Mend/],
  ['over-limit', good.replace('first', '['.repeat(100_000)), /Flatten/],
])('%s costs one scene, and loading that says why', async (code, content, remedy) => {
  const { findings, problems, world } = await play(
    { 'Assets/Bad.unity': content, 'Assets/Good.unity': good },
    { scene: 'Good' },
  );
  expect(findings).toMatchObject([
    { code, file: 'Assets/Bad.unity', severity: 'error', remedy: expect.stringMatching(remedy) },
  ]);
  expect(find('first/second')).not.toBeNull();
  SceneManager.LoadScene('Bad');
  world.step(0.1);
  expect(problems).toEqual([expect.stringMatching(remedy)]);
});

test('a missing script, an unknown component and broken references name their object, and the rest loads', async () => {
  const parts = [
    script('Assets/Gone.cs'),
    component(195, 'NavMeshAgent', 'm_Speed: 1'),
    script('Assets/Kept.cs', `a: ${ref(1, 'Assets/Gone.prefab')}`, `b: ${ref(999)}`, 'n: 4'),
  ];
  const { findings, scripts, problems } = await play({
    'Assets/Kept.cs': behaviour('Kept', 'public GameObject a, b; public int n;'),
    'Assets/Main.unity': file(
      object(10, 'Hero', { parts }),
      instance(100, 'Assets/Gone.prefab', { changes: [[1, 'm_Name', 'Ghost']] }),
    ),
  });
  expect(findings.map(({ code, message }) => `${code} ${message.split(':')[0]}`)).toEqual([
    'missing-prefab Prefab instance "Ghost"',
    'missing-script "Hero"',
    'unsupported-component "Hero"',
    'broken-reference Kept on "Hero"',
    'broken-reference Kept on "Hero"',
  ]);
  expect(find('Hero').GetComponent(scripts.Kept)).toMatchObject({ a: null, b: null, n: 4 });
  expect(problems).toEqual([]);
});

test('prefabs that contain each other, and parents that do, are cut apart', async () => {
  const holding = (name, other) => file(object(1, name), instance(100, `Assets/${other}.prefab`, { parent: 2 }));
  const { findings, problems } = await play({
    'Assets/A.prefab': holding('A', 'B'),
    'Assets/B.prefab': holding('B', 'A'),
    'Assets/Main.unity': file(
      instance(100, 'Assets/A.prefab'),
      object(10, 'x', { parent: 21 }),
      object(20, 'y', { parent: 11 }),
    ),
  });
  expect(findings.map(({ code }) => code)).toEqual(['prefab-cycle', 'broken-reference']);
  expect(findings[0].message).toContain('Assets/A.prefab > Assets/B.prefab > Assets/A.prefab');
  expect([find('A/B') !== null, find('x/y') !== null, problems]).toEqual([true, true, []]);
});

test('prefabs that multiply without end are refused', async () => {
  const level = (i) =>
    file(
      object(1, 'n'),
      ...Array.from({ length: i ? 10 : 0 }, (_, k) => instance(100 + k, `Assets/P${i - 1}.prefab`, { parent: 2 })),
    );
  const { findings } = await migrated(
    Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`Assets/P${i}.prefab`, level(i)])),
  );
  expect(findings[0]).toMatchObject({ code: 'over-limit', message: expect.stringContaining('5000000') });
});

test('a picture that is only an LFS pointer still gives its sprite', async () => {
  const { findings, scripts } = await play({
    'Assets/Face.cs': behaviour('Face', 'public Sprite sprite;'),
    'Assets/face.png': 'version https://git-lfs.github.com/spec/v1\n',
    'Assets/face.png.meta': meta('Assets/face.png', 'TextureImporter:\n  spriteMode: 1\n'),
    'Assets/Main.unity': file(
      object(1, 'a', { parts: [script('Assets/Face.cs', `sprite: ${ref(21300000, 'Assets/face.png')}`)] }),
    ),
  });
  expect(findings).toMatchObject([{ code: 'lfs-pointer', file: 'Assets/face.png' }]);
  expect(find('a').GetComponent(scripts.Face).sprite.name).toBe('face');
});

test('the reader takes what Unity writes and general YAML gets wrong', () => {
  const text = file(
    block(
      114,
      '-9223372036854775807 stripped',
      'MonoBehaviour',
      'y: n',
      'wrapped: {fileID: 1, guid: 0000000000000000e000000000000000,\n  type: 0}',
      'long: one\n  two',
      '__proto__: kept',
    ),
    "  quoted: 'it''s\n\n'\n",
  );
  const [{ id, isStripped, fields }] = readDocuments(text.replaceAll('\n', '\r\n'));
  expect([id, isStripped]).toEqual(['-9223372036854775807', true]);
  expect(JSON.stringify(fields)).toBe(
    '{"y":"n","wrapped":{"fileID":"1","guid":"0000000000000000e000000000000000","type":"0"},"long":"one two","__proto__":"kept","quoted":"it\'s\\n"}',
  );
});

test('data of another version is refused', () => {
  const world = new World();
  expect(() => loadProject(world, { settings: { version: 2 }, files: {}, classes: {} })).toThrow('Update playerloop');
  expect(() => loadProject(world, { settings: { version: 1 }, files: { 'A.unity': {} }, classes: {} })).toThrow(
    'A.unity is not data',
  );
  world.dispose();
});

test('no mutation of a scene or a prefab crashes the importer or the loader', async () => {
  const prefab = 'Assets/P.prefab';
  const originals = {
    [prefab]: file(
      object(10, 'P', {
        children: [21],
        parts: [component(120, 'LineRenderer', 'm_Positions:\n- {x: 1, y: 2, z: 3}')],
      }),
      object(20, 'Q', { parent: 11 }),
    ),
    'Assets/Main.unity': file(
      object(1, '"a: \\u00e9"', { children: [111], parts: [component(33, 'MeshFilter', `m_Mesh: ${builtIn(10202)}`)] }),
      instance(100, prefab, {
        parent: 2,
        changes: [
          [12, 'm_Positions.Array.size', 2],
          [11, 'm_LocalPosition.x', 1],
        ],
        removedObjects: [20],
      }),
      stripped(4, 111, 100, prefab, 11),
      object(30, 'b', {
        parent: 111,
        rect: 'm_Pivot: {x: 0, y: 1}',
        parts: [packageScript('4e29b1a8efbd4b44bb3f3716e73f07ff', event('m_OnClick', [ref(1), 'SetActive']))],
      }),
    ),
  };
  const root = scratchFolder();
  writeProject(root, originals);
  const paths = Object.keys(originals).flatMap((path) => [path, `${path}.meta`]);
  const scripts = {
    classOfFile() {},
    classNamed() {},
    typeArgumentsModule() {},
    builtInNamed: () => ({ methodFor: (name) => name }),
  };
  const splinters = [
    '',
    '\n',
    '- ',
    ': ',
    '{',
    '}',
    '[',
    "'",
    '"',
    '  ',
    '-1',
    '1e999',
    '11',
    '100',
    '/',
    '--- !u!4 &2\n',
    '__proto__',
  ];
  const edit = fc.tuple(fc.nat(4000), fc.constantFrom(0, 0, 1, 2, 3, 40), fc.constantFrom(...splinters));
  const numberSwap = fc.tuple(
    fc.nat(150),
    fc.constantFrom(0, 1, 2, 4, 10, 11, 12, 21, 30, 31, 100, 111, 114, 224, 1001),
  );
  let loaded = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(originals)),
      fc.array(edit, { maxLength: 2 }),
      fc.array(numberSwap, { maxLength: 4 }),
      async (path, edits, swaps) => {
        let place = 0;
        let text = originals[path].replace(/\b\d+\b/g, (number) => String(new Map(swaps).get(place++) ?? number));
        for (const [at, cut, splinter] of edits)
          text = text.slice(0, at % text.length) + splinter + text.slice((at % text.length) + cut);
        writeFileSync(join(root, path), text);
        const result = await importProject({
          source: { root, paths, encoding: 'utf-8' },
          scripts,

          physics: {},
        });
        writeFileSync(join(root, path), originals[path]);
        expect(result.findings.filter(({ message, remedy }) => !message || !remedy)).toEqual([]);
        const data = result.files
          .filter((each) => each.path.endsWith('.json'))
          .map((each) => [each.path.slice(0, -5), JSON.parse(each.text)]);
        const { project: settings, ...files } = Object.fromEntries(data);
        const world = new World({ onLog() {} });
        loadProject(world, { settings, files, classes: modules['playerloop/components'] });
        world.step(0.02);
        loaded += Number(world.objectCount > 0);
        world.dispose();
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
  expect(loaded).toBeGreaterThan(500);
});
