import {
  Destroy,
  DestroyImmediate,
  defineComponent,
  definePrefab,
  f32,
  GameObject,
  MonoBehaviour,
  Time,
  Transform,
  Vector3,
  vec3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Boid extends MonoBehaviour.with({ speed: f32(1), heading: vec3(1, 0, 0) }) {}
class Hawk extends Boid {}
class Stunned extends MonoBehaviour {}
const Health = defineComponent('Health', { points: f32(100) });

const add = (type = Boid) => new GameObject(type.name).AddComponent(type);
const rowsOf = (...scripts) => scripts.map(({ gameObject }) => gameObject.entity);

/** Adds a system, and returns a function that steps and gives the rows that it saw. */
function watch(world, definition) {
  let rows;
  world.addSystem({ name: 'watch', ...definition, run: ({ entities }) => (rows = [...entities]) });
  return () => {
    world.run();
    return rows;
  };
}

function runOnce(world, query, run) {
  world.addSystem({ name: 'once', query, run });
  world.run();
  world.removeSystem('once');
}

describe('what a system sees', () => {
  const phases = ['TimeUpdate', 'EarlyUpdate', 'FixedUpdate', 'PreUpdate', 'Update', 'PreLateUpdate', 'PostLateUpdate'];

  test.each(phases)('in %s, only live, active and enabled rows', (phase) => {
    const world = createWorld();
    const step = watch(world, { phase, query: { boid: Boid } });
    const [plain, disabled, inactive, below, doomed, stripped, hawk] = [1, 2, 3, 4, 5, 6, 7].map((i) =>
      add(i === 7 ? Hawk : Boid),
    );
    definePrefab('prefab', (object) => object.AddComponent(Boid));
    expect(step()).toEqual(rowsOf(plain, disabled, inactive, below, doomed, stripped, hawk));
    disabled.enabled = false;
    below.transform.SetParent(inactive.transform);
    inactive.gameObject.SetActive(false);
    Destroy(doomed.gameObject);
    Destroy(stripped);
    expect(step()).toEqual(rowsOf(plain, hawk));
    disabled.enabled = true;
    inactive.gameObject.SetActive(true);
    expect(step()).toEqual(rowsOf(plain, disabled, inactive, below, hawk));
  });

  test('rows that have every term, and none of "without"', () => {
    const world = createWorld();
    const [healthy, stunned, recovering, ghost, hawk] = [add(), add(), add(), add(), add(Hawk)];
    for (const row of [...rowsOf(healthy, stunned, recovering, hawk), world.createEntity()]) {
      world.addComponent(row, Health);
    }
    const stun = stunned.gameObject.AddComponent(Stunned);
    recovering.gameObject.AddComponent(Stunned).enabled = false;
    const step = watch(world, { query: { boid: Boid, health: Health }, without: [Stunned, Hawk] });
    expect(step()).toEqual(rowsOf(healthy, recovering));
    DestroyImmediate(stun);
    world.addComponent(ghost.gameObject.entity, Health);
    world.removeComponent(healthy.gameObject.entity, Health);
    expect(step()).toEqual(rowsOf(stunned, recovering, ghost));
  });

  test('with no query, no rows; with "without" alone, all the others', () => {
    const world = createWorld();
    const [boid, bare] = [add(), world.createEntity()];
    add(Stunned);
    expect(watch(world, {})()).toEqual([]);
    expect(watch(world, { name: 'others', without: [Stunned] })()).toEqual([...rowsOf(boid), bare]);
  });

  test('T5 the time of its phase', () => {
    const world = createWorld();
    const seen = [];
    world.step(0.02);
    Time.timeScale = 0.5;
    for (const phase of ['FixedUpdate', 'Update']) {
      world.addSystem({ name: phase, phase, run: ({ time, deltaTime }) => seen.push([phase, time, deltaTime]) });
    }
    world.step(0.1);
    expect(seen).toEqual([
      ['FixedUpdate', expect.closeTo(0.02, 9), 0.02],
      ['FixedUpdate', expect.closeTo(0.04, 9), 0.02],
      ['Update', expect.closeTo(0.05, 9), 0.05],
    ]);
  });

  test('what scripts wrote earlier in the frame, and scripts see what it wrote', () => {
    const world = createWorld();
    const seen = [];
    class Pilot extends Boid {
      Update() {
        this.speed++;
        this.transform.Translate(100, 0, 0);
      }
      LateUpdate() {
        seen.push([this.transform.GetChild(0).position.x, this.heading.y]);
      }
    }
    new GameObject('passenger').transform.SetParent(add(Pilot).transform);
    world.addSystem({
      name: 'fly',
      query: { boid: Boid, transform: Transform },
      run({ entities, count, boid, transform }) {
        for (let i = 0; i < count; i++) {
          transform.localPosition.x[entities[i]] += boid.speed[entities[i]];
          boid.heading.y[entities[i]]++;
        }
      },
    });
    world.run(2);
    expect(seen).toEqual([
      [102, 1],
      [205, 2],
    ]);
  });

  test('R4 handles and columns agree at every moment inside it', () => {
    const world = createWorld();
    const [parent, child] = [new GameObject(), new GameObject()];
    child.transform.SetParent(parent.transform);
    runOnce(world, { transform: Transform }, ({ transform: { localPosition } }) => {
      for (const x of [1, 2]) {
        localPosition.x[parent.entity] = x;
        expect(child.transform.position.x).toBe(x);
      }
      parent.transform.position = new Vector3(0, 7, 0);
      expect(localPosition.y[parent.entity]).toBe(7);
      localPosition.y[parent.entity] = 8;
    });
    expect(child.transform.position).toEqual(new Vector3(0, 8, 0));
  });
});

describe('structural changes during a system', () => {
  test('leave its list as it was, and show in the next system', () => {
    const world = createWorld();
    const [destroyed, disabled, kept] = [add(), add(), add()];
    const before = rowsOf(destroyed, disabled, kept);
    let born;
    world.addSystem({
      name: 'change',
      query: { boid: Boid },
      run({ entities }) {
        DestroyImmediate(destroyed.gameObject);
        disabled.enabled = false;
        born = add();
        expect([...entities]).toEqual(before);
        expect(entities.map((entity) => +world.entityExists(entity))).toEqual(Int32Array.of(0, 1, 1));
      },
    });
    const rows = watch(world, { query: { boid: Boid } })();
    expect(rows).toEqual(rowsOf(kept, born));
  });

  test('give a freed row to nobody until it returns', () => {
    const world = createWorld();
    const [row] = rowsOf(add());
    let born;
    runOnce(world, { boid: Boid }, ({ boid }) => {
      world.destroyEntity(row);
      born = add();
      boid.speed[row] = 99;
    });
    const heir = add();
    expect([born.speed, heir.speed, ...rowsOf(heir)]).toEqual([1, 1, row]);
  });

  test.each([50, 1500])(
    'growth by 100 times %i loses no write to an old row, through held arrays or handles',
    (count) => {
      const world = createWorld();
      const boids = Array.from({ length: 100 }, () => add());
      const prefab = definePrefab('boid', (object) => object.AddComponent(Boid));
      runOnce(world, { boid: Boid, transform: Transform }, ({ entities, boid: { speed }, transform }) => {
        const { x } = transform.localPosition;
        for (const [i, entity] of entities.entries()) {
          speed[entity] = i;
          const [born] = world.spawn(prefab, count);
          transform.localPosition.y[born] = 1;
          boids[i].speed += 0.5;
          boids[i].transform.Translate(1, 0, 0);
          x[entity] += speed[entity];
        }
      });
      expect(boids.map(({ speed, transform }) => [speed, transform.position.x])).toEqual(
        boids.map((_, i) => [i + 0.5, i + 1.5]),
      );
    },
  );

  const waysToWrite = {
    'its handle': ({ world, entity }, value) => {
      const object = world.gameObjectOf(entity);
      object.GetComponent(Boid).speed = value;
      object.transform.position = new Vector3(value, 0, 0);
    },
    'world.columns': ({ world, entity }, value) => {
      world.columns(Boid).speed[entity] = world.columns(Transform).localPosition.x[entity] = value;
    },
    "the system's own columns": ({ context, entity }, value) => {
      context.boid.speed[entity] = context.transform.localPosition.x[entity] = value;
    },
  };

  test('arrays that were taken first reach 100,000 new rows, call after call', () => {
    const world = createWorld();
    const prefab = definePrefab('boid', Boid);
    for (const value of [5, 6]) {
      let born;
      runOnce(world, { boid: Boid, transform: Transform }, ({ boid: { speed }, transform }) => {
        const [{ x }, { points }] = [transform.localPosition, world.columns(Health)];
        born = world.spawn(prefab, 100_000);
        for (const entity of born) speed[entity] = x[entity] = points[entity] = value;
      });
      const lanes = [world.columns(Boid).speed, world.columns(Transform).localPosition.x, world.columns(Health).points];
      expect(lanes.map((lane) => born.every((entity) => lane[entity] === value))).toEqual([true, true, true]);
    }
  });

  test('a system that makes more than that is warned', () => {
    const world = createWorld();
    runOnce(world, { boid: Boid }, () => void world.spawn(definePrefab('boid', Boid), 101_000));
    world.expectLogs(/^warning: System "once" made over 100000 entities.*take those again/);
  });

  test('arrays from world.columns outlast a new system that makes nothing', () => {
    const world = createWorld();
    const [row] = rowsOf(add());
    const { speed } = world.columns(Boid);
    runOnce(world, { boid: Boid }, ({ boid }) => void boid.speed[row]++);
    expect(speed[row]).toBe(2);
  });

  test.each(Object.keys(waysToWrite))('growth past the spare rows loses no write to a new row through %s', (way) => {
    const world = createWorld();
    const prefab = definePrefab('boid', (object) => object.AddComponent(Boid));
    const born = [];
    runOnce(world, { boid: Boid, transform: Transform }, (context) => {
      const last = world.spawn(prefab, 101_000).at(-1);
      context.boid.speed[last] = 0;
      for (let i = 0; i < 1000; i++) {
        born.push(...world.spawn(prefab, 1));
        waysToWrite[way]({ world, context, entity: born[i] }, i);
      }
    });
    const lost = born.filter((entity, i) => {
      const boid = world.gameObjectOf(entity).GetComponent(Boid);
      return boid.speed !== i || boid.transform.position.x !== i;
    });
    expect(lost.length).toBe(0);
  });

  test('a component first used between two growths keeps its values', () => {
    const world = createWorld();
    const made = [];
    runOnce(world, {}, () => {
      for (let i = 0; i < 2000; i++) {
        made.push(world.createEntity());
        if (i >= 300) world.addComponent(made[i - 300], Health, { points: i });
      }
    });
    const { points } = world.columns(Health);
    expect(made.slice(0, 1700).every((entity, i) => points[entity] === i + 300)).toBe(true);
  });
});

describe('a system that fails', () => {
  test('is logged by name, keeps its writes, and stops neither the frame nor its next run', () => {
    const world = createWorld();
    const boid = add();
    const error = new Error('boom');
    world.addSystem({
      name: 'faulty',
      query: { boid: Boid },
      run({ entities, boid: { speed } }) {
        for (let i = 0; i < 300; i++) world.createEntity();
        speed[entities[0]]++;
        throw error;
      },
    });
    const step = watch(world, { query: { boid: Boid } });
    expect([step(), step(), boid.speed]).toEqual([rowsOf(boid), rowsOf(boid), 3]);
    const entry = { type: 'exception', message: 'Error: boom (in system "faulty")', error };
    expect(world.takeLogs()).toEqual([entry, entry]);
  });

  test('an async one is told why it cannot be', () => {
    const world = createWorld();
    runOnce(world, {}, async () => {});
    world.expectLogs(/cannot be async.*system "once"/);
  });

  test('a generator is told that it would never run', () => {
    const world = createWorld();
    runOnce(world, {}, function* () {});
    world.expectLogs(/system "once"/);
  });

  test('O9 it cannot step its own world', () => {
    const world = createWorld();
    runOnce(world, {}, () => world.step(0.02));
    world.expectLogs(/already in a step/);
  });

  test.each([
    [{ query: [Boid] }, /needs a query such as/],
    [{ without: Stunned }, /"without" as an array/],
    [{ query: { count: Boid } }, /cannot call a term "count"/],
    [{ query: { boid: undefined } }, /asks for undefined, which is no component/],
    [{ query: { vector: Vector3 } }, /Vector3.* no component/],
    [{ run: undefined }, /has no run function/],
    [{ phase: 'LateUpdate' }, /no phase "LateUpdate".*PreLateUpdate/],
  ])('a bad definition is refused, and adds nothing (%#)', (definition, message) => {
    const world = createWorld();
    expect(() => world.addSystem({ name: 'bad', run() {}, ...definition })).toThrow(message);
    expect(String(world.loop)).not.toContain('bad');
  });
});
