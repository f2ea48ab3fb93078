import { NotSupportedException, Regex } from 'playerloop/dotnet';
import { expect, test } from 'vitest';

test.for([
  ['(?<open>a)(?<-open>b)', 'a balancing group'],
  ['(?:|a)*', 'first tries to match nothing'],
  ['(a*)?b\\1', 'both absent and empty'],
  ['a|\\Gb', '\\G'],
  ['\\p{IsOgham}', 'the block IsOgham'],
])('%s is refused, as JavaScript would match it in another way', ([pattern, cause]) => {
  expect(() => Regex.Match('ab', pattern)).toThrow(NotSupportedException);
  expect(() => Regex.Match('ab', pattern)).toThrow(cause);
});

test('a capture that a later round of its loop has erased is refused, and the others are there', () => {
  const { Groups } = Regex.Match('1h30m', '(?:(\\d+)h|(\\d+)m)+');
  expect(Groups.getItem(2).Value).toBe('30');
  expect(() => Groups.getItem(1)).toThrow('group 1 in a loop');
});

test('a loop that prefers nothing can still say whether there is a match', () => {
  expect([Regex.IsMatch('aab', '^(a*?)*b'), Regex.IsMatch('aac', '^(a*?)*b')]).toEqual([true, false]);
});
