import {
  Behaviour,
  Component,
  Destroy,
  DestroyImmediate,
  EngineObject,
  f32,
  GameObject,
  MissingReferenceException,
  MonoBehaviour,
  Renderer,
  Transform,
  Vector3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import {
  during,
  inactive,
  note,
  Plain,
  spawn,
  take,
  takePlaced,
  traced,
  traceEachTest,
  world,
} from '../../support/trace.js';
import { collected } from '../../support/world.js';

traceEachTest();

/** `toEqual` would compare handles by their contents. */
const ids = (objects) => objects.map((object) => object.GetInstanceID());

describe('objects and their components', () => {
  test('O1 a new object is active, has the default name and a Transform', () => {
    const object = new GameObject();
    expect([object.name, object.activeSelf, object.activeInHierarchy]).toEqual(['New Game Object', true, true]);
    expect(object.transform).toBeInstanceOf(Transform);
    expect(ids(object.GetComponents(Component))).toEqual(ids([object.transform]));
  });

  test('O1 the types after the name are added one at a time, in order', () => {
    function Awake() {
      note(this.GetComponents(MonoBehaviour).length);
    }
    new GameObject(
      'x',
      traced('OnEnable', { label: 'A', executionOrder: 5, Awake }),
      traced('OnEnable', { label: 'B', executionOrder: -5, Awake }),
    );
    expect(take()).toEqual(['A.Awake', '1', 'A.OnEnable', 'B.Awake', '2', 'B.OnEnable']);
  });

  test('O2 the chain of classes', () => {
    const object = new GameObject();
    const chain = [EngineObject, Component, Behaviour, MonoBehaviour];
    const kinds = (value) => chain.map((type) => value instanceof type);
    expect(kinds(object.AddComponent(Plain))).toEqual([true, true, true, true]);
    expect(kinds(object.transform)).toEqual([true, true, false, false]);
    expect(kinds(object.AddComponent(Renderer))).toEqual([true, true, false, false]);
    expect(kinds(object)).toEqual([true, false, false, false]);
    expect(chain.slice(1).map((type, i) => type.prototype instanceof chain[i])).toEqual([true, true, true]);
  });

  test('O3 components stay in the order added', () => {
    const object = new GameObject();
    const [a, b, c] = [9, 0, -9].map((executionOrder) => object.AddComponent(traced('', { executionOrder })));
    DestroyImmediate(b);
    const d = object.AddComponent(Plain);
    expect(ids(object.GetComponents(Component))).toEqual(ids([object.transform, a, c, d]));
  });

  test('O3 transform and gameObject give the same handle each time', () => {
    const object = new GameObject();
    const { transform } = object;
    const script = object.AddComponent(Plain);
    for (let i = 0; i < 5000; i++) new GameObject();
    world.run();
    for (const handle of [object, script, transform]) {
      expect(handle.transform).toBe(transform);
      expect(handle.gameObject).toBe(object);
    }
  });

  test('G2 GetComponent gives the first match, subclasses and disabled scripts included, else null', () => {
    class Derived extends Plain {}
    class Absent extends Plain {}
    const object = new GameObject();
    const first = object.AddComponent(Derived);
    const second = object.AddComponent(Plain);
    first.enabled = false;
    for (const active of [true, false]) {
      object.SetActive(active);
      for (const asker of [object, second, object.transform]) {
        for (const type of [Derived, Plain, MonoBehaviour, Behaviour]) expect(asker.GetComponent(type)).toBe(first);
        expect(asker.GetComponent(Component)).toBe(object.transform);
        expect(asker.GetComponent(Absent)).toBeNull();
      }
    }
    DestroyImmediate(first);
    expect(object.GetComponent(Plain)).toBe(second);
    expect(object.GetComponent(Derived)).toBeNull();
  });
});

describe('stale handles', () => {
  test('O4 never read or write the object that reuses their slot', () => {
    class Body extends MonoBehaviour.with({ mass: f32(1) }) {}
    const body = spawn('old', Body);
    const { gameObject, transform } = body;
    const { entity } = gameObject;
    body.mass = 7;
    transform.position = Vector3.one;
    DestroyImmediate(gameObject);
    world.run(2);
    const heir = Array.from({ length: 10 }, () => spawn('heir', Body)).find((b) => b.gameObject.entity === entity);
    const uses = [
      () => transform.position,
      () => (transform.position = Vector3.up),
      () => (transform.localScale = Vector3.up),
      () => (body.transform.localPosition = Vector3.up),
      () => body.mass,
      () => (body.mass = 9),
      () => (body.enabled = false),
      () => (gameObject.name = 'stale'),
      () => gameObject.SetActive(false),
      () => gameObject.AddComponent(Plain),
      () => heir.transform.SetParent(transform),
    ];
    for (const use of uses) expect(use, String(use)).toThrow(MissingReferenceException);
    for (const stale of [gameObject, body]) Destroy(stale);
    world.run();
    expect([heir.name, heir.mass, heir.isActiveAndEnabled]).toEqual(['heir', 1, true]);
    expect([heir.transform.position, heir.transform.localScale]).toEqual([Vector3.zero, Vector3.one]);
  });

  test('O4 what was queued for an object never reaches the one that reuses its slot', () => {
    const old = spawn('old', traced('Start Ring'));
    old.Invoke('Ring', 0.04);
    Destroy(old.gameObject, 0.04);
    Destroy(old.gameObject);
    DestroyImmediate(old.gameObject);
    const heir = spawn('heir', traced('Ring OnDestroy'));
    world.run(5);
    expect([take(), heir.name]).toEqual([[], 'heir']);
  });

  test.each(['script', 'gameObject', 'transform', 'coroutine'])('O4 a kept %s keeps nothing else', async (kind) => {
    class Busy extends MonoBehaviour {
      Update() {}
      *Loop() {
        for (;;) yield;
      }
    }
    const build = () => {
      const [parent, script, child] = ['parent', 'middle', 'child'].map((name) => spawn(name, Busy));
      const { gameObject, transform } = script;
      const sibling = gameObject.AddComponent(Busy);
      transform.SetParent(parent.transform);
      child.transform.SetParent(transform);
      sibling.StartCoroutine('Loop');
      const kept = { script, gameObject, transform, coroutine: script.StartCoroutine('Loop') }[kind];
      const others = [parent, parent.gameObject, parent.transform, child, child.gameObject, sibling, script];
      world.run();
      Destroy(parent.gameObject);
      return { kept, others: others.filter((other) => other !== kept).map((other) => new WeakRef(other)) };
    };
    const { kept, others } = build();
    world.run(2);
    expect(await collected(...others, new WeakRef(kept))).toEqual([...others.map(() => true), false]);
    expect(kept).toBeTypeOf('object');
  });
});

describe('constructors', () => {
  class MakesInField extends MonoBehaviour {
    helper = new GameObject();
  }
  class AddsInConstructor extends MonoBehaviour {
    constructor() {
      super();
      this.gameObject.AddComponent(Plain);
    }
  }

  test.each(Object.entries({ MakesInField, AddsInConstructor }))('O5 %s throws, and says to use Awake', (_, type) => {
    const object = new GameObject();
    expect(() => object.AddComponent(type)).toThrow(new RegExp(`${type.name}.*Awake`));
    expect([world.objectCount, object.GetComponents(MonoBehaviour).length]).toEqual([1, 0]);
    expect(object.AddComponent(Plain)).toBeInstanceOf(Plain);
  });

  test('O5 new MyScript() throws, also inside an AddComponent of that class', () => {
    class Twin extends MonoBehaviour {
      twin = new Twin();
    }
    expect(() => new Plain()).toThrow(/Plain.*AddComponent/);
    expect(() => spawn('x', Twin)).toThrow(/Twin.*AddComponent/);
  });
});

describe('finding callbacks', () => {
  test('O6 they are looked up once for a class', () => {
    let lookups = 0;
    class Counted extends MonoBehaviour {
      get Update() {
        lookups++;
        return () => note('tick');
      }
    }
    for (let i = 0; i < 3; i++) spawn('x', Counted);
    world.run(2);
    expect([lookups, take().length]).toEqual([1, 6]);
  });

  test('O6 inherited ones count, and an override wins', () => {
    class Derived extends traced('Awake Update LateUpdate') {
      Update() {
        note('override');
      }
    }
    spawn('x', Derived);
    world.run();
    expect(take()).toEqual(['x.Awake', 'override', 'x.LateUpdate']);
  });

  test.each(['FixedUpdate', 'Update', 'LateUpdate'])('O6 a script with only %s joins only that list', (tick) => {
    const script = spawn('x', traced(tick));
    for (const late of ['FixedUpdate', 'Update', 'LateUpdate']) script[late] ??= () => note('too late');
    world.run();
    expect(takePlaced()).toEqual([`1 ${tick} x.${tick}`]);
  });

  test('O7 arrow-function fields work, each on its own instance', () => {
    class Arrows extends MonoBehaviour {
      Awake = () => note(`${this.name}.Awake`);
      Update = () => note(`${this.name}.Update`);
    }
    spawn('a', Arrows);
    spawn('b', Arrows);
    world.run();
    expect(take()).toEqual(['a.Awake', 'b.Awake', 'a.Update', 'b.Update']);
  });

  test.each([
    ['update', 'Update'],
    ['onEnable', 'OnEnable'],
  ])('O7 %s gets one warning for its class, and none beside %s', (miss, meant) => {
    const Misspelt = traced(miss);
    spawn('a', Misspelt);
    spawn('b', Misspelt);
    world.expectLogs(new RegExp(`^warning: .*${miss}.*${meant}`));
    spawn('c', traced(`${miss} ${meant}`));
    world.run();
    world.expectLogs();
    expect(take()).toEqual([`c.${meant}`]);
  });
});

describe('registering with a system', () => {
  class Mesh extends Renderer {
    again = false;
    updateRenderer() {
      note(this.name);
      if (this.again) this.requestUpdate();
    }
  }

  test('O8 a component is registered only while it is active', () => {
    const object = inactive('x', traced('Update'), Mesh);
    object.GetComponent(Mesh).again = true;
    for (const active of [false, true, false, true]) {
      object.SetActive(active);
      world.run();
    }
    DestroyImmediate(object);
    world.run();
    expect(takePlaced()).toEqual(['2 Update x.Update', '2 renderers x', '4 Update x.Update', '4 renderers x']);
  });

  test('O8 a renderer is taken off the list before its update, and is on it at most once', () => {
    const mesh = spawn('x', Mesh);
    world.run(2);
    during('LateUpdate', () => [mesh.requestUpdate(), mesh.requestUpdate()]);
    world.run(2);
    expect(takePlaced()).toEqual(['1 renderers x', '3 renderers x']);
  });

  test('O8 a renderer that puts itself back waits for the next frame', () => {
    const mesh = spawn('x', Mesh);
    mesh.again = true;
    world.run(2);
    mesh.enabled = false;
    mesh.requestUpdate();
    world.run();
    expect(takePlaced()).toEqual(['1 renderers x', '2 renderers x']);
  });
});
