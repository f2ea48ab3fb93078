import { DestroyImmediate, GameObject, Instantiate, MonoBehaviour, UnityEvent, UnityEventCallState } from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

class Door extends MonoBehaviour {
  opened = new UnityEvent<number>();
  heard = [];
  Hear(...values) {
    this.heard.push(values);
  }
}

const makeDoor = () => new GameObject('door').AddComponent(Door);

beforeEach(() => void createWorld());

test('listeners run in order, and changes during Invoke count from the next', () => {
  const event = new UnityEvent<number, string>();
  const calls = [];
  const second = (count, text) => calls.push(`second ${count}${text}`);
  event.AddListener(() => {
    calls.push('first');
    event.RemoveListener(second);
  });
  event.AddListener(second);
  event.AddListener(second);
  event.Invoke(1, 'a');
  event.Invoke(2, 'b');
  expect(calls).toEqual(['first', 'second 1a', 'second 1a', 'first']);
});

test('a target is the `this` of its listener, which ends with it', () => {
  const event = new UnityEvent<number>();
  const doors = [makeDoor(), makeDoor(), makeDoor()];
  for (const door of doors) event.AddListener(door.Hear, door);
  event.RemoveListener(doors[0].Hear, doors[0]);
  DestroyImmediate(doors[1]);
  event.Invoke(7);
  expect(doors.map((door) => door.heard)).toEqual([[], [], [[7]]]);
});

test('persistent listeners come first, may have their own values, and outlast RemoveAllListeners', () => {
  const door = makeDoor();
  door.opened.AddListener(() => door.Hear('added'));
  door.opened.addPersistentListener(door, 'Hear');
  door.opened.addPersistentListener(door, 'Hear', 'fixed');
  door.opened.addPersistentListener(door.gameObject, 'set_name', 'open door');
  door.opened.Invoke(1);
  door.opened.RemoveAllListeners();
  door.opened.SetPersistentListenerState(1, UnityEventCallState.Off);
  door.opened.Invoke(2);
  expect([door.heard, door.name]).toEqual([[[1], ['fixed'], ['added'], [2]], 'open door']);
});

test('K3 Instantiate remaps persistent listeners and leaves out the others', () => {
  const [door, outsider] = [makeDoor(), makeDoor()];
  door.opened.addPersistentListener(door, 'Hear');
  door.opened.addPersistentListener(outsider, 'Hear');
  door.opened.AddListener(() => door.Hear('added'));
  const copy = Instantiate(door);
  copy.opened.Invoke(5);
  expect([door.heard, copy.heard, outsider.heard]).toEqual([[], [[5]], [[5]]]);
  expect([copy.opened.GetPersistentEventCount(), copy.opened.GetPersistentMethodName(1)]).toEqual([2, 'Hear']);
  expect(copy.opened.GetPersistentTarget(0)).toBe(copy);
});

test('a wrong listener is refused when it is added', () => {
  const door = makeDoor();
  expect(() => door.opened.AddListener(undefined)).toThrow('must be a function, not undefined');
  expect(() => door.opened.addPersistentListener(door, 'Heer')).toThrow('Door on "door" has no method "Heer"');
  expect(() => door.opened.addPersistentListener({}, 'Hear')).toThrow('a plain object');
  expect(() => door.opened.GetPersistentTarget(0)).toThrow('has 0 persistent listeners');
});
