/* What only shows in a world. The programs in test/csharp/programs compare the rest with .NET. */
import {
  CancellationTokenSource,
  GameObject,
  Instantiate,
  JsonUtility,
  MonoBehaviour,
  Random,
  Time,
  Vector2Int,
  World,
} from 'playerloop';
import {
  Console,
  Dictionary,
  Guid,
  HashSet,
  LinkedList,
  List,
  Queue,
  SystemRandom,
  TaskCompletionSource,
  Tasks,
} from 'playerloop/dotnet';
import { expect, onTestFinished, test } from 'vitest';

function start(options = {}) {
  const logs = [];
  const world = new World({ ...options, onLog: ({ message }) => logs.push(message) });
  onTestFinished(() => world.dispose());
  return { world, logs };
}

test('the console writes whole lines to the log, and the last part when the world ends', () => {
  const { world, logs } = start();
  Console.Write('a');
  Console.WriteLine('{0}\nc', 'b');
  Console.Write(true);
  expect(logs).toEqual(['ab', 'c']);
  world.dispose();
  expect(logs).toEqual(['ab', 'c', 'True']);
});

test("generators with no seed follow from the world's, and leave its stream alone", () => {
  const draw = (seed) => {
    start({ seed });
    return [new SystemRandom().Next(), new SystemRandom().Next(), Guid.NewGuid().ToString(), Random.value];
  };
  const first = draw(1);
  expect(draw(1)).toEqual(first);
  expect(new Set([...first, ...draw(2)]).size).toBe(8);
  start({ seed: 1 });
  expect(Random.value).toBe(first[3]);
});

test("a delay passes in the world's unscaled time, and can be cancelled", async () => {
  const { world } = start();
  const source = new CancellationTokenSource();
  await world.stepAsync(0.25);
  Time.timeScale = 0;
  const [delay, endless] = [Tasks.Delay(1000), Tasks.Delay(-1, source.Token)];
  const states = [Tasks.IsCompleted(endless)];
  for (let frame = 0; frame < 5; frame++) {
    states.push(Tasks.IsCompleted(delay));
    if (frame === 1) source.Cancel();
    await world.stepAsync(0.25);
    await new Promise(setImmediate);
  }
  expect(states).toEqual([false, false, false, false, false, true]);
  expect([Tasks.IsCanceled(endless), Tasks.IsFaulted(endless)]).toEqual([true, false]);
});

test('the result of a task that has not ended is refused', () => {
  const source = new TaskCompletionSource();
  expect(() => Tasks.Result(source.Task)).toThrow('Use await');
  source.SetResult(4);
  expect([Tasks.Result(source.Task), source.TrySetResult(5)]).toEqual([4, false]);
});

class Holder extends MonoBehaviour {
  list = new List([1]);
  cells = new HashSet([new Vector2Int(1, 2)]);
  owners = new Dictionary();
  queue = new Queue(['a']);
  chain = new LinkedList([1, 2]);
}

test('Instantiate copies collections, and aims their references at the copy', () => {
  start();
  const original = new GameObject('holder').AddComponent(Holder);
  original.owners.Add(original.gameObject, 7);
  const copy = Instantiate(original);
  for (const collection of [original.list, original.cells, original.owners, original.queue, original.chain])
    collection.Clear();
  expect([...copy.list, ...copy.queue, ...copy.chain]).toEqual([1, 'a', 1, 2]);
  expect([copy.cells.Contains(new Vector2Int(1, 2)), copy.owners.getItem(copy.gameObject)]).toEqual([true, 7]);
});

test("the state's hash sees the contents of collections", () => {
  const { world } = start();
  const holder = new GameObject('holder').AddComponent(Holder);
  const hashes = [world.stateHash()];
  for (const change of [() => holder.list.Add(2), () => holder.owners.Add('k', 1), () => holder.queue.Dequeue()]) {
    change();
    hashes.push(world.stateHash());
  }
  expect(new Set(hashes).size).toBe(4);
});

test('a dump shows collections as arrays', () => {
  const { world } = start();
  new GameObject('holder').AddComponent(Holder).owners.Add('k', 1);
  expect(JSON.stringify(world.dump())).toContain('"list":[1],"cells":[{"x":1,"y":2}],"owners":[{"Key":"k","Value":1}]');
});

test('as in Unity, JSON has lists and no other collections', () => {
  start();
  const holder = new GameObject('holder').AddComponent(Holder);
  expect(JsonUtility.ToJson(holder)).toBe('{"list":[1]}');
  JsonUtility.FromJsonOverwrite('{"list":[3,4]}', holder);
  expect([holder.list.Count, holder.list.getItem(1)]).toEqual([2, 4]);
});
