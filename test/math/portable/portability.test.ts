import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { Mathf, RandomStream } from 'playerloop';
import { expect, test } from 'vitest';

const EXACT = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc LOG2E PI SQRT1_2 SQRT2'.split(' ');

function approximatedOperations(source) {
  const code = source.replace(/\/\*[\s\S]*?\*\/|\/\/.*|const \{ fround \} = Math;/g, '');
  return [...code.matchAll(/\*\*|\bMath\b(?:\.(\w+))?/g)].filter((use) => !EXACT.includes(use[1])).map((use) => use[0]);
}

test('the sources use only operations whose results ECMAScript fixes', () => {
  expect(approximatedOperations('/** a */ Math.sin(Math.abs(x) ** 2); const { cos } = Math;')).toEqual([
    'Math.sin',
    '**',
    'Math',
  ]);
  const folder = new URL('../../../packages/math/src/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  expect(files).toContain('quaternion.ts');
  for (const file of files)
    expect(approximatedOperations(readFileSync(new URL(file, folder), 'utf8')), file).toEqual([]);
});

const within = (limit) => (random) => random.Range(-limit, limit) + random.value * limit * 1e-7;
const anySize = (random) => Number(`${random.Range(1, 10)}e${random.RangeInt(-320, 308)}`);
const nearOne = (random) => 1 + within(0.4)(random);

// Each row: our function, the engine's, and a generator for each argument.
const cases = {
  Sin: [Mathf.Sin, Math.sin, within(10)],
  'Sin far from zero': [Mathf.Sin, Math.sin, within(2e6)],
  'Sin of any size': [Mathf.Sin, Math.sin, anySize],
  'Sin next to its zeros': [Mathf.Sin, Math.sin, (random) => random.RangeInt(-1e5, 1e5) * Math.PI],
  Cos: [Mathf.Cos, Math.cos, within(10)],
  'Cos of any negative size': [Mathf.Cos, Math.cos, (random) => -anySize(random)],
  Tan: [Mathf.Tan, Math.tan, within(10)],
  Asin: [Mathf.Asin, Math.asin, within(0.999999)],
  Acos: [Mathf.Acos, Math.acos, within(0.999999)],
  Atan: [Mathf.Atan, Math.atan, within(4)],
  Atan2: [Mathf.Atan2, Math.atan2, within(10), within(10)],
  Exp: [Mathf.Exp, Math.exp, within(750)],
  Log: [Mathf.Log, Math.log, anySize],
  'Log next to 1': [Mathf.Log, Math.log, nearOne],
  Log10: [Mathf.Log10, Math.log10, anySize],
  Pow: [Mathf.Pow, Math.pow, anySize, within(1)],
  'Pow with a large power': [Mathf.Pow, Math.pow, nearOne, within(1000)],
};

function sample([, , ...generators]) {
  const random = new RandomStream(1);
  return Array.from({ length: 4000 }, () => generators.map((generate) => generate(random)));
}

function ulpsApart(a, b) {
  const [first, second] = new BigInt64Array(Float64Array.of(a, b).buffer);
  return Math.abs(Number(first - second));
}

test.each(Object.entries(cases))('%s is within 2 units in the last place of Math', (_, row) => {
  const [ours, engines] = row;
  expect(sample(row).filter((args) => ulpsApart(ours(...args), engines(...args)) > 2)).toEqual([]);
});

test('results keep their bits, on which saved state hashes depend', () => {
  const digest = (row) =>
    createHash('sha256')
      .update(
        sample(row)
          .map((args) => row[0](...args))
          .join(),
      )
      .digest('hex')
      .slice(0, 12);
  expect(Object.fromEntries(Object.entries(cases).map(([name, row]) => [name, digest(row)]))).toMatchInlineSnapshot(`
    {
      "Acos": "251274380e80",
      "Asin": "710691c95368",
      "Atan": "723572078991",
      "Atan2": "05ac47d724f2",
      "Cos": "e316b4f7efa3",
      "Cos of any negative size": "e249f8ed7a41",
      "Exp": "e813c7b2f86b",
      "Log": "a37166cbae7b",
      "Log next to 1": "6bfc1f296602",
      "Log10": "728457e3d7c8",
      "Pow": "ff2fb1d75da1",
      "Pow with a large power": "e8cc93d9c5a0",
      "Sin": "fff96ef95629",
      "Sin far from zero": "923f2a6d0af3",
      "Sin next to its zeros": "52a8954062b1",
      "Sin of any size": "4a44352cb46c",
      "Tan": "ee2b6ac4cd96",
    }
  `);
});

test('zeros, infinities and NaN behave as in Math', () => {
  const sizes = [0, 5e-324, 0.5, 1, 2, 3, 1e305, Number.MAX_VALUE, Infinity];
  const values = [Number.NaN, ...sizes, ...sizes.map((size) => -size)];
  const agrees = (a, b) => (b && Number.isFinite(b) ? ulpsApart(a, b) <= 2 : Object.is(a, b));
  for (const [name, [ours, engines, ...generators]] of Object.entries(cases)) {
    const inputs = generators.length === 1 ? values.map((x) => [x]) : values.flatMap((x) => values.map((y) => [x, y]));
    expect(
      inputs.filter((args) => !agrees(ours(...args), engines(...args))),
      name,
    ).toEqual([]);
  }
});

test('whole powers and their logarithms are exact', () => {
  for (let base = 2; base <= 40; base++) {
    for (let power = 0, value = 1; value <= Number.MAX_SAFE_INTEGER; power++, value *= base) {
      expect([Mathf.Pow(base, power), Mathf.Log(value, base)]).toEqual([value, power]);
    }
  }
  expect([Mathf.Pow(-2, 3), Mathf.Pow(2, -1074), Mathf.Log10(0.001), Mathf.Log(5, 1)]).toEqual([
    -8,
    5e-324,
    -3,
    Number.NaN,
  ]);
});
