import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from '../cli/project.js';

test('playerloop/three loads neither the page nor its UI library', async () => {
  const stdin = { contents: "export * from 'playerloop/three';", resolveDir: root };
  const { metafile } = await build({ stdin, bundle: true, format: 'esm', write: false, metafile: true });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('dist/viewer/three/world-view.js');
  expect(inputs.filter((path) => /preact|viewer\/page/.test(path))).toEqual([]);
});
