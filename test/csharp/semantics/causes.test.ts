// A place that is not translated is reported with its real cause.
import { expect, test } from 'vitest';
import { compile } from '../compile.js';

test.for([
  ['void F() { break; }', 'There is no loop for this break.'],
  ['void F(int n) { switch (n) { default: continue; } }', 'There is no loop for this continue.'],
  ['enum Kind { A } class B : Kind { }', 'B cannot derive from Kind.'],
  ['static class Tools { } class B : Tools { }', 'B cannot derive from Tools.'],
  ['int[] Make() => null; int F(Index at) => Make()[at];', 'used with a stored Index or Range'],
  ['async Job<bool> F() { return true; }', 'Job is declared neither'],
  ['async Feed<int> F() { yield return 1; }', 'Feed is declared neither'],
  ['class Bag<T> { public void Add(T item) { } } void F(Bag<Gone> bag) { bag.Add(1); }', 'Gone is declared neither'],
  ['void Say(ReadOnlySpan<char> text) { } void F() { Say("a"); }', 'ReadOnlySpan is not supported.'],
  [
    'struct Hp { public static implicit operator int(Hp hp) => 0; public static implicit operator Hp(int n) => default; } Hp F(Hp hp) => hp++;',
    'The value of x++ for Hp',
  ],
  [
    'class Wait { public Wait GetAwaiter() => this; } async void F() { await new Wait(); }',
    'An awaiter of your own cannot be translated.',
  ],
])('%s', ([members, cause]) => {
  const { errors } = compile(`using System; class A { ${members} }`);
  expect(errors.map(({ message }) => message)).toContainEqual(expect.stringContaining(cause));
});

test('of two overloads, a lambda with one bad statement takes the one that its other statements fit', () => {
  const { errors, text } = compile(`using System; class A {
    void On(Action<int> listener) { }
    void On(Action<string> listener) { }
    void F() { On(value => { Gone(); Console.WriteLine(value.Length); }); }
  }`);
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining('Gone is declared neither')]);
  expect(text).toContain('value.length');
});
