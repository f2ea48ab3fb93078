import { checkMoved } from '../motion.js';
import { batchSize } from './turnover.js';

/**
 * As `turnover`, with victims that are picked at random in each frame. With `stopsAfter`, that many such frames run in
 * the set-up, and later frames only step.
 */
export function scatter(count, { create, destroy, step, positions }, stopsAfter) {
  const size = batchSize(count);
  const objects = Array.from({ length: count }, () => create());
  const order = Int32Array.from(objects.keys());
  const bornIn = new Int32Array(count);
  let seed = 1;
  let steps = 0;

  function move() {
    step();
    steps++;
  }
  function churn() {
    for (let i = 0; i < size; i++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      const pick = i + ((seed >>> 8) % (count - i));
      const victim = order[pick];
      order[pick] = order[i];
      order[i] = victim;
      destroy(objects[victim]);
    }
    for (let i = 0; i < size; i++) {
      objects[order[i]] = create();
      bornIn[order[i]] = steps;
    }
    move();
  }
  while (steps < stopsAfter) churn();
  return {
    frame: stopsAfter ? move : churn,
    check: (frames) => checkMoved(positions(), count, (i) => (stopsAfter ?? 0) + frames - bornIn[i]),
  };
}
