import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int[] a; int n;`;

test('an index that counts up to the length needs no check', () => {
  expect(translated('for (int i = 0; i < a.Length; i++) n = a[i];', members)).toBe(
    'for (let i = 0; i < this.a.length; i++) { this.n = this.a[i]; }',
  );
});

test('any other index is checked', () => {
  expect(translated('for (int i = 0; i <= a.Length; i++) n = a[i];', members)).toBe(
    'for (let i = 0; i <= this.a.length; i++) { this.n = at(this.a, i); }',
  );
  expect(translated('for (int i = 0; i < a.Length; i++) { a = null; n = a[i]; }', members)).toBe(
    'for (let i = 0; i < this.a.length; i++) { this.a = null; this.n = at(this.a, i); }',
  );
});
