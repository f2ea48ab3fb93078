import { spawnSync } from 'node:child_process';
import { DestroyImmediate, GameObject, isAlive, RandomStream, Transform, Vector3 } from 'playerloop';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createWorld } from '../../support/world.js';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const refuse = (ErrorType) =>
  class {
    constructor() {
      throw new ErrorType('refused');
    }
  };

/** Changes a forest at random, in every way that there is, and calls `check` after each round. */
function shake(seed, check) {
  const world = createWorld();
  const random = new RandomStream(seed);
  const pick = (list) => list[random.RangeInt(0, list.length)];
  let objects = [new GameObject()];
  const rawWrites = [];
  const create = () => {
    const { transform, gameObject } = new GameObject().transform;
    transform.SetParent(random.value < 0.9 ? pick(objects).transform : null, false);
    transform.localPosition = random.insideUnitSphere;
    transform.localRotation = random.rotation;
    objects.push(gameObject);
  };
  const changes = [
    () => Array.from({ length: 12 }, create),
    ({ transform }) => transform.Translate(random.insideUnitSphere),
    ({ transform }) => transform.Rotate(random.insideUnitSphere.mul(90)),
    ({ transform }) => transform.SetSiblingIndex(0),
    ({ transform }) => {
      transform.localScale = new Vector3(random.Range(0.8, 1.2), random.Range(-1.2, -0.8), random.Range(0.8, 1.2));
    },
    ({ transform }) => {
      const parent = pick(objects).transform;
      transform.SetParent(parent.IsChildOf(transform) ? null : parent, false);
    },
    (object) => {
      if (!objects[0].transform.IsChildOf(object.transform) && object.transform.childCount < 3)
        DestroyImmediate(object);
      objects = objects.filter(isAlive);
    },
    ({ entity }) => rawWrites.push(entity),
  ];
  const system = {
    name: 'nudge',
    query: { transform: Transform },
    run({ transform }) {
      const lanes = Object.values(transform).flatMap(Object.values);
      for (const entity of rawWrites.splice(0)) pick(lanes)[entity] *= 0.9;
    },
  };
  for (let round = 0; round < 100; round++) {
    for (let i = random.RangeInt(0, 12); i > 0; i--) pick(changes)(pick(objects));
    if (rawWrites.length > 0) {
      world.addSystem(system);
      world.run();
      world.removeSystem('nudge');
    }
    check(world.matrices(), objects);
  }
  return objects.length;
}

describe('the matrix kernels', () => {
  test.each([1, 2, 3])('agree with localToWorldMatrix under random changes (seed %i)', (seed) => {
    let worst = 0;
    const count = shake(seed, (matrices, objects) => {
      for (const { entity, transform } of objects) {
        const expected = transform.localToWorldMatrix;
        for (let i = 0; i < 16; i++) {
          worst = Math.max(worst, Math.abs(matrices[entity * 16 + i] - expected[`m${i & 3}${i >> 2}`]));
        }
      }
    });
    expect(count).toBeGreaterThan(256);
    expect(worst).toBeLessThan(1e-4);
  });

  test.each([4, 5, 6])('agree with each other bit for bit (seed %i)', (seed) => {
    const record = () => {
      const rounds = [];
      const buffers = new Set<ArrayBuffer>();
      shake(seed, (matrices) => {
        rounds.push(Buffer.from(matrices.slice().buffer));
        buffers.add(matrices.buffer);
      });
      return { rounds, inWebAssembly: [...buffers].map((buffer) => buffer.byteLength % 65536 === 0) };
    };
    const simd = record();
    vi.spyOn(WebAssembly, 'Memory').mockImplementation(refuse(RangeError));
    const plain = record();
    expect(new Set(simd.inWebAssembly)).toEqual(new Set([true]));
    expect(new Set(plain.inWebAssembly)).toEqual(new Set([false]));
    expect(simd.rounds.findIndex((bytes, round) => !bytes.equals(plain.rounds[round]))).toBe(-1);
  });

  test.each([
    ['missing', () => vi.stubGlobal('WebAssembly', undefined)],
    ['forbidden', () => vi.spyOn(WebAssembly, 'Module').mockImplementation(refuse(WebAssembly.CompileError))],
  ])('give way to the plain one where WebAssembly is %s', async (_, restrict) => {
    vi.resetModules();
    const fresh = await import('playerloop');
    restrict();
    const world = new fresh.World();
    const object = new fresh.GameObject();
    object.transform.position = new fresh.Vector3(1, 2, 3);
    const matrices = world.matrices();
    expect([...matrices.subarray(object.entity * 16 + 12, object.entity * 16 + 16)]).toEqual([1, 2, 3, 1]);
    expect(matrices.buffer.byteLength % 65536).not.toBe(0);
    world.dispose();
  });

  test('cost a world nothing until it asks for matrices', () => {
    const memory = vi.spyOn(WebAssembly, 'Memory').mockImplementation(refuse(RangeError));
    const world = createWorld();
    new GameObject().transform.Translate(1, 0, 0);
    world.run();
    expect(memory).not.toHaveBeenCalled();
    world.updateMatrices();
    expect(memory).toHaveBeenCalledOnce();
  });

  test('the committed bytes are what kernel.wat builds', () => {
    const { status, stderr } = spawnSync(process.execPath, ['scripts/build-kernel.js', '--check'], {
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test('the bytes stay under the 4 KB that every browser compiles synchronously', async () => {
    vi.resetModules();
    const fresh = await import('playerloop');
    const compile = vi.spyOn(WebAssembly, 'Module').mockImplementation(refuse(WebAssembly.CompileError));
    const world = new fresh.World();
    world.updateMatrices();
    expect(compile.mock.calls[0][0].byteLength).toBeLessThan(4096);
    world.dispose();
  });
});
