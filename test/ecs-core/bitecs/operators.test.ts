import {
  And,
  addComponent,
  addEntity,
  createRelation,
  Hierarchy,
  Not,
  Or,
  query,
  removeComponent,
  Wildcard,
} from 'bitecs';
import { defineComponent, MonoBehaviour } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Script extends MonoBehaviour {}
const [Data, Raw, Likes] = [defineComponent('Data'), {}, createRelation()];
const components = [Script, Data, Raw];

test('a system matches what bitecs matches, for every two terms', () => {
  const world = createWorld();
  const target = addEntity(world.bitecs);
  const parts = [...components, Likes(target)];
  const entities = Array.from({ length: 16 }, (_, bits) =>
    addEntity(world.bitecs, ...parts.filter((_, i) => bits & (1 << i))),
  );
  const terms = [
    ...parts,
    Likes(Wildcard),
    Wildcard(target),
    world.columns(Data),
    Or(Script, Raw),
    Or(Data, Likes('*')),
    And(Data, Raw),
    Not(Raw),
    Not(Script, Data),
  ];
  const raw = (...terms) => [...query(world.bitecs, terms)].sort((a, b) => a - b);
  let runs = 0;
  const check = (name, definition, expected) =>
    world.addSystem({
      name,
      ...definition,
      run({ entities }) {
        expect([...entities]).toEqual(expected());
        runs++;
      },
    });
  for (const [i, a] of terms.entries()) {
    for (const [j, b] of terms.entries()) {
      check(`${i} and ${j}`, { query: { a, b } }, () => raw(a, b));
      check(`${i} without ${j}`, { query: { a }, without: [b] }, () =>
        raw(a).filter((entity) => !raw(b).includes(entity)),
      );
    }
  }
  for (const component of components) {
    world.run();
    removeComponent(world.bitecs, entities[15], component);
    addComponent(world.bitecs, entities[0], component);
  }
  expect(runs).toBe(components.length * 2 * terms.length ** 2);
});

test.each([
  [Or(And(Data, Raw), Script), /cannot be nested/],
  [Not(Or(Data, Raw)), /cannot be nested/],
  [Hierarchy(Likes), /cannot take Hierarchy/],
  [Likes, /a relation with its target/],
  [Or(undefined), /undefined, which is no component/],
])('a term that a system cannot match is refused (%#)', (term, message) => {
  const world = createWorld();
  expect(() => world.addSystem({ name: 'a', query: { term }, run() {} })).toThrow(message);
  expect(() => world.addSystem({ name: 'b', without: [term], run() {} })).toThrow(message);
});
