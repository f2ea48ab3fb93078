import { GameObject, MonoBehaviour, Profiler, ProfilerMarker } from 'playerloop';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld } from '../../support/world.js';

const steering = new ProfilerMarker('steer');

class Boid extends MonoBehaviour {
  Start() {
    this.StartCoroutine(this.Flap());
  }
  *Flap() {
    for (;;) yield;
  }
  Update() {
    steering.Begin();
    Profiler.BeginSample('neighbours');
    Profiler.EndSample();
    steering.End();
  }
  LateUpdate() {
    steering.Auto().Dispose();
  }
}

/** Three boids and a system, past their first frame. */
function makeFlock() {
  const world = createWorld();
  for (let i = 0; i < 3; i++) new GameObject('boid', Boid);
  world.addSystem({ name: 'wind', run() {} });
  world.run();
  return world;
}

const callsOf = (world) =>
  Object.fromEntries(world.profiler.report().entries.map(({ kind, name, calls }) => [`${kind} ${name}`, calls]));

/** Each slice of a track as "parent/child", which fails if two overlap in part. */
function pathsOf(world, track) {
  const open = [];
  const slices = world.profiler.chromeTrace().traceEvents.filter(({ ph, tid }) => ph === 'X' && tid === track);
  return slices.map((slice) => {
    const end = slice.ts + slice.dur;
    while (open.length > 0 && open.at(-1).end < end) expect(open.pop().end).toBeLessThanOrEqual(slice.ts);
    open.push({ end, name: slice.name });
    return open.map(({ name }) => name).join('/');
  });
}

/** A clock that moves on by a millisecond at each reading, so that every slice has a length. */
function useCountingClock() {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => ++now);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('while it is off, it reads no clock and reports nothing', () => {
  const world = makeFlock();
  const clock = useCountingClock();
  world.run(2);
  expect(clock).not.toHaveBeenCalled();
  expect(world.profiler.report()).toEqual({ frames: 0, entries: [] });
});

test('it counts phases, systems, script classes, coroutines and markers, costliest first', () => {
  const world = makeFlock();
  useCountingClock();
  world.profiler.start();
  world.run(2, 0.04);
  expect(callsOf(world)).toMatchObject({
    'phase Update': 2,
    'phase FixedUpdate': 4,
    'system wind': 2,
    'system ScriptUpdate': 2,
    'script Boid.Update': 6,
    'script Boid.LateUpdate': 6,
    'coroutine Boid.Flap': 6,
    'marker steer': 12,
    'marker neighbours': 6,
  });
  const { frames, entries } = world.profiler.report();
  const outsideIn = ['Update', 'ScriptUpdate', 'Boid.Update', 'neighbours'];
  expect(entries.map(({ name }) => name).filter((name) => outsideIn.includes(name))).toEqual(outsideIn);
  expect(frames).toBe(2);
});

test('stop keeps the results, start adds to them and reset forgets them', () => {
  const world = makeFlock();
  for (const enabled of [true, false, true]) {
    Profiler.enabled = enabled;
    world.run();
  }
  expect(callsOf(world)['system wind']).toBe(2);
  world.profiler.reset();
  expect([world.profiler.report(), pathsOf(world, 1)]).toEqual([{ frames: 0, entries: [] }, []]);
});

test('the trace nests markers in systems in phases in frames, and sums scripts on a second track', () => {
  const world = makeFlock();
  useCountingClock();
  world.profiler.start();
  world.run(2);
  const loop = pathsOf(world, 1);
  expect(loop.filter((path) => path === 'Frame')).toHaveLength(2);
  expect(loop.filter((path) => path === 'Frame/Update/ScriptUpdate/steer/neighbours')).toHaveLength(6);
  const oneFrame = ['Boid.Update', 'Boid.Flap', 'Boid.LateUpdate'];
  expect(pathsOf(world, 2)).toEqual([...oneFrame, ...oneFrame]);
  const trace = JSON.parse(JSON.stringify(world.profiler.chromeTrace()));
  expect(trace.traceEvents.find(({ name }) => name === 'Boid.Update').args).toEqual({ calls: 3 });
  expect(trace.otherData).toEqual({ version: 1, droppedSlices: 0 });
});

test('unbalanced samples and exceptions do not disturb the frame around them', () => {
  const world = createWorld();
  useCountingClock();
  world.addSystem({ name: 'extra end', run: () => Profiler.EndSample() });
  world.addSystem({
    name: 'thrower',
    run() {
      Profiler.BeginSample('left open');
      throw new Error('before the end');
    },
  });
  world.profiler.start();
  world.run();
  world.expectLogs(/before the end/);
  expect(pathsOf(world, 1)).toEqual(
    expect.arrayContaining(['Frame/Update/extra end', 'Frame/Update/thrower/left open', 'Frame/PostLateUpdate']),
  );
});

test('it can be switched in the middle of a frame, and belongs to one world', () => {
  const other = makeFlock();
  const world = makeFlock();
  world.addSystem({ name: 'switch', run: () => (Profiler.enabled ? world.profiler.stop() : world.profiler.start()) });
  useCountingClock();
  world.run(3);
  other.run();
  expect(callsOf(world)).toMatchObject({ 'script Boid.Update': 3, 'script Boid.LateUpdate': 6 });
  expect(pathsOf(world, 1)).toContain('Frame/Update/switch');
  expect(callsOf(other)).toEqual({});
});
