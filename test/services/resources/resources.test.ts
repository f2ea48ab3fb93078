import {
  DestroyImmediate,
  definePrefab,
  GameObject,
  Instantiate,
  MonoBehaviour,
  Resources,
  TextAsset,
  Time,
} from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Orc extends MonoBehaviour {}

test('Load finds by path in any case, and by type', () => {
  createWorld();
  const prefab = definePrefab('orc', (object) => object.AddComponent(Orc));
  Resources.register('Enemies/Orc', prefab);
  Resources.register('Enemies/Orc', new TextAsset('Green.'));
  expect(Resources.Load('enemies/orc')).toBe(prefab);
  expect(Resources.Load('Enemies/Orc', Orc)).toBe(prefab.GetComponent(Orc));
  expect(Resources.Load('Enemies/Orc', TextAsset)).toMatchObject({ name: 'Orc', text: 'Green.' });
  expect(Resources.Load('Enemies/Elf')).toBeNull();
  expect(() => Resources.Load(Orc, 'Enemies/Orc')).toThrow('Pass the path first');
  createWorld();
  expect(Resources.Load('Enemies/Orc')).toBeNull();
  expect(() => Resources.register('Orc', prefab)).toThrow('belongs to another world');
});

test('LoadAll takes a folder with all below it, in order', () => {
  createWorld();
  for (const path of ['Levels/b', 'Levels/a/1', 'LevelsOld/c']) Resources.register(path, new TextAsset(path));
  Resources.register('Levels/prefab', definePrefab('prefab'));
  expect(Resources.LoadAll('Levels/', TextAsset).map((asset) => asset.text)).toEqual(['Levels/a/1', 'Levels/b']);
  expect(Resources.LoadAll('')).toHaveLength(4);
});

test('a function makes its asset at the first load, and again once that is destroyed', () => {
  createWorld();
  let made = 0;
  Resources.register('note', () => new TextAsset(`${++made}`));
  Resources.register('loop', () => Resources.Load('loop'));
  expect(made).toBe(0);
  expect(Resources.Load('note')).toBe(Resources.Load('note'));
  DestroyImmediate(Resources.Load('note'));
  expect(Resources.Load('note', TextAsset).text).toBe('2');
  expect(() => Resources.Load('loop')).toThrow('"loop" loads itself');
});

test('LoadAsync and UnloadUnusedAssets each complete in the next frame', () => {
  const world = createWorld();
  const seen = [];
  Resources.register('note', new TextAsset('hello'));
  class Loader extends MonoBehaviour {
    *Start() {
      const request = Resources.LoadAsync('note', TextAsset);
      yield request;
      seen.push(Time.frameCount, request.asset.text);
      yield Resources.UnloadUnusedAssets();
      seen.push(Time.frameCount);
    }
  }
  new GameObject('loader', Loader);
  world.run(4);
  expect(seen).toEqual([2, 'hello', 3]);
});

test('a TextAsset is text and bytes, and can be copied and destroyed', () => {
  createWorld();
  const asset = new TextAsset(new Uint8Array([0xc3, 0xa9]));
  const copy = Instantiate(asset);
  DestroyImmediate(asset);
  expect([copy.text, copy.dataSize, [...new TextAsset('é').bytes]]).toEqual(['é', 2, [0xc3, 0xa9]]);
  expect(() => asset.text).toThrow('was destroyed');
});
