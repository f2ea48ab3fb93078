import type { WorldOptions } from 'playerloop';
import { createWorld } from '../support/world.js';

/** A test world, and a way to step it by eighths of a second, which doubles hold exactly. */
export function makeWorld(options?: WorldOptions) {
  const world = createWorld(options);
  return { world, step: (frames = 1) => world.run(frames, 0.125) };
}
