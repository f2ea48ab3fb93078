import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, root } from './project.js';

const { playerloop, read } = project({
  'sim.ts': 'export default () => {};',
  'notes.txt': '',
  'empty/a.txt': '',
  'unity/Assets/A.cs': '',
});

test.concurrent('--help lists the commands, and --version prints the version', async () => {
  const help = await playerloop('--help');
  expect(help.status).toBe(0);
  expect(help.stdout).toMatch(/^ {2}run .*\n {2}bench .*\n {2}sweep /m);
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect((await playerloop('--version')).stdout).toBe(`${version}\n`);
});

test.concurrent.each(['run', 'bench', 'sweep'])('the manual has every flag of %s --help', async (command) => {
  const { status, stdout } = await playerloop(`${command} --help`);
  expect(status).toBe(0);
  const flags = stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
  expect(flags).toContain('--frames');
  const manual = readFileSync(join(root, 'docs/cli.md'), 'utf8');
  expect(flags.filter((flag) => !new RegExp(`\`${flag}[ \`]`).test(manual))).toEqual([]);
});

test.concurrent.each([
  ['rnu sim.ts', 'Did you mean run?'],
  ['sim.ts', 'Did you mean "playerloop run sim.ts"?'],
  ['run', "Missing required argument 'ENTRY'"],
  ['run sim', 'Cannot find the entry sim. Did you mean sim.ts?'],
  ['run unity', 'playerloop migrate'],
  ['run unity/Assets/A.cs', 'playerloop migrate'],
  ['run notes.txt', 'notes.txt is not an entry'],
  ['run empty', 'has none of main.ts'],
  ['run sim.ts count=3', 'write --param count=3'],
  ['run sim.ts --frame 3', "Unknown option '--frame'. Did you mean --frames?"],
  ['run sim.ts --frames --json', '--frames needs a value'],
  ['run sim.ts --frames 1.5', "'--frames <N>' argument '1.5' is invalid. Give a whole number, 0 or more"],
  ['run sim.ts --json=yes', '--json takes no value'],
  ['run sim.ts --dt 0', 'Give a number of seconds above 0'],
  ['run sim.ts --param count', '--param must be NAME=VALUE'],
  ['run sim.ts --input none.json', 'Cannot read --input none.json: there is no such file'],
  ['run sim.ts --dump empty', 'Cannot write --dump empty: it is a folder'],
  ['run sim.ts --csv a --dump a', 'would overwrite a file that --dump writes'],
  ['bench sim.ts --threshold 5', 'Add --compare FILE'],
  ['sweep sim.ts --shard 3/2', '--shard must be I/N'],
  ['sweep sim.ts --seed 1 --seed 2', 'Put all seeds in one list'],
  ['sweep sim.ts count=3', 'Name one entry'],
  ['sweep --merge empty --no-compile', '--no-compile does not go with --merge'],
  ['sweep --merge empty', 'empty is not the folder of a sweep'],
])('"%s" is wrong usage, told in one line', async (line, message) => {
  const { status, stdout, stderr } = await playerloop(line);
  expect(stderr).toContain(message);
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
});

test.concurrent('an output never overwrites a source', async () => {
  const { status, stderr } = await playerloop('run sim.ts --csv sim.ts');
  expect(stderr).toContain('would overwrite a file that this command reads');
  expect([status, read('sim.ts')]).toEqual([2, 'export default () => {};']);
});
