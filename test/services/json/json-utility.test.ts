import fc from 'fast-check';
import {
  AnimationCurve,
  Bounds,
  BoundsInt,
  Color,
  Color32,
  f32,
  GameObject,
  Gradient,
  GradientAlphaKey,
  GradientColorKey,
  JsonUtility,
  Keyframe,
  LayerMask,
  Matrix4x4,
  MonoBehaviour,
  Quaternion,
  RandomStream,
  Rect,
  ref,
  UnityEvent,
  Vector2Int,
  Vector3,
  Vector3Int,
  vec3,
  WrapMode,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

const { ToJson, FromJson, FromJsonOverwrite } = JsonUtility;

class Item {
  label = '';
  count = 1;
}

class Save {
  static fieldTypes = { items: [Item], best: Item, speed: 'float', slot: 'int', tags: [String] };
  slot = 0;
  speed = 2;
  done = false;
  place = new Vector3();
  held = new Item();
  items = [];
  best = null;
  tags = [];
}

describe("Unity's spelling", () => {
  const xyz = (n) => `{"x":${n},"y":${n},"z":${n}}`;

  test.each([
    [new Vector3(1, -2.5, 0), '{"x":1.0,"y":-2.5,"z":0.0}'],
    [new Vector2Int(1, 2), '{"x":1,"y":2}'],
    [Quaternion.identity, '{"x":0.0,"y":0.0,"z":0.0,"w":1.0}'],
    [Color.red, '{"r":1.0,"g":0.0,"b":0.0,"a":1.0}'],
    [new Color32(255, 0, 1, 2), '{"r":255,"g":0,"b":1,"a":2}'],
    [new Rect(1, 2, 3, 4), '{"serializedVersion":"2","x":1.0,"y":2.0,"width":3.0,"height":4.0}'],
    [new Bounds(Vector3.one, Vector3.one), `{"m_Center":${xyz('1.0')},"m_Extent":${xyz(0.5)}}`],
    [new BoundsInt(Vector3Int.zero, Vector3Int.one), `{"m_Position":${xyz(0)},"m_Size":${xyz(1)}}`],
    [new LayerMask(-1), '{"serializedVersion":"2","m_Bits":4294967295}'],
  ])('%s', (value, json) => {
    expect(ToJson({ value })).toBe(`{"value":${json}}`);
    expect(FromJson(json, value.constructor)).toEqual(value);
  });

  test('a matrix goes row by row', () => {
    const matrix = Matrix4x4.Translate(new Vector3(7, 8, 9));
    expect(ToJson(matrix)).toMatch(/^{"e00":1.0,"e01":0.0,"e02":0.0,"e03":7.0,"e10"/);
    expect(FromJson(ToJson(matrix), Matrix4x4)).toEqual(matrix);
  });

  test('a curve keeps its keys, infinite slopes too, and its wrap modes', () => {
    const curve = new AnimationCurve(new Keyframe(0, 1, 0, Number.POSITIVE_INFINITY), new Keyframe(2, 3));
    curve.postWrapMode = WrapMode.Loop;
    const json = ToJson(curve);
    expect(json).toMatch(/"m_Curve":\[{"serializedVersion":"3","time":0.0,.*"outSlope":Infinity.*"m_PostInfinity":1/);
    expect(FromJson(json, AnimationCurve)).toEqual(curve);
  });

  test.each([3, 16])('a gradient keeps %i keys', (count) => {
    const gradient = new Gradient();
    const keys = Array.from({ length: count }, (_, i) => new GradientColorKey(new Color(i, 0, 1), i / 15));
    gradient.SetKeys(keys, [new GradientAlphaKey(0.5, 1)]);
    expect(ToJson(gradient)).toContain('"key0":{"r":0.0,"g":0.0,"b":1.0,"a":0.5}');
    expect(FromJson(ToJson(gradient), Gradient)).toEqual(gradient);
  });

  test('pretty printing indents by four, and what Unity cannot write is left out', () => {
    const data = { list: [1], none: [], map: new Map(), code() {} };
    expect(ToJson(data, true)).toBe('{\n    "list": [\n        1\n    ],\n    "none": []\n}');
  });
});

describe('classes', () => {
  test('any values make the round trip, and nested objects get their classes', () => {
    const number = fc.double().map((value) => value + 0);
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('NaN', '\\"Infinity', '12345678901234567890'));
    const item = fc.record({ label: text, count: number }).map((fields) => Object.assign(new Item(), fields));
    const float = fc.float().map((value) => value + 0);
    const place = fc.tuple(float, float, float).map((xyz) => new Vector3(...xyz));
    const fields = {
      speed: number,
      done: fc.boolean(),
      place,
      held: item,
      items: fc.array(item),
      best: fc.option(item),
      tags: fc.array(text),
    };
    const roundTrip = (values, pretty) => {
      const save = Object.assign(new Save(), values);
      expect(FromJson(ToJson(save, pretty), Save)).toStrictEqual(save);
    };
    fc.assert(fc.property(fc.record(fields), fc.boolean(), roundTrip), { seed: 1 });
  });

  test('missing fields keep their values, unknown ones are ignored, and numbers may be quoted', () => {
    const save = FromJson('\uFEFF{"slot":"3.9","place":{"y":2},"held":{"count":4},"done":1,"other":1}', Save);
    expect(ToJson(save)).toBe(
      '{"slot":3,"speed":2.0,"done":true,"place":{"x":0.0,"y":2.0,"z":0.0},"held":{"label":"","count":4},"items":[],"best":null,"tags":[]}',
    );
    expect([FromJson('', Save), ToJson(null)]).toEqual([null, '']);
  });

  test('typed arrays, long integers, untyped data and constructors with parameters survive', () => {
    class Odd {
      bytes = new Uint8Array();
      ticks = 0n;
      loose = null;
    }
    class Named {
      constructor(name) {
        this.name = name.trim();
      }
    }
    const json = '{"bytes":[1,2],"ticks":638000000000000001,"loose":{"__proto__":{"a":[null,"b"]}}}';
    const odd = FromJson(json, Odd);
    expect([ToJson(odd), odd.bytes, odd.loose.a]).toEqual([json, new Uint8Array([1, 2]), undefined]);
    expect(FromJson('{"name":"orc"}', Named)).toStrictEqual(new Named('orc'));
  });

  test('serializedFields limits both ways, and the serialization callbacks are called', () => {
    class Scores {
      static serializedFields = ['pairs'];
      pairs = [];
      map = new Map();
      OnBeforeSerialize() {
        this.pairs = [...this.map];
      }
      OnAfterDeserialize() {
        this.map = new Map(this.pairs);
      }
    }
    const scores = FromJson('{"pairs":[["a",1]],"map":5}', Scores);
    scores.map.set('b', 2);
    expect(ToJson(scores)).toBe('{"pairs":[["a",1],["b",2]]}');
  });

  test.each([
    ['{"slot":1,"items":[{"count":"many"}]}', 'Save.items[0].count needs a number, but the JSON has "many"'],
    ['{"held":{"count":2},"place":[1,2,3]}', 'Save.place needs an object, but the JSON has an array'],
    ['{"slot":1,"items":{}}', 'Save.items needs an array'],
    ['{"slot":1', 'Save cannot be read, because the text is not JSON'],
    ['[1]', 'the JSON is not an object'],
  ])('%s is refused, and overwrites nothing', (json, message) => {
    const save = new Save();
    expect(() => FromJsonOverwrite(json, save)).toThrow(message);
    expect(save).toStrictEqual(new Save());
  });

  test('a cycle and a bare array are refused', () => {
    const save = new Save();
    save.items.push(save);
    expect(() => ToJson(save)).toThrow('Save.items[0] refers back');
    expect(() => ToJson([1])).toThrow('Put it in a field');
  });
});

test('a script has its columns, fields and references written and overwritten', () => {
  createWorld();
  class Boid extends MonoBehaviour.with({ speed: f32(1), heading: vec3(), leader: ref(() => Boid) }) {
    home = null;
  }
  const [first, second] = [0, 1].map(() => new GameObject('boid').AddComponent(Boid));
  Object.assign(first, { speed: 3, heading: Vector3.up, leader: second, home: first.transform });
  const json = ToJson(first);
  const idOf = (object) => `{"instanceID":${object.GetInstanceID()}}`;
  expect(json).toBe(
    `{"speed":3.0,"heading":{"x":0.0,"y":1.0,"z":0.0},"leader":${idOf(second)},"home":${idOf(first.transform)}}`,
  );
  FromJsonOverwrite(json, second);
  expect(ToJson(second)).toBe(json);
  expect(second.home).toBe(first.transform);
  FromJsonOverwrite(`{"leader":${idOf(first.transform)},"home":{"instanceID":999}}`, second);
  expect([second.leader, second.home]).toEqual([null, null]);
  expect(() => FromJson(json, Boid)).toThrow('call FromJsonOverwrite');
});

describe('initial values', () => {
  test('FromJson leaves shared ones as they are, at any depth', () => {
    const item = Object.assign(new Item(), { label: 'usual' });
    const options = { sound: { volume: 1, muted: false } };
    class Slot {
      item = item;
    }
    class Game {
      static fieldTypes = { slots: [Slot] };
      slot = new Slot();
      slots = [];
      options = options;
    }
    const slot = '{"item":{"count":9}}';
    const game = FromJson(`{"slot":${slot},"slots":[${slot}],"options":{"sound":{"volume":0}}}`, Game);
    const read = Object.assign(new Item(), { label: 'usual', count: 9 });
    expect([game.slot.item, game.slots[0].item]).toStrictEqual([read, read]);
    expect(game.options).toEqual({ sound: { volume: 0, muted: false } });
    expect([item.count, options.sound.volume]).toEqual([1, 1]);
  });

  test("an instance's own are filled in place, and keep their private state", () => {
    class Stat {
      #max;
      now = 0;
      constructor(max = 1) {
        this.#max = max;
      }
      get share() {
        return this.now / this.#max;
      }
    }
    class Hero {
      static current;
      health = new Stat(50);
      constructor() {
        Hero.current = this;
      }
    }
    const hero = FromJson('{"health":{"now":25}}', Hero);
    expect(hero.health.share).toBe(0.5);
    expect(Hero.current).toBe(hero);
  });

  test('FromJsonOverwrite replaces a frozen one', () => {
    const save = Object.assign(new Save(), { held: Object.freeze(new Item()) });
    FromJsonOverwrite('{"held":{"count":3}}', save);
    expect(save.held).toStrictEqual(Object.assign(new Item(), { count: 3 }));
  });
});

test('undefined fields and events are left out, and a random stream is its state', () => {
  class Profile {
    nick = undefined;
    changed = new UnityEvent();
    random = new RandomStream(1);
  }
  const profile = Object.assign(new Profile(), { random: new RandomStream(7) });
  const json = ToJson(profile);
  expect(JSON.parse(json)).toEqual({ random: profile.random.state });
  expect(FromJson(json, Profile)).toStrictEqual(profile);
  expect(FromJson(ToJson(profile.random), RandomStream)).toStrictEqual(profile.random);
  expect(FromJson('{"changed":{"$calls":[1]}}', Profile).changed.GetPersistentEventCount()).toBe(0);
  expect(() => ToJson(profile.changed)).toThrow('on its own');
});

describe('floats', () => {
  class Ball extends MonoBehaviour.with({ mass: f32(0.1) }) {
    place = new Vector3(0.1, 1 / 3, 1e-7);
    exact = Math.fround(0.1);
  }

  test('have their shortest decimals in JSON and in a dump, and a double keeps all of its own', () => {
    const world = createWorld();
    const ball = new GameObject('ball').AddComponent(Ball);
    ball.transform.position = ball.place;
    const text = '{"mass":0.1,"place":{"x":0.1,"y":0.33333334,"z":1e-7},"exact":0.10000000149011612}';
    expect(ToJson(ball)).toBe(text);
    const [{ position, components }] = world.dump().objects;
    expect([position, components[0].fields]).toEqual([[0.1, 0.33333334, 1e-7], JSON.parse(text)]);
  });

  test('are read from JSON that has the digits of doubles', () => {
    const text = '{"x":0.30000000000000004,"y":0.10000000149011612,"z":0.3333333333333333}';
    expect(FromJson(text, Vector3)).toEqual(new Vector3(0.3, 0.1, 1 / 3));
  });
});
