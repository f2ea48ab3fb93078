/* The structures that make changes cheap, each against the plain thing that it stands for. */
import fc from 'fast-check';
import { GameObject, Instantiate, MonoBehaviour, World } from 'playerloop';
import { Delegates, Enumerable, from, List, SortedDictionary, SortedSet, StringBuilder } from 'playerloop/dotnet';
import { expect, onTestFinished, test } from 'vitest';

const steps = (...parts) => fc.array(fc.tuple(...parts), { minLength: 200, maxLength: 400 });
const check = (arbitrary, run) => fc.assert(fc.property(arbitrary, run), { seed: 1, numRuns: 20 });
const byValue = (a, b) => a - b;

test('each delegate keeps its targets, whatever is made from it later', () => {
  const targets = Array.from({ length: 30 }, (_, index) => () => index);
  check(steps(fc.nat(9), fc.nat(29), fc.nat(40)), (changes) => {
    const start = [...targets, ...targets];
    const made = [{ delegate: start.reduce((all, next) => Delegates.Combine(all, next)), list: start }];
    for (const [kind, index, age] of changes) {
      const { delegate, list } = made.at(age === 40 ? made.length >> 1 : -1);
      const [target, place] = [targets[index], list.lastIndexOf(targets[index])];
      if (kind < 5) made.push({ delegate: Delegates.Combine(delegate, target), list: [...list, target] });
      else made.push({ delegate: Delegates.Remove(delegate, target), list: list.filter((_, at) => at !== place) });
    }
    for (const { delegate, list } of made) expect(delegate ? Delegates.GetInvocationList(delegate) : []).toEqual(list);
  });
});

test('a StringBuilder is a string', () => {
  check(steps(fc.nat(6), fc.nat(), fc.string({ unit: 'binary', maxLength: 4 })), (changes) => {
    const builder = new StringBuilder();
    let text = '';
    for (const [kind, seed, piece] of changes) {
      const at = seed % (text.length + 1);
      const count = Math.min(piece.length, text.length - at);
      if (kind < 2) text += builder.Append(piece) && piece;
      else if (kind === 2) text = builder.Insert(at, piece) && text.slice(0, at) + piece + text.slice(at);
      else if (kind === 3) text = builder.Remove(at, count) && text.slice(0, at) + text.slice(at + count);
      else if (kind === 4) expect(builder.ToString(at, count)).toBe(text.slice(at, at + count));
      else if (kind === 5 && count > 0) expect(builder.getItem(at)).toBe(text[at]);
      else if (kind === 6) [builder.Length, text] = [text.length - count, text.slice(0, text.length - count)];
    }
    expect(builder.ToString()).toBe(text);
  });
});

test('the sorted collections and a view of one are sorted arrays', () => {
  check(steps(fc.nat(3), fc.nat(300)), (changes) => {
    const [set, dictionary, model] = [new SortedSet(), new SortedDictionary(), new Set()];
    const view = set.GetViewBetween(100, 200);
    for (const [kind, key] of changes) {
      const had = model.has(key);
      if (kind > 0) expect([set.Add(key), dictionary.TryAdd(key, -key), model.add(key)]).toEqual([!had, !had, model]);
      else expect([set.Remove(key), dictionary.Remove(key), model.delete(key)]).toEqual([had, had, had]);
      const inView = [...model].filter((each) => each >= 100 && each <= 200).sort(byValue);
      expect([view.Min, view.Max, view.Count]).toEqual([inView[0] ?? null, inView.at(-1) ?? null, inView.length]);
    }
    const keys = [...model].sort(byValue);
    expect([[...set], [...dictionary.Keys], [...set.Reverse()].reverse()]).toEqual([keys, keys, keys]);
    expect([...dictionary.Values]).toEqual(keys.map((key) => -key));
  });
});

test('Instantiate gives the copy a builder and sorted collections of its own', () => {
  class Board extends MonoBehaviour {
    log = new StringBuilder('a');
    scores = new SortedSet([2]);
    names = new SortedDictionary([[2, 'b']]);
  }
  const world = new World();
  onTestFinished(() => world.dispose());
  const change = (board, key) => [board.log.Append(key), board.scores.Add(key), board.names.Add(key, '')];
  const shown = (board) => `${board.log} ${[...board.scores]} ${[...board.names.Keys]}`;
  const original = new GameObject().AddComponent(Board);
  change(original, 1);
  const copy = Instantiate(original);
  change(copy, 3);
  expect([shown(original), shown(copy)]).toEqual(['a1 1,2 1,2', 'a13 1,2,3 1,2,3']);
});

test('a query on a list reads only the elements that it needs', () => {
  let reads = 0;
  const list = new List(Enumerable.Range(0, 1000));
  list.$items = new Proxy(list.$items, { get: (items, key) => (key === 'length' || ++reads) && items[key] });
  const query = from(list);
  const found = [
    query.Last(),
    query.ElementAt(500),
    query.Skip(998).First(),
    query.Reverse().First(),
    query.TakeLast(1).First(),
    query.Select((item) => -item).Last(),
    query.Skip(10).Count(),
  ];
  expect([found, reads]).toEqual([[999, 500, 998, 999, 999, -999, 990], 6]);
});

test('a chain of appends and prepends needs no stack', () => {
  let query = Enumerable.Empty();
  for (let i = 0; i < 20_000; i++) query = query.Append(i).Prepend(-i);
  expect([query.First(), query.Last(), query.Count()]).toEqual([-19_999, 19_999, 40_000]);
});

test('NaN is a key of a sorted collection like any other', () => {
  const set = new SortedSet([1, Number.NaN]);
  expect([set.Min, set.Remove(Number.NaN), [...set]]).toEqual([Number.NaN, true, [1]]);
});
