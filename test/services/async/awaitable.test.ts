import {
  AsyncOperation,
  Awaitable,
  AwaitableCompletionSource,
  CancellationTokenSource,
  GameObject,
  MonoBehaviour,
  OperationCanceledException,
  SceneManager,
  Time,
  World,
  wait,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { collected, createWorld, settle } from '../../support/world.js';
import { runAsync } from './support.js';

const waits = {
  nextFrame: () => Awaitable.NextFrameAsync(),
  seconds: () => Awaitable.WaitForSecondsAsync(0.04),
  fixed: () => Awaitable.FixedUpdateAsync(),
  end: () => Awaitable.EndOfFrameAsync(),
};

/** For each wait, begun in the Start of frame 1: the tick that it follows. */
const expected = [
  ['nextFrame', 'Update@2'],
  ['seconds', 'Update@3'],
  ['fixed', 'FixedUpdate@1'],
  ['end', 'LateUpdate@1'],
];

class Ticking extends MonoBehaviour {
  lastTick = '';
  resumed = [];
  FixedUpdate() {
    this.lastTick = `FixedUpdate@${Time.frameCount}`;
  }
  Update() {
    this.lastTick = `Update@${Time.frameCount}`;
  }
  LateUpdate() {
    this.lastTick = `LateUpdate@${Time.frameCount}`;
  }
}

describe('awaiting', () => {
  test.each(expected)('%s goes on right after %s, in its own world', async (name, tick) => {
    const world = createWorld();
    class Waiter extends Ticking {
      async Start() {
        await waits[name]();
        this.resumed.push(this.lastTick, Time.frameCount, Time.inFixedTimeStep);
      }
    }
    const waiter = new GameObject().AddComponent(Waiter);
    createWorld();
    await runAsync(world, 4);
    expect(waiter.resumed).toEqual([tick, Number(tick.at(-1)), name === 'fixed']);
  });

  test.each([
    ['nextFrame', [2, 3]],
    ['end', [1, 2, 3]],
    ['fixed', [1, 2, 2, 3, 3]],
  ])('a loop of %s, through nested functions, misses none', async (name, frames) => {
    const world = createWorld();
    const seen = [];
    const nested = async (depth) => (depth === 0 ? await waits[name]() : await nested(depth - 1));
    class Looper extends MonoBehaviour {
      async Start() {
        for (;;) {
          await nested(20);
          seen.push(Time.frameCount);
        }
      }
    }
    new GameObject('looper', Looper);
    await runAsync(world, 3, 0.04);
    expect(seen).toEqual(frames);
  });

  test('continuations come after the coroutines of their pass, in the order of their waits', async () => {
    const world = createWorld();
    const order = [];
    class Both extends MonoBehaviour {
      *Start() {
        for (const name of ['a', 'b']) Awaitable.NextFrameAsync().then(() => order.push(name));
        yield null;
        order.push('coroutine');
      }
    }
    new GameObject('both', Both);
    await runAsync(world, 2);
    expect(order).toEqual(['coroutine', 'a', 'b']);
  });

  test('FromAsyncOperation ends with the operation', async () => {
    const world = createWorld();
    SceneManager.register('Main', () => {});
    const load = SceneManager.LoadSceneAsync('Main');
    const awaitable = Awaitable.FromAsyncOperation(load);
    const where = awaitable.then(() => [Time.frameCount, SceneManager.GetActiveScene().name]);
    expect(awaitable.IsCompleted).toBe(false);
    await runAsync(world, 2);
    expect(await where).toEqual([1, 'Main']);
    expect(Awaitable.FromAsyncOperation(load).IsCompleted).toBe(true);
  });

  test('an operation that is awaited and completed in one frame resumes in that frame', async () => {
    const world = createWorld();
    class Manual extends AsyncOperation {
      finish() {
        this.complete();
      }
    }
    const operation = new Manual();
    class Waiter extends Ticking {
      async Start() {
        await operation;
        this.resumed.push(this.lastTick);
      }
    }
    const waiter = new GameObject().AddComponent(Waiter);
    world.addSystem({ name: 'finish', run: () => operation.finish() });
    await runAsync(world, 1);
    expect(waiter.resumed).toEqual(['Update@1']);
  });

  test('bad arguments throw', () => {
    createWorld();
    expect(() => Awaitable.WaitForSecondsAsync(Number.NaN)).toThrow(/number of seconds, not NaN/);
    expect(() => Awaitable.NextFrameAsync(new CancellationTokenSource())).toThrow(/NextFrameAsync.*source\.Token/);
    expect(() => Awaitable.FromAsyncOperation(Promise.resolve())).toThrow(/needs an AsyncOperation/);
  });
});

describe('with plain step', () => {
  class Counter extends MonoBehaviour {
    count = 0;
    async Start() {
      for (;;) {
        await Awaitable.NextFrameAsync();
        this.count++;
      }
    }
  }

  test('continuations run when the caller next awaits', async () => {
    const world = createWorld();
    const counter = new GameObject().AddComponent(Counter);
    for (let i = 0; i < 4; i++) {
      world.run();
      await settle();
    }
    expect(counter.count).toBe(3);
  });

  test('one that has missed a frame gets one warning', async () => {
    const world = createWorld();
    const counter = new GameObject().AddComponent(Counter);
    for (let i = 0; i < 2; i++) {
      world.run(5);
      await settle();
    }
    expect(counter.count).toBe(2);
    world.expectLogs(/^warning: .*frame 2.*stepAsync/);
  });
});

describe('yielding', () => {
  test.each(expected)('%s goes on right after %s, with no microtasks', async (name, tick) => {
    const world = createWorld();
    class Waiter extends Ticking {
      *Start() {
        yield waits[name]();
        this.resumed.push(this.lastTick);
      }
    }
    const waiters = [new GameObject().AddComponent(Waiter), new GameObject().AddComponent(Waiter)];
    world.run(4);
    expect(waiters.map((waiter) => waiter.resumed)).toEqual([[tick], [tick]]);
    await settle();
  });

  test('gives the value or throws the error, inside a step', () => {
    const world = createWorld();
    const source = new AwaitableCompletionSource<number>();
    const seen = [];
    class Waiter extends MonoBehaviour {
      *Start() {
        seen.push(yield* wait(source.Awaitable));
        source.Reset();
        try {
          yield source.Awaitable;
        } catch (error) {
          seen.push(error);
        }
      }
    }
    new GameObject('waiter', Waiter);
    world.run();
    source.SetResult(7);
    expect(seen).toEqual([]);
    world.run();
    source.SetCanceled();
    world.run();
    expect(seen).toEqual([7, expect.any(OperationCanceledException)]);
  });

  test('one that has ended costs a frame, and a stopped coroutine stays stopped', () => {
    const world = createWorld();
    const frames = [];
    class Waiter extends MonoBehaviour {
      *Start() {
        const once = Awaitable.EndOfFrameAsync();
        for (;;) {
          yield once;
          frames.push(Time.frameCount);
        }
      }
    }
    const waiter = new GameObject().AddComponent(Waiter);
    world.run(3);
    waiter.StopAllCoroutines();
    world.run(2);
    expect(frames).toEqual([1, 2, 3]);
  });
});

describe('AwaitableCompletionSource', () => {
  test('ends once, for any number of waiters, until it is reset', async () => {
    createWorld();
    const source = new AwaitableCompletionSource<string>();
    const both = Promise.all([source.Awaitable, source.Awaitable.then(null)]);
    source.SetResult('go');
    expect(await both).toEqual(['go', 'go']);
    expect([source.TrySetResult('again'), source.TrySetCanceled()]).toEqual([false, false]);
    expect(() => source.SetException(new Error())).toThrow(/already been completed. Call Reset/);
    source.Reset();
    source.SetException(new Error('no'));
    await expect(Promise.resolve(source.Awaitable)).rejects.toThrow('no');
  });

  test('set in Update, it resumes before LateUpdate', async () => {
    const world = createWorld();
    class Waiter extends Ticking {
      source = new AwaitableCompletionSource();
      async Start() {
        await this.source.Awaitable;
        this.resumed.push(this.lastTick);
      }
      Update() {
        super.Update();
        if (Time.frameCount === 2) this.source.SetResult();
      }
    }
    const waiter = new GameObject().AddComponent(Waiter);
    await runAsync(world, 3);
    expect(waiter.resumed).toEqual(['Update@2']);
  });
});

describe('at disposal', () => {
  test('tokens are cancelled, and no continuation runs, not even one that was due', async () => {
    const world = createWorld();
    const ran = [];
    class Waiter extends MonoBehaviour {
      Start() {
        this.destroyCancellationToken.Register(() => ran.push('callback'));
        this.Wait(Awaitable.WaitForSecondsAsync(10, this.destroyCancellationToken));
        this.Wait(Awaitable.EndOfFrameAsync());
      }
      async Wait(awaitable) {
        try {
          await awaitable;
        } finally {
          ran.push('finally');
        }
      }
    }
    new GameObject('waiter', Waiter);
    world.run();
    world.dispose();
    await settle();
    expect(ran).toEqual(['callback']);
  });

  test('what a user keeps does not keep the world', async () => {
    const source = new CancellationTokenSource();
    const kept = [];
    const reference = await (async () => {
      const world = new World();
      class Waiter extends MonoBehaviour {
        *Start() {
          kept.push(Awaitable.WaitForSecondsAsync(10, source.Token), this.destroyCancellationToken);
          kept.push(Awaitable.WaitForSecondsAsync(10, this.destroyCancellationToken));
          source.CancelAfter(10_000);
          yield kept[0];
        }
      }
      new GameObject('waiter', Waiter);
      await world.stepAsync(0.02);
      const loop = new WeakRef(world.loop);
      world.dispose();
      return loop;
    })();
    expect(await collected(reference)).toEqual([true]);
    expect([kept.length, source.IsCancellationRequested]).toEqual([3, false]);
  });
});
