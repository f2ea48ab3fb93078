import { equal } from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from '../../../dist/migrate/index.js';
import { cubeScene, sourceFolder } from '../migration.js';

export default function setUp({ count }) {
  const { source, out } = sourceFolder({ 'Cubes.unity': cubeScene(count) });
  return {
    async frame() {
      rmSync(out, { recursive: true, force: true });
      await migrate(source, out);
    },
    check: () => equal(JSON.parse(readFileSync(join(out, 'Cubes.unity.json'), 'utf8')).objects.length, count),
  };
}
