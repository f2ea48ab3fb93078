import { GameObject, Input, MonoBehaviour, parseInputRecording, RandomStream, Screen, Time, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { makeWorld } from '../services/support.js';

class Player extends MonoBehaviour {
  jumps = 0;
  typed = '';
  Update() {
    const heading = new Vector3(Input.GetAxis('Horizontal'), Input.GetAxis('Mouse X'), Input.GetAxis('Vertical'));
    this.transform.Translate(heading.mul(Time.deltaTime));
    this.transform.Rotate(Input.mouseScrollDelta.y, Input.mousePosition.x / Screen.width, 0);
    if (Input.GetButtonDown('Jump')) this.jumps++;
    this.typed += Input.inputString;
  }
}

function makeGame(options = {}) {
  const game = makeWorld(options);
  new GameObject('player', Player);
  return game;
}

const fileOf = (events) => JSON.stringify({ version: 1, events });

test.each([1, 2, 3])('a recorded file replays to the same stateHash, whatever the steps (seed %i)', (seed) => {
  const random = new RandomStream(seed);
  const pick = (items) => items[random.RangeInt(0, items.length)];
  const { world } = makeGame({ screen: { width: 300, height: 200 } });
  const { input } = world;
  const keys = ['a', 'd', 'w', 'space'];
  const actions = [
    () => input.press(pick(keys)),
    () => input.release(pick(keys)),
    () => input.moveMouse(random.value * 300, 5),
    () => input.moveMouseBy(random.value, 0),
    () => input.scroll(0, 1),
    () => input.type(pick(['"', 'é', '\n'])),
    () => input.setAxis('Vertical', random.value),
    () => input.resizeScreen(random.RangeInt(1, 999), 200),
  ];
  input.startRecording();
  const hashes = Array.from({ length: 100 }, () => {
    for (let i = random.RangeInt(0, 4); i > 0; i--) pick(actions)();
    world.step(pick([0.01, 0.01, random.value / 10]));
    return world.stateHash();
  });
  const file = JSON.stringify(input.stopRecording());

  const replayed = makeGame();
  replayed.world.input.replay(parseInputRecording(file, 'run.json'));
  const replayedHashes = [];
  while (replayed.world.input.isReplaying) {
    replayed.step();
    replayedHashes.push(replayed.world.stateHash());
  }
  expect(replayedHashes).toEqual(hashes);
  expect(new Set(hashes).size).toBeGreaterThan(90);
  replayed.step();
  expect(Time.deltaTime).toBe(0.125);
});

test('a recording that begins late starts from the keys that are held', () => {
  const { world, step } = makeWorld();
  world.input.press('left shift');
  step(2);
  world.input.startRecording();
  step(2);
  expect(world.input.stopRecording().events).toEqual([
    { frame: 3, step: 0.125 },
    { frame: 3, screen: [1920, 1080] },
    { frame: 3, press: 'LeftShift' },
    { frame: 5, step: null },
  ]);
});

test('a file written by hand may be in any order, and keeps the steps of the host', () => {
  const { world, step } = makeWorld();
  const events = [
    { frame: 3, release: 'space' },
    { frame: 2, press: 'Space' },
  ];
  world.input.replay(parseInputRecording(`\uFEFF${fileOf(events)}`));
  const held = [1, 2, 3].map(() => {
    step();
    return Input.GetKey('space');
  });
  expect([held, Time.time, world.input.isReplaying]).toEqual([[false, true, false], 0.25, false]);
});

test.each([
  ['', 'keys.json is not JSON'],
  ['null', 'keys.json has no "version"'],
  ['{"version": 2}', 'keys.json has version 2'],
  ['{"version": 1}', 'keys.json has no "events" array'],
  [fileOf([7]), 'keys.json, event 1: It is 7'],
  [fileOf([{ press: 'a' }]), 'event 1: "frame" is missing'],
  [fileOf([{ frame: 0, press: 'a' }]), 'the first frame is 1'],
  [fileOf([{ frame: 1 }]), 'It has no action'],
  [fileOf([{ frame: 1, down: 'a' }]), 'It has "down". Give each event one of press'],
  [fileOf([{ frame: 1, press: 'a', release: 'b' }]), 'It has "press" and "release"'],
  [
    fileOf([
      { frame: 1, text: '' },
      { frame: 1, press: 'spcae' },
    ]),
    'event 2: There is no key "spcae"',
  ],
  [fileOf([{ frame: 1, mouse: [1, '2'] }]), '"mouse" is [1, "2"]. Make it two finite numbers'],
  [fileOf([{ frame: 1, step: -1 }]), '"step" is -1'],
])('%s is refused', (text, message) => {
  expect(() => parseInputRecording(text, 'keys.json')).toThrow(message);
});

test('an axis that was never defined is logged, and the rest of the frame still counts', () => {
  const { world, step } = makeWorld();
  const events = [
    { frame: 1, axis: ['Throttle', 1] },
    { frame: 1, press: 'a' },
  ];
  world.input.replay({ version: 1, events });
  step();
  world.expectLogs(/"Throttle".*the input of frame 1/);
  expect(Input.GetKey('a')).toBe(true);
});

test('a replay cannot start in the past, and recording must be started once', () => {
  const { world, step } = makeWorld();
  step(2);
  expect(() => world.input.replay({ version: 1, events: [{ frame: 2, press: 'a' }] })).toThrow('starts in frame 2');
  expect(() => world.input.stopRecording()).toThrow('Call startRecording first');
  world.input.startRecording();
  expect(() => world.input.startRecording()).toThrow('Call stopRecording first');
});
