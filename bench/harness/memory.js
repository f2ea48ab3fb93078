import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// Taken this way so that a cell runs under a plain `node`, with whatever flags a profiler needs.
setFlagsFromString('--expose-gc');
export const collectGarbage = runInNewContext('gc');

// Node reports shared WASM memory nowhere, and columns kept there must not look free.
const wasmMemories = [];
WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
  construct(...args) {
    const memory = Reflect.construct(...args);
    wasmMemories.push(new WeakRef(memory));
    return memory;
  },
});

/** Gives a function that tells by how many bytes the reachable heap and buffers have grown since this call. */
export async function watchMemory() {
  const before = await liveBytes();
  return async () => {
    const now = await liveBytes();
    const growth = (kind) => now[kind] - before[kind];
    // `external` lacks shared buffers, and `buffers` the memory that a WASM module declares itself.
    return growth('heap') + Math.max(growth('external'), growth('buffers'));
  };
}

async function liveBytes() {
  // Twice, since buffers are freed some time after the collection that finds them dead.
  for (let pass = 0; pass < 2; pass++) {
    await setImmediate();
    collectGarbage();
  }
  const { heapUsed, external, arrayBuffers } = process.memoryUsage();
  const wasmBytes = wasmMemories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
  return { heap: heapUsed, external, buffers: arrayBuffers + wasmBytes };
}
