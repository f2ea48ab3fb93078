/* What ecs-core/src/bitecs/internals.ts and entities/id-index.ts assume of bitecs. Read these before upgrading it. */
import { readFileSync } from 'node:fs';
import * as bitecs from 'bitecs';
import { RandomStream } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

const { $internal, addComponent, addEntity, createRelation, Not, Or, query, removeComponent, removeEntity, Wildcard } =
  bitecs;

test('the version is the one that was read', () => {
  expect(JSON.parse(readFileSync('node_modules/bitecs/package.json', 'utf8')).version).toBe('0.4.0');
});

test('each call reaches the collections that are replaced, in this order', () => {
  const world = bitecs.createWorld();
  const context = world[$internal];
  const calls = [];
  const spy = (object, method, label) => {
    const original = object[method];
    object[method] = (...args) => {
      calls.push(label);
      return original.apply(object, args);
    };
  };
  const during = (work) => {
    work();
    return calls.splice(0);
  };
  const Heat = {};
  spy(context.entityComponents, 'set', 'entity added');
  spy(context.entitiesWithRelations, 'has', 'removal begins');
  spy(context.queries, 'add', 'query added');
  expect(during(() => addEntity(world))).toEqual(['entity added']);
  for (const method of ['add', 'delete']) spy(context.entityComponents.get(1), method, method);
  expect(during(() => bitecs.observe(world, bitecs.onRemove(Heat), () => calls.push('observer')))).toEqual([
    'query added',
  ]);
  spy(context.componentMap.get(Heat).queries, 'forEach', 'queries');
  expect(during(() => addComponent(world, 1, Heat))).toEqual(['queries', 'add']);
  expect(during(() => removeComponent(world, 1, Heat))).toEqual(['queries', 'observer', 'delete']);
  addComponent(world, 1, Heat);
  calls.length = 0;
  expect(during(() => removeEntity(world, 1))).toEqual(['removal begins', 'observer']);
});

test.each([1, 2, 3])('random raw calls give the same answers as in a plain bitecs world (seed %i)', (seed) => {
  const tags = Array.from({ length: 5 }, () => ({}));
  const [Likes, Owner] = [createRelation(), createRelation({ exclusive: true })];
  const queries = [
    [tags[0]],
    [tags[1], Not(tags[2])],
    [Or(tags[3], tags[4])],
    [Not(tags[0])],
    [Owner(Wildcard)],
    [Likes(Wildcard), tags[1]],
  ];

  const play = (world) => {
    const random = new RandomStream(seed);
    const pick = (list) => list[random.RangeInt(0, list.length)];
    const entities = [];
    const places = (ids) => Array.from(ids, (id) => entities.indexOf(id)).sort();
    const changes = [
      () => entities.push(addEntity(world)),
      (entity) => addComponent(world, entity, pick(tags)),
      (entity) => addComponent(world, entity, pick(tags)),
      (entity) => removeComponent(world, entity, pick(tags)),
      // Subjects and targets are apart, and have one kind of relation, as bitecs loses track of some other cases.
      (entity) => entities.indexOf(entity) > 3 && addComponent(world, entity, Owner(entities[random.RangeInt(0, 2)])),
      (entity) => entities.indexOf(entity) > 3 && addComponent(world, entity, Likes(entities[random.RangeInt(2, 4)])),
      (entity) => entities.indexOf(entity) > 3 && removeEntity(world, entities.splice(entities.indexOf(entity), 1)[0]),
    ];
    return Array.from({ length: 600 }, () => {
      (entities.length < 6 ? changes[0] : pick(changes))(pick(entities.length > 0 ? entities : [0]));
      const targets = entities.map((entity) =>
        [Likes, Owner].map((it) => places(bitecs.getRelationTargets(world, entity, it))),
      );
      return JSON.stringify([
        queries.map((terms) => places(query(world, terms))),
        targets,
        places(bitecs.getAllEntities(world)),
      ]);
    });
  };
  expect(play(createWorld().bitecs)).toEqual(play(bitecs.createWorld()));
});
