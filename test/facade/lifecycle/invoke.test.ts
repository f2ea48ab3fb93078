import { Destroy, DestroyImmediate, GameObject, MonoBehaviour, Time } from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
let events;
beforeEach(() => {
  world = createWorld();
  events = [];
});

class Gun extends MonoBehaviour {
  shots = [];
  Fire() {
    this.shots.push(Time.frameCount);
  }
  Reload() {
    events.push('Reload');
  }
}

const add = (type = Gun) => new GameObject('gun').AddComponent(type);

/** The events of frame 2, in which `phase` invokes with no delay. */
function eventsOfInvokeFrom(phase, delay = 0) {
  class Probe extends Gun {
    note(name) {
      if (Time.frameCount !== 2) return;
      if (name === phase) this.Invoke('Reload', delay);
      events.push(name);
    }
    FixedUpdate() {
      this.note('FixedUpdate');
    }
    Update() {
      this.note('Update');
    }
    LateUpdate() {
      this.note('LateUpdate');
    }
  }
  add(Probe);
  world.run(2);
  return events;
}

test.each([
  ['FixedUpdate', ['FixedUpdate', 'Reload', 'Update', 'LateUpdate']],
  ['Update', ['FixedUpdate', 'Update', 'Reload', 'LateUpdate']],
  ['LateUpdate', ['FixedUpdate', 'Update', 'LateUpdate', 'Reload']],
])('I1 a zero delay from %s is not synchronous, and fires at the next pass', (phase, expected) => {
  expect(eventsOfInvokeFrom(phase)).toEqual(expected);
});

test('I1 an invoke from between steps skips P0 and fires at PF', () => {
  class Probe extends Gun {
    Start() {
      events.push('Start');
    }
    FixedUpdate() {
      events.push('FixedUpdate');
    }
    Update() {
      events.push('Update');
    }
  }
  add(Probe).Invoke('Reload', 0);
  expect(events).toEqual([]);
  world.run();
  expect(events).toEqual(['Start', 'FixedUpdate', 'Reload', 'Update']);
});

test('I1 a negative delay is 0, so it does not overtake an earlier zero delay', () => {
  class Probe extends Gun {
    First() {
      events.push('First');
    }
  }
  const gun = add(Probe);
  world.run(5);
  gun.Invoke('First', 0);
  gun.Invoke('Reload', -5);
  world.run();
  expect(events).toEqual(['First', 'Reload']);
});

test('I1 a method that invokes itself with no delay runs once in each of PF, PU and PL', () => {
  class Echo extends Gun {
    Fire() {
      super.Fire();
      this.Invoke('Fire', 0);
    }
  }
  const gun = add(Echo);
  gun.Invoke('Fire', 0);
  world.run(2);
  expect(gun.shots).toEqual([1, 1, 1, 2, 2, 2]);
});

test('I2 an invoke fires in the first fixed step that reaches its deadline', () => {
  class Probe extends MonoBehaviour {
    Start() {
      this.Invoke('Note', 0.05);
    }
    Note() {
      events.push([Time.frameCount, Time.inFixedTimeStep, Time.time]);
    }
  }
  add(Probe);
  world.run(3, 0.125);
  expect(events).toEqual([[2, true, expect.closeTo(0.06)]]);
});

test('I2 in FixedUpdate the deadline counts from the fixed time', () => {
  class Probe extends MonoBehaviour {
    steps = 0;
    FixedUpdate() {
      if (++this.steps === 2) this.Invoke('Note', 0.04);
    }
    Note() {
      events.push([Time.frameCount, Time.time]);
    }
  }
  add(Probe);
  world.run(3, 0.125);
  expect(events).toEqual([[2, expect.closeTo(0.06)]]);
});

test('I2 the delay is in scaled time', () => {
  const gun = add();
  world.run();
  gun.Invoke('Fire', 0.1);
  Time.timeScale = 0;
  world.run(20);
  Time.timeScale = 0.5;
  world.run(20);
  expect(gun.shots).toEqual([31]);
});

test('I2 invokes fire by deadline, and then in the order asked', () => {
  class Probe extends MonoBehaviour {
    A = () => events.push('A');
    B = () => events.push('B');
    C = () => events.push('C');
  }
  const probe = add(Probe);
  world.run();
  probe.Invoke('C', 0.015);
  probe.Invoke('B', 0.005);
  probe.Invoke('A', 0.005);
  world.run();
  expect(events).toEqual(['B', 'A', 'C']);
});

test('I3 a repeat keeps its cadence, however late each call is', () => {
  Time.fixedDeltaTime = 100;
  const gun = add();
  gun.InvokeRepeating('Fire', 0.3, 0.3);
  world.run(14, 0.125);
  // The deadlines 0.3, 0.6, 0.9, 1.2 and 1.5 are reached at 0.375, 0.625, 1, 1.25 and 1.5.
  expect(gun.shots).toEqual([4, 6, 9, 11, 13]);
});

test('I3 a repeat does not drift in a long run', () => {
  const gun = add();
  gun.InvokeRepeating('Fire', 0.1, 0.1);
  world.run(60_001, 1 / 60);
  expect(gun.shots).toEqual(Array.from({ length: 10_000 }, (_, i) => 7 + 6 * i));
});

test('I3 a repeat that has fallen behind fires once a pass', () => {
  const gun = add();
  gun.InvokeRepeating('Fire', 0, 0.001);
  world.run(3);
  expect(gun.shots).toEqual([1, 2, 2, 2, 3, 3, 3]);
});

test('I4 a rate of 0 is a plain Invoke', () => {
  const gun = add();
  gun.InvokeRepeating('Fire', 0.04, 0);
  world.run(10);
  expect([gun.shots, gun.IsInvoking()]).toEqual([[3], false]);
});

test.each([0.00001, 1e-9, -1, Number.NaN])('I4 a rate of %s throws and schedules nothing', (rate) => {
  const gun = add();
  expect(() => gun.InvokeRepeating('Fire', 0, rate)).toThrow(/Gun on "gun".*Fire.*0\.00001/);
  expect(gun.IsInvoking()).toBe(false);
});

test('I4 a rate just above 0.00001 repeats', () => {
  const gun = add();
  gun.InvokeRepeating('Fire', 0, 0.00002);
  world.run(2);
  expect(gun.shots.length).toBeGreaterThan(1);
});

test("I5 CancelInvoke() cancels all of the script's, and none of its neighbour's", () => {
  const gun = add();
  const neighbour = gun.gameObject.AddComponent(Gun);
  gun.Invoke('Reload', 0);
  gun.InvokeRepeating('Fire', 0, 0.02);
  neighbour.Invoke('Fire', 0);
  gun.CancelInvoke();
  expect([gun.IsInvoking(), neighbour.IsInvoking()]).toEqual([false, true]);
  world.run(3);
  expect([events, gun.shots, neighbour.shots]).toEqual([[], [], [1]]);
});

test('I5 CancelInvoke(name) cancels all of that name, and the name can be used again', () => {
  const gun = add();
  gun.Invoke('Fire', 0);
  gun.InvokeRepeating('Fire', 0.02, 0.02);
  gun.Invoke('Reload', 0.02);
  gun.CancelInvoke('Fire');
  expect([gun.IsInvoking('Fire'), gun.IsInvoking('Reload'), gun.IsInvoking()]).toEqual([false, true, true]);
  gun.Invoke('Fire', 0.06);
  world.run(6);
  expect([events, gun.shots]).toEqual([['Reload'], [4]]);
});

test('I5 IsInvoking is false inside a one-shot, and true inside a repeat', () => {
  class Probe extends MonoBehaviour {
    Once() {
      events.push(this.IsInvoking('Once'));
    }
    Again() {
      events.push(this.IsInvoking('Again'));
    }
  }
  const probe = add(Probe);
  probe.Invoke('Once', 0);
  probe.InvokeRepeating('Again', 0, 1);
  world.run();
  expect(events).toEqual([false, true]);
});

test('I5 a repeat can cancel itself, and start over at another rate', () => {
  class Burst extends Gun {
    Fire() {
      super.Fire();
      if (this.shots.length % 2 === 0) this.CancelInvoke('Fire');
      if (this.shots.length === 2) this.InvokeRepeating('Fire', 0.1, 0.1);
    }
  }
  const gun = add(Burst);
  gun.InvokeRepeating('Fire', 0, 0.02);
  world.run(30);
  expect([gun.shots, gun.IsInvoking()]).toEqual([[1, 2, 7, 12], false]);
});

test('I5 an invoke that is cancelled earlier in its own pass does not fire', () => {
  class Jam extends Gun {
    Reload() {
      this.CancelInvoke('Fire');
    }
  }
  const gun = add(Jam);
  gun.Invoke('Reload', 0);
  gun.Invoke('Fire', 0);
  world.run(2);
  expect(gun.shots).toEqual([]);
});

test.each([
  ['a disabled script', (gun) => Object.assign(gun, { enabled: false })],
  ['an inactive object', (gun) => gun.gameObject.SetActive(false)],
])('I6 invokes keep firing on %s', (_, switchOff) => {
  const gun = add();
  gun.InvokeRepeating('Fire', 0, 0.04);
  world.run();
  switchOff(gun);
  gun.Invoke('Reload', 0.02);
  world.run(4);
  expect([gun.shots, events]).toEqual([[1, 3, 5], ['Reload']]);
});

test.each([
  ['the script', (gun) => Destroy(gun)],
  ['the object', (gun) => Destroy(gun.gameObject)],
  ['an ancestor', (gun) => DestroyImmediate(gun.transform.root.gameObject)],
])('I6 destroying %s ends its invokes, and they do not pass to the next object', (_, destroy) => {
  const gun = add();
  gun.transform.SetParent(new GameObject('turret').transform);
  gun.InvokeRepeating('Fire', 0, 0.1);
  world.run();
  destroy(gun);
  world.run();
  const successors = [add(), add()];
  world.run(20);
  expect([gun, ...successors].map(({ shots }) => shots)).toEqual([[1], [], []]);
});

test('I6 an invoke asked for in OnDestroy never fires', () => {
  class LastWords extends Gun {
    OnDestroy() {
      this.Invoke('Reload', 0);
    }
  }
  const gun = add(LastWords);
  gun.Invoke('Fire', 1);
  DestroyImmediate(gun.gameObject);
  DestroyImmediate(add(LastWords));
  world.run(2);
  expect(events).toEqual([]);
});

test('an unknown name logs one error, also for a repeat', () => {
  const gun = add();
  gun.InvokeRepeating('Fyre', 0, 0.02);
  world.run(5);
  world.expectLogs(/^error: Gun on "gun".*"Fyre"/);
  expect(gun.IsInvoking()).toBe(false);
});

test('an exception is logged, and the repeat goes on', () => {
  class Misfire extends Gun {
    Fire() {
      throw new Error('click');
    }
  }
  add(Misfire).InvokeRepeating('Fire', 0, 0.02);
  world.run(2);
  world.expectLogs(/^exception: .*click/, /^exception: .*click/);
});
