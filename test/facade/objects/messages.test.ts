import { DestroyImmediate, GameObject, MonoBehaviour, SendMessageOptions, Time } from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
let events;
beforeEach(() => {
  world = createWorld();
  events = [];
});

class Ear extends MonoBehaviour {
  Hear(value) {
    events.push(value === undefined ? this.name : [this.name, value]);
  }
}

class OtherEar extends MonoBehaviour {
  static executionOrder = -100;
  Hear() {
    events.push('other');
  }
}

function listener(name, parent?) {
  const object = new GameObject(name, Ear);
  if (parent) object.transform.SetParent(parent.transform);
  return object;
}

/** root{a{a1,a2},b{b1}} */
function family() {
  const root = listener('root');
  const b = listener('b', root);
  const a = listener('a', root);
  a.transform.SetAsFirstSibling();
  return { root, a, b, b1: listener('b1', b), a1: listener('a1', a), a2: listener('a2', a) };
}

const methods = ['SendMessage', 'BroadcastMessage', 'SendMessageUpwards'];

test('M1 a message reaches every script of the object, disabled ones too, in component order', () => {
  class Deaf extends MonoBehaviour {}
  const object = new GameObject('ear', Ear, Deaf, OtherEar, Ear);
  listener('child', object);
  object.transform.SetParent(listener('parent').transform);
  object.GetComponent(Ear).enabled = false;
  object.SendMessage('Hear');
  expect(events).toEqual(['ear', 'other', 'ear']);
});

test('M1 an inactive object, or one under an inactive parent, hears nothing', () => {
  const { a, a1 } = family();
  a.SetActive(false);
  a.SendMessage('Hear', 1, SendMessageOptions.DontRequireReceiver);
  a1.SendMessage('Hear', 1, SendMessageOptions.DontRequireReceiver);
  expect(events).toEqual([]);
});

test('M1 a generator receiver runs as a coroutine of its script', () => {
  class Slow extends MonoBehaviour {
    *Hear(value) {
      for (;;) {
        events.push([Time.frameCount, value]);
        yield;
      }
    }
  }
  const slow = new GameObject().AddComponent(Slow);
  world.run();
  slow.SendMessage('Hear', 'x');
  world.run();
  slow.StopAllCoroutines();
  world.run();
  expect(events).toEqual([
    [1, 'x'],
    [2, 'x'],
  ]);
});

test.each(methods)('M1 the second argument of %s is always the value', (method) => {
  const values = [0, false, null, '', { any: 'thing' }, SendMessageOptions.DontRequireReceiver];
  const object = listener('ear');
  for (const value of values) object[method]('Hear', value);
  expect(events).toEqual(values.map((value) => ['ear', value]));
  expect(events[4][1]).toBe(values[4]);
  object[method]('Nothing', SendMessageOptions.DontRequireReceiver);
  world.expectLogs(/^error: .*third argument/);
});

test('M1 inherited methods and arrow-function fields receive, and data fields do not', () => {
  class Heir extends Ear {}
  class Arrow extends MonoBehaviour {
    Hear = () => events.push('arrow');
  }
  class Data extends MonoBehaviour {
    Hear = 3;
  }
  new GameObject('heir', Heir, Data, Arrow).SendMessage('Hear');
  expect(events).toEqual(['heir', 'arrow']);
});

test('M1 a receiver that throws is logged, and the others still hear', () => {
  class Broken extends MonoBehaviour {
    Hear() {
      throw new Error('deaf');
    }
  }
  new GameObject('ear', Broken, Ear).SendMessage('Hear');
  expect(events).toEqual(['ear']);
  world.expectLogs(/^exception: .*deaf/);
});

test('M1 a receiver runs in its own world', () => {
  class Clock extends MonoBehaviour {
    Hear() {
      events.push(Time.frameCount);
    }
  }
  const object = new GameObject('clock', Clock);
  world.run(3);
  createWorld();
  object.SendMessage('Hear');
  expect([events, Time.frameCount]).toEqual([[3], 0]);
});

test.each(methods)('M2 %s with no receiver logs one error, unless DontRequireReceiver', (method) => {
  const { a } = family();
  a[method]('Shout');
  a[method]('Shout', 1, SendMessageOptions.RequireReceiver);
  world.expectLogs(/^error: .*"Shout".*"a"/, /^error: .*"Shout".*"a"/);
  a[method]('Shout', null, SendMessageOptions.DontRequireReceiver);
  world.expectLogs();
});

test('M2 one receiver anywhere on the way is enough', () => {
  const [top, bottom] = [new GameObject(), new GameObject()];
  bottom.transform.SetParent(listener('middle', top).transform);
  top.BroadcastMessage('Hear');
  bottom.SendMessageUpwards('Hear');
  expect(events).toEqual(['middle', 'middle']);
  world.expectLogs();
});

test.each(['toString', 'constructor', '__proto__'])('M2 "%s" is no receiver', (name) => {
  listener('ear').SendMessage(name);
  world.expectLogs(/^error: .*no receiver/);
});

test('M3 BroadcastMessage goes to self, then to descendants depth first', () => {
  const { root, a } = family();
  root.BroadcastMessage('Hear');
  expect(events.splice(0)).toEqual(['root', 'a', 'a1', 'a2', 'b', 'b1']);
  a.GetComponent(Ear).BroadcastMessage('Hear');
  expect(events.splice(0)).toEqual(['a', 'a1', 'a2']);
  a.SetActive(false);
  root.transform.BroadcastMessage('Hear');
  expect(events).toEqual(['root', 'b', 'b1']);
});

test('M3 SendMessageUpwards goes to self, then to ancestors', () => {
  family().a2.transform.SendMessageUpwards('Hear', 7);
  expect(events).toEqual([
    ['a2', 7],
    ['a', 7],
    ['root', 7],
  ]);
});

test('M3 a broadcast skips what a receiver has destroyed, and what it has made', () => {
  const { root, a, b } = family();
  class Meddler extends MonoBehaviour {
    Hear() {
      DestroyImmediate(a);
      listener('new', b);
    }
  }
  a.AddComponent(Meddler);
  a.AddComponent(OtherEar);
  root.BroadcastMessage('Hear');
  expect(events).toEqual(['root', 'a', 'b', 'b1']);
});
