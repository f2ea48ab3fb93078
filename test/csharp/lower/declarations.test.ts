import { expect, test } from 'vitest';
import { translated } from './translated.js';

const members = `int F(out int x) => x = 1;`;

test('a variable that its own initializer uses is declared first', () => {
  expect(translated('int x = F(out x);', members)).toBe('const x = { value: 0 }; x.value = this.F(x);');
});
