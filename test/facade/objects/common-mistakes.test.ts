/* Easy mistakes in a script, and what the engine makes of them. */
import {
  CustomYieldInstruction,
  Destroy,
  DestroyImmediate,
  f32,
  GameObject,
  isAlive,
  MonoBehaviour,
  quat,
  Vector3,
  vec3,
  WaitForEndOfFrame,
} from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { collected, createWorld } from '../../support/world.js';

let world;
beforeEach(() => {
  world = createWorld();
});

const add = (type) => new GameObject('subject').AddComponent(type);

test('C3 a `next` method makes no iterator of a script or an instruction', () => {
  class Countdown extends CustomYieldInstruction {
    left = 2;
    next() {
      return --this.left;
    }
    get keepWaiting() {
      return this.next() > 0;
    }
  }
  class Dialogue extends MonoBehaviour {
    lines = 0;
    next() {
      this.lines++;
    }
    Self() {
      return this;
    }
    *Start() {
      yield this;
      yield new Countdown();
      this.done = true;
    }
  }
  const dialogue = add(Dialogue);
  dialogue.SendMessage('Self');
  world.run(4);
  expect([dialogue.lines, dialogue.done]).toEqual([0, true]);
});

test('an async generator is reported wherever it is taken for a coroutine', () => {
  class Loader extends MonoBehaviour {
    async *Start() {}
    *Outer() {
      yield this.Start();
    }
  }
  const loader = add(Loader);
  loader.StartCoroutine('Start');
  loader.StartCoroutine(loader.Outer());
  world.run();
  world.expectLogs(...Array(3).fill(/^error: .*async generator/));
});

test('a routine or an instruction that is yielded without being called is warned about once', () => {
  class Fader extends MonoBehaviour {
    *Fade() {}
    *Start() {
      yield this.Fade;
      yield this.Fade;
      yield WaitForEndOfFrame;
    }
  }
  add(Fader);
  world.run(4);
  world.expectLogs(/^warning: .*Yield Fade\(\)/, /^warning: .*Yield new WaitForEndOfFrame\(\)/);
});

test('keepWaiting as a method is an error, and no endless wait', () => {
  class Gate extends CustomYieldInstruction {
    keepWaiting() {
      return false;
    }
  }
  add(class extends MonoBehaviour {}).StartCoroutine(new Gate());
  world.expectLogs(/^exception: .*Gate needs keepWaiting as a property/);
});

test('O5 a constructor that fails leaves nothing running, and cannot destroy', () => {
  let halfMade;
  class Eager extends MonoBehaviour {
    calls = 0;
    constructor() {
      super();
      halfMade = this;
      this.enabled = false;
      this.enabled = true;
      this.Invoke('Count', 0);
      this.StartCoroutine(this.Later());
      DestroyImmediate(this.gameObject);
    }
    Count() {
      this.calls++;
    }
    *Later() {
      yield;
      this.Count();
    }
  }
  expect(() => add(Eager)).toThrow(/DestroyImmediate is not allowed in the constructor.*Awake/);
  world.run(2);
  expect([isAlive(halfMade), halfMade.calls, world.objectCount]).toEqual([false, 0, 1]);
});

test('a pending Invoke or Destroy does not keep a destroyed script', async () => {
  const makeAndDestroy = () => {
    const script = add(class extends MonoBehaviour {});
    script.InvokeRepeating('Later', 1000, 1);
    Destroy(script, 1000);
    DestroyImmediate(script.gameObject);
    return new WeakRef(script);
  };
  expect(await collected(makeAndDestroy())).toEqual([true]);
});

test.each([
  ['speed', undefined],
  ['heading', null],
  ['heading', 3],
  ['spin', Vector3.one],
])('the column %s refuses %s, and keeps its value', (name, value) => {
  const boid = add(class extends MonoBehaviour.with({ speed: f32(1), heading: vec3(1, 2, 3), spin: quat() }) {});
  const before = boid[name];
  expect(() => Object.assign(boid, { [name]: value })).toThrow(new RegExp(`"${name}" of .*"subject"`));
  expect(boid[name]).toEqual(before);
});
