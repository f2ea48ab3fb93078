import { expect, test, vi } from 'vitest';
import { defineCase } from '../../bench/harness/define-case.js';
import { measureCell } from '../../bench/harness/measure.js';

/** Measures with a timer that runs two frames and says that each took a millisecond. */
function measure(setUp, description = {}) {
  const benchCase = defineCase({ name: 'move', rows: ['playerloop'], warmUpFrames: 4, ...description });
  const timeFrame = async (frame) => {
    await frame();
    await frame();
    return 0.001;
  };
  return measureCell(setUp, timeFrame, { benchCase, row: benchCase.rows[0], count: 1000, seconds: 0 });
}

test('time is per operation, and the check hears of every frame', async () => {
  const cell = { frame: vi.fn(), check: vi.fn() };
  expect(await measure(() => cell, { operations: (count) => count / 10 })).toMatchObject({ time: 10_000 });
  expect(cell.frame).toHaveBeenCalledTimes(6);
  expect(cell.check).toHaveBeenCalledExactlyOnceWith(6);
});

test('a wrong result gives no figure, and the cell is still disposed of', async () => {
  const cell = { frame() {}, check: () => Promise.reject(new Error('wrong')), dispose: vi.fn() };
  await expect(measure(() => cell)).rejects.toThrow('wrong');
  expect(cell.dispose).toHaveBeenCalledOnce();
});

test('allocated bytes count whether they are collected or not', async () => {
  const allocatedBy = async (arrays) => {
    const kept = [];
    const frame = () => {
      for (let i = 0; i < arrays; i++) kept[i % 8] = new Array(1000).fill(i);
    };
    return (await measure(() => ({ frame, check() {} }), { metrics: ['time', 'allocated'] })).allocated;
  };
  // 10,000 arrays of 8 kB for 1,000 objects.
  expect((await allocatedBy(10_000)) / 80_000).toBeCloseTo(1, 1);
  expect(await allocatedBy(0)).toBeLessThan(800);
});

const PAGES = 500;
const BYTES = PAGES * 65_536;

test.each([
  ['the heap', () => new Array(BYTES / 8).fill(0.5)],
  ['a buffer', () => new ArrayBuffer(BYTES)],
  ['a shared buffer', () => new SharedArrayBuffer(BYTES)],
  ['WASM memory', () => new WebAssembly.Memory({ initial: PAGES })],
  ['shared WASM memory', () => new WebAssembly.Memory({ initial: PAGES, maximum: PAGES, shared: true })],
])('bytes that are kept in %s count once, and garbage does not', async (_, allocate) => {
  const setUp = () => {
    allocate();
    return { kept: allocate(), frame() {}, check() {} };
  };
  const { bytes } = await measure(setUp, { metrics: ['bytes'] });
  expect((bytes * 1000) / BYTES).toBeCloseTo(1, 1);
});
