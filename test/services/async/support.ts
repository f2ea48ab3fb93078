import type { World } from 'playerloop';

export async function runAsync(world: World, frames: number, deltaTime = 0.02) {
  for (let frame = 0; frame < frames; frame++) await world.stepAsync(deltaTime);
}
