import { expect, test } from 'vitest';
import { project } from '../project.js';

/** Prints whether each engine is loaded, without naming a class of either. */
const probe = `
  const library = await import(['playerloop', 'physics'].join('/'));
  const works = (name) => { try { return Boolean(new GameObject('probe', library['Rigid' + name])); } catch { return false; } };
  console.log(['body', 'body2D'].map(works).join());`;

test.concurrent.each([
  ['neither', '', 'false,false'],
  ['3D', "export { SphereCollider } from 'playerloop/physics';", 'true,false'],
  ['2D', "export { Physics2D } from 'playerloop/physics';", 'false,true'],
  ['both for the whole entry point', "export * as physics from 'playerloop/physics';", 'true,true'],
  [
    'not for words in strings, or for types',
    "import { Physics2D as P, type Rigidbody } from 'playerloop/physics';\nexport const a = [P, 'Rigidbody', 'a CreatePrimitive'];",
    'false,true',
  ],
  ['not for a primitive alone', 'export const make = (o) => o.CreatePrimitive;', 'false,false'],
  [
    '3D for a primitive that takes clicks',
    'export const used = [{ OnMouseDown() {} }, (o) => o.CreatePrimitive];',
    'true,false',
  ],
])('run loads the engine that any module imports from: %s', async (_, module, loaded) => {
  const { playerloop } = project({
    'other.ts': `${module}\nexport {};`,
    'sim.ts': `import { GameObject } from 'playerloop';\nexport * from './other.js';\nexport default async () => {${probe}};`,
  });
  const { stdout, stderr } = await playerloop('run sim.ts --frames 0');
  expect(stdout, stderr).toBe(`${loaded}\n`);
});

test.concurrent('the runs of a sweep have physics', async () => {
  const { playerloop, read } = project({
    'sim.ts': `import { GameObject } from 'playerloop';
      import { Rigidbody } from 'playerloop/physics';
      export default (world) => {
        const body = new GameObject('ball').AddComponent(Rigidbody);
        world.addSystem({ name: 'note', run: () => world.record('speed', body.velocity.magnitude.toFixed(2)) });
      };`,
  });
  const { status, stderr } = await playerloop('sweep sim.ts --frames 50 --dt 0.02 --out out');
  expect(status, stderr).toBe(0);
  expect(read('out/results.csv')).toContain('9.81');
});
