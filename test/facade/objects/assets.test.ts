import {
  Destroy,
  DestroyImmediate,
  defineInterface,
  FindFirstObjectByType,
  FindObjectsByType,
  GameObject,
  HideFlags,
  Instantiate,
  isAlive,
  MissingReferenceException,
  MonoBehaviour,
  Resources,
  SceneManager,
  ScriptableObject,
  TextAsset,
} from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { collected, createWorld } from '../../support/world.js';

let world;
let events;
beforeEach(() => {
  world = createWorld();
  events = [];
});

const IPriced = defineInterface('IPriced', ['price']);

class Recipe extends ScriptableObject {
  price = 1;
  parts = [];
}
for (const message of ['Awake', 'OnEnable', 'Start', 'Update', 'OnDisable', 'OnDestroy']) {
  Recipe.prototype[message] = function () {
    events.push(`${message} ${this.price}`);
  };
}

const create = () => ScriptableObject.CreateInstance(Recipe);

test('CreateInstance sends Awake and OnEnable, and no Start or Update follows', () => {
  const recipe = create();
  expect(events).toEqual(['Awake 1', 'OnEnable 1']);
  world.run(2);
  expect([events.length, recipe.name, isAlive(recipe), world.objectCount]).toEqual([2, '', true, 0]);
});

test('new is refused, and so is CreateInstance in a field initializer', () => {
  class Eager extends MonoBehaviour {
    recipe = create();
  }
  expect(() => new Recipe()).toThrow(/CreateInstance\(Recipe\)/);
  expect(() => new GameObject().AddComponent(Eager)).toThrow(/Eager.*Awake/);
});

test('a field that hides the name is refused', () => {
  class Named extends ScriptableObject {
    name = 'stew';
  }
  expect(() => ScriptableObject.CreateInstance(Named)).toThrow(/Named.*"name"/);
});

test('Instantiate copies the fields before Awake, and shares other assets', () => {
  const [stew, salt] = [create(), create()];
  Object.assign(stew, { name: 'stew', price: 5, parts: [salt, stew] });
  events.length = 0;
  const copy = Instantiate(stew);
  stew.parts.length = 0;
  expect([copy.name, events]).toEqual(['stew(Clone)', ['Awake 5', 'OnEnable 5']]);
  expect(copy.parts.map((part) => [salt, copy].indexOf(part))).toEqual([0, 1]);
});

test('Destroy is delivered in a delayed pass, once, and leaves the fields readable', () => {
  const recipe = Object.assign(create(), { name: 'stew' });
  Destroy(recipe);
  Destroy(recipe);
  expect(isAlive(recipe)).toBe(true);
  world.run();
  expect([events.slice(2), isAlive(recipe), recipe.price]).toEqual([['OnDisable 1', 'OnDestroy 1'], false, 1]);
  expect(() => recipe.name).toThrow(/Recipe "stew" was destroyed/);
  expect(() => Instantiate(recipe)).toThrow(MissingReferenceException);
});

test('a timed Destroy waits', () => {
  const recipe = create();
  Destroy(recipe, 0.1);
  world.run(5);
  expect(isAlive(recipe)).toBe(true);
  world.run();
  expect(isAlive(recipe)).toBe(false);
});

test('the Find family sees the live assets of the current world', () => {
  const [first, second] = [create(), create()];
  expect([Recipe, ScriptableObject, IPriced].map((type) => FindObjectsByType(type).length)).toEqual([2, 2, 2]);
  DestroyImmediate(first);
  expect(FindFirstObjectByType(Recipe)).toBe(second);
  createWorld();
  expect(FindObjectsByType(Recipe)).toEqual([]);
});

test('an exception in Awake is logged, and the caller gets the asset', () => {
  class Spoiled extends ScriptableObject {
    Awake() {
      throw new Error('mould');
    }
  }
  expect(isAlive(ScriptableObject.CreateInstance(Spoiled))).toBe(true);
  world.expectLogs(/^exception: .*mould/);
});

test('an asset ends with its world', () => {
  const recipe = create();
  world.dispose();
  expect([events.slice(2), isAlive(recipe)]).toEqual([['OnDisable 1', 'OnDestroy 1'], false]);
});

test('an asset of another world is not copied', () => {
  const recipe = create();
  createWorld();
  expect(() => Instantiate(recipe)).toThrow('belongs to another world');
});

const unloadings = {
  UnloadUnusedAssets: () => Resources.UnloadUnusedAssets(),
  'a scene load': () => {
    SceneManager.register('level', () => {});
    SceneManager.LoadScene('level');
    world.run();
  },
};

test.each(Object.keys(unloadings))('%s frees the assets that nothing refers to, and no others', async (way) => {
  const kept = Object.assign(create(), { price: 7 });
  const references = [create(), new TextAsset('text'), Object.assign(create(), { hideFlags: HideFlags.DontSave })].map(
    (asset) => new WeakRef(asset),
  );
  expect(await collected(...references)).toEqual([false, false, false]);
  unloadings[way]();
  expect(await collected(...references)).toEqual([true, true, false]);
  expect(FindObjectsByType(Recipe).map(({ price }) => price)).toEqual([7, 1]);
  events.length = 0;
  world.dispose();
  expect([events, isAlive(kept)]).toEqual([['OnDisable 7', 'OnDestroy 7', 'OnDisable 1', 'OnDestroy 1'], false]);
});
