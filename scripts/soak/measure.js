import { World } from 'playerloop';
import { liveMemory } from '../../dist/cli/bench/meters.js';

const samples = 10;
/** Above the noise of V8's own caches. Over a million frames it is a byte or two in each. */
const toleratedBytes = 1_000_000;

/** Runs a world, under --expose-gc, and gives what is wrong: errors logged, and memory that grew after the first fifth. */
export async function soak(setUp, frames, report) {
  const faults = new Set();
  const world = new World({ seed: 1, onLog: ({ message }) => faults.size < 10 && faults.add(message) });
  setUp(world);
  const sizes = [];
  for (let sample = 1; sample <= samples; sample++) {
    while (world.frameCount < (frames * sample) / samples) world.step(1 / 60);
    sizes.push(await liveMemory());
    report({ frame: world.frameCount, objects: world.objectCount, bytes: sizes.at(-1) });
  }
  world.dispose();
  const growth = sizes.at(-1) - sizes[samples / 5 - 1];
  return growth > toleratedBytes ? [...faults, `Memory grew by ${growth} bytes.`] : [...faults];
}
