import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { compileModule } from '../load.js';

// test/csharp/programs shows that the copied code means the same. These show that it is copied.
function reportOf(member, name) {
  const imports = "import { at, initialize, List, MultiArray, setAt } from 'playerloop/dotnet';";
  const source = `${imports}\nclass Cell { cost = 0; }\nexport class Probe {\n${member}\n}`;
  return compileModule(resolve('script.ts'), source).functions.find((each) => each.name === `Probe.${name}`);
}

test('each use of an array gets its own copy of the access', () => {
  const { inlined } = reportOf(
    'Move(a: number[], b: MultiArray<number>) { setAt(a, 0, at(a, 1) + b.get(2, 3)); }',
    'Move',
  );
  expect(inlined).toEqual(['at', 'MultiArray.get', 'setAt']);
});

test("a list's members are copied only in a loop", () => {
  expect(reportOf('Sum(a: List<number>) { return a.getItem(0); }', 'Sum').inlined).toEqual([]);
  const loop =
    'Sum(a: List<number>) { let sum = 0; for (let i = 0; i < a.Count; i++) sum += a.getItem(i); return sum; }';
  expect(reportOf(loop, 'Sum').inlined).toEqual(['List.Count', 'List.getItem']);
});

test('an object initializer makes no object for its members', () => {
  const { allocations } = reportOf('Make() { return initialize(new Cell(), { cost: 3 }); }', 'Make');
  expect(allocations.map(({ what }) => what)).toEqual(['Cell']);
});

test('a constructor is compiled if it has a loop', () => {
  const loop = 'constructor(a: number[]) { for (let i = 0; i < 9; i++) setAt(a, i, i); }';
  expect(reportOf(loop, 'constructor').inlined).toEqual(['setAt']);
  expect(reportOf('constructor(a: number[]) { setAt(a, 0, 1); }', 'constructor')).toBeUndefined();
});
