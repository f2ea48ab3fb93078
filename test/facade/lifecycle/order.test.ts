import { Destroy, DestroyImmediate, GameObject } from 'playerloop';
import { describe, expect, test } from 'vitest';
import { during, inactive, spawn, take, takePlaced, traced, traceEachTest, waits, world } from '../../support/trace.js';

traceEachTest();

const ticks = ['FixedUpdate', 'Update', 'LateUpdate'];
const Ticker = traced('Start FixedUpdate Update LateUpdate');
const names = (events) => events.map((event) => event.split('.')[0]).join(' ');

describe('scripts that arrive during a frame', () => {
  test.each(['made', 'enabled', 'activated'])('B1 %s in Update: Start at PU, no Update, LateUpdate', (how) => {
    const dormant = inactive('x').AddComponent(Ticker);
    dormant.enabled = how !== 'enabled';
    dormant.gameObject.SetActive(how === 'enabled');
    during('Update', () => {
      if (how === 'made') spawn('x', Ticker);
      else if (how === 'enabled') dormant.enabled = true;
      else dormant.gameObject.SetActive(true);
    });
    world.run();
    expect(takePlaced()).toEqual(['1 PU x.Start', '1 LateUpdate x.LateUpdate']);
    world.run();
    expect(take()).toEqual(['x.FixedUpdate', 'x.Update', 'x.LateUpdate']);
  });

  test.each(ticks)('B2 additions never join a running %s pass, whatever their execution order', (tick) => {
    const Known = traced(tick, { executionOrder: 50 });
    spawn('old', Known);
    during(tick, () => {
      for (const executionOrder of [-9, 0, 9, 99]) spawn(`${executionOrder}`, traced(tick, { executionOrder }));
      spawn('50', Known);
    });
    world.run();
    expect(names(take())).toBe('old');
    world.run();
    expect(names(take())).toBe('-9 0 9 old 50 99');
  });

  test('B2 nor a running pass of Starts', () => {
    spawn('old', traced('Start', { executionOrder: 9 }));
    during('P0', () => spawn('new', traced('Start', { executionOrder: 9 })));
    world.run();
    expect(takePlaced()).toEqual(['1 P0 old.Start', '1 PF new.Start']);
  });

  test('B3 at PU, pending Starts run before coroutines resume', () => {
    spawn().StartCoroutine(waits('resumed', null));
    during('Update', () => spawn('x', traced('Start', { executionOrder: 100 })));
    world.run();
    expect(takePlaced()).toEqual(['1 PU x.Start', '1 PU resumed']);
  });

  test('B4 made by a coroutine at PU: Start just before its own LateUpdate, or at PL if it has none', () => {
    spawn('old', traced('LateUpdate'));
    during('PU', () => [spawn('none', traced('Start Update')), spawn('x', Ticker)]);
    world.run();
    expect(takePlaced()).toEqual([
      '1 LateUpdate old.LateUpdate',
      '1 LateUpdate x.Start',
      '1 LateUpdate x.LateUpdate',
      '1 PL none.Start',
    ]);
  });

  test('B5 made in LateUpdate: Start at PL, no LateUpdate', () => {
    during('LateUpdate', () => spawn('x', Ticker));
    world.run();
    expect(takePlaced()).toEqual(['1 PL x.Start']);
  });

  test('B6 made in FixedUpdate: Start at PF, then later fixed steps, Update and LateUpdate', () => {
    world.run();
    during('FixedUpdate', () => spawn('x', Ticker));
    world.run(1, 0.06);
    expect(takePlaced()).toEqual([
      '2 PF x.Start',
      '2 FixedUpdate x.FixedUpdate',
      '2 FixedUpdate x.FixedUpdate',
      '2 Update x.Update',
      '2 LateUpdate x.LateUpdate',
    ]);
  });

  test.each([0.02, 0.001])('B7 made in a Start at P0: Start, Update and LateUpdate in that frame of %s', (dt) => {
    world.run();
    during('P0', () => spawn('x', traced('Start Update LateUpdate')));
    world.run(1, dt);
    expect(take()).toEqual(['x.Start', 'x.Update', 'x.LateUpdate']);
  });
});

describe('a Start that is owed', () => {
  const justBefore = { FixedUpdate: 'P0', Update: 'PF', LateUpdate: 'PU' };
  const endings = {
    destroyed: (script) => Destroy(script.gameObject),
    'destroyed at once': (script) => DestroyImmediate(script),
    disabled: (script) => (script.enabled = false),
    deactivated: (script) => script.gameObject.SetActive(false),
  };

  test.each(ticks)('B8 runs first, in %s', (tick) => {
    during(justBefore[tick], () => spawn('x', traced(`Start ${tick}`)));
    world.run(2);
    expect(takePlaced()).toEqual([`1 ${tick} x.Start`, `1 ${tick} x.${tick}`, `2 ${tick} x.${tick}`]);
  });

  test.each(ticks.flatMap((tick) => Object.keys(endings).map((ending) => [tick, ending])))(
    'B8 %s is skipped if Start has %s the script',
    (tick, ending) => {
      function Start() {
        endings[ending](this);
      }
      during(justBefore[tick], () => [spawn('x', traced(tick, { Start })), spawn('next', traced(tick))]);
      world.run();
      expect(takePlaced()).toEqual([`1 ${tick} x.Start`, `1 ${tick} next.${tick}`]);
    },
  );
});

describe.each(ticks)('the order of %s', (tick) => {
  const frame = () => {
    world.run();
    return names(take());
  };

  test('B10 follows enabling across classes, and re-enabling moves a script to the back', () => {
    const types = [traced(tick), traced(tick)];
    const first = inactive('d', types[1]);
    const [a, b] = ['a', 'b', 'c'].map((name, i) => spawn(name, types[i % 2]));
    first.SetActive(true);
    expect(frame()).toBe('a b c d');
    b.enabled = false;
    b.enabled = true;
    a.enabled = true;
    expect(frame()).toBe('a c d b');
    a.gameObject.SetActive(false);
    a.gameObject.SetActive(true);
    expect(frame()).toBe('c d b a');
  });

  test('B11 a script disabled earlier in the pass is skipped, and no other is skipped or run twice', () => {
    const Type = traced(tick);
    const before = [spawn('a', Type), spawn('b', Type)];
    during(tick, () => {
      for (const script of [...before, after[0]]) script.enabled = false;
      before[1].enabled = true;
      DestroyImmediate(after[2].gameObject);
    });
    const after = ['c', 'd', 'e', 'f'].map((name) => spawn(name, Type));
    expect([frame(), frame()]).toEqual(['a b d f', 'd f b']);
  });

  test('B11 also when thousands leave and return within one pass', () => {
    const Type = traced(tick);
    const make = (from) => Array.from({ length: 3000 }, (_, i) => spawn(`${from + i}`, Type));
    const [stays, moves] = [(_, i) => i % 10 === 0, (_, i) => i % 10 !== 0];
    const before = make(0);
    during(tick, () => {
      for (const enabled of [false, true]) for (const script of all.filter(moves)) script.enabled = enabled;
    });
    const after = make(3000);
    const all = [...before, ...after];
    const listed = (...groups) => names(groups.flat().map((script) => script.name));
    expect(frame()).toBe(listed(before, after.filter(stays)));
    expect(frame()).toBe(listed(all.filter(stays), all.filter(moves)));
  });
});

describe('execution order', () => {
  /** On separate objects under one root, and created in the opposite of their order. */
  function family(callback) {
    const root = inactive('root');
    const Early = traced(callback, { executionOrder: -10 });
    const types = {
      late: traced(callback, { executionOrder: 2 }),
      usual: traced(callback),
      heir: class extends Early {},
    };
    for (const [name, type] of Object.entries(types)) {
      const object = new GameObject(name);
      object.transform.SetParent(root.transform);
      object.AddComponent(type);
    }
    root.SetActive(true);
    return root;
  }

  test.each(['Awake', 'Start', ...ticks])('B12 orders %s: lower first, 0 by default, inherited', (callback) => {
    family(callback);
    world.run();
    expect(names(take())).toBe('heir usual late');
  });

  test.each(['OnDisable', 'OnDestroy'])('B12 does not order %s', (callback) => {
    DestroyImmediate(family(callback));
    expect(names(take())).toBe('late usual heir');
  });
});
