import { setFlagsFromString } from 'node:v8';
import { addComponent, query } from 'bitecs';
import {
  createObserverDeserializer,
  createObserverSerializer,
  createSnapshotDeserializer,
  createSnapshotSerializer,
  createSoADeserializer,
  createSoASerializer,
} from 'bitecs/serialization';
import {
  bool,
  Destroy,
  defineComponent,
  definePrefab,
  FindObjectsByType,
  f32,
  GameObject,
  MonoBehaviour,
  ref,
  Transform,
  Vector3,
  vec3,
} from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Hawk extends MonoBehaviour.with({ speed: f32(1), home: vec3(), hungry: bool(), prey: ref() }) {}
const Health = defineComponent('Health', { points: f32(100) });
const Rare = defineComponent('Rare');
const Networked = {};

const buffer = () => new ArrayBuffer(1 << 20);
const columnsIn = (world) => [Transform, Hawk, Health].map((component) => world.columns(component));
const grow = (world) => Array.from({ length: 3000 }, () => world.createEntity());

test('a snapshot takes objects, values and references into another world, whatever has grown', () => {
  const source = createWorld();
  const serialize = createSnapshotSerializer(source.bitecs, [...columnsIn(source), Rare], buffer());
  definePrefab('not in the snapshot', Hawk);
  grow(source);
  const [hawk, prey] = [new GameObject().AddComponent(Hawk), new GameObject()];
  Object.assign(hawk, { speed: 0, home: new Vector3(1, 2, 3), hungry: true, prey });
  prey.transform.position = new Vector3(4, 5, 6);
  source.addComponent(prey.entity, Health, { points: 7 });
  source.addComponent(prey.entity, Rare);

  const target = createWorld();
  new GameObject('shifts the ids');
  const ids = createSnapshotDeserializer(target.bitecs, [...columnsIn(target), Rare])(serialize());
  const [copy, ...others] = FindObjectsByType(Hawk);
  expect([copy.speed, copy.home.z, copy.hungry, copy.prey.transform.position.y]).toEqual([0, 3, true, 5]);
  expect([others, target.objectCount, ids.size]).toEqual([[], 3, 3002]);
  expect([...query(target.bitecs, [Health, Rare])]).toEqual([copy.prey.entity]);
  expect(target.columns(Health).points[copy.prey.entity]).toBe(7);
});

test('a diff has what changed, also a value that became 0 while the world grew', () => {
  const source = createWorld();
  const hawk = new GameObject().AddComponent(Hawk);
  const target = createWorld();
  const copy = new GameObject().AddComponent(Hawk);
  const serialize = createSoASerializer([source.columns(Hawk)], { diff: true, buffer: buffer() });
  const deserialize = createSoADeserializer([target.columns(Hawk)], { diff: true });
  const send = () => deserialize(serialize([hawk.gameObject.entity]));
  Object.assign(hawk, { speed: 5, hungry: true, home: new Vector3(1, 1, 1) });
  send();
  expect([copy.speed, copy.hungry, copy.home.x]).toEqual([5, true, 1]);
  expect(serialize([hawk.gameObject.entity]).byteLength).toBe(0);
  Object.assign(hawk, { speed: 0, hungry: false, home: Vector3.zero });
  for (const world of [source, target]) grow(world);
  send();
  expect([copy.speed, copy.hungry, copy.home.x]).toEqual([0, false, 0]);
});

test('an observer serializer keeps another world in step', () => {
  const [target, source] = [createWorld(), createWorld()];
  const serialize = createObserverSerializer(source.bitecs, Networked, [Transform, Hawk, Health], { buffer: buffer() });
  const deserialize = createObserverDeserializer(target.bitecs, Networked, [Transform, Hawk, Health]);
  const counts = () => {
    source.run();
    deserialize(serialize());
    return [Networked, Transform, Hawk, Health].map((component) => query(target.bitecs, [component]).length);
  };
  const make = () => {
    const object = new GameObject('hawk', Hawk);
    addComponent(source.bitecs, object.entity, Networked);
    return object;
  };
  const [first, second] = [make(), make()];
  source.addComponent(first.entity, Health);
  expect(counts()).toEqual([2, 2, 2, 1]);
  first.SetActive(false);
  expect(counts()).toEqual([2, 1, 1, 0]);
  first.SetActive(true);
  Destroy(second);
  source.run();
  make();
  expect(counts()).toEqual([2, 2, 2, 1]);
  expect(target.objectCount).toBe(2);
});

test.each([Transform, Hawk, Health])('%o has no arrays of its own, and a serializer says what to pass', (component) => {
  const world = createWorld();
  new GameObject('hawk', Hawk);
  const advice = `world.columns(${component.name})`;
  expect(() => createSoASerializer([component], { buffer: buffer() })).toThrow(advice);
  expect(() => createSnapshotSerializer(world.bitecs, [component], buffer())()).toThrow(advice);
  expect(() => createSnapshotDeserializer(world.bitecs, [component])).toThrow(advice);
});

test('that advice leaves a class in the form that V8 constructs quickly', () => {
  setFlagsFromString('--allow-natives-syntax');
  const hasFastProperties = new Function('object', 'return %HasFastProperties(object)');
  columnsIn(createWorld());
  expect([Transform, Hawk].map((type) => hasFastProperties(type))).toEqual([true, true]);
});

test('a copy of a column is an ordinary array', () => {
  const world = createWorld();
  world.addComponent(world.createEntity(), Health);
  expect(world.columns(Health).points.slice(4, 6)).toStrictEqual(Float32Array.of(100, 0));
});
