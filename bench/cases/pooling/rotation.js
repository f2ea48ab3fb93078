import { batchSize } from '../churn/turnover.js';
import { checkMoved } from '../motion.js';

/** A cell that, in each frame, rests the next tenth of `count` movers, wakes the tenth that rested, and steps. */
export function rotation(count, { create, setActive, step, positions }) {
  const size = batchSize(count);
  // One batch more than `count`, since one is always resting.
  const objects = Array.from({ length: count + size }, () => create());
  const batches = Math.floor(objects.length / size);
  const setBatch = (batch, active) => {
    for (let i = batch * size; i < (batch + 1) * size; i++) setActive(objects[i], active);
  };
  let resting = batches - 1;
  setBatch(resting, false);

  return {
    frame() {
      const next = (resting + 1) % batches;
      setBatch(next, false);
      setBatch(resting, true);
      resting = next;
      step();
    },
    check(frames) {
      checkMoved(positions(objects), objects.length, (i) => {
        const batch = Math.floor(i / size);
        return batch < batches ? frames - Math.ceil((frames - batch) / batches) : frames;
      });
    },
  };
}
