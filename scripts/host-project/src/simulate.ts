import { f32, GameObject, MonoBehaviour, sharedArray, Vector3, World } from 'playerloop';
import { isCompiled } from './rules.js';

class Walker extends MonoBehaviour.with({ distance: f32(0) }) {
  Update() {
    this.transform.Translate(this.transform.position.add(Vector3.up).normalized);
  }
}

/** Steps a job until two threads have taken part, and says what happened. */
export async function simulate(): Promise<string> {
  const logged: string[] = [];
  const world = new World({ threads: 2, onLog: ({ message }) => logged.push(message) });
  const walkers = Array.from({ length: 2000 }, () => new GameObject('walker').AddComponent(Walker));
  // Those that ran the kernel, and those on which it was compiled.
  const threads = sharedArray(Int32Array, 2);
  const job = { module: new URL('./kernel.js', import.meta.url), export: 'walk' };
  await world.addSystem({ name: 'walk', query: { walker: Walker }, params: { threads }, job });
  while (threads[0] < 2 && logged.length === 0 && world.frameCount < 2000) {
    world.step(0.02);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const walked = walkers.every(({ distance }) => Math.abs(distance - world.frameCount) < 0.01);
  world.dispose();
  return JSON.stringify({ threads: [...threads], compiled: isCompiled(Walker.prototype.Update), walked, logged });
}
