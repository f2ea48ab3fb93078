import { expect, test } from 'vitest';
import { expandFamilies } from '../../scripts/built-ins/families.js';

const expand = (...lines) =>
  expandFamilies(`${lines.join('\n')}\n`, 'a.cs')
    .trim()
    .split(/\n\s*/);

test('a block is what is indented under it, and is repeated for each row', () => {
  expect(expand('#for A, B in', '  (x, "1, 2"),', '  (f("y"), "")', '  $A($B);', '', '  end;', 'last;')).toEqual([
    'x(1, 2);',
    'end;',
    'f("y")();',
    'end;',
    'last;',
  ]);
});

test('an inner block and a series can use an outer value', () => {
  expect(expand('#for N in 1..2', '  F(T1 a1, ..., T$N a$N);', '  #for I in 1..$N', '    Item$I;')).toEqual([
    'F(T1 a1);',
    'Item1;',
    'F(T1 a1, T2 a2);',
    'Item1;',
    'Item2;',
  ]);
});

test('a short row and an unknown name are errors that name the file', () => {
  expect(() => expand('#for A, B in (x, y), z', '  $A;')).toThrow('a.cs: give (z) one value for each of A, B.');
  expect(() => expand('#for A in x', '  $A;', '$A;')).toThrow('a.cs: no #for above it names $A.');
});
