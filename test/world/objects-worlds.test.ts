import {
  Destroy,
  DestroyImmediate,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  Random,
  Time,
  Vector3,
  WaitForSeconds,
  World,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { during, note, Plain, spawn, take, traced, traceEachTest, waits, world } from '../support/trace.js';
import { collected, createWorld } from '../support/world.js';

traceEachTest();

describe('stepping', () => {
  test.each([-0.01, Number.NaN, Infinity, -Infinity, undefined, '1'])('O9 a step of %s throws', (deltaTime) => {
    spawn('x', traced('Start Update'));
    expect(() => world.step(deltaTime)).toThrow(/step/);
    expect([Time.frameCount, Time.time, Time.deltaTime, take()]).toEqual([0, 0, 0, []]);
    world.run();
    expect(take()).toEqual(['x.Start', 'x.Update']);
  });

  test('O9 a re-entrant step throws, and the running one goes on unharmed', () => {
    during('Update', () => world.step(1));
    spawn('x', traced('Update LateUpdate'));
    world.run();
    world.expectLogs(/^exception: .*already in a step/);
    expect([Time.frameCount, Time.deltaTime, take()]).toEqual([1, 0.02, ['x.Update', 'x.LateUpdate']]);
  });

  test('O9 another world may step inside a step', () => {
    during('Update', () => {
      inner.run(2, 0.25);
      note(`outer ${Time.frameCount} ${Time.deltaTime}`);
    });
    const inner = createWorld();
    spawn('inner', traced('', { Update: () => note(`${Time.frameCount} ${Time.deltaTime}`) }));
    world.run();
    expect(take()).toEqual(['inner.Update', '1 0.25', 'inner.Update', '2 0.25', 'outer 1 0.02']);
    expect(Time.frameCount).toBe(2);
  });

  test("O9 callbacks and coroutines run in the object's own world", () => {
    const frames = [];
    const look = () => void frames.push(Time.frameCount);
    const host = spawn();
    world.run(3);
    const other = createWorld();
    const script = host.gameObject.AddComponent(
      traced('', { Awake: look, OnEnable: look, OnDisable: look, OnDestroy: look }),
    );
    script.StartCoroutine({ MoveNext: look });
    world.use(() => Instantiate(host.gameObject));
    DestroyImmediate(script);
    expect(frames).toEqual(Array(7).fill(3));
    expect([world.objectCount, other.objectCount, Time.frameCount]).toEqual([2, 0, 0]);
  });
});

// Sized so that recursion overflows the stack, and quadratic work outlasts the time limit of a test.
describe('size', () => {
  let calls;
  class Counter extends MonoBehaviour {
    OnDisable() {
      calls++;
    }
    OnDestroy() {
      calls++;
    }
    Ping() {
      calls++;
    }
  }

  test('O10 a very deep hierarchy can be searched, switched, moved, copied and destroyed', () => {
    const depth = 100_000;
    const leaf = new GameObject('leaf', Counter, Plain);
    let root = leaf;
    for (let i = 1; i < depth; i++) {
      const parent = new GameObject('link', Counter);
      root.transform.SetParent(parent.transform, false);
      root = parent;
    }
    calls = 0;
    root.transform.position = Vector3.up;
    expect(leaf.transform.position).toEqual(Vector3.up);
    expect(leaf.transform.lossyScale).toEqual(Vector3.one);
    expect(world.matrices()[16 * leaf.entity + 13]).toBe(1);
    expect(leaf.transform.root).toBe(root.transform);
    expect(root.GetComponentInChildren(Plain).gameObject).toBe(leaf);
    expect(leaf.GetComponentsInParent(Counter).length).toBe(depth);
    root.BroadcastMessage('Ping');
    leaf.SendMessageUpwards('Ping');
    root.SetActive(false);
    root.SetActive(true);
    expect(world.stateHash()).toBeTypeOf('string');
    Destroy(Instantiate(root));
    world.run();
    expect([calls, world.objectCount]).toEqual([5 * depth, depth]);
  });

  test('O10 very many children can be added, indexed, switched and removed', () => {
    const count = 90_000;
    const { transform } = new GameObject('parent');
    for (let i = 0; i < count; i++) new GameObject('child', Counter).transform.SetParent(transform);
    calls = 0;
    let inPlace = 0;
    for (let i = 0; i < transform.childCount; i++) if (transform.GetChild(i).GetSiblingIndex() === i) inPlace++;
    transform.gameObject.SetActive(false);
    transform.gameObject.SetActive(true);
    for (let i = 0; i < count / 3; i++) DestroyImmediate(transform.GetChild(0).gameObject);
    for (let i = 0; i < count / 3; i++) transform.GetChild(transform.childCount - 1).SetParent(null);
    for (const child of transform) Destroy(child.gameObject);
    world.run();
    expect([inPlace, calls, transform.childCount]).toEqual([count, count + (4 * count) / 3, 0]);
  });

  test('O10 very deeply nested iterators unwind at once', () => {
    function* nest(depth) {
      yield depth === 0 ? null : nest(depth - 1);
    }
    spawn().StartCoroutine(waits('done', nest(100_000)));
    world.run();
    expect(take()).toEqual(['done']);
  });

  test.each(['ends', 'is stopped'])('O10 a very long chain of waiters, whose first %s', (fate) => {
    const host = spawn();
    const first = host.StartCoroutine(waits('link', null));
    for (let i = 1, last = first; i < 100_000; i++) last = host.StartCoroutine(waits('link', last));
    if (fate === 'is stopped') host.StopCoroutine(first);
    world.run();
    expect(take().length).toBe(fate === 'ends' ? 100_000 : 0);
  });
});

describe('the beginning and the end', () => {
  test('O11 seed acts as Random.InitState', () => {
    const draw = () => Array.from({ length: 4 }, () => Random.RangeInt(0, 100));
    Random.InitState(1234);
    const expected = draw();
    createWorld({ seed: 1234 });
    expect(draw()).toEqual(expected);
    createWorld({ seed: 1235 });
    expect(draw()).not.toEqual(expected);
  });

  test('O11 dispose leaves the world collectable, though handles, classes and promises outlive it', async () => {
    const never = new Promise(() => {});
    class Busy extends MonoBehaviour {
      *Start() {
        this.Invoke('Update', 100);
        Destroy(this.gameObject, 100);
        yield never;
      }
      Update() {}
    }
    const live = () => {
      // Only the world's insides hold the handler, so it shows whether they went too.
      const onLog = () => {};
      const doomed = new World({ onLog });
      const script = spawn('x', Busy);
      const handles = [script, script.gameObject, script.transform];
      const coroutine = script.StartCoroutine(waits('never', new WaitForSeconds(100)));
      doomed.step(0.02);
      doomed.dispose();
      return { Busy, never, handles, coroutine, references: [new WeakRef(doomed), new WeakRef(onLog)] };
    };
    const kept = live();
    expect(await collected(...kept.references)).toEqual([true, true]);
    expect(kept.handles.map(isAlive)).toEqual([false, false, false]);
    expect(() => Time.time).toThrow(/no current world/);
  });
});
