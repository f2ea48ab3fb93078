// Damaged and absurd C# gives a result or a positioned error, and never a crash or a hang.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '../../packages/source/src/index.js';
import { compile } from './compile.js';
import { programs } from './programs/catalog.js';

const samples = programs.flatMap(({ files }) => files).map((path) => readFileSync(path, 'utf8').match(/\w+|\s+|./gs));
const edit = fc.record({
  at: fc.nat(),
  from: fc.nat(),
  kind: fc.constantFrom('delete', 'insert', 'replace', 'rename', 'rename', 'cut'),
});

function mutated(sample, edits) {
  const tokens = [...sample];
  const words = sample.filter((token) => /^\w/.test(token));
  for (const { at, from, kind } of edits) {
    const place = at % Math.max(tokens.length, 1);
    const word = tokens.findIndex((token, index) => index >= place && /^\w/.test(token));
    if (kind === 'rename') tokens[Math.max(word, 0)] = words[from % words.length];
    else if (kind === 'cut') tokens.splice(place, from % 40);
    else tokens.splice(place, kind === 'insert' ? 0 : 1, ...(kind === 'delete' ? [] : [sample[from % sample.length]]));
  }
  return tokens.join('');
}

test('mutations of our programs', { timeout: 3_600_000 }, () => {
  const runs = Number(process.env.FUZZ_RUNS ?? 300);
  fc.assert(
    fc.property(fc.nat(samples.length - 1), fc.array(edit, { minLength: 1, maxLength: 3 }), (sample, edits) => {
      const source = mutated(samples[sample], edits);
      const { findings } = compile(source);
      expect(
        findings.filter(({ line, code }) => !(line > 0) || code === 'internal'),
        source,
      ).toEqual([]);
    }),
    { numRuns: runs, seed: Number(process.env.FUZZ_SEED ?? 1), endOnFailure: true },
  );
});

const shapes = {
  parentheses: (n) => `int F(int a) => ${'('.repeat(n)}a${')'.repeat(n)};`,
  choices: (n) => `int F(int a) => ${'a == 1 ? 2 : '.repeat(n)}3;`,
  blocks: (n) => `void F() ${'{'.repeat(n)}${'}'.repeat(n)}`,
  negations: (n) => `bool F(bool a) => ${'!'.repeat(n)}a;`,
  lambdas: (n) =>
    `static T G<T>(System.Func<int, T> f) => f(0); int F() => ${'G(a => '.repeat(n >> 2)}1${')'.repeat(n >> 2)};`,
  generics: (n) => `${'System.Func<'.repeat(n >> 1)}int${'>'.repeat(n >> 1)} f;`,
  classes: (n) => `${Array.from({ length: n >> 1 }, (_, at) => `class C${at} {`).join('')}${'}'.repeat(n >> 1)}`,
};
const chains = {
  sums: (n) => `int F(int a) => a${' + a'.repeat(n)};`,
  texts: (n) => `string F(string a) => a${' + a'.repeat(n)};`,
  calls: (n) => `A F() => this${'.F()'.repeat(n >> 1)};`,
  branches: (n) => `void F(int a) { ${'if (a == 1) a++; else '.repeat(n)}a--; }`,
};

describe.for([
  ['nesting', shapes, limits.nesting],
  ['a chain', chains, limits.chain],
])('%s', ([, makers, limit]) => {
  test.for(Object.keys(makers))('of %s near the limit is translated', (name) => {
    const { errors, text } = compile(`class A { ${makers[name](limit - 20)} }`);
    expect(errors).toEqual([]);
    expect(transformSync(text, { loader: 'ts' }).code).toContain('class A');
  });

  test.for(Object.keys(makers))('of %s far past the limit is refused, and the next member is kept', (name) => {
    const { errors, text } = compile(`class A { ${makers[name](100_000)}\n int after; }`);
    expect(errors[0]).toMatchObject({ code: 'too-deep', line: 1, message: expect.stringContaining(String(limit)) });
    expect(text).toContain('after = 0');
  });
});

test.for([
  ['classes that derive from each other', 'class A : B { } class B : A { }'],
  [
    'a constant that is its own value',
    'class A { const int X = Y, Y = X; int F(int a) { switch (a) { case X: return 1; } return 0; } }',
  ],
  ['a constructor that calls itself', 'class A { A() : this() { } A(int a) : this(b) { } }'],
  ['a type that grows for ever', 'interface I<T> : I<I<T>> { } class A : I<int> { }'],
])('%s is an error', ([, source]) => {
  expect(compile(source).errors[0]).toMatchObject({ line: 1, code: expect.stringMatching(/invalid-code|missing-api/) });
});
