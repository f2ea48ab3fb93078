import {
  bool,
  Destroy,
  DestroyImmediate,
  f32,
  f64,
  GameObject,
  Instantiate,
  i32,
  MissingReferenceException,
  MonoBehaviour,
  Quaternion,
  quat,
  ref,
  u8,
  u32,
  Vector2,
  Vector3,
  vec2,
  vec3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { collected, createWorld } from '../../support/world.js';

const schema = {
  single: f32(1.5),
  double: f64(0.1),
  signed: i32(-2),
  unsigned: u32(3),
  byte: u8(4),
  flag: bool(true),
  flat: vec2(1, 2),
  solid: vec3(Vector3.up),
  turn: quat(),
};
class Everything extends MonoBehaviour.with(schema) {}
const defaults = {
  single: 1.5,
  double: 0.1,
  signed: -2,
  unsigned: 3,
  byte: 4,
  flag: true,
  flat: new Vector2(1, 2),
  solid: Vector3.up,
  turn: Quaternion.identity,
};
const others = {
  single: -0.25,
  double: 1e300,
  signed: -(2 ** 31),
  unsigned: 2 ** 32 - 1,
  byte: 255,
  flag: false,
  flat: new Vector2(3, 4),
  solid: new Vector3(5, 6, 7),
  turn: new Quaternion(0.5, -0.5, 0.5, 0.5),
};
const fieldsOf = (script) => Object.fromEntries(Object.keys(schema).map((name) => [name, script[name]]));
const add = (type) => new GameObject(type.name).AddComponent(type);

class Animal extends MonoBehaviour.with({ energy: f32(10), home: vec3(1, 2, 3) }) {}
class Wolf extends Animal.with({ fangs: u8(4) }) {}
class Sheep extends Animal {}
class Hunter extends MonoBehaviour.with({ place: ref(), prey: ref(Animal), rival: ref(() => Hunter) }) {}

describe('fields in columns', () => {
  test('every kind starts at its default, and keeps what one script writes to that script', () => {
    createWorld();
    const [before, script, after] = [add(Everything), add(Everything), add(Everything)];
    Object.assign(script, others);
    expect([before, script, after].map(fieldsOf)).toEqual([defaults, others, defaults]);
  });

  test('without a default a field is zero, false or the identity', () => {
    createWorld();
    const script = add(class extends MonoBehaviour.with({ a: f32(), b: bool(), c: vec2(), d: vec3(), e: quat() }) {});
    const { a, b, c, d, e } = script;
    expect([a, b, c, d, e]).toEqual([0, false, Vector2.zero, Vector3.zero, Quaternion.identity]);
  });

  test('a number is stored as its typed array stores it', () => {
    createWorld();
    const script = Object.assign(add(Everything), { single: 0.1, signed: -2.9, unsigned: -1, byte: 257 });
    expect(fieldsOf(script)).toMatchObject({ single: Math.fround(0.1), signed: -2, unsigned: 2 ** 32 - 1, byte: 1 });
  });

  test('structs are copied in and out', () => {
    createWorld();
    const script = add(Everything);
    const given = new Vector3(1, 2, 3);
    script.solid = given;
    given.x = 8;
    script.solid.y = 9;
    expect(script.solid).toEqual(new Vector3(1, 2, 3));
  });

  test('a constructor and Awake see the defaults, and can change them', () => {
    createWorld();
    class Doubler extends Animal {
      seen = this.energy++;
      Awake() {
        this.energy *= 2;
      }
    }
    expect(add(Doubler)).toMatchObject({ seen: 10, energy: 22 });
  });

  test('a reused row, and a script added again, start from the defaults', () => {
    createWorld();
    const first = Object.assign(add(Everything), others);
    const { entity } = first.gameObject;
    DestroyImmediate(first.gameObject);
    const second = add(Everything);
    expect([second.gameObject.entity, fieldsOf(second)]).toEqual([entity, defaults]);
    const { gameObject } = Object.assign(second, others);
    DestroyImmediate(second);
    expect(fieldsOf(gameObject.AddComponent(Everything))).toEqual(defaults);
  });

  test('O4 a destroyed script neither reads nor writes the row', () => {
    createWorld();
    const stale = add(Everything);
    DestroyImmediate(stale.gameObject);
    const heir = add(Everything);
    for (const [name, value] of Object.entries(others)) {
      expect(() => stale[name], name).toThrow(MissingReferenceException);
      expect(() => Reflect.set(stale, name, value), name).toThrow(MissingReferenceException);
    }
    expect(fieldsOf(heir)).toEqual(defaults);
  });

  test('values survive growth, and belong to their world', () => {
    createWorld();
    const script = Object.assign(add(Everything), others);
    for (let i = 0; i < 2000; i++) add(Everything);
    createWorld();
    const stranger = add(Everything);
    expect(stranger.gameObject.entity).toBe(script.gameObject.entity);
    expect([fieldsOf(script), fieldsOf(stranger)]).toEqual([others, defaults]);
  });

  test('K4 Instantiate copies every kind before Awake, and the copy is its own', () => {
    createWorld();
    const woken = [];
    class Witness extends Everything {
      Awake() {
        woken.push(fieldsOf(this));
      }
    }
    const original = Object.assign(add(Witness), others);
    Object.assign(Instantiate(original), defaults);
    expect(woken).toEqual([defaults, others]);
    expect(fieldsOf(original)).toEqual(others);
  });
});

describe('layers of columns', () => {
  test("a subclass adds its own, and shares its base's with its siblings", () => {
    const world = createWorld();
    const [wolf, sheep] = [add(Wolf), add(Sheep)];
    Object.assign(wolf, { energy: 7, fangs: 2 });
    const { energy } = world.columns(Animal);
    expect([energy[wolf.gameObject.entity], energy[sheep.gameObject.entity]]).toEqual([7, 10]);
    expect(Object.keys(world.columns(Wolf))).toEqual(['energy', 'home.x', 'home.y', 'home.z', 'fangs']);
    expect(Instantiate(wolf)).toMatchObject({ energy: 7, home: new Vector3(1, 2, 3), fangs: 2 });
  });

  test('two classes made from one schema share nothing, even on one object', () => {
    createWorld();
    class Twin extends MonoBehaviour.with(schema) {}
    const script = Object.assign(add(Everything), others);
    expect(fieldsOf(script.gameObject.AddComponent(Twin))).toEqual(defaults);
    expect(fieldsOf(script)).toEqual(others);
  });

  test('an object refuses a second script that would share a row', () => {
    const world = createWorld();
    const wolf = Object.assign(add(Wolf), { energy: 7 });
    expect(wolf.gameObject.AddComponent(Sheep)).toBeNull();
    world.expectLogs(/^error: Sheep cannot be added .* already has Wolf.* one row for each object/);
    expect(wolf.energy).toBe(7);
  });
});

describe('mistakes with columns', () => {
  test('a class field that hides a column is refused each time, and nothing is added', () => {
    createWorld();
    class Greedy extends Wolf {
      energy = 3;
    }
    const object = new GameObject();
    for (const _ of [1, 2])
      expect(() => object.AddComponent(Greedy)).toThrow(/Greedy .* "energy", which hides the column/);
    expect(object.GetComponent(Animal)).toBeNull();
    expect(object.AddComponent(Wolf).energy).toBe(10);
  });

  test.each(['name', 'enabled', 'transform', 'gameObject', 'Invoke', 'energy'])(
    'a column cannot be named %s',
    (name) => {
      expect(() => Animal.with({ [name]: f32() })).toThrow(`"${name}" is already a member of Animal`);
    },
  );

  test.each(['id', 'world', 'state', 'index', 'next', 'flags', 'entity', 'count'])(
    'a column can be named %s',
    (name) => {
      createWorld();
      expect(Instantiate(add(class extends MonoBehaviour.with({ [name]: i32(5) }) {}))[name]).toBe(5);
    },
  );

  test('what is no field, or no default, is refused', () => {
    expect(() => MonoBehaviour.with({ speed: 3 })).toThrow(/"speed" is not a column field/);
    expect(() => MonoBehaviour.with({ speed: f32 })).toThrow(/"speed" is not a column field/);
    expect(() => MonoBehaviour.with()).toThrow(/needs its fields as an object/);
    expect(() => f32('1')).toThrow(/f32\(\) was given a default that is not a number/);
  });
});

describe('references in columns', () => {
  test('start null, and give back the handle that they were given', () => {
    createWorld();
    const [hunter, wolf] = [add(Hunter), add(Wolf)];
    expect([hunter.place, hunter.prey, hunter.rival]).toEqual([null, null, null]);
    Object.assign(hunter, { place: wolf.gameObject, prey: wolf, rival: hunter });
    expect(hunter.place).toBe(wolf.gameObject);
    expect(hunter.prey).toBe(wolf);
    expect(hunter.rival).toBe(hunter);
    hunter.prey = null;
    expect(hunter.prey).toBeNull();
  });

  test('tell two scripts of one class on one object apart', () => {
    createWorld();
    class Plain extends MonoBehaviour {}
    const holder = add(class extends MonoBehaviour.with({ target: ref(Plain) }) {});
    const second = add(Plain).gameObject.AddComponent(Plain);
    holder.target = second;
    expect(holder.target).toBe(second);
  });

  test('O4 read null once the target is destroyed, whoever takes its place', () => {
    const world = createWorld();
    const [hunter, wolf, sheep] = [add(Hunter), add(Wolf), add(Sheep)];
    const pasture = sheep.gameObject;
    const { entity } = wolf.gameObject;
    Object.assign(hunter, { place: wolf.gameObject, prey: sheep });
    Destroy(wolf.gameObject);
    Destroy(sheep);
    expect(hunter.prey).toBe(sheep);
    world.run();
    expect(add(Wolf).gameObject.entity).toBe(entity);
    pasture.AddComponent(Sheep);
    expect([hunter.place, hunter.prey]).toEqual([null, null]);
    hunter.prey = wolf;
    expect(hunter.prey).toBeNull();
  });

  test('O4 keep nothing alive', async () => {
    createWorld();
    const hunter = add(Hunter);
    hunter.prey = add(Wolf);
    const prey = new WeakRef(hunter.prey);
    DestroyImmediate(hunter.prey.gameObject);
    expect(await collected(prey)).toEqual([true]);
  });

  test('K3 point into the copy where they pointed into the original', () => {
    createWorld();
    const [hunter, cub, outsider] = [add(Hunter), add(Wolf), new GameObject()];
    cub.transform.SetParent(hunter.transform);
    const copy = Instantiate(Object.assign(hunter, { place: outsider, prey: cub, rival: hunter }));
    expect(copy.place).toBe(outsider);
    expect(copy.prey).toBe(copy.GetComponentInChildren(Wolf));
    expect(copy.rival).toBe(copy);
  });

  test('can be written by a system as an entity and its generation', () => {
    const world = createWorld();
    const [hunter, wolf] = [add(Hunter), add(Wolf)];
    const { prey } = world.columns(Hunter);
    prey.entity[hunter.gameObject.entity] = wolf.gameObject.entity;
    prey.generation[hunter.gameObject.entity] = world.generationOf(wolf.gameObject.entity);
    expect(hunter.prey).toBe(wolf);
  });

  test('refuse the wrong class, a plain value and an object of another world, and keep their target', () => {
    createWorld();
    const [hunter, wolf] = [add(Hunter), add(Wolf)];
    hunter.prey = wolf;
    expect(() => Object.assign(hunter, { prey: hunter })).toThrow(/"prey" of Hunter .* Give it a Animal, or null/);
    expect(() => Object.assign(hunter, { place: 5 })).toThrow(/"place" of Hunter .* cannot refer to 5/);
    createWorld();
    expect(() => Object.assign(hunter, { prey: add(Wolf) })).toThrow(/world/);
    expect(hunter.prey).toBe(wolf);
  });
});
