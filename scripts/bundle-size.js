// Prints what a small program weighs in a browser: bundled and minified by esbuild, then gzipped. Run tsc -b first.
// With --modules, also lists the largest modules of the first program.
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const rocket = `
  import { GameObject, MonoBehaviour, Time, Vector3, WaitForSeconds, World } from 'playerloop';
  class Rocket extends MonoBehaviour {
    *Start() { yield new WaitForSeconds(1); }
    Update() { this.transform.Translate(Vector3.up.mul(Time.deltaTime)); }
  }
  const world = new World();
  new GameObject('rocket', Rocket);
  world.start();`;

const programs = {
  'a world with one script': rocket,
  'every export of playerloop': `export * from 'playerloop';`,
  'playerloop/ecs alone': `export * from 'playerloop/ecs';`,
  'one script and playerloop/three, without three.js and ag-psd': `${rocket} export * from 'playerloop/three';`,
};

function bundle(contents) {
  const stdin = { contents, resolveDir: process.cwd() };
  const options = {
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['three', 'ag-psd'],
    write: false,
    metafile: true,
  };
  const { outputFiles, metafile } = buildSync(options);
  return { code: outputFiles[0].contents, modules: Object.values(metafile.outputs)[0].inputs };
}

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

for (const [name, source] of Object.entries(programs)) {
  const { code } = bundle(source);
  console.log(`${kilobytes(gzipSync(code, { level: 9 }).length)} gzipped ${kilobytes(code.length)} minified  ${name}`);
}
if (process.argv.includes('--modules')) {
  const modules = Object.entries(bundle(rocket).modules).sort(([, a], [, b]) => b.bytesInOutput - a.bytesInOutput);
  for (const [path, { bytesInOutput }] of modules)
    if (bytesInOutput >= 500) console.log(`${kilobytes(bytesInOutput)} minified  ${path}`);
}
