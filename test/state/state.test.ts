import { addComponent, createRelation } from 'bitecs';
import {
  Color,
  DestroyImmediate,
  defineComponent,
  definePrefab,
  f32,
  GameObject,
  Instantiate,
  MonoBehaviour,
  Quaternion,
  Random,
  RandomStream,
  ref,
  ScriptableObject,
  Vector3,
} from 'playerloop';
import { MeshFilter, MeshRenderer, SpriteRenderer } from 'playerloop/components';
import { tuple } from 'playerloop/dotnet';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

class Rules extends ScriptableObject {
  gravity = 9.81;
}

class Unit extends MonoBehaviour.with({ speed: f32(1), leader: ref() }) {
  health = 10;
  label = 'unit';
  ready = false;
  tint = new Color(1, 0.5, 0);
  bag = { items: ['rope'], counts: new Map([['rope', 1]]), prices: { rope: 2 } };
  dice = new RandomStream(3);
  friend = null;
  rules = null;
}

class Cache extends MonoBehaviour {
  static serializedFields = [];
  hits = 0;
}

const Cargo = defineComponent('Cargo', { mass: f32(2) });

/** squad{a,b} */
function build(type = Unit) {
  const squad = new GameObject('squad');
  const [a, b] = ['a', 'b'].map((name, index) => {
    const unit = new GameObject(name, type, Cache).GetComponent(type);
    unit.transform.SetParent(squad.transform);
    unit.transform.localPosition = new Vector3(index, 2, 3);
    return unit;
  });
  Object.assign(a, { friend: b, leader: squad, rules: ScriptableObject.CreateInstance(Rules) });
  return { squad, a, b };
}

describe('stateHash', () => {
  function hashAfter(edit) {
    const world = createWorld();
    edit({ world, ...build() });
    return world.stateHash();
  }

  test('it has a version, and the value of a known world stays what it was', () => {
    expect(hashAfter(() => {})).toBe('2:13860d9d5981ef08');
  });

  const changes = {
    'a position, by one float': ({ a }) => a.transform.Translate(0, 2 ** -22, 0),
    'a rotation': ({ a }) => a.transform.Rotate(0, 1, 0),
    'a scale': ({ a }) => Object.assign(a.transform, { localScale: Vector3.up }),
    'a parent': ({ a, b }) => b.transform.SetParent(a.transform, false),
    'sibling order': ({ b }) => b.transform.SetAsFirstSibling(),
    activeSelf: ({ b }) => b.gameObject.SetActive(false),
    enabled: ({ b }) => Object.assign(b, { enabled: false }),
    'a new object': () => new GameObject(),
    'a new component': ({ squad }) => squad.AddComponent(Cache),
    'a destroyed object': ({ b }) => DestroyImmediate(b.gameObject),
    'a column': ({ a }) => Object.assign(a, { speed: 2 }),
    'a reference in a column': ({ a, b }) => Object.assign(a, { leader: b.gameObject }),
    'a number, by one double': ({ a }) => Object.assign(a, { health: 10 + 2 ** -49 }),
    'the same number in another object': ({ b }) => Object.assign(b, { health: 10 + 2 ** -49 }),
    'a number as text': ({ a }) => Object.assign(a, { health: '10' }),
    text: ({ a }) => Object.assign(a, { label: 'unix' }),
    'a boolean': ({ a }) => Object.assign(a, { ready: true }),
    'a struct': ({ a }) => Object.assign(a.tint, { b: 0.25 }),
    'a nested array': ({ a }) => a.bag.items.push(null),
    'a nested Map': ({ a }) => a.bag.counts.set('rope', 2),
    'a key of a plain object': ({ a }) => Object.assign(a.bag, { prices: { axe: 2 } }),
    'a random stream in a field': ({ a }) => a.dice.value,
    'a reference to another object': ({ a }) => Object.assign(a, { friend: a }),
    'a reference to another component': ({ a, b }) => Object.assign(a, { friend: b.GetComponent(Cache) }),
    'a reference to the object': ({ a, b }) => Object.assign(a, { friend: b.gameObject }),
    'a reference to the Transform': ({ a, b }) => Object.assign(a, { friend: b.transform }),
    'an asset that is referred to': ({ a }) => Object.assign(a.rules, { gravity: 1 }),
    'a data component': ({ world, squad }) => world.addComponent(squad.entity, Cargo),
    'a value in a data component': ({ world, squad }) => world.addComponent(squad.entity, Cargo, { mass: 3 }),
    'a raw bitecs component': ({ world, squad }) => addComponent(world.bitecs, squad.entity, { heat: [] }),
    'a value in one': ({ world, squad }) => addComponent(world.bitecs, squad.entity, { heat: Array(99).fill(1) }),
    'a relation': ({ world, squad, a }) =>
      addComponent(world.bitecs, squad.entity, createRelation()(a.gameObject.entity)),
    "a relation's target": ({ world, squad, b }) =>
      addComponent(world.bitecs, squad.entity, createRelation()(b.gameObject.entity)),
    'a relation to a text': ({ world, squad }) => addComponent(world.bitecs, squad.entity, createRelation()('north')),
    'a relation to another': ({ world, squad }) => addComponent(world.bitecs, squad.entity, createRelation()('south')),
    'a bare entity': ({ world }) => world.createEntity(),
    'a frame in which nothing happens': ({ world }) => world.run(),
    'a draw from Random': () => Random.value,
    'a name': ({ squad }) => Object.assign(squad, { name: 'x' }),
    'a tag': ({ squad }) => Object.assign(squad, { tag: 'x' }),
    'a layer': ({ squad }) => Object.assign(squad, { layer: 1 }),
    'a field that is not serialized': ({ a }) => a.GetComponent(Cache).hits++,
    'a function': ({ a }) => Object.assign(a, { friend() {} }),
    'a prefab': () => definePrefab('prefab', Unit),
    'a field of a prefab': () => definePrefab('prefab', Unit).GetComponent(Unit).health++,
  };

  test('each of many small changes gives a hash of its own', () => {
    const byHash = new Map([[hashAfter(() => {}), ['no change']]]);
    for (const [name, change] of Object.entries(changes)) {
      const hash = hashAfter(change);
      byHash.set(hash, [...(byHash.get(hash) ?? []), name]);
    }
    expect([...byHash.values()].filter((names) => names.length > 1)).toEqual([]);
  });

  test.each(
    Object.entries({
      'an object that came and went': ({ squad }) => DestroyImmediate(Instantiate(squad)),
      'a negative zero': ({ squad }) => Object.assign(squad.transform, { position: Vector3.zero.neg() }),
      'bitecs in use': ({ world }) => world.bitecs,
      'being looked at': ({ world }) => [world.stateHash(), world.dump(), world.matrices()],
    }),
  )('it does not change with %s', (_, edit) => {
    expect(hashAfter(edit)).toBe(hashAfter(() => {}));
  });

  test('it depends neither on class names nor on entity and instance ids', () => {
    const world = createWorld();
    for (const object of Array.from({ length: 9 }, () => new GameObject())) DestroyImmediate(object);
    build(class Minified extends Unit {});
    expect(world.stateHash()).toBe(hashAfter(() => {}));
  });

  test.each([
    ['columns', class extends MonoBehaviour.with({ size: f32(3) }) {}],
    ['a field that is not serialized', Cache],
    ['a MeshRenderer', MeshRenderer],
    ['a MeshFilter', MeshFilter],
    ['a SpriteRenderer', SpriteRenderer],
  ])('spawned objects with %s hash as instantiated ones do, with or without their handles', (_, Dot) => {
    const hashes = [
      (_, prefab) => [Instantiate(prefab), Instantiate(prefab)],
      (world, prefab) => world.spawn(prefab, 2),
      (world, prefab) => world.gameObjectOf(world.spawn(prefab, 2)[1]),
    ].map((make) => {
      const world = createWorld();
      make(
        world,
        definePrefab('dot', (dot) => dot.AddComponent(Dot)),
      );
      return world.stateHash();
    });
    expect(new Set(hashes).size).toBe(1);
  });

  test('one seed gives one hash, also while another world steps in between', () => {
    class Walker extends MonoBehaviour {
      Update() {
        this.transform.Translate(Random.insideUnitSphere);
      }
    }
    const worlds = [1, 2, 1].map((seed) => {
      const world = createWorld({ seed });
      new GameObject('walker', Walker);
      return world;
    });
    for (let frame = 0; frame < 10; frame++) for (const world of worlds) world.run();
    const [first, other, again] = worlds.map((world) => world.stateHash());
    expect([again === first, other === first]).toEqual([true, false]);
  });

  test('a script that ticks in the order of the hierarchy hashes as a system that does the same', () => {
    const Mover = MonoBehaviour.with({ speed: f32(1) });
    class Ticking extends Mover {
      Update() {}
    }
    const [scripts, rows] = [Ticking, class extends Mover {}].map((type) => {
      const world = createWorld();
      world.spawn(definePrefab('mover', type), 3);
      world.run(2);
      return world.stateHash();
    });
    expect(scripts).toBe(rows);
  });

  test('a cycle does not hang it', () => {
    expect(hashAfter(({ a }) => a.bag.items.push(a.bag))).toMatch(/^2:[0-9a-f]{16}$/);
  });

  test('a long chain of objects or of structs does not overflow the stack, and its far end counts', () => {
    for (const link of [(next) => ({ next }), (next) => tuple(1, next)]) {
      const [one, other] = [1, 2].map((end) =>
        hashAfter(({ a }) => {
          a.friend = end;
          for (let i = 0; i < 50_000; i++) a.friend = link(a.friend);
        }),
      );
      expect(one).not.toBe(other);
    }
  });

  test('it tells apart references to the many components of one object', () => {
    const hashes = [3, 17, 18, 39].map((index) =>
      hashAfter(({ a, squad }) => {
        a.friend = Array.from({ length: 40 }, () => squad.AddComponent(Cache))[index];
      }),
    );
    expect(new Set(hashes).size).toBe(4);
  });

  test('neither it nor a dump runs a getter, unless serializedFields lists it', () => {
    const read = new Set();
    const spy = (name) => ({ enumerable: true, get: () => read.add(name).size });
    class Secretive extends MonoBehaviour {
      nested = Object.defineProperty({}, 'inner', spy('inner'));
      OnBeforeSerialize() {
        read.add('OnBeforeSerialize');
      }
    }
    class Open extends MonoBehaviour {
      static serializedFields = ['listed'];
    }
    Object.defineProperty(Open.prototype, 'listed', spy('listed'));
    const world = createWorld();
    Object.defineProperty(new GameObject('o', Secretive, Open).GetComponent(Secretive), 'own', spy('own'));
    Object.defineProperty(Secretive, 'static', spy('static'));
    Object.defineProperty(Secretive.prototype, 'inherited', spy('inherited'));
    read.clear();
    world.stateHash();
    world.dump();
    expect([...read]).toEqual(['listed']);
  });
});

describe('dump', () => {
  test('it lists objects depth first, with their poses, components and fields', () => {
    const world = createWorld();
    const last = new GameObject('last');
    const { squad, a, b } = build();
    last.transform.SetAsLastSibling();
    squad.transform.position = new Vector3(10, 0, 0);
    Object.assign(a.gameObject, { tag: 'Scout', layer: 2 }).SetActive(false);
    a.GetComponent(Cache).enabled = false;
    world.run(2);
    const { objects, state, ...header } = world.dump();
    expect(header).toEqual({ version: 1, frame: 2, time: 0.02 });
    expect(objects.map(({ name }) => name)).toEqual(['squad', 'a', 'b', 'last']);
    expect(objects[1]).toEqual({
      id: a.gameObject.GetInstanceID(),
      name: 'a',
      parent: squad.GetInstanceID(),
      scene: squad.scene.name,
      tag: 'Scout',
      layer: 2,
      activeSelf: false,
      position: [10, 2, 3],
      localPosition: [0, 2, 3],
      localRotation: [0, 0, 0, 1],
      localScale: [1, 1, 1],
      components: [
        {
          id: a.GetInstanceID(),
          type: 'Unit',
          enabled: true,
          fields: expect.objectContaining({
            speed: 1,
            leader: { ref: squad.GetInstanceID(), type: 'GameObject' },
            health: 10,
            tint: { r: 1, g: 0.5, b: 0, a: 1 },
            bag: { items: ['rope'], counts: [['rope', 1]], prices: { rope: 2 } },
            friend: { ref: b.GetInstanceID(), type: 'Unit' },
          }),
        },
        { id: a.GetComponent(Cache).GetInstanceID(), type: 'Cache', enabled: false, fields: {}, state: { hits: 0 } },
      ],
    });
  });

  test("it shows the world's own state", () => {
    class Spawner extends MonoBehaviour {
      static made = 7;
      Start() {
        this.Invoke('Spawn', 5);
      }
    }
    const world = createWorld();
    const script = new GameObject('spawner', Spawner).GetComponent(Spawner);
    const rules = ScriptableObject.CreateInstance(Rules);
    world.input.press('a');
    world.run();
    expect(world.dump().state).toMatchObject({
      clock: { timeScale: 1 },
      random: Random.state,
      waits: [['timer', 5e8, { script: { ref: script.GetInstanceID() }, methodName: 'Spawn' }]],
      input: { devices: { held: [97] } },
      statics: [['Spawner', { made: 7 }]],
      assets: [{ id: rules.GetInstanceID(), fields: { gravity: 9.81 } }],
    });
  });

  test('it survives JSON whatever the fields hold, and shares nothing with the world', () => {
    const world = createWorld();
    const { a, b } = build();
    const odd = [10n, Number.NaN, undefined, Symbol(), () => {}, Promise.resolve(), world, new Uint8Array(2), a.bag];
    a.bag.items.push(...odd, new Quaternion(Infinity, 0, 0, 1));
    DestroyImmediate(b.gameObject);
    const dump = world.dump();
    const text = JSON.stringify(dump);
    a.bag.items.length = 0;
    expect(JSON.parse(text)).toStrictEqual(dump);
    expect(dump.objects[1].components[0].fields.friend).toBeNull();
  });
});

describe('resetStatics', () => {
  test('an exception in one is logged in the new world, and the others are still reset', () => {
    const resets = [];
    const scripts = ['faulty', 'sound'].map(
      (name) =>
        class Stock extends MonoBehaviour {
          static resetStatics() {
            if (resets.push(name) === 1) throw new Error('boom');
          }
        },
    );
    createWorld();
    new GameObject('both', ...scripts);
    createWorld().expectLogs(/^exception: Error: boom \(in Stock\.resetStatics\)/);
    expect(resets).toEqual(['faulty', 'sound']);
  });

  const counting = (base) =>
    class Counted extends base {
      static count = 0;
      static resetStatics() {
        Counted.count = 0;
      }
      Awake() {
        Counted.count++;
      }
    };

  test.each([
    ['script', MonoBehaviour, (type) => new GameObject('counted', type)],
    ['base class', MonoBehaviour, (type) => new GameObject('counted', class extends type {})],
    ['ScriptableObject', ScriptableObject, (type) => ScriptableObject.CreateInstance(type)],
  ])("a new world gives a %s's statics a fresh start", (_, base, make) => {
    const type = counting(base);
    const counts = [1, 2, 3].map(() => {
      createWorld();
      make(type);
      make(type);
      return type.count;
    });
    expect(counts).toEqual([2, 2, 2]);
  });

  test('what the set-up assigns before the first instance is kept', () => {
    const type = counting(MonoBehaviour);
    const counts = [1, 2].map(() => {
      createWorld();
      type.count = 100;
      new GameObject('counted', type);
      return type.count;
    });
    expect(counts).toEqual([101, 101]);
  });
});
