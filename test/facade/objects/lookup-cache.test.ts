import {
  DestroyImmediate,
  defineInterface,
  GameObject,
  MissingReferenceException,
  MonoBehaviour,
  Transform,
} from 'playerloop';
import { RectTransform } from 'playerloop/components';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Weapon extends MonoBehaviour {}
class Sword extends Weapon {}

/** Asks often enough for the answer to be cached. */
function often(object, type) {
  for (let i = 0; i < 200; i++) object.GetComponent(type);
  return object.GetComponent(type);
}

beforeEach(() => {
  createWorld();
});

test('G2 a repeated look-up follows components as they come and go', () => {
  const object = new GameObject();
  expect(often(object, Weapon)).toBeNull();
  const sword = object.AddComponent(Sword);
  const weapon = object.AddComponent(Weapon);
  expect(often(object, Weapon)).toBe(sword);
  expect(often(weapon, Sword)).toBe(sword);
  DestroyImmediate(sword);
  expect(object.GetComponent(Sword)).toBeNull();
  expect(object.GetComponent(Weapon)).toBe(weapon);
});

test("O4 a repeated look-up never answers with the last owner of an object's row", () => {
  const old = new GameObject('old', Sword);
  const { entity } = old;
  often(old, Transform);
  often(old, Sword);
  DestroyImmediate(old);
  const heir = new GameObject('heir');
  expect(heir.entity).toBe(entity);
  expect(heir.GetComponent(Sword)).toBeNull();
  expect(heir.GetComponent(Transform)).toBe(heir.transform);
  expect(() => old.GetComponent(Sword)).toThrow(MissingReferenceException);
});

test('a subclass does not get the answers of its base, nor one world those of another', () => {
  const object = new GameObject('first', Weapon);
  expect(often(object, Weapon)).toBeInstanceOf(Weapon);
  expect(object.GetComponent(class extends Weapon {})).toBeNull();
  createWorld();
  const other = new GameObject('second');
  expect(other.entity).toBe(object.entity);
  expect(often(other, Weapon)).toBeNull();
  expect(object.GetComponent(Weapon)).toBeInstanceOf(Weapon);
});

test('a remembered miss ends when an interface gains a component, or the Transform becomes a RectTransform', () => {
  const ISharp = defineInterface('ISharp');
  class Knife extends MonoBehaviour {
    static interfaces = [ISharp];
  }
  const object = new GameObject();
  expect([often(object, ISharp), often(object, RectTransform)]).toEqual([null, null]);
  object.AddComponent(RectTransform);
  expect(often(object, RectTransform)).toBe(object.transform);
  expect(often(object, ISharp)).toBeNull();
  const knife = object.AddComponent(Knife);
  expect(object.GetComponent(ISharp)).toBe(knife);
});

test('types whose answers can change unseen, and frozen classes, are looked up each time', () => {
  const IMagic = defineInterface('IMagic', ['spell']);
  class Enchanted extends MonoBehaviour {
    static [Symbol.hasInstance] = (value) => 'spell' in value;
  }
  const Axe = Object.freeze(class extends Weapon {});
  const axe = new GameObject().AddComponent(Axe);
  expect([often(axe, IMagic), often(axe, Enchanted), often(axe, Axe)]).toEqual([null, null, axe]);
  axe.spell = 'fire';
  expect([axe.GetComponent(IMagic), axe.GetComponent(Enchanted)]).toEqual([axe, axe]);
});

test('gameObjectOf gives null for whatever is no live id', () => {
  const world = createWorld();
  const object = new GameObject();
  expect(world.gameObjectOf(object.entity)).toBe(object);
  for (const id of [0, -1, 0.5, 1e6, Number.NaN, `${object.entity}`, 'length', undefined]) {
    expect(world.gameObjectOf(id)).toBeNull();
  }
});
