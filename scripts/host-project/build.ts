import { build } from 'esbuild';
import playerloop from 'playerloop/esbuild';

const common = { entryPoints: ['src/main.ts'], bundle: true, format: 'esm' as const, plugins: [playerloop()] };
await build({ ...common, outdir: 'for-browser', minify: true, sourcemap: true });
await build({ ...common, outdir: 'for-node', platform: 'node' });
