import { expect, test } from 'vitest';
import { mover } from '../../support/scripts.js';
import { library } from '../support.js';

test('loads TypeScript by its own rules for imports, under its tsconfig.json', async () => {
  const { registered } = library({
    'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": false, "paths": { "@/*": ["./lib/*"] } } }',
    'main.ts': `import { a } from './a.js'; import { b } from './b'; import { c } from '@/c'; import { d } from './lib';
      enum Kind { One = 1 }
      class Bare { field?: number }
      console.log(a, b, c, d, Kind.One, Object.keys(new Bare()).length);`,
    'a.ts': '\uFEFFexport const a: string = "a";\r\n',
    'b.mts': 'export const b: string = "b";',
    'lib/c.ts': 'export const c = "c";',
    'lib/index.ts': 'export const d = "d";',
  });
  expect(await registered('main.ts')).toEqual({ status: 0, stdout: 'a b c d 1 0\n', stderr: '' });
});

test('a query string makes another copy of a module, and CommonJS and JSON load as they always do', async () => {
  const { registered } = library({
    'main.js': `import old from './old/index.js'; import data from './data.json' with { type: 'json' };
      const copies = await Promise.all(['./a.js?copy=1', './a.js?copy=2', './a.ts?copy=2', './b.js?copy=1', './b.js'].map((url) => import(url)));
      console.log(new Set(copies.map((copy) => copy.A)).size, old, data);`,
    'a.ts': 'export class A { n: number = 1 }',
    'b.js': 'export class A {}',
    'data.json': '7',
    'old/package.json': '{}',
    'old/index.js': 'module.exports = typeof require;',
  });
  expect((await registered('main.js')).stdout).toBe('4 function 7\n');
});

test('classes keep their names', async () => {
  const { registered } = library({
    'main.ts':
      'const Rocket = 1; { class Rocket { static self = Rocket; } console.log(Rocket.name); } export { Rocket };',
  });
  expect((await registered('main.ts')).stdout).toBe('Rocket\n');
});

test('a syntax error and a missing module are reported against the source', async () => {
  const { registered } = library({
    'twice.ts': `${mover}let a; let a;`,
    'bad.ts': '\nconst a: number = ;',
    'lost.ts': 'import "./nowhere.js";',
  });
  expect((await registered('bad.ts')).stderr).toMatch(/bad\.ts:2:19: Unexpected ";"/);
  expect((await registered('twice.ts')).stderr).toMatch(/twice\.ts:17:12: .* already been declared/);
  expect((await registered('lost.ts')).stderr).toMatch(/Cannot find module .*nowhere\.js.* imported from .*lost\.ts/);
});
