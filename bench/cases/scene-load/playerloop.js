import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameObject, World } from 'playerloop';
import { loadProject } from 'playerloop/assets';
import * as classes from 'playerloop/components';
import { migrate } from '../../../dist/migrate/index.js';
import { cubeScene, sourceFolder } from '../migration.js';
import { DELTA_TIME } from '../motion.js';

export default async function setUp({ count }) {
  const { source, out } = sourceFolder({ 'Cubes.unity': cubeScene(count) });
  await migrate(source, out);
  const read = (path) => JSON.parse(readFileSync(join(out, `${path}.json`), 'utf8'));
  const project = {
    settings: read('project'),
    files: { 'Cubes.unity': read('Cubes.unity'), 'built-in': read('built-in') },
    classes,
  };
  let world;
  return {
    frame() {
      world?.dispose();
      world = new World();
      loadProject(world, project);
      world.step(DELTA_TIME);
    },
    check() {
      const last = GameObject.Find(`Cube (${count - 1})`);
      equal(world.objectCount, count);
      equal(last.transform.localPosition.x, count - 1);
      equal(last.GetComponent(classes.MeshFilter).sharedMesh.name, 'Cube');
    },
  };
}
