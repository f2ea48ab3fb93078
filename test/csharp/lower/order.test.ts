import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int n; Vector3 v;
  int Next() => n++; int[] Load() => null;
  void F(int a, int b) { }
  Probe Make() => this;
  Vector3 Move() { v.x++; return v; }`;

test('named arguments are evaluated as they are written, after the receiver', () => {
  expect(translated('F(b: Next(), a: Next());', members)).toBe(
    'const b2 = this.Next(); const a2 = this.Next(); this.F(a2, b2);',
  );
  expect(translated('Make().F(b: Next(), a: 1);', members)).toBe(
    'const target = this.Make(); const b2 = this.Next(); target.F(1, b2);',
  );
});

test('a value that is used twice is spilled', () => {
  expect(translated('n = Load()[^1];', members)).toBe(
    'let items: number[]; this.n = ((items = this.Load()), at(items, items.length - 1));',
  );
  expect(translated('bool ok = Next() is > 0 and < 9;', members)).toBe(
    'let value: number; const ok = ((value = this.Next()), value > 0 && value < 9);',
  );
});

test('a struct keeps its value while a later operand changes it', () => {
  expect(translated('Debug.Log(v + Move());', members)).toBe(
    'Debug.Log(formatValue(this.v.clone().add(this.Move())));',
  );
});
