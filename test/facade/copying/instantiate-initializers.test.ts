/* What a clone takes from its own initializers, and what from the original. */
import { definePrefab, GameObject, Instantiate, MonoBehaviour, Quaternion, SceneManager } from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
beforeEach(() => {
  world = createWorld();
});

function originalAndClone(type, edit = (_) => {}) {
  const original = definePrefab('prefab', type).GetComponent(type);
  edit(original);
  return [original, Instantiate(original)];
}

class Timer {
  constructor(seconds, ring) {
    this.seconds = seconds;
    this.ring = ring;
  }
}
class Machine {
  states = new Map();
  add(name, run) {
    this.states.set(name, run);
    return this;
  }
}

test.each([false, true])('K4 nested closures act on the clone (original edited: %s)', (edited) => {
  class Enemy extends MonoBehaviour {
    calls = 0;
    states = { idle: { speed: 1, update: () => this.calls++ } };
    timer = new Timer(1, () => this.calls++);
    machine = new Machine().add('idle', () => this.calls++);
    steps = [{ run: () => this.calls++ }];
  }
  const [original, clone] = originalAndClone(Enemy, (enemy) => {
    if (edited) enemy.states.idle.speed = enemy.timer.seconds = enemy.machine.extra = 7;
  });
  for (const run of [clone.states.idle.update, clone.timer.ring, clone.machine.states.get('idle'), clone.steps[0].run])
    run();
  expect([original.calls, clone.calls]).toEqual([0, 4]);
  expect([clone.states.idle.speed, clone.timer.seconds]).toEqual(edited ? [7, 7] : [1, 1]);
});

test("K4 the original's listeners are not the clone's", () => {
  class Health extends MonoBehaviour {
    died = [];
  }
  const [, clone] = originalAndClone(Health, (health) => health.died.push(() => {}));
  expect(clone.died).toEqual([]);
});

test('K4 constants and shared services keep their identity', () => {
  class Team {
    static Red = new Team('red');
    static Blue = new Team('blue');
    constructor(label) {
      this.label = label;
    }
  }
  const score = { points: 0 };
  const chase = Object.freeze({ speed: 2 });
  class Unit extends MonoBehaviour {
    team = Team.Red;
    score = score;
    state = null;
  }
  const [, clone] = originalAndClone(Unit, (unit) => Object.assign(unit, { team: Team.Blue, state: chase }));
  expect(clone.team).toBe(Team.Blue);
  expect(clone.score).toBe(score);
  expect(clone.state).toBe(chase);
});

test('K4 a shared default is never written to', () => {
  const defaults = new Timer(1, null);
  class Bomb extends MonoBehaviour {
    fuse = defaults;
  }
  const [original, clone] = originalAndClone(Bomb, (bomb) => Object.assign(bomb, { fuse: new Timer(5, null) }));
  expect([defaults.seconds, clone.fuse.seconds]).toEqual([1, 5]);
  expect(clone.fuse).not.toBe(original.fuse);
});

test("K4 private state and the platform's objects are the clone's own", () => {
  class Stat {
    #value;
    constructor(value) {
      this.#value = value;
    }
    get value() {
      return this.#value;
    }
  }
  class Hero extends MonoBehaviour {
    mana = new Stat(50);
    seen = new WeakSet();
    abort = new AbortController();
    events = new EventTarget();
    bytes = new ArrayBuffer(4);
  }
  const [original, clone] = originalAndClone(Hero);
  expect(clone.mana.value).toBe(50);
  for (const key of ['mana', 'seen', 'abort', 'events', 'bytes']) expect(clone[key], key).not.toBe(original[key]);
});

test('K4 the serialization callbacks run before Awake', () => {
  class Bag extends MonoBehaviour {
    static serializedFields = ['keys'];
    keys = [];
    set = new Set();
    OnBeforeSerialize() {
      this.keys = [...this.set];
    }
    OnAfterDeserialize() {
      this.set = new Set(this.keys);
    }
    Awake() {
      this.sizeInAwake = this.set.size;
    }
  }
  const [, clone] = originalAndClone(Bag, (bag) => bag.set.add('rope'));
  expect(clone.sizeInAwake).toBe(1);
});

test('a misspelled serialized field is warned about once', () => {
  class Car extends MonoBehaviour {
    static serializedFields = ['sped'];
    speed = 1;
  }
  originalAndClone(Car);
  world.expectLogs(/^warning: Car.serializedFields lists "sped"/);
});

test('a rotation without a position is refused', () => {
  const original = new GameObject('orc');
  expect(() => Instantiate(original, undefined, Quaternion.identity)).toThrow(/"orc".*no position/);
  expect(world.objectCount).toBe(1);
});

test("an engine event calls a method on its target, and removes only that target's", () => {
  const counters = [0, 1].map(() => ({ loads: 0 }));
  function count() {
    this.loads++;
  }
  for (const counter of counters) SceneManager.sceneLoaded.add(count, counter);
  SceneManager.sceneLoaded.remove(count, counters[0]);
  SceneManager.register('level', () => {});
  SceneManager.LoadScene('level');
  world.run();
  expect(counters).toEqual([{ loads: 0 }, { loads: 1 }]);
});
