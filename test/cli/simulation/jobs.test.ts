import { expect, test } from 'vitest';
import { project } from '../project.js';

const { playerloop, path } = project({
  'rate.ts': 'export const rate: number = 2;',
  'kernel.ts': `import { Mathf } from 'playerloop';
    import { rate } from './rate.js';
    export function grow({ entities, plant, params }): void {
      if (params.fail) throw new Error('wilted');
      for (const entity of entities) plant.height[entity] += Mathf.Sqrt(entity) * rate;
    }`,
  'sim.ts': `import { Debug, f32, GameObject, MonoBehaviour } from 'playerloop';
    class Plant extends MonoBehaviour.with({ height: f32(0) }) {}
    export default async (world, { fail = false }) => {
      const plants = Array.from({ length: 500 }, () => new GameObject('plant').AddComponent(Plant));
      const job = { module: new URL('./kernel.ts', import.meta.url), export: 'grow' };
      await world.addSystem({ name: 'Grow', query: { plant: Plant }, params: { fail }, job });
      new GameObject('judge', class extends MonoBehaviour { OnApplicationQuit() { Debug.Log(plants.every((plant) => plant.height > 0)); } });
    };`,
});

test.concurrent('a TypeScript job runs on worker threads, with the result of one thread', async () => {
  const runs = await Promise.all(
    [1, 2].map((threads) => playerloop(`run sim.ts --frames 3 --json --threads ${threads}`)),
  );
  expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(2).fill([0, 'true\n']));
  expect(JSON.parse(runs[1].stdout).stateHash).toBe(JSON.parse(runs[0].stdout).stateHash);
});

test.concurrent("a job's exception points into its source", async () => {
  const { status, stderr } = await playerloop('run sim.ts --frames 1 --threads 2 --param fail=true');
  expect(stderr).toContain(`${path('kernel.ts')}:4:`);
  expect(status).toBe(1);
});
