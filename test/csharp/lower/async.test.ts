import { expect, inject, test } from 'vitest';
import { compile, typeErrorsOf } from '../compile.js';
import { compiled, logsOf } from '../logs-of.js';

test('an async Awaitable method gives an Awaitable, and its caller goes on as it ends', async () => {
  const source = `class Probe : MonoBehaviour {
    async Awaitable<int> Cached() { await Task.CompletedTask; return 4; }
    async Awaitable Pause() { await Awaitable.NextFrameAsync(); print("paused " + Time.frameCount); }
    async void Start() {
      print(await Cached() + " at once " + Time.frameCount);
      Awaitable pause = Pause();
      print(pause.IsCompleted);
      await pause;
      var ended = new AwaitableCompletionSource<int>();
      ended.SetResult(5);
      print(await ended.Awaitable + " " + Time.frameCount);
    }
    void Update() { print("update " + Time.frameCount); }
  }`;
  expect(await logsOf(source, 2)).toEqual(['4 at once 1', 'False', 'update 1', 'update 2', 'paused 2', '5 2']);
});

test('a failure is logged for async void and a dropped Awaitable, and not for a dropped Task or a cancellation', async () => {
  const source = `class Probe : MonoBehaviour {
    async void Fire() { await Task.Yield(); throw new Exception("void"); }
    async Task Drop() { await Task.Yield(); throw new Exception("task"); }
    async Awaitable Lose(string text) { await Task.CompletedTask; throw new Exception(text); }
    async void Patrol() { await Task.Delay(5000, destroyCancellationToken); print("never"); }
    async void Start() {
      Fire(); Drop(); Lose("awaitable"); Patrol();
      try { await Lose("caught"); } catch (Exception) { }
      Destroy(this, 0.15f);
    }
  }`;
  expect((await logsOf(source, 4)).map((line) => line.split(' ').at(-1))).toEqual(['awaitable', 'void']);
});

test('a coroutine can poll a task, and an async method can assign to a property of its base', async () => {
  const source = `class Base : MonoBehaviour { protected virtual int Level { get; set; } }
  class Probe : Base {
    protected override int Level { get => base.Level * 10; set => base.Level = 0; }
    async Task<int> Load() { await Task.Delay(150); base.Level = 3; return Level; }
    IEnumerator Start() {
      var task = Load();
      yield return new WaitUntil(() => task.IsCompleted);
      print(task.Result);
    }
  }`;
  expect(await logsOf(source, 5)).toEqual(['30']);
});

test.for([
  ['int n; void Use(in int x) { n++; } void Go() { Use(in n); }', /keeps the value from before/],
  [
    'bool busy; void Go() { try { try { } finally { busy = false; } } catch when (busy) { } }',
    /runs after the finally/,
  ],
])('an order that JavaScript cannot keep is a warning: %s', ([members, message]) => {
  expect(compile(`class Probe { ${members} }`).findings.map((each) => each.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test.skipIf(inject('compiled'))('all of these type-check', () => {
  expect(typeErrorsOf(compiled)).toEqual([]);
});
