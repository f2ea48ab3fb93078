import { addComponent, createRelation, Not, Or, Wildcard } from 'bitecs';
import { GameObject, MonoBehaviour, SpatialIndex, sharedArray, Transform, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';
import { advance } from './kernels.js';
import { module, Particle, particleWorld } from './support.js';

test.each([1, 2, 5])('a job on %i threads gives the bits that the same kernel gives as a system', async (threads) => {
  const plain = particleWorld(1);
  plain.world.addSystem({ name: 'advance', query: { particle: Particle }, params: { speed: 3 }, run: advance });
  const parallel = particleWorld(threads);
  await parallel.addJob('advance', { speed: 3 });
  for (const { step } of [plain, parallel]) step(20);
  expect(new Set(plain.xs()).size).toBeGreaterThan(900);
  expect(parallel.xs()).toEqual(plain.xs());
  expect(parallel.world.stateHash()).toBe(plain.world.stateHash());
});

test('the main thread and a worker both take slices', async () => {
  const { addJob, step, entities } = particleWorld(2);
  const { threadOf } = await addJob('advance', { speed: 1, threadOf: sharedArray(Int32Array, 2000) });
  const threads = new Set();
  for (let frame = 0; frame < 1000 && threads.size < 2; frame++) {
    step();
    for (const e of entities) threads.add(threadOf[e]);
  }
  expect(threads.size).toBe(2);
});

test('even a kernel that depends on its slice, and assigns to its params, is the same on any number of threads', async () => {
  const results = [];
  for (const threads of [1, 3]) {
    const { addJob, step, xs } = particleWorld(threads);
    const params = await addJob('dependOnSlice', { total: 10 });
    step(3);
    expect(params.total).toBe(10);
    results.push(xs());
  }
  expect(results[1]).toEqual(results[0]);
});

test.each([1, 3])('a boolean that a kernel assigns to reaches no other slice, on %i threads', async (threads) => {
  const { addJob, step, visits } = particleWorld(threads);
  await addJob('lowerFlag', { raised: true });
  step(2);
  expect(new Set(visits())).toEqual(new Set([2]));
});

test('every entity is visited once a frame, through thousands of frames of growth and churn', async () => {
  const { world, addJob, grow, entities, visits } = particleWorld(4, 0);
  await addJob('advance', { speed: 1, arrivals: undefined });
  await addJob('advance', { speed: 2, arrivals: undefined }, { name: 'again' });
  const births = [];
  for (let frame = 0; frame < 3000; frame++) {
    if (frame % 7 === 6) {
      world.destroyEntity(entities.splice(frame % entities.length, 1)[0]);
      births.splice(frame % births.length, 1);
    } else if (frame % 3 > 0) {
      grow(1);
      births.push(frame);
    }
    world.step(0.02);
  }
  expect(visits()).toEqual(births.map((birth) => 2 * (3000 - birth)));
});

test('workers follow the columns when the world grows', async () => {
  const { addJob, step, grow, visits } = particleWorld(2, 100);
  await addJob('advance', { speed: 1 });
  step();
  grow(20_000);
  step();
  expect(visits()).toEqual([...Array(100).fill(2), ...Array(20_000).fill(1)]);
});

test('params are read anew for each run', async () => {
  const { addJob, step, xs } = particleWorld(2);
  const params = await addJob('copyParams', { nested: { on: true }, table: sharedArray(Float32Array, 1), label: 'ab' });
  const after = (change) => {
    change();
    step();
    return [...new Set(xs())];
  };
  expect(after(() => params.table.fill(10))).toEqual([12]);
  expect(after(() => Object.assign(params, { table: sharedArray(Uint8Array, 1).fill(20) }))).toEqual([22]);
  expect(after(() => Object.assign(params, { label: 'abcd' }))).toEqual([24]);
  expect(after(() => Object.assign(params.nested, { on: 0 }))).toEqual([-1]);
  expect(after(() => Object.assign(params.nested, { on: 1 }))).toEqual([24]);
});

test('a raw bitecs component in shared arrays can be in the query', async () => {
  const { world, addJob, step, entities } = particleWorld(2, 100);
  const raw = { value: sharedArray(Int32Array, 200) };
  const chosen = entities.slice(10, 50);
  for (const e of chosen) addComponent(world.bitecs, e, raw);
  await addJob('copyParams', { nested: {} }, { query: { particle: Particle, raw } });
  step();
  expect([...raw.value].filter(Boolean)).toEqual(chosen);
});

test("a job takes bitecs's operators and relations, and columns in its params", async () => {
  const { world, addJob, step, entities, visits, xs } = particleWorld(2, 6);
  const [Wet, Hot, Asleep, Inside] = [{}, {}, {}, createRelation()];
  const parts = [[], [Wet], [Hot], [Wet, Asleep], [Hot, Inside(entities[0])], [Wet, Hot]];
  for (const [i, list] of parts.entries()) for (const part of list) addComponent(world.bitecs, entities[i], part);
  const terms = { query: { particle: Particle, any: Or(Wet, Hot), not: Not(Asleep) }, without: [Inside(Wildcard)] };
  await addJob('advance', { speed: 0 }, terms);
  step();
  expect(visits()).toEqual([0, 1, 1, 0, 0, 1]);
  world.removeSystem('advance');
  await addJob('shiftThroughParams', { columns: world.columns(Particle) }, terms);
  step();
  expect(xs().map((x) => x + 0)).toEqual([0, 1, 1, 0, 0, 1]);
});

test('a job searches a spatial index as it is rebuilt and outgrown', async () => {
  const { world, addJob, step, grow, entities, visits } = particleWorld(2, 100);
  const index = new SpatialIndex({ axes: 'xy' });
  let spacing = 1;
  world.addSystem({
    name: 'line up',
    query: { particle: Particle },
    run({ entities, particle }) {
      for (const [i, e] of entities.entries()) particle.position.x[e] = i * spacing;
      index.build(entities, particle.position);
    },
  });
  await addJob('countNeighbours', { index, radius: 2 });
  for (const [more, gap, reach] of [
    [0, 1, 2],
    [0, 2, 1],
    [900, 0.5, 4],
  ]) {
    grow(more);
    spacing = gap;
    step();
    expect(visits()).toEqual(entities.map((_, i) => 1 + Math.min(i, reach) + Math.min(entities.length - 1 - i, reach)));
  }
});

test('scripts read what a job wrote to the Transform, and inactive objects are left out', async () => {
  const world = createWorld({ threads: 2 });
  const [parent, child, asleep] = ['parent', 'child', 'asleep'].map((name) => new GameObject(name));
  child.transform.SetParent(parent.transform);
  asleep.SetActive(false);
  const source = 'export default ({ entities, t }) => { for (const e of entities) t.localPosition.y[e]++; }';
  await world.addSystem({ name: 'rise', query: { t: Transform }, job: { module: `data:text/javascript,${source}` } });
  world.run();
  const matrixHeight = () => world.matrices()[16 * child.entity + 13];
  expect(matrixHeight()).toBe(2);
  world.run();
  for (let i = 0; i < 1000; i++) new GameObject();
  world.run();
  expect(matrixHeight()).toBe(6);
  expect(child.transform.position).toEqual(new Vector3(0, 6, 0));
  expect(asleep.transform.position).toEqual(Vector3.zero);
});

test('a job has its place in the loop from the call, and no frame runs without it', async () => {
  const { world, addJob, visits } = particleWorld(2);
  const loading = addJob('advance', { speed: 1, arrivals: undefined });
  world.addSystem({ name: 'later', run() {} });
  expect(world.loop.systems('Update').join()).toContain('advance,later');
  expect(() => world.step(0.02)).toThrow('Job "advance" is still loading. Await addSystem');
  expect(world.frameCount).toBe(0);
  await world.stepAsync(0.02);
  expect(new Set(visits())).toEqual(new Set([1]));
  await loading;
});

test('a job that a script adds begins with the next frame', async () => {
  const { world, visits } = particleWorld(2);
  class Starter extends MonoBehaviour {
    Start() {
      world.addSystem({ name: 'late', query: { particle: Particle }, job: { module }, params: { speed: 1 } });
    }
  }
  new GameObject('starter', Starter);
  for (let frame = 0; frame < 3; frame++) await world.stepAsync(0.02);
  expect(new Set(visits())).toEqual(new Set([2]));
});

test('a job can be taken out of the loop and put back', async () => {
  const { world, addJob, step, visits } = particleWorld(2);
  await addJob('advance', { speed: 1 });
  const system = world.loop.remove('advance');
  step(2);
  world.loop.add(system);
  step();
  expect(new Set(visits())).toEqual(new Set([1]));
});

test("a kernel can import playerloop's math", async () => {
  const { world, step, visits } = particleWorld(2);
  const job = { module: new URL('./imports-playerloop.js', import.meta.url) };
  await world.addSystem({ name: 'clamp', query: { particle: Particle }, job });
  step();
  expect(visits().at(-1)).toBe(5);
});
