// What the build makes of the schemas: C# declarations, import recipes and doc comments.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { Light } from 'playerloop/components';
import { expect, test } from 'vitest';
import { compile } from '../csharp/compile.js';
import { find, play } from '../importer/support.js';
import { component, file, object } from '../importer/yaml.js';

const findingsOf = (body) =>
  compile(`using UnityEngine; class A { void M(Light light, Sprite sprite, Mesh mesh) { ${body} } }`).findings;

test('C# has the properties and the enums, with their types', () => {
  expect(findingsOf('light.type = LightType.Spot; float angle = light.spotAngle; Rect r = sprite.rect;')).toEqual([]);
  for (const wrong of ['light.spotAngle = "wide";', 'int angle = light.spotAngle;', 'string url = mesh.url;'])
    expect(findingsOf(wrong)).toMatchObject([{ severity: 'error' }]);
});

test('the report names a property or a method without effect, and so does its doc comment', () => {
  expect(findingsOf('light.bounceIntensity = 2; mesh.Optimize();').map(({ message }) => message)).toEqual([
    'Light.bounceIntensity: It is kept, and changes nothing.',
    'Mesh.Optimize: It does nothing.',
  ]);
  const types = readFileSync('dist/components/lighting/light.d.ts', 'utf8');
  expect(types).toMatch(/changes nothing\. \*\/\s+bounceIntensity/);
  expect(types).not.toMatch(/changes nothing\. \*\/\s+intensity|@playerloop/);
});

test('a scene sets properties from their regular keys, and from those that the schema names', async () => {
  const saved = ['m_Enabled: 0', 'm_InnerSpotAngle: 12', 'm_Shadows:\n  m_Type: 2', 'm_CullingMask:\n  m_Bits: 5'];
  await play({ 'Assets/Main.unity': file(object(10, 'lamp', { parts: [component(108, 'Light', ...saved)] })) });
  const { enabled, innerSpotAngle, shadows, cullingMask } = find('lamp').GetComponent(Light);
  expect([enabled, innerSpotAngle, shadows, cullingMask]).toEqual([false, 12, 2, 5]);
});

test("a user's bundle has no import code", async () => {
  const { metafile } = await build({
    entryPoints: ['dist/components/public.js', 'dist/physics/public.js'],
    outdir: 'unused',
    external: ['@dimforge/*'],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('dist/components/tilemaps/tilemap.js');
  expect(inputs.filter((path) => /\.import\.js$|dist\/importer/.test(path))).toEqual([]);
});
