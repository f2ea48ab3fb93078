// Plain JavaScript, because worker threads import it without vitest.
import { isMainThread, threadId } from 'node:worker_threads';

export const notAFunction = 3;

/** The main thread could finish a small job before any worker wakes, so it holds its first slice until one has. */
function meet({ arrivals }) {
  if (!arrivals) return;
  if (isMainThread) {
    if (Atomics.wait(arrivals, 0, 0, 20_000) === 'timed-out') throw new Error('No worker took a slice');
  } else {
    Atomics.add(arrivals, 0, 1);
    Atomics.notify(arrivals, 0);
  }
}

export function advance({ entities, count, deltaTime, time, particle, params }) {
  meet(params);
  for (let i = 0; i < count; i++) {
    const e = entities[i];
    particle.position.x[e] += Math.sin(e + time) * deltaTime * params.speed;
    particle.visits[e]++;
    if (params.threadOf) params.threadOf[e] = threadId;
  }
}

export default advance;

/** What it writes depends on where the slices are cut, and on a param that it assigns to. */
export function dependOnSlice({ entities, count, particle, params }) {
  meet(params);
  params.total++;
  for (let i = 0; i < count; i++) particle.position.x[entities[i]] = i * count + params.total;
}

export function lowerFlag({ entities, particle, params }) {
  meet(params);
  for (const e of entities) particle.visits[e] += params.raised ? 1 : 0;
  params.raised = false;
}

export function copyParams({ entities, particle, params, raw }) {
  meet(params);
  for (const e of entities) {
    particle.position.x[e] = params.nested.on ? params.table[0] + params.label.length : -1;
    if (raw) raw.value[e] = e;
  }
}

export function countNeighbours({ entities, particle, params }) {
  meet(params);
  const near = new Int32Array(1000);
  const { x, y } = particle.position;
  for (const e of entities) particle.visits[e] = params.index.withinRadius({ x: x[e], y: y[e] }, params.radius, near);
}

export function rebuild({ entities, particle, params }) {
  params.index.build(entities, particle.position);
}

export function throwFrom({ entities, particle, params }) {
  meet(params);
  for (const e of entities) {
    if (e >= params.from && e < params.to) throw new RangeError(`entity ${e} is ünlucky`);
    particle.visits[e]++;
  }
}

const mishaps = {
  throw() {
    throw new TypeError('only here');
  },
  throwText() {
    throw 'bare text';
  },
  exit: () => process.exit(7),
  hoard() {
    for (const hoard = []; ; ) hoard.push(new Array(100_000).fill(0.5));
  },
  stall() {
    for (;;);
  },
  print: () => console.log('printed by a worker'),
};

export function misbehaveOnWorker(context) {
  meet(context.params);
  if (isMainThread) globalThis.whileWorkerIsBusy?.();
  else mishaps[context.params.mishap]?.();
  for (const e of context.entities) context.particle.visits[e]++;
}

export async function asynchronous() {}

export function* generator() {}

export function callGlobal() {
  globalThis.fromKernel();
}

export function shiftThroughParams({ entities, params }) {
  meet(params);
  for (const e of entities) params.columns.position.x[e]++;
}
