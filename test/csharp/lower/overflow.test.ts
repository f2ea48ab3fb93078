import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int a, b; uint u; long big; byte small;`;

test('a sum is wrapped once', () => {
  expect(translated('a = a + b - 1;', members)).toBe('this.a = (this.a + this.b - 1) | 0;');
  expect(translated('u = u + 1;', members)).toBe('this.u = (this.u + 1) >>> 0;');
  expect(translated('small += 1;', members)).toBe('this.small = (this.small + 1) & 0xff;');
});

test("products and quotients have C#'s results", () => {
  expect(translated('a = a * b;', members)).toBe('this.a = Math.imul(this.a, this.b);');
  expect(translated('a = a / b;', members)).toBe('this.a = divide(this.a, this.b);');
  expect(translated('a = checked(a + b);', members)).toBe("this.a = checked(this.a + this.b, 'int');");
  expect(translated('big = big * 31 + 7;', members)).toBe('this.big = long(this.big * 31n + 7n);');
});

test('what cannot overflow is left alone', () => {
  expect(translated('for (int i = 0; i < 9; i++) a = i % 4 + 1;', members)).toBe(
    'for (let i = 0; i < 9; i++) { this.a = (i % 4) + 1; }',
  );
});
