/* Each meter starts at once, and returns a function that stops it and gives its reading. */
import { type PerformanceEntry, PerformanceObserver } from 'node:perf_hooks';
import { setImmediate as eventLoopTurn } from 'node:timers/promises';
import { GCProfiler, getHeapStatistics } from 'node:v8';

/** Without the second, buffers are freed at some time after a collection, which hides those made meanwhile. */
export const meterFlags = ['--expose-gc', '--no-concurrent-array-buffer-sweeping'];

/** The milliseconds of each pause. */
export function watchGc(): () => Promise<number[]> {
  const entries: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
  observer.observe({ type: 'gc' });
  return async () => {
    await eventLoopTurn();
    entries.push(...observer.takeRecords());
    observer.disconnect();
    return entries.map((entry) => entry.duration);
  };
}

/** Milliseconds on all threads of the process. */
export function watchCpu(): () => number {
  const start = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
}

/** Bytes of this thread's heap and buffers: what they grew by from each collection to the next, added up. */
export function watchAllocation({ buffers = true } = {}): () => number {
  const used = (heap: { usedHeapSize: number; externalMemory: number }) =>
    heap.usedHeapSize + (buffers ? heap.externalMemory : 0);
  const usedNow = () => {
    const { used_heap_size, external_memory } = getHeapStatistics();
    return used({ usedHeapSize: used_heap_size, externalMemory: external_memory });
  };
  const profiler = new GCProfiler();
  profiler.start();
  let floor = usedNow();
  return () => {
    const end = usedNow();
    let total = 0;
    for (const { beforeGC, afterGC } of profiler.stop().statistics) {
      total += Math.max(used(beforeGC.heapStatistics) - floor, 0);
      floor = used(afterGC.heapStatistics);
    }
    return total + Math.max(end - floor, 0);
  };
}

/** The bytes that survive a full collection: heap, buffers (shared ones too) and WebAssembly memory. */
export async function liveMemory(): Promise<number> {
  // Buffers are freed in the background after a collection, and the next one waits for that.
  for (let round = 0; round < 2; round++) {
    globalThis.gc?.();
    await eventLoopTurn();
  }
  const { heapUsed, external, arrayBuffers } = process.memoryUsage();
  return heapUsed + Math.max(external, arrayBuffers);
}
