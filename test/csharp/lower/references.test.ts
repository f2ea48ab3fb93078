import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int n; int[] items; Vector3 v; Probe other; Dictionary<int, int> map;
  void F(ref int x) { }
  void G(ref Vector3 x) { }`;

test('a number goes in a box, and a struct as itself', () => {
  expect(translated('int x = 0; F(ref x);', members)).toBe('const x = { value: 0 }; this.F(x);');
  expect(translated('F(ref items[n]);', members)).toBe('this.F(elementReference(this.items, this.n));');
  expect(translated('G(ref v);', members)).toBe('this.G(this.v);');
});

test('a ref keeps the object that its field was in', () => {
  expect(translated('F(ref other.n);', members)).toBe(
    'let target: Probe; this.F(((target = this.other), reference(() => target.n, (value) => (target.n = value))));',
  );
});

test('the API gets an out box with the default value', () => {
  expect(translated('int x = 5; map.TryGetValue(1, out x);', members)).toBe(
    'const x = { value: 5 }; this.map.TryGetValue(1, cleared(x, 0));',
  );
});
