import { addComponent, hasComponent, Not, Or, query, removeComponent, removeEntity } from 'bitecs';
import {
  DestroyImmediate,
  defineComponent,
  definePrefab,
  GameObject,
  i32,
  MonoBehaviour,
  RandomStream,
  Transform,
} from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Animal extends MonoBehaviour.with({ age: i32() }) {}
class Wolf extends Animal {}
const Score = defineComponent('Score', { points: i32() });
const Raw = {};

/** Each query, and the same in terms of the model. */
const queries = [
  { query: { animal: Animal }, matches: (it) => it.enabled },
  { query: { wolf: Wolf, score: Score }, matches: (it) => it.enabled && it.script === Wolf && it.points !== undefined },
  { query: { transform: Transform }, without: [Animal], matches: (it) => it.isObject && !it.enabled },
  { without: [Score, Transform], matches: (it) => it.points === undefined && !it.isObject },
];
const rawQueries = [
  { query: { raw: Raw, animal: Animal }, matches: (it) => it.raw && it.enabled },
  { query: { score: Score }, without: [Raw], matches: (it) => it.points !== undefined && !it.raw },
  {
    query: { either: Or(Raw, Wolf), not: Not(Score) },
    matches: (it) => (it.raw || (it.enabled && it.script === Wolf)) && it.points === undefined,
  },
];

/** Applies each change both to a world and to plain records of its live entities. */
class Model {
  records = [];

  constructor(
    readonly world,
    readonly random,
  ) {
    this.prefab = definePrefab('wolf', (object) => object.AddComponent(Wolf));
  }

  pick = (list) => list[this.random.RangeInt(0, list.length)];
  isActive = (it) => !it || (!it.off && this.isActive(it.parent));
  isWithin = (it, top) => it !== undefined && (it === top || this.isWithin(it.parent, top));
  matching = (matches) => this.records.filter((it) => this.isActive(it) && matches(it)).sort((a, b) => a.id - b.id);
  born = (record) => {
    expect(this.records.some(({ id }) => id === record.id)).toBe(false);
    this.records.push(record);
  };
  died = (top) => {
    this.records = this.records.filter((it) => !this.isWithin(it, top));
  };
  objectOf = (it) => {
    it.isObject = true;
    return this.world.gameObjectOf(it.id);
  };

  changes = [
    () => this.born({ id: this.world.createEntity() }),
    () => this.born({ id: new GameObject().entity, isObject: true }),
    () => {
      for (const id of this.world.spawn(this.prefab, this.random.RangeInt(0, 12))) {
        this.born({ id, isObject: true, script: Wolf, enabled: true, age: 0 });
      }
    },
    (it) => {
      this.world.destroyEntity(it.id);
      this.died(it);
    },
    (it) => {
      it.points = it.points === undefined ? this.random.RangeInt(1, 1000) : undefined;
      if (it.points === undefined) this.world.removeComponent(it.id, Score);
      else this.world.addComponent(it.id, Score, { points: it.points });
    },
    (it) => {
      Object.assign(it, { script: it.script ? undefined : this.pick([Animal, Wolf]), enabled: !it.script, age: 0 });
      if (it.script) this.objectOf(it).AddComponent(it.script);
      else DestroyImmediate(this.objectOf(it).GetComponent(Animal));
    },
    (it) => {
      if (!it.script) return;
      it.enabled = !it.enabled;
      it.age += 100;
      const script = this.objectOf(it).GetComponent(Animal);
      script.enabled = it.enabled;
      script.age += 100;
    },
    (it) => {
      it.off = !it.off;
      this.objectOf(it).SetActive(!it.off);
    },
    (it) => {
      const parent = this.pick(this.records);
      it.parent = this.isWithin(parent, it) ? undefined : parent;
      this.objectOf(it).transform.SetParent(it.parent ? this.objectOf(parent).transform : null);
    },
  ];

  rawChanges = [
    (it) => {
      it.points = it.points === undefined ? 0 : undefined;
      (it.points === undefined ? removeComponent : addComponent)(this.world.bitecs, it.id, Score);
    },
    (it) => {
      const had = hasComponent(this.world.bitecs, it.id, Animal);
      expect(had).toBe(Boolean(it.enabled));
      (had ? removeComponent : addComponent)(this.world.bitecs, it.id, Animal);
      if (!it.script) it.age = 0;
      Object.assign(it, { script: had ? undefined : (it.script ?? Animal), enabled: !had, isObject: true });
    },
    (it) => {
      it.raw = !it.raw;
      (it.raw ? addComponent : removeComponent)(this.world.bitecs, it.id, Raw);
    },
    (it) => {
      removeEntity(this.world.bitecs, it.id);
      this.died(it);
    },
  ];

  shake(changes) {
    for (let i = this.random.RangeInt(0, 6); i > 0; i--) {
      (this.records.length === 0 ? changes[0] : this.pick(changes))(this.pick(this.records));
    }
  }
}

const cases = [1, 2, 3, 4].flatMap((seed) => [
  { seed, bitecs: false },
  { seed, bitecs: true },
]);

test.each(cases)('queries and columns follow a model (seed $seed, raw bitecs: $bitecs)', ({ seed, bitecs }) => {
  const world = createWorld();
  const model = new Model(world, new RandomStream(seed));
  const changes = bitecs ? [...model.changes, ...model.rawChanges] : model.changes;
  const waiting = bitecs ? [...queries, ...rawQueries] : [...queries];
  const idsOf = (records) => records.map(({ id }) => id).join();

  const addSystem = ({ matches, ...definition }) =>
    world.addSystem({
      ...definition,
      name: `system ${waiting.length}`,
      run({ entities, animal, score }) {
        const expected = model.matching(matches);
        const [age, points] = [animal?.age, score?.points];
        expect(entities.join()).toBe(idsOf(expected));
        expect(
          expected.filter((it) => (age && age[it.id] !== it.age) || (points && points[it.id] !== it.points)),
        ).toEqual([]);
        if (bitecs) {
          const animals = Int32Array.from(query(world.bitecs, [Animal, Transform])).sort();
          expect(animals.join()).toBe(idsOf(model.matching((it) => it.enabled)));
        }
        model.shake(changes);
        // Also the rows that have just died, as a system that did not check would.
        for (const it of age ? expected : []) {
          age[it.id]++;
          it.age++;
        }
      },
    });

  for (let frame = 0; frame < 100; frame++) {
    if (frame % 5 === 0 && waiting.length > 0) addSystem(waiting.pop());
    model.shake(changes);
    world.run();
    for (const { error } of world.takeLogs()) throw error;
  }
  expect(model.records.length).toBeGreaterThan(256);
});
