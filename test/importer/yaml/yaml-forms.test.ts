import { expect, test } from 'vitest';
import { readDocuments } from '../../../packages/importer/src/yaml/documents.js';

function read(body, header = '--- !u!114 &1') {
  const warnings = [];
  const documents = readDocuments(`${header}\nThing:\n${body}\n`, (line, { message }) =>
    warnings.push(`${line}: ${message}`),
  );
  return { fields: JSON.parse(JSON.stringify(documents[0].fields)), warnings };
}

test.for([
  ['a comment after a number', '  a: 5 # fast\n  b: 1e-3\t#z', { a: '5', b: '1e-3' }],
  ['a # in a text', '  a: Enemy #2\n  b: #FF8800\n  c: x#y', { a: 'Enemy #2', b: '#FF8800', c: 'x#y' }],
  ['a comment after a key or a dash', '  a: # list\n  - # first\n    b: 1\n  - 2 # c: d', { a: [{ b: '1' }, '2'] }],
  ['a comment in brackets', '  a: {x: 1, # one, two\n    y: 2 # three}\n    }', { a: { x: '1', y: '2' } }],
  ['a # in quotes', "  a: 'x # y' # z", { a: 'x # y' }],
  ['tabs that do not indent', '  a:\t5\n\t\n\t# c\n  b: {x:\t1}', { a: '5', b: { x: '1' } }],
  ['spaces before a colon, and quoted keys', '  a : 1\n  b: {"x": 2}', { a: '1', b: { x: '2' } }],
  ['a literal block', '  a: |\n    one\n      # two: 2\n\n  b: |-\n    x', { a: 'one\n  # two: 2\n', b: 'x' }],
  ['a folded block', '  a: >\n    one\n    two\n\n    three\n  b: 1', { a: 'one two\nthree\n', b: '1' }],
  ['mixed line ends', '  a: 1\r  b: 2\r\n  c: 3\r\r\n  d: 4', { a: '1', b: '2', c: '3', d: '4' }],
  ['the end of a document', '  a: 1\n...', { a: '1' }],
  ['a key that is there twice with one value', '  a: [1]\n  a: [1]', { a: ['1'] }],
])('the reader takes %s', ([, body, fields]) => {
  expect(read(body)).toEqual({ fields, warnings: [] });
});

test('the reader takes a tab for two spaces, and warns of it once', () => {
  expect(read('  a:\u00a01\n\tb:\n  \tc: 2\n\u00a0\u00a0d: 3')).toEqual({
    fields: { a: '1', b: { c: '2' }, d: '3' },
    warnings: [expect.stringMatching(/^4: .*tabs/)],
  });
});

test('the reader takes a comment after the header', () => {
  expect(read('  a: 1', '--- !u!114 &1 # mine').fields).toEqual({ a: '1' });
});

test.for([
  ['  a: 1\n  a: 2', '4: "a" is saved twice'],
  ['  a: {x: 1, x: 2}', '3: "x" is saved twice'],
  ['  a: Top # of kills', '3: "Top # of kills" is read as one text'],
  ['  a: *other', '3: "*other" is read as plain text'],
  ['  a: [!!str 1]', '3: "!!str 1" is read as plain text'],
  ['  a: "C:\\games"', '3: \\g is no escape'],
  ['  a: 1\n--- !u!4 &1\nOther:\n  b: 1', '4: A second object has the id &1'],
])('the reader warns of %j', ([body, warning]) => {
  expect(read(body).warnings).toEqual([expect.stringContaining(warning)]);
});

test.for([
  ['  a: 1\nb: 2', 'indentation'],
  ['  a: 1\n b: 2', 'indentation'],
  ['  a: 1\n  b:2', 'a key and a colon'],
])('the reader refuses %j at its line', ([body, cause]) => {
  expect(() => read(body)).toThrow(expect.objectContaining({ line: 4, message: expect.stringContaining(cause) }));
});
