/* Damaged input files: each is read and can be replayed, or is refused with an error that says where and what to do. */
import fc from 'fast-check';
import { Input, parseInputRecording, Screen } from 'playerloop';
import { expect, test } from 'vitest';
import { TestWorld } from '../support/world.js';

const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);

const events = [
  { frame: 1, press: 'W' },
  { frame: 1, mouse: [3, 4] },
  { frame: 2, release: 'W' },
  { frame: 2, axis: ['Horizontal', 0.5] },
  { frame: 2, mouseBy: [1, -1] },
  { frame: 3, scroll: [0, 1] },
  { frame: 3, text: 'hi' },
  { frame: 3, screen: [640, 480] },
  { frame: 3, step: 0.01 },
];
const sample = JSON.stringify({ version: 1, events });
const tokens = sample.match(/"[^"]*"|[\d.-]+|./g);

const oddValues = [
  ...['null', 'true', '-1', '0', '1.5', '1e308', '1e999', '""', '[]', '{}', '[1]', '[[1,2],3]', '"\\u0000\\n"'],
  ...['"__proto__"', '"constructor"', '"toString"', '{"toString":1}', '{"length":2}', `"${'x'.repeat(5000)}"`],
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
];

function check(text, tally) {
  let recording;
  try {
    recording = parseInputRecording(text, 'keys.json');
  } catch ({ message }) {
    expect(message).toMatch(/^keys\.json(, event \d+:| is not JSON| has )[^\n]{20,800}$/);
    tally.refused++;
    return;
  }
  const world = new TestWorld();
  world.input.replay(recording);
  for (let frame = 0; frame < 4; frame++) {
    world.run();
    const readings = [
      Input.GetAxis('Horizontal'),
      Input.mousePosition.x,
      Input.mouseScrollDelta.y,
      Screen.width,
      world.time,
    ];
    expect(readings.filter(Number.isNaN)).toEqual([]);
  }
  // The entry defines its axes after the file is read, so an unknown one is reported in its frame.
  expect(world.takeMessages().filter((message) => !/no input axis .*in the input of frame \d/.test(message))).toEqual(
    [],
  );
  world.dispose();
  tally.read++;
}

function fuzz(pieces, replacement) {
  const tally = { read: 0, refused: 0 };
  const edit = fc.tuple(fc.noBias(fc.nat(pieces.length - 1)), fc.nat(1), replacement);
  const mutated = fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((all, [at, cut, piece]) => all.toSpliced(at, cut, piece), pieces).join(''));
  fc.assert(
    fc.property(mutated, (text) => check(text, tally)),
    { seed: 1, numRuns },
  );
  expect(Math.min(tally.read, tally.refused)).toBeGreaterThan(0);
}

test('changed characters', () => fuzz([...sample], fc.string({ unit: 'binary', maxLength: 1 })));

test('changed tokens', () => fuzz(tokens, fc.constantFrom(...tokens, ...oddValues)));

test('every odd value in place of every value and key', () => {
  const tally = { read: 0, refused: 0 };
  for (const [at, token] of tokens.entries())
    if (/^["\d-]/.test(token)) for (const odd of oddValues) check(tokens.with(at, odd).join(''), tally);
  expect(tally.read).toBeGreaterThan(0);
});

test('every truncation', () => {
  const tally = { read: 0, refused: 0 };
  for (let length = 0; length <= sample.length; length++) check(sample.slice(0, length), tally);
  expect(tally).toEqual({ read: 1, refused: sample.length });
});
