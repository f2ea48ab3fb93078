import { defineConfig } from 'vitest/config';
import { compileEverything } from './test/compiler/everything.js';

const shared = { execArgv: ['--expose-gc'], testTimeout: 60_000 };

export default defineConfig({
  test: {
    globalSetup: 'test/support/chromium.ts',
    projects: [
      {
        // Tests import `playerloop` as a user does, and get the sources.
        ssr: { resolve: { conditions: ['playerloop-source', 'node'] } },
        test: { ...shared, name: 'sources', include: ['test/**/*.test.ts'], provide: { compiled: false } },
      },
      {
        // Some run again on the build, with their own code put through the script compiler.
        plugins: [
          {
            name: 'compile-everything',
            enforce: 'pre',
            transform: (source, path) =>
              /\/(test|examples)\/.*\.ts$/.test(path) ? compileEverything(path, source) : undefined,
          },
        ],
        test: {
          ...shared,
          name: 'compiled',
          include: [
            'test/model/*.test.ts',
            'test/math/{vectors,quaternion,mathf,color,shapes,matrix,random-stream}.test.ts',
            'test/facade/objects/transform/transform{,-properties,-hierarchy}.test.ts',
            'test/csharp/{programs,scripts}.test.ts',
          ],
          provide: { compiled: true },
          server: { deps: { external: [/\/dist\//] } },
        },
      },
    ],
  },
});
