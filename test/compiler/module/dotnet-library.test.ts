import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { compileModule, load } from '../load.js';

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

const pair = (factor) => `import { defineStruct } from 'playerloop/dotnet';
export class Pair {
  x = 0;
  constructor(x = 0) { this.x = x; }
  Scaled(): Pair { return new Pair(this.x * ${factor}); }
  clone(): Pair { return new Pair().copy(this); }
  copy(source: Pair): this { this.x = source.x; return this; }
  static add(a: Pair, b: Pair): Pair { return new Pair(a.x + b.x); }
}
defineStruct(Pair, ['x']);`;
const sum = `import { Pair } from './pair.ts';
export function Sum(n: number): Pair {
  let sum = new Pair();
  for (let i = 0; i < n; i++) sum = Pair.add(sum, new Pair(i).Scaled());
  return sum;
}`;

test("another module's struct is not allocated in a loop", () => {
  const { program, functions } = load({ 'pair.ts': pair(2), 'sum.ts': sum }, { compiled: true });
  const { inlined, allocations } = functions.find(({ name }) => name === 'Sum');
  expect(inlined).toEqual(['Pair.Scaled', 'Pair.add']);
  expect(allocations.filter(({ line }) => line === 4)).toEqual([]);
  expect(program.Sum(4)).toStrictEqual(new program.Pair(12));
});

test('code that was compiled against another text of a struct runs as written', () => {
  const files = { 'pair.ts': pair(2), 'sum.ts': sum };
  expect(load(files, { compiled: true, loaded: { 'pair.ts': pair(3) } }).program.Sum(4).x).toBe(18);
});
