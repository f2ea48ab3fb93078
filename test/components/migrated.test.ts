import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../cli/project.js';
import { compile, typeErrorsOf } from '../csharp/compile.js';

const source = readFileSync(new URL('./Menu.cs', import.meta.url), 'utf8');

test('C# that uses nested types, handlers, modules and subclasses of the components migrates and runs', async () => {
  const { playerloop } = project({ 'Menu.cs': source });
  expect((await playerloop('migrate Menu.cs --out game')).stderr).toContain('0 errors');
  const { status, stdout, stderr } = await playerloop('run game --attach Menu --frames 1');
  expect(status, stderr).toBe(0);
  expect(stdout.trim().split('\n')).toEqual([
    'Filled 20 True',
    'awake',
    'Left',
    '1',
    'hard 2 easy',
    '1 30',
    '0 Grid True',
    '(1.00, 1.00, 0.00)',
    '2',
    'Transparent 5 3',
  ]);
});

test('that C# comes out as TypeScript that type-checks', () => {
  expect(typeErrorsOf({ menu: compile(source) })).toEqual([]);
});
