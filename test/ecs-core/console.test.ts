import { Debug, GameObject, MonoBehaviour, Time, World } from 'playerloop';
import { expect, onTestFinished, test, vi } from 'vitest';

function consoleLines() {
  const lines = [];
  for (const method of ['log', 'warn', 'error'])
    vi.spyOn(console, method).mockImplementation((...parts) => lines.push(parts.find((part) => part !== '%s')));
  onTestFinished(() => void vi.restoreAllMocks());
  return lines;
}

class Faulty extends MonoBehaviour {
  Update() {
    Debug.Log('tick');
    Debug.LogWarning('careful');
    if (Time.frameCount === 1500) throw new Error('rare');
    throw new Error(`common ${Time.frameCount}`);
  }
}

function flood(options) {
  const world = new World(options);
  new GameObject('faulty', Faulty);
  for (let frame = 0; frame < 2000; frame++) world.step(0.02);
  world.dispose();
}

test('the console gets ten of a kind and a count of the rest, and misses no other kind', () => {
  const lines = consoleLines();
  flood();
  const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
  expect([/^tick/, /^careful/, /^Error: common/, /^Error: rare/, /^Further/].map(count)).toEqual([2000, 10, 10, 1, 2]);
  expect(lines.slice(-2)).toEqual([
    '1,990 more warnings not shown, like: careful',
    '1,989 more exceptions not shown, like: Error: common 1',
  ]);
});

test('onLog gets every entry', () => {
  const lines = consoleLines();
  let entries = 0;
  flood({ onLog: () => entries++ });
  expect([entries, lines]).toEqual([6000, []]);
});
