import {
  Awaitable,
  CancellationToken,
  CancellationTokenSource,
  Destroy,
  DestroyImmediate,
  definePrefab,
  GameObject,
  Instantiate,
  MonoBehaviour,
  OperationCanceledException,
  Time,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';
import { runAsync } from './support.js';

describe('CancellationTokenSource', () => {
  test('calls back once, the latest first, leaving out those disposed of', () => {
    const source = new CancellationTokenSource();
    const calls = [];
    const first = () => calls.push('first');
    source.Token.Register(first);
    source.Token.Register(first).Dispose();
    source.Token.Register(() => calls.push('second'));
    source.Token.ThrowIfCancellationRequested();
    source.Cancel();
    source.Cancel();
    source.Token.Register(() => calls.push('late'));
    expect(calls).toEqual(['second', 'first', 'late']);
    expect(() => source.Token.ThrowIfCancellationRequested()).toThrow(OperationCanceledException);
  });

  test('a callback that throws stops no other', () => {
    const source = new CancellationTokenSource();
    let called = false;
    source.Token.Register(() => {
      called = true;
    });
    source.Token.Register(() => {
      throw new Error('oops');
    });
    expect(() => source.Cancel()).toThrow(/callback threw: Error: oops/);
    expect(called).toBe(true);
  });

  test('a linked source follows its tokens until it is disposed of', () => {
    const outer = new CancellationTokenSource();
    const link = () => CancellationTokenSource.CreateLinkedTokenSource(CancellationToken.None, outer.Token);
    const [linked, unlinked] = [link(), link()];
    unlinked.Dispose();
    outer.Cancel();
    expect([linked, unlinked, link()].map((source) => source.IsCancellationRequested)).toEqual([true, false, true]);
    expect([CancellationToken.None.CanBeCanceled, unlinked.Token.CanBeCanceled]).toEqual([false, true]);
  });

  test('CancelAfter counts unscaled time, and a later call replaces it', () => {
    const world = createWorld();
    Time.timeScale = 0;
    world.run();
    const sources = [
      new CancellationTokenSource(100),
      new CancellationTokenSource(20),
      new CancellationTokenSource(20),
    ];
    sources[1].CancelAfter(100);
    sources[2].CancelAfter(-1);
    world.run(4);
    expect(sources.map((source) => source.IsCancellationRequested)).toEqual([false, false, false]);
    world.run();
    expect(sources.map((source) => source.IsCancellationRequested)).toEqual([true, true, false]);
    expect(() => sources[2].CancelAfter(-5)).toThrow(/-5 ms/);
  });

  test('a token or Cancel makes a wait throw at once', async () => {
    createWorld();
    const source = new CancellationTokenSource();
    const waits = [Awaitable.WaitForSecondsAsync(10, source.Token), Awaitable.NextFrameAsync()];
    source.Cancel();
    waits[1].Cancel();
    for (const wait of [...waits, Awaitable.EndOfFrameAsync(source.Token)]) {
      await expect(Promise.resolve(wait)).rejects.toThrow(OperationCanceledException);
    }
  });

  test('each clone keeps the source that its initializer made', () => {
    createWorld();
    class Worker extends MonoBehaviour {
      source = new CancellationTokenSource();
    }
    const prefab = definePrefab('worker', (object) => object.AddComponent(Worker)).GetComponent(Worker);
    const [first, second] = [Instantiate(prefab), Instantiate(prefab)];
    first.source.Cancel();
    expect(second.source.IsCancellationRequested).toBe(false);
  });
});

describe('destroyCancellationToken', () => {
  class Idle extends MonoBehaviour {}

  test.each([true, false])('is cancelled by OnDestroy and not before (asked for earlier: %s)', (askEarly) => {
    const world = createWorld();
    const seen = [];
    class Script extends MonoBehaviour {
      OnDisable() {
        if (askEarly) seen.push(this.destroyCancellationToken.IsCancellationRequested);
      }
      OnDestroy() {
        seen.push(this.destroyCancellationToken.IsCancellationRequested);
      }
    }
    Destroy(new GameObject('script', Script));
    world.run();
    expect(seen).toEqual(askEarly ? [false, true] : [true]);
  });

  test('belongs to one script, and can be read after its destruction', () => {
    createWorld();
    const object = new GameObject();
    const [gone, staying] = [object.AddComponent(Idle), object.AddComponent(Idle)];
    const token = staying.destroyCancellationToken;
    DestroyImmediate(gone);
    expect([gone.destroyCancellationToken.IsCancellationRequested, token.IsCancellationRequested]).toEqual([
      true,
      false,
    ]);
    expect(staying.destroyCancellationToken).toBe(token);
  });

  test('a callback that throws is logged, and the destruction goes on', () => {
    const world = createWorld();
    const idle = new GameObject().AddComponent(Idle);
    idle.destroyCancellationToken.Register(() => {
      throw new Error('oops');
    });
    DestroyImmediate(idle.gameObject);
    world.expectLogs(/^exception: Error: oops/);
    expect(world.objectCount).toBe(0);
  });

  test('ends an async Start silently, though the wait ended in the pass that destroyed it', async () => {
    const world = createWorld();
    const seen = [];
    class Mover extends MonoBehaviour {
      async Start() {
        try {
          for (;;) {
            await Awaitable.NextFrameAsync(this.destroyCancellationToken);
            seen.push(`${this.name}@${Time.frameCount}`);
          }
        } finally {
          seen.push(`finally@${Time.frameCount}`);
        }
      }
      Update() {
        if (Time.frameCount === 3) Destroy(this.gameObject);
      }
    }
    new GameObject('mover', Mover);
    await runAsync(world, 5);
    expect(seen).toEqual(['mover@2', 'finally@3']);
    world.expectLogs();
  });

  test('stops a script that the continuation before it destroyed', async () => {
    const world = createWorld();
    const shooters = [];
    class Duellist extends MonoBehaviour {
      rival = '';
      async Start() {
        await Awaitable.NextFrameAsync(this.destroyCancellationToken);
        shooters.push(this.name);
        DestroyImmediate(GameObject.Find(this.rival));
      }
    }
    new GameObject('a').AddComponent(Duellist).rival = 'b';
    new GameObject('b').AddComponent(Duellist).rival = 'a';
    await runAsync(world, 2);
    expect(shooters).toEqual(['a']);
    world.expectLogs();
  });

  test('ends a coroutine silently', () => {
    const world = createWorld();
    let resumed = false;
    class Sleeper extends MonoBehaviour {
      *Start() {
        yield Awaitable.WaitForSecondsAsync(0.1, this.destroyCancellationToken);
        resumed = true;
      }
    }
    Destroy(new GameObject().AddComponent(Sleeper), 0.04);
    world.run(10);
    expect([resumed, world.takeLogs()]).toEqual([false, []]);
  });
});
