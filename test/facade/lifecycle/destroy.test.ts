import {
  Destroy,
  DestroyImmediate,
  FindObjectsByType,
  GameObject,
  isAlive,
  MissingReferenceException,
  MonoBehaviour,
  Time,
  Vector3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import {
  during,
  inactive,
  lifecycle,
  note,
  Plain,
  spawn,
  take,
  takePlaced,
  traced,
  traceEachTest,
  tree,
  world,
} from '../../support/trace.js';

traceEachTest();

const Mortal = traced('OnDisable OnDestroy');
const family = 'P{c0{g0},c1{g1}}';
const each = (callback, names) => names.split(' ').map((name) => `${name}.${callback}`);
const atOnce = [...each('OnDisable', 'g0 c0 g1 c1 P'), ...each('OnDestroy', 'P c0 g0 c1 g1')];
const destroyers = Object.entries({ Destroy, DestroyImmediate });
const targets = { object: (script) => script.gameObject, script: (script) => script };

describe.each(Object.keys(targets))('destroying the %s', (kind) => {
  const target = targets[kind];

  test('D1 disables inside the call, and leaves it alive, active and findable until delivery', () => {
    const script = spawn('x', Mortal);
    const object = script.gameObject;
    object.tag = 'Enemy';
    Destroy(target(script));
    expect(take()).toEqual(['x.OnDisable']);
    expect([script.enabled, isAlive(script), object.activeInHierarchy]).toEqual([false, true, true]);
    for (const found of [GameObject.Find('x'), GameObject.FindWithTag('Enemy')]) expect(found).toBe(object);
    for (const found of [object.GetComponent(Mortal), FindObjectsByType(Mortal)[0]]) expect(found).toBe(script);
    world.run();
    expect([take(), isAlive(script), FindObjectsByType(Mortal)]).toEqual([['x.OnDestroy'], false, []]);
    expect(GameObject.Find('x') === null).toBe(kind === 'object');
  });

  // A frame of 0.001 has no fixed step, and one of 0.02 has one.
  test.each([
    ['D2', 'Update', 0.02, '2 PU'],
    ['D3', 'FixedUpdate', 0.02, '2 PF'],
    ['D4', 'PU', 0.02, '2 PL'],
    ['D4', 'LateUpdate', 0.02, '2 PL'],
    ['D4', 'PL', 0.02, '3 PF'],
    ['D4', 'EOF', 0.02, '3 PF'],
    ['D4', 'EOF', 0.001, '3 PU'],
    ['D4', 'P0', 0.02, '2 PF'],
    ['D4', 'P0', 0.001, '2 PU'],
    ['D4', 'between', 0.02, '2 PF'],
    ['D4', 'between', 0.001, '2 PU'],
  ])('%s from %s, in frames of %s, is delivered at %s', (_, from, deltaTime, delivery) => {
    const script = spawn('x', traced('OnDestroy'));
    world.run();
    during(from, () => Destroy(target(script)));
    world.run(3, deltaTime);
    expect(takePlaced()).toEqual([`${delivery} x.OnDestroy`]);
  });

  test('D3 is delivered before the next fixed step of the same frame', () => {
    const script = spawn('x', traced('OnDestroy'));
    world.run();
    spawn('clock', traced('FixedUpdate'));
    during('FixedUpdate', () => Destroy(target(script)));
    world.run(1, 0.04);
    expect(take()).toEqual(['clock.FixedUpdate', 'x.OnDestroy', 'clock.FixedUpdate']);
  });

  test('D7 in its own Awake: Awake, OnDisable and later OnDestroy', () => {
    function Awake() {
      Destroy(target(this));
    }
    spawn('x', traced(`${lifecycle} FixedUpdate Update`, { Awake }));
    expect(take()).toEqual(['x.Awake', 'x.OnDisable']);
    world.run(2);
    expect(take()).toEqual(['x.OnDestroy']);
  });

  test.each(destroyers)('D8 everything is usable in OnDisable and OnDestroy of %s', (_, destroy) => {
    function use() {
      const { x } = this.transform.position;
      note([isAlive(this), isAlive(this.gameObject), x, this.GetComponent(Plain).name, this.transform.childCount]);
    }
    const { x } = tree('x{child}', Plain);
    x.transform.position = new Vector3(3, 0, 0);
    destroy(target(x.AddComponent(traced('', { OnDisable: use, OnDestroy: use }))));
    world.run();
    expect(take()).toEqual(['x.OnDisable', 'true,true,3,x,1', 'x.OnDestroy', 'true,true,3,x,1']);
  });

  test('D9 a script that never woke gets no OnDestroy', () => {
    const script = inactive('x').AddComponent(Mortal);
    Destroy(target(script));
    world.run();
    expect([take(), isAlive(script)]).toEqual([[], false]);
  });

  test.each(['disabled', 'inactive'])('D9 one that woke and is %s gets OnDestroy and no second OnDisable', (state) => {
    const script = spawn('x', Mortal);
    if (state === 'disabled') script.enabled = false;
    else script.gameObject.SetActive(false);
    Destroy(target(script));
    world.run();
    expect(take()).toEqual(['x.OnDisable', 'x.OnDestroy']);
  });

  test('D10 again adds nothing, even from its own callbacks', () => {
    const again = () => [Destroy(victim), Destroy(victim, 0.02)];
    const OnDestroy = () => [again(), DestroyImmediate(victim)];
    const victim = target(spawn('x', traced('', { OnDisable: again, OnDestroy })));
    for (let frame = 0; frame < 3; frame++) {
      again();
      world.run();
    }
    DestroyImmediate(victim);
    expect(take()).toEqual(['x.OnDisable', 'x.OnDestroy']);
  });

  test('D11 with a delay leaves it running until scaled time reaches the deadline', () => {
    const script = spawn('x', traced('Update OnDisable OnDestroy'));
    Time.fixedDeltaTime = 10;
    Time.timeScale = 0.5;
    Destroy(target(script), 0.25);
    world.run(4, 0.25);
    expect(takePlaced()).toEqual([
      '1 Update x.Update',
      '2 Update x.Update',
      '3 Update x.Update',
      '3 PU x.OnDisable',
      '3 PU x.OnDestroy',
    ]);
  });

  test('D12 asked for in OnDestroy waits for the next PF, PU or PL', () => {
    const link = (next, name) => target(spawn(name, traced('', { OnDestroy: () => Destroy(next) })));
    Destroy(['d', 'c', 'b', 'a'].reduce(link, null));
    world.run(2);
    expect(takePlaced()).toEqual(['1 PF a.OnDestroy', '1 PU b.OnDestroy', '1 PL c.OnDestroy', '2 PF d.OnDestroy']);
  });
});

describe('trees', () => {
  test('D5 Destroy disables the object and its children at once, and deeper ones at delivery', () => {
    Destroy(tree(family, Mortal).P);
    expect(take()).toEqual(each('OnDisable', 'P c0 c1'));
    world.run();
    expect(take()).toEqual([...each('OnDisable', 'g0 g1'), ...each('OnDestroy', 'P c0 g0 c1 g1')]);
    expect(world.objectCount).toBe(0);
  });

  test('D5 delivery takes the tree as it is by then', () => {
    const { P, saved, adopted } = tree('P{saved},adopted', traced('OnDestroy'));
    Destroy(P);
    saved.transform.SetParent(null);
    adopted.transform.SetParent(P.transform);
    world.run();
    expect([take(), isAlive(saved)]).toEqual([each('OnDestroy', 'P adopted'), true]);
  });

  test('D6 DestroyImmediate does it all inside the call', () => {
    const objects = tree(family, Mortal);
    DestroyImmediate(objects.P);
    expect(take()).toEqual(atOnce);
    expect([Object.values(objects).some(isAlive), world.objectCount]).toEqual([false, 0]);
  });

  test('D11 at the deadline OnDisable and OnDestroy come together, as in D6', () => {
    Destroy(tree(family, Mortal).P, 0.04);
    world.run(3);
    expect(takePlaced()).toEqual(atOnce.map((event) => `3 PF ${event}`));
  });

  test('D17 ending a world: OnApplicationQuit on all, then root by root in creation order', () => {
    const Quitter = traced('OnApplicationQuit OnDisable OnDestroy');
    const { gone, P } = tree(`gone,${family}`, Quitter);
    DestroyImmediate(gone);
    // In the first row and first among the roots, but made last.
    new GameObject('Z', Quitter);
    P.transform.SetAsLastSibling();
    take();
    world.dispose();
    world.dispose();
    const events = take();
    expect(events.slice(0, 6).sort()).toEqual(each('OnApplicationQuit', 'P Z c0 c1 g0 g1'));
    expect(events.slice(6)).toEqual([...atOnce, 'Z.OnDisable', 'Z.OnDestroy']);
  });
});

describe('what is destroyed', () => {
  test.each(destroyers)('D10 %s ignores null, and leaves the object of a component', (_, destroy) => {
    const object = new GameObject('x', Mortal, Plain);
    for (const victim of [null, undefined, object.GetComponent(Mortal)]) destroy(victim);
    world.run();
    expect([take(), object.GetComponent(Mortal)]).toEqual([['x.OnDisable', 'x.OnDestroy'], null]);
    expect(object.GetComponent(Plain).isActiveAndEnabled).toBe(true);
  });

  test.each(destroyers)('D10 %s refuses a Transform alone', (_, destroy) => {
    const script = spawn('x', Mortal);
    destroy(script.transform);
    world.run();
    world.expectLogs(/^error: Transform on "x"/);
    expect([take(), isAlive(script.transform), script.enabled]).toEqual([[], true, true]);
  });

  test('D14 isAlive is false for null, undefined and destroyed objects', () => {
    const script = spawn();
    const values = [script, script.gameObject, script.transform, null, undefined];
    expect(values.map(isAlive)).toEqual([true, true, true, false, false]);
    DestroyImmediate(script.gameObject);
    spawn();
    expect(values.filter(isAlive)).toEqual([]);
  });

  test('D14 instance ids stay readable and are never reused', () => {
    const seen = new Set();
    for (let i = 0; i < 100; i++) {
      const script = spawn();
      const handles = [script, script.gameObject, script.transform];
      const ids = handles.map((handle) => handle.GetInstanceID());
      DestroyImmediate(script.gameObject);
      expect(handles.map((handle) => handle.GetInstanceID())).toEqual(ids);
      for (const id of ids) seen.add(id);
    }
    expect(seen.size).toBe(300);
  });

  test.each(Object.keys(targets))('D15 engine members of a destroyed %s throw, and plain fields work', (kind) => {
    class Rocket extends MonoBehaviour {
      fuel = 3;
    }
    const rocket = spawn('x', Rocket);
    const dead = targets[kind](rocket);
    DestroyImmediate(dead);
    for (const use of [() => dead.name, () => dead.GetComponent(Rocket), () => dead.transform.position]) {
      expect(use).toThrow(MissingReferenceException);
      expect(use).toThrow(kind === 'object' ? /GameObject "x"/ : /Rocket on "x"/);
    }
    expect(++rocket.fuel).toBe(4);
  });
});
