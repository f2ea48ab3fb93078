import { NotSupportedException, Regex } from 'playerloop/dotnet';
import { expect, test } from 'vitest';

test.for([
  ['(?<open>a)(?<-open>b)', 'a balancing group'],
  ['(?:|a)*', 'first tries to match nothing'],
  ['(a*)?b\\1', 'both absent and empty'],
  ['a|\\Gb', '\\G'],
  ['\\p{IsOgham}', 'the block IsOgham'],
])('%s is refused, as JavaScript would match it in another way', ([pattern, cause]) => {
  expect(() => new Regex(pattern)).toThrow(NotSupportedException);
  expect(() => new Regex(pattern)).toThrow(cause);
});

test('a capture that a later round of its loop has erased is refused, and the others are there', () => {
  const { Groups } = Regex.Match('1h30m', '(?:(\\d+)h|(\\d+)m)+');
  expect(Groups.getItem(2).Value).toBe('30');
  expect(() => Groups.getItem(1)).toThrow('group 1 in a loop');
});
