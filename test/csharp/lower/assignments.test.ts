import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int n; double d; string s; List<int> list; List<string> names;
  Probe Next() => this;`;

test('a place is found once', () => {
  expect(translated('Next().d += 2;', members)).toBe('const target = this.Next(); target.d += 2;');
  expect(translated('Next().s ??= "a";', members)).toBe("const target = this.Next(); target.s ??= 'a';");
});

test('an assignment through a call still gives its value', () => {
  expect(translated('n = list[0] = 2;', members)).toBe(
    'let assigned: number; this.n = (this.list.setItem(0, (assigned = 2)), assigned);',
  );
  expect(translated('n = list[0]++;', members)).toBe(
    'let before: number; this.n = ((before = this.list.getItem(0)), this.list.setItem(0, (before + 1) | 0), before);',
  );
  expect(translated('names[0] ??= "a";', members)).toBe("this.names.getItem(0) ?? this.names.setItem(0, 'a');");
});

test("JavaScript's own operator stays where it will do", () => {
  expect(translated('d++;', members)).toBe('this.d++;');
  expect(translated('int count = 0; count += 1;', members)).toBe('let count = 0; count += 1;');
});
