import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int? a, b; bool ok; (int, int) pair;
  bool F() => ok;`;

test('an operator on nullables tests for null', () => {
  expect(translated('a = a + b;', members)).toBe(
    'this.a = this.a == null || this.b == null ? null : (this.a + this.b) | 0;',
  );
  expect(translated('ok = a < 3;', members)).toBe('this.ok = this.a != null && this.a < 3;');
});

test('tuples are compared by their elements', () => {
  expect(translated('ok = (1, 2) != pair;', members)).toBe(
    'this.ok = (1 as number) !== this.pair.Item1 || (2 as number) !== this.pair.Item2;',
  );
});

test('& evaluates both sides', () => {
  expect(translated('ok = F() & F();', members)).toBe('this.ok = both(this.F(), this.F());');
});
