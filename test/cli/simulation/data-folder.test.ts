import { expect, test } from 'vitest';
import { entryWith, project } from '../project.js';

/** Counts its runs in PlayerPrefs and in a file, and never calls Save. */
const counter = `import { appendFileSync, readFileSync } from 'node:fs';
import { Application, Debug, PlayerPrefs } from 'playerloop';
export default (world, { flood = 0, exit = false, strict = false }) => {
  for (let i = 0; i < flood; i++) PlayerPrefs.SetInt('key' + i, i);
  PlayerPrefs.SetInt('runs', PlayerPrefs.GetInt('runs') + 1);
  appendFileSync(Application.persistentDataPath + '/marks', '#');
  const counts = PlayerPrefs.GetInt('runs') + ' ' + readFileSync(Application.persistentDataPath + '/marks');
  Debug.Log(counts);
  if (strict && counts !== '1 #') throw new Error('not empty');
  if (exit) process.exit(0);
};`;

test.concurrent('run keeps PlayerPrefs and files for each entry, or where --data says', async () => {
  const { playerloop, read } = project({ 'game/sim.ts': counter, 'game/other.ts': counter });
  const printed = [];
  for (const rest of [
    'sim.ts',
    'sim.ts --param flood=999 --param exit=true',
    'sim.ts',
    'other.ts',
    'sim.ts --data saves',
  ])
    printed.push((await playerloop(`run game/${rest} --frames 0`)).stdout);
  expect(printed).toEqual(['1 #\n', '2 ##\n', '3 ###\n', '1 #\n', '1 #\n']);
  expect(read('game/.playerloop-data/sim/marks')).toBe('###');
  expect(JSON.parse(read('saves/PlayerPrefs.json'))).toEqual({ version: 1, values: { runs: ['int', '1'] } });
});

test.concurrent('each run of bench and sweep starts with an empty one', async () => {
  const { playerloop, read } = project({ 'sim.ts': counter });
  await playerloop('run sim.ts --frames 0');
  for (const command of ['sweep --seeds 2 --jobs 1', 'bench --repeats 2 --warmup 0'])
    expect(await playerloop(`${command} sim.ts --frames 1 --param strict=true`)).toMatchObject({ status: 0 });
  expect(read('.playerloop-data/sim/marks')).toBe('#');
});

test.concurrent('a damaged file is named and left alone, and a folder that cannot be made is refused', async () => {
  const { playerloop, read } = project({ 'sim.ts': counter, 'saves/PlayerPrefs.json': '{"version":2}' });
  const { stderr } = await playerloop('run sim.ts --frames 0 --data saves');
  expect(stderr).toMatch(/cannot read saves.PlayerPrefs\.json .*its version is 2/);
  expect(read('saves/PlayerPrefs.json')).toBe('{"version":2}');
  expect(await playerloop('run sim.ts --data sim.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot make the data folder sim.ts'),
  });
});

test
  .skipIf(process.platform !== 'linux')
  .concurrent('a write that fails half way keeps the old file, and fails the run', async () => {
    const stored = '{"version":1,"values":{"best":["int","7"]}}';
    const { shell, read } = project({
      'sim.ts': `import { PlayerPrefs } from 'playerloop';\nexport default () => PlayerPrefs.SetString('map', 'x'.repeat(2e6));`,
      'saves/PlayerPrefs.json': stored,
    });
    const { status, stderr } = await shell('ulimit -f 1000; playerloop run sim.ts --frames 0 --data saves');
    expect([status, read('saves/PlayerPrefs.json')]).toEqual([1, stored]);
    expect(stderr).toContain('PlayerPrefs cannot write saves/PlayerPrefs.json');
  });

test.concurrent('a run that saves nothing makes no folder', async () => {
  const { playerloop, has } = project({ 'sim.ts': entryWith('') });
  expect([(await playerloop('run sim.ts --frames 1')).status, has('.playerloop-data')]).toEqual([0, false]);
});

test.concurrent('two runs that save at once keep all keys of both, also after one was killed while it saved', async () => {
  const { playerloop, read, has } = project({
    'saves/PlayerPrefs.json.lock/left': '',
    'sim.ts': `import fs from 'node:fs';
      import { PlayerPrefs } from 'playerloop';
      export default async (world, { own, other }) => {
        fs.writeFileSync(own, '');
        while (!fs.existsSync(other)) await new Promise((resolve) => setTimeout(resolve, 1));
        for (let i = 0; i < 100; i++) {
          PlayerPrefs.SetInt(own + i, i);
          PlayerPrefs.Save();
        }
      };`,
  });
  const run = (own, other) =>
    playerloop(`run sim.ts --frames 0 --data saves --param own=${own} --param other=${other}`);
  await Promise.all([run('a', 'b'), run('b', 'a')]);
  expect(Object.keys(JSON.parse(read('saves/PlayerPrefs.json')).values)).toHaveLength(200);
  expect(has('saves/PlayerPrefs.json.lock')).toBe(false);
});
