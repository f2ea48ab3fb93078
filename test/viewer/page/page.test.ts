import { join } from 'node:path';
import { expect } from 'vitest';
import { project, root } from '../../cli/project.js';
import { browserTest, eventually } from '../../support/browser.js';
import { open, openSource } from './support.js';

browserTest.each([
  ['examples/collector', '--param sea=8'],
  ['examples/boids/4-job.ts', '--param count=300 --threads 2'],
])('%s has the same stateHash as in Node', async (entry, options) => {
  const { page, step } = await open(entry, `--seed 7 ${options}`, '&screen=1920x1080');
  await step(58);
  const inNode = await project().playerloop(`run --json --frames 60 --seed 7 ${options}`, join(root, entry));
  expect(await page.evaluate('playerloop.world.stateHash()')).toBe(JSON.parse(inNode.stdout).stateHash);
});

browserTest("the panels work beside the user's own JSX settings", async () => {
  const { logged } = await openSource("export { default } from './hud.js';", {
    'tsconfig.json': JSON.stringify({ compilerOptions: { jsx: 'react', jsxFactory: 'tag' } }),
    'hud.tsx': `import { Debug } from 'playerloop';
      const tag = (name: string) => 'my own ' + name;
      export default () => Debug.Log(<meter />);`,
  });
  await eventually(logged).toContain('my own meter');
});
