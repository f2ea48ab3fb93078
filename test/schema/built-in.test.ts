import { Behaviour, Color, Color32, DestroyImmediate, GameObject, Instantiate, Vector2, Vector3 } from 'playerloop';
import { RectOffset } from 'playerloop/components';
import { expect, test } from 'vitest';
import * as schema from '../../packages/schema/src/index.js';
import { add } from '../components/support.js';
import { createWorld } from '../support/world.js';

const { bool, builtIn, StaticClass, choice, color, event, float, int, list, part, propertiesOf, reference, vector3 } =
  schema;

enum Mode {
  Steady = 0,
  Flicker = 1,
}

const properties = {
  power: float(2).within(0, 10),
  mode: choice(Mode, Mode.Flicker).noEffect(),
  isLit: bool(true),
  tint: color(),
  offset: vector3(),
  target: reference(() => GameObject),
  steps: list(int()),
  margin: part(RectOffset),
  onLit: event(bool()),
};

/** The class's own name differs from its schema's, as it does in a minified bundle. */
function lampClass(columns = false) {
  return class Minified extends builtIn(Behaviour, { name: 'Lamp', columns, properties, statics: { count: int(3) } }) {
    #changes = [];
    get changes() {
      return this.#changes;
    }
    $changed(name) {
      this.#changes.push(name);
    }
  };
}

for (const columns of [false, true]) {
  const place = columns ? 'in columns' : 'in fields';

  test(`${place}, a property starts at its default, keeps within its limits, and reports only real changes`, () => {
    createWorld();
    const lamp = add(lampClass(columns));
    expect([lamp.power, lamp.mode, lamp.isLit, lamp.tint, lamp.target]).toEqual([2, 1, true, Color.white, null]);
    Object.assign(lamp, { power: 11, isLit: true, tint: Color.white, offset: new Vector2(1, 2) });
    Object.assign(lamp, { power: 12, tint: new Color32(255, 0, 0, 255) });
    expect([lamp.power, lamp.tint, lamp.offset]).toEqual([10, Color.red, new Vector3(1, 2, 0)]);
    expect(lamp.changes).toEqual(['power', 'offset', 'tint']);
  });

  test(`${place}, a wrong value or a destroyed owner throws, and a struct is handed out as a copy`, () => {
    createWorld();
    const lamp = add(lampClass(columns));
    expect(() => Object.assign(lamp, { power: '1' })).toThrow(/power of Lamp on "it" cannot be "1". Give it a number/);
    expect(() => Object.assign(lamp, { tint: 1 })).toThrow(/Give it a Color/);
    expect(() => Object.assign(lamp, { steps: [1, 'two'] })).toThrow(/each item is a number/);
    lamp.tint.r = 0;
    expect([lamp.power, lamp.tint, lamp.steps]).toEqual([2, Color.white, []]);
    DestroyImmediate(lamp);
    expect(() => lamp.power).toThrow(/Lamp on "it" was destroyed/);
    expect(() => Object.assign(lamp, { power: 1 })).toThrow(/was destroyed/);
  });

  test(`${place}, a copy gets the values, and parts and events of its own, and the hash sees each change`, () => {
    const world = createWorld();
    const lamp = add(lampClass(columns));
    const hashes = [{}, { power: 0.1 }, { tint: Color.red }, { steps: [4] }].map((values) => {
      Object.assign(lamp, values);
      return world.stateHash();
    });
    expect(new Set(hashes).size).toBe(4);
    lamp.target = lamp.gameObject;
    lamp.margin.left = 7;
    const copy = Instantiate(lamp);
    expect([copy.power, copy.tint, copy.steps, copy.margin.left]).toEqual([0.1, Color.red, [4], 7]);
    expect([copy.target === copy.gameObject, copy.margin === lamp.margin, copy.onLit === lamp.onLit]).toEqual([
      true,
      false,
      false,
    ]);
  });
}

test('a static property belongs to the current world', () => {
  const Lamp = lampClass();
  const first = createWorld();
  Lamp.count = 5;
  createWorld();
  expect([Lamp.count, first.use(() => Lamp.count)]).toEqual([3, 5]);
  expect(() => Object.assign(Lamp, { count: null })).toThrow('Lamp.count cannot be null. Give it a number.');
});

test('the hash goes by the values of static properties, and not by how they came about', () => {
  const Sky = builtIn(StaticClass, { name: 'Sky', statics: { stars: int(3), tint: color() } });
  const hashAfter = (...edits) => {
    const world = createWorld();
    Object.assign(Sky, ...edits);
    return world.stateHash();
  };
  expect(hashAfter({ stars: 5, tint: Color.white }, { stars: 3 })).toBe(hashAfter());
  expect(hashAfter({ stars: 5 }, { tint: Color.red })).toBe(hashAfter({ tint: Color.red }, { stars: 5 }));
  expect(hashAfter({ stars: 5 })).not.toBe(hashAfter());
});

test('an instance describes its properties, and a script has none', () => {
  createWorld();
  const { power, mode } = propertiesOf(add(lampClass()));
  expect([power.kind, power.min, power.max, mode.type(), mode.hasNoEffect]).toEqual(['float', 0, 10, Mode, true]);
  expect(propertiesOf(add(class extends Behaviour {}))).toEqual({});
});

test('a property that is the same as another reads and writes that one, and stores nothing itself', () => {
  createWorld();
  const aliases = { strength: float().sameAs('power'), indent: int().sameAs('margin.left') };
  const lamp = add(class extends builtIn(lampClass(true), { name: 'OldLamp', properties: aliases }) {});
  expect(lamp.strength).toBe(2);
  Object.assign(lamp, { strength: 11, indent: 4 });
  expect([lamp.power, lamp.strength, lamp.margin.left, lamp.indent]).toEqual([10, 10, 4, 4]);
  expect(lamp.$builtInFields).not.toContain('$strength');
});
