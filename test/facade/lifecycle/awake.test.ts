import { GameObject, Instantiate, MonoBehaviour } from 'playerloop';
import { describe, expect, test } from 'vitest';
import {
  inactive,
  lifecycle,
  note,
  spawn,
  take,
  takePlaced,
  traced,
  traceEachTest,
  tree,
  waits,
  world,
} from '../../support/trace.js';
import { settle } from '../../support/world.js';

traceEachTest();

const Probe = traced(lifecycle);
const error = new Error('boom');
function fail() {
  throw error;
}
function disable() {
  this.enabled = false;
}
function deactivate() {
  this.gameObject.SetActive(false);
}

describe('waking', () => {
  test('A1 AddComponent runs Awake and OnEnable before it returns, and Start comes later', () => {
    spawn('x', Probe);
    expect(take()).toEqual(['x.Awake', 'x.OnEnable']);
    world.run(2);
    expect(takePlaced()).toEqual(['1 P0 x.Start']);
  });

  test('A2 scripts woken together pair up', () => {
    inactive('x', traced(lifecycle, { label: 'A' }), traced(lifecycle, { label: 'B' })).SetActive(true);
    expect(take()).toEqual(['A.Awake', 'A.OnEnable', 'B.Awake', 'B.OnEnable']);
  });

  test('A3 a disabled script gets Awake, and OnEnable and Start wait until it is enabled', () => {
    const script = inactive('x').AddComponent(Probe);
    script.enabled = false;
    script.gameObject.SetActive(true);
    world.run(2);
    expect(take()).toEqual(['x.Awake']);
    script.enabled = true;
    world.run();
    expect(takePlaced()).toEqual(['2 between x.OnEnable', '3 P0 x.Start']);
  });

  test('A3 a script that is disabled before its Start gets it once it is enabled again', () => {
    const script = spawn('x', traced('Start'));
    script.enabled = false;
    world.run();
    script.enabled = true;
    world.run();
    expect(takePlaced()).toEqual(['2 P0 x.Start']);
  });

  test('A4 nothing runs on an inactive object until SetActive(true)', () => {
    const script = inactive('x').AddComponent(traced(`${lifecycle} FixedUpdate Update LateUpdate`));
    script.enabled = false;
    script.enabled = true;
    world.run(2);
    expect(take()).toEqual([]);
    script.gameObject.SetActive(true);
    expect(take()).toEqual(['x.Awake', 'x.OnEnable']);
  });

  test('A4 nor under an inactive parent', () => {
    const child = new GameObject('child');
    child.transform.SetParent(inactive('parent').transform);
    child.AddComponent(Probe);
    world.run();
    expect(take()).toEqual([]);
    child.transform.SetParent(null);
    expect(take()).toEqual(['child.Awake', 'child.OnEnable']);
  });

  test('A5 Awake and Start run once, however often the script is switched', () => {
    const script = spawn('x', traced('Awake Start'));
    for (const on of [true, false, true, false, true]) {
      script.enabled = on;
      script.gameObject.SetActive(on);
      world.run();
    }
    expect(take()).toEqual(['x.Awake', 'x.Start']);
  });

  const flips = {
    enabled(script) {
      script.enabled = false;
      script.enabled = true;
    },
    SetActive(script) {
      script.gameObject.SetActive(false);
      script.gameObject.SetActive(true);
    },
  };
  const reentries = ['Awake', 'OnEnable', 'Start'].flatMap((from) => Object.keys(flips).map((how) => [how, from]));

  test.each(reentries)('A5 flipping %s inside %s repeats nothing', (how, from) => {
    let flipped = false;
    function flip() {
      if (flipped) return;
      flipped = true;
      flips[how](this);
    }
    spawn('x', traced(lifecycle, { [from]: flip }));
    world.run(2);
    const events = take().join(' ');
    expect([events.match(/Awake/g).length, events.match(/Start/g).length]).toEqual([1, 1]);
    expect(events.match(/OnEnable|OnDisable/g).join(' ')).toMatch(/^(OnEnable )?OnDisable OnEnable$/);
  });

  test('A5 a script that another wakes early is not woken again', () => {
    const object = inactive('x', traced('', { label: 'A', Awake: () => flips.enabled(second) }));
    const second = object.AddComponent(traced(lifecycle, { label: 'B' }));
    object.SetActive(true);
    second.enabled = true;
    object.SetActive(true);
    expect(take()).toEqual(['A.Awake', 'B.Awake', 'B.OnEnable']);
  });

  test('A5 an Awake that enables its script and then throws does not lead to two OnEnables in a row', () => {
    function Awake() {
      flips.enabled(this);
      fail();
    }
    spawn('x', traced('OnEnable OnDisable', { Awake })).enabled = true;
    world.expectLogs(/boom/);
    expect(take().join(' ')).not.toContain('x.OnEnable x.OnEnable');
  });

  test('A12 a tree wakes by execution order, then in the order that its scripts were created', () => {
    const { P, C1, G, C2 } = tree('P{C1{G},C2}', traced(''));
    const Waker = traced('Awake OnEnable');
    P.SetActive(false);
    P.AddComponent(traced('Awake OnEnable', { label: 'late', executionOrder: 1 }));
    for (const object of [C2, P, G]) object.AddComponent(Waker);
    C1.AddComponent(traced('Awake OnEnable', { label: 'early', executionOrder: -1 }));
    const order = ['early', 'C2', 'P', 'G', 'late'];
    P.SetActive(true);
    expect(take()).toEqual(order.flatMap((name) => [`${name}.Awake`, `${name}.OnEnable`]));
    P.SetActive(false);
    P.SetActive(true);
    expect(take()).toEqual(order.map((name) => `${name}.OnEnable`));
  });

  test('A16 disabling a script in its own Awake gives OnDisable with no OnEnable', () => {
    spawn('x', traced(`${lifecycle} Update`, { Awake: disable }));
    world.run();
    expect(take()).toEqual(['x.Awake', 'x.OnDisable']);
  });
});

describe('exceptions', () => {
  test('A6 an Awake that throws is logged, unseen by the caller, and disables the script without OnDisable', () => {
    const script = spawn('x', traced(`${lifecycle} Update`, { Awake: fail }));
    world.run();
    const [entry, ...rest] = world.takeLogs();
    expect([entry.type, entry.error === error, entry.context === script, rest]).toEqual(['exception', true, true, []]);
    expect([script.enabled, take()]).toEqual([false, ['x.Awake']]);
    script.enabled = true;
    world.run();
    expect(take()).toEqual(['x.OnEnable', 'x.Start', 'x.Update']);
  });

  const callbacks = ['OnEnable', 'Start', 'FixedUpdate', 'Update', 'LateUpdate', 'OnDisable', 'OnDestroy'];

  test.each(callbacks)('A7 an exception in %s is logged and changes nothing else', (callback) => {
    const live = (hooks) => {
      const object = inactive('x');
      const script = object.AddComponent(traced(callbacks.join(' '), { label: 'A', ...hooks }));
      object.AddComponent(traced(callbacks.join(' '), { label: 'B' }));
      object.SetActive(true);
      world.run(2);
      note(script.enabled);
      world.destroyEntity(object.entity);
      return take();
    };
    const usual = live({});
    expect(live({ [callback]: fail })).toEqual(usual);
    world.expectLogs(...Array(callback.endsWith('Update') ? 2 : 1).fill(/^exception: .*boom/));
  });

  test('A7 a Start that throws just before a tick is not retried, and the tick still runs', () => {
    spawn('maker', traced('', { Start: () => void spawn('x', traced('FixedUpdate', { Start: fail })) }));
    world.run(2);
    world.expectLogs(/boom/);
    expect(take()).toEqual(['maker.Start', 'x.Start', 'x.FixedUpdate', 'x.FixedUpdate']);
  });
});

describe('deactivating', () => {
  test('A10 SetActive changes activeSelf, and callbacks fire only where activeInHierarchy changes', () => {
    const { P, on, off } = tree('P{on,off{below}}', traced('OnEnable OnDisable'));
    off.SetActive(false);
    expect(take()).toEqual(['below.OnDisable', 'off.OnDisable']);
    P.SetActive(false);
    P.SetActive(false);
    expect(take()).toEqual(['on.OnDisable', 'P.OnDisable']);
    expect([P.activeSelf, on.activeSelf, on.activeInHierarchy]).toEqual([false, true, false]);
    off.SetActive(true);
    on.SetActive(false);
    expect([take(), off.activeSelf, off.activeInHierarchy]).toEqual([[], true, false]);
    P.SetActive(true);
    expect(take()).toEqual(['P.OnEnable', 'off.OnEnable', 'below.OnEnable']);
  });

  test('A10 a script whose object is active again before its turn hears nothing', () => {
    const shelf = inactive('shelf');
    const first = traced('OnEnable', { label: 'A', OnDisable: () => shelf.SetActive(true) });
    const object = new GameObject('x', first, traced('OnEnable OnDisable Update', { label: 'B' }));
    take();
    object.transform.SetParent(shelf.transform);
    world.run();
    expect(take()).toEqual(['A.OnDisable', 'A.OnEnable', 'B.Update']);
  });

  test('A11 children hear OnDisable before their parent, and siblings in order', () => {
    tree('P{C1{G},C2}', Probe).P.SetActive(false);
    expect(take()).toEqual(['G.OnDisable', 'C1.OnDisable', 'C2.OnDisable', 'P.OnDisable']);
  });

  test('A14 in that OnDisable the object reads inactive, and enabled is still true', () => {
    function OnDisable() {
      note([this.gameObject.activeSelf, this.gameObject.activeInHierarchy, this.isActiveAndEnabled, this.enabled]);
    }
    tree('P{C}', traced('', { OnDisable })).P.SetActive(false);
    expect(take()).toEqual(['C.OnDisable', 'true,false,false,true', 'P.OnDisable', 'false,false,false,true']);
  });

  test.each([
    ['SetActive', (object) => object.SetActive(true)],
    ['SetActive', (object) => object.SetActive(false)],
    ['SetParent', (object) => object.transform.SetParent(new GameObject().transform)],
  ])('A15 %s on an object during its own deactivation is refused (%#)', (name, change) => {
    const { P, C } = tree('P{C}', traced('OnEnable'));
    C.AddComponent(traced('', { OnDisable: () => [P, C].forEach(change) }));
    P.SetActive(false);
    world.expectLogs(new RegExp(`^error: ${name}.*"P"`), new RegExp(`^error: ${name}.*"C"`));
    expect([take(), P.activeSelf, C.activeSelf]).toEqual([['C.OnDisable'], false, true]);
    expect([P.transform.parent, C.transform.parent.name]).toEqual([null, 'P']);
    P.SetActive(true);
    expect(take()).toEqual(['P.OnEnable', 'C.OnEnable']);
  });

  test.each([
    ['Awake', ['a.Awake', 'a.OnDisable']],
    ['OnEnable', ['a.Awake', 'a.OnEnable', 'a.OnDisable']],
  ])('A15 an object may deactivate itself in %s, and its siblings still wake', (callback, own) => {
    const { P, a, b } = tree('P{a,b}', traced(''));
    P.SetActive(false);
    a.AddComponent(traced(lifecycle, { [callback]: deactivate }));
    b.AddComponent(Probe);
    P.SetActive(true);
    world.run();
    expect(take()).toEqual([...own, 'b.Awake', 'b.OnEnable', 'b.Start']);
    expect(a.activeSelf).toBe(false);
  });
});

describe('kinds of callbacks', () => {
  test('A17 a generator Start runs as a coroutine, and ticks do not wait for it', () => {
    spawn('x', traced('Update', { Start: () => waits('resumed', null) }));
    world.run(2);
    expect(takePlaced()).toEqual(['1 P0 x.Start', '1 Update x.Update', '2 Update x.Update', '2 PU resumed']);
  });

  test('A17 Main is treated likewise, before Start', () => {
    spawn('x', traced('', { Start: () => waits('start', null), Main: () => waits('main', null) }));
    spawn('alone', traced('Main'));
    world.run(3);
    expect(takePlaced()).toEqual(['1 P0 x.Main', '1 P0 x.Start', '1 P0 alone.Main', '2 PU main', '2 PU start']);
  });

  test.each(['Awake', 'OnEnable', 'Start', 'FixedUpdate', 'Update', 'LateUpdate'])(
    "A18 an async %s is called like any other, and its rejection is that script's exception",
    async (callback) => {
      const script = spawn('x', traced('', { [callback]: () => Promise.resolve().then(fail) }));
      world.run();
      expect(take()).toEqual([`x.${callback}`]);
      await settle();
      const entries = world.takeLogs().map((entry) => [entry.type, entry.error, entry.context === script]);
      expect(entries).toEqual([['exception', error, true]]);
    },
  );

  test('A18 OnValidate and Reset are never sent', () => {
    Instantiate(spawn('x', traced('OnValidate Reset Awake'))).GetComponent(MonoBehaviour).enabled = false;
    world.run();
    world.dispose();
    expect(take()).toEqual(['x.Awake', 'x(Clone).Awake']);
  });
});
