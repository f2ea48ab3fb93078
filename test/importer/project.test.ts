import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { Color, Rect, SceneManager, ScriptableObject, Vector2, World } from 'playerloop';
import { loadProject } from 'playerloop/assets';
import { LineRenderer, Mask, Material, RawImage, SpriteRenderer, Texture2D } from 'playerloop/components';
import { BoxCollider, BoxCollider2D, Rigidbody } from 'playerloop/physics';
import { expect, onTestFinished, test } from 'vitest';
import { find, play } from './support.js';
import { block, component, file, instance, object, packageScript } from './yaml.js';

const sceneWith = (...parts) => file(object(10, 'thing', { parts }));

test('a scene that the build lists and that was deleted has no build index', async () => {
  const listed = ['Gone', 'Menu', 'Level'].map((name) => `- enabled: 1\n  path: Assets/${name}.unity`);
  const { findings } = await play({
    'Assets/Level.unity': sceneWith(),
    'Assets/Menu.unity': sceneWith(),
    'ProjectSettings/EditorBuildSettings.asset': file(block(1045, 1, 'EditorBuildSettings', 'm_Scenes:', ...listed)),
  });
  expect(SceneManager.GetActiveScene()).toMatchObject({ name: 'Menu', buildIndex: 0 });
  expect(SceneManager.sceneCountInBuildSettings).toBe(2);
  expect(findings).toMatchObject([{ code: 'missing-scene', file: 'Assets/Gone.unity' }]);
});

test("the circle of Unity's 2D Sprite package is a sprite of one unit, with a picture", async () => {
  const circle = 'm_Sprite: {fileID: -2413806693520163455, guid: a86470a33a6bf42c4b3595704624658b, type: 3}';
  const { out, findings } = await play({ 'Assets/Main.unity': sceneWith(component(212, 'SpriteRenderer', circle)) });
  const { sprite } = find('thing').GetComponent(SpriteRenderer);
  expect([findings, sprite.name, Vector2.from(sprite.bounds.size)]).toEqual([[], 'Circle', Vector2.one]);
  const png = readFileSync(join(out, 'built-in/Circle.png'));
  const rows = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  const alphaAt = (x, y) => rows[y * 513 + 2 * x + 2];
  expect([alphaAt(20, 20), alphaAt(128, 128), alphaAt(128, 2)]).toEqual([0, 255, 255]);
});

test.each([
  [1, new Vector2(36, 2)],
  [0, new Vector2(1, 1)],
])('with an auto tiling of %i, the box on a stretched sprite has the size %s', async (autoTiling, size) => {
  const tiling = 'm_SpriteTilingProperty:\n  oldSize: {x: 2, y: 1}\n  newSize: {x: 2, y: 2}\n  drawMode: 2';
  const changes = [
    [12, 'm_AutoTiling', autoTiling],
    [12, 'm_SpriteTilingProperty.newSize.x', 72],
  ];
  await play({
    'Assets/P.prefab': sceneWith(component(61, 'BoxCollider2D', tiling, 'm_AutoTiling: 0', 'm_Size: {x: 1, y: 1}')),
    'Assets/Main.unity': file(instance(1, 'Assets/P.prefab', { changes })),
  });
  expect(find('thing').GetComponent(BoxCollider2D).size).toEqual(size);
});

test('layer overrides are imported, and an instance can clear them', async () => {
  const layers = (key, bits) => `${key}:\n  m_Bits: ${bits}`;
  const { read, problems } = await play({
    'Assets/P.prefab': sceneWith(
      component(65, 'BoxCollider', layers('m_IncludeLayers', 0), layers('m_ExcludeLayers', 8)),
      component(54, 'Rigidbody', layers('m_ExcludeLayers', 16)),
    ),
    'Assets/Main.unity': file(instance(1, 'Assets/P.prefab', { changes: [[13, 'm_ExcludeLayers.m_Bits', 0]] })),
  });
  const excluded = [BoxCollider, Rigidbody].map((type) => find('thing').GetComponent(type).excludeLayers.value);
  expect([problems, excluded]).toEqual([[], [8, 0]]);
  expect(read('Assets/P.prefab.json')).not.toContain('includeLayers');
});

test('a line from before Unity 5.5, a mask and a raw image keep their looks', async () => {
  await play({
    'Assets/Main.unity': sceneWith(
      component(
        120,
        'LineRenderer',
        'm_Parameters:\n  startWidth: 0.5\n  endWidth: 0.25\n  m_EndColor:\n    rgba: 4278190335',
      ),
      packageScript('1344c3c82d62a2a41a3576d8abb8e3ea', 'm_UVRect: {x: 0, y: 0, width: 4, height: 2}'),
      packageScript('31a19414c41e5ae4aae2af33fee712f6', 'm_ShowMaskGraphic: 0'),
    ),
  });
  const thing = find('thing');
  expect(thing.GetComponent(LineRenderer)).toMatchObject({ startWidth: 0.5, endWidth: 0.25, endColor: Color.red });
  expect(thing.GetComponent(RawImage).uvRect).toEqual(new Rect(0, 0, 4, 2));
  expect(thing.GetComponent(Mask).showMaskGraphic).toBe(false);
});

test("load gives a file's main asset, and refuses a scene or the wrong class", () => {
  class Theme extends ScriptableObject {}
  const assets = { 2800000: { type: 'Texture2D' }, 11400000: { type: 'Theme' } };
  const world = new World();
  onTestFinished(() => world.dispose());
  const project = loadProject(world, {
    settings: { version: 1 },
    files: { 'A.asset': { version: 1, kind: 'assets', assets }, 'A.unity': { version: 1, kind: 'scene', assets } },
    classes: { Theme, Texture2D },
  });
  expect(project.load('A.asset')).toBeInstanceOf(Theme);
  expect(() => project.load('A.asset', Material)).toThrow('not what was asked for');
  expect(() => project.load('A.unity')).toThrow('no prefab or asset');
});
