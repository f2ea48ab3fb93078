import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int a, b; int[] items; Probe other; (int, int) Pair() => (1, 2);
  void Deconstruct(out int x, out int y) { x = y = 0; }`;

test('a swap of plain places stays one', () => {
  expect(translated('(a, b) = (b, a);', members)).toBe('[this.a, this.b] = [this.b, this.a];');
});

test('the value is read before any target is written', () => {
  expect(translated('(a, items[a]) = Pair();', members)).toBe(
    'const index = this.a; const parts = this.Pair(); this.a = parts.Item1; setAt(this.items, index, parts.Item2);',
  );
});

test('Deconstruct is called once', () => {
  expect(translated('var (x, y) = other;', members)).toBe(
    'const parts = this.other; const xPart: Ref<number> = { value: 0 }; const yPart: Ref<number> = { value: 0 }; parts.Deconstruct(xPart, yPart); const x = xPart.value; const y = yPart.value;',
  );
});
