import { Debug, GameObject, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

test.each([
  ['{1} {0} {1}', ['a', 'b'], 'b a b'],
  ['{{{0}}} {{0}}', ['$&'], '{$&} {0}'],
  ['[{0,4}|{0,-4}|{1}]', [7, null], '[   7|7   |]'],
  ['{0:F1} {0:F0} {0:N} {1:D3} {1:00.0#} {1:0.##}', [1234.56, 5], '1234.6 1235 1,234.56 005 05.0 5'],
  ['{0} {1,6}', [true, false], 'True  False'],
  ['{0} {0:F1}', [new Vector3(1, 2, 3)], '(1.00, 2.00, 3.00) (1.0, 2.0, 3.0)'],
])('LogFormat("%s")', (format, values, text) => {
  const world = createWorld();
  Debug.LogFormat(format, ...values);
  expect(world.takeLogs()).toEqual([{ type: 'log', message: text }]);
});

test('each kind of formatted message takes a context first', () => {
  const world = createWorld();
  const context = new GameObject('orc');
  Debug.LogWarningFormat(context, 'a{0}', 1);
  Debug.LogErrorFormat('b{0}', 2);
  Debug.AssertFormat(true, 'unseen');
  Debug.AssertFormat(false, context, 'c{0}', 3);
  expect(world.takeLogs()).toEqual([
    { type: 'warning', message: 'a1', context },
    { type: 'error', message: 'b2' },
    { type: 'error', message: 'c3', context },
  ]);
  expect(() => Debug.LogFormat('{1}', 'only')).toThrow('has {1} but 1 values');
});
