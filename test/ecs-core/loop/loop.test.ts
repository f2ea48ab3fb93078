import { readFileSync } from 'node:fs';
import { GameObject, MonoBehaviour } from 'playerloop';
import { Camera, Canvas } from 'playerloop/components';
import { describe, expect, test } from 'vitest';
import { frame } from '../../../packages/ecs-core/src/loop/frame.js';
import { createWorld } from '../../support/world.js';

const phases = ['TimeUpdate', 'EarlyUpdate', 'FixedUpdate', 'PreUpdate', 'Update', 'PreLateUpdate', 'PostLateUpdate'];

function setUp() {
  const world = createWorld();
  const calls = [];
  const system = (name, placement = {}) => ({ name, ...placement, run: () => calls.push(name) });
  const step = () => {
    world.run();
    return calls.splice(0);
  };
  class Script extends MonoBehaviour {
    *Start() {
      for (;;) {
        yield null;
        calls.push('coroutine');
      }
    }
    FixedUpdate() {
      calls.push('fixed');
    }
    Update() {
      calls.push('update');
    }
    LateUpdate() {
      calls.push('late');
    }
  }
  const addScript = () => {
    new GameObject('script', Script);
    step();
  };
  return { world, system, step, addScript };
}

describe('the player loop', () => {
  test('prints its phases in order, each with its systems', () => {
    const { world, system } = setUp();
    world.addSystem(system('move'));
    const text = String(world.loop);
    expect(text.split('\n').filter((line) => !line.startsWith(' '))).toEqual(phases);
    expect(text).toContain('\nUpdate\n  ScriptUpdate\n  move\n  DelayedAfterUpdate\n');
    expect(world.loop.systems('Update').slice(0, 3)).toEqual(['ScriptUpdate', 'move', 'DelayedAfterUpdate']);
  });

  test("runs a system after its phase's scripts and before its coroutines", () => {
    const { world, system, step, addScript } = setUp();
    for (const phase of phases.toReversed()) world.addSystem(system(phase, { phase }));
    addScript();
    expect(step().join(' ')).toBe(
      'TimeUpdate EarlyUpdate fixed FixedUpdate PreUpdate update Update coroutine late PreLateUpdate PostLateUpdate',
    );
  });

  test('keeps the order of adding, unless told "before" or "after"', () => {
    const { world, system, step, addScript } = setUp();
    world.addSystem(system('first'));
    world.loop.add(system('third'));
    world.addSystem(system('second', { after: 'first' }));
    world.addSystem(system('early', { before: 'ScriptFixedUpdate' }));
    world.addSystem(system('last', { after: 'DelayedAfterUpdate' }));
    addScript();
    expect(step().join(' ')).toBe('early fixed update first second third coroutine last late');
  });

  test("gives back what is removed, the engine's own too, and takes it again", () => {
    const { world, system, step, addScript } = setUp();
    addScript();
    world.addSystem(system('mine', { phase: 'PreUpdate' }));
    const before = String(world.loop);
    const removed = ['ScriptUpdate', 'mine'].map((name) => world.loop.remove(name));
    expect(step()).toEqual(['fixed', 'coroutine', 'late']);
    for (const entry of removed) world.loop.add(entry);
    expect(step()).toEqual(['fixed', 'mine', 'update', 'coroutine', 'late']);
    expect(String(world.loop)).toBe(before);
  });

  test("has a place for each of the engine's steps before anything uses it", () => {
    const { world, system, step } = setUp();
    world.addSystem(system('after', { after: 'UpdateCanvases' }));
    world.addSystem(system('before', { before: 'UpdateCanvases' }));
    const visibility = world.loop.remove('Visibility');
    new GameObject('ui', Canvas, Camera);
    const order = ['DelayedAfterLateUpdate', 'before', 'UpdateCanvases', 'after', 'RendererUpdate'];
    expect(world.loop.systems('PostLateUpdate').slice(0, 6)).toEqual([...order, 'Rendering']);
    world.loop.add(visibility);
    expect(world.loop.systems('PostLateUpdate').slice(0, 6)).toEqual([...order, 'Visibility']);
    world.addSystem(system('Physics'));
    expect(step()).toEqual(['Physics', 'before', 'after']);
  });

  test('has the order that the manual shows', () => {
    const manual = readFileSync(new URL('../../../docs/lifecycle.md', import.meta.url), 'utf8');
    for (const [phase, slots] of Object.entries(frame)) {
      const row = manual.split('\n').find((line) => line.startsWith(`| ${phase}`));
      expect(row.match(/`\w+`|your systems/g)).toEqual(slots.map((slot) => (slot ? `\`${slot}\`` : 'your systems')));
    }
  });

  test('changed from inside, drops a system at once, and starts one in the next phase to begin', () => {
    const { world, system, step } = setUp();
    world.addSystem({
      name: 'editor',
      run() {
        for (const name of ['editor', 'victim']) world.removeSystem(name);
        world.addSystem(system('same'));
        world.addSystem(system('later', { phase: 'PreLateUpdate' }));
      },
    });
    for (const name of ['survivor', 'victim']) world.addSystem(system(name));
    expect([step(), step()]).toEqual([
      ['survivor', 'later'],
      ['survivor', 'same', 'later'],
    ]);
  });

  test('O9 belongs to one world, which is current while its systems run', () => {
    const { world } = setUp();
    world.addSystem({ name: 'make', run: () => new GameObject() });
    const other = createWorld();
    world.run();
    other.run();
    expect([world.objectCount, other.objectCount]).toEqual([1, 0]);
  });

  test('refuses what it cannot place, and stays as it was', () => {
    const { world, system } = setUp();
    const before = String(world.loop);
    const adding = (name, placement) => () => world.addSystem(system(name, placement));
    expect(adding('ScriptUpdate')).toThrow(/already has a system named "ScriptUpdate"/);
    expect(adding('')).toThrow(/needs a name/);
    expect(adding('a', { after: 'missing' })).toThrow(/no system named "missing". It has: RecordedStep, Clock, /);
    expect(adding('a', { before: 'Clock', after: 'Clock' })).toThrow(/both "before" and "after"/);
    expect(adding('a', { phase: 'Update', after: 'Clock' })).toThrow(/is for Update, but "Clock" is in TimeUpdate/);
    expect(() => world.removeSystem('missing')).toThrow(/no system named "missing"/);
    expect(() => world.loop.systems('Render')).toThrow(/no phase "Render"/);
    expect(String(world.loop)).toBe(before);
  });
});
