import { expect, test } from 'vitest';
import { project } from '../project.js';

const speaker = 'using UnityEngine; class Speaker : MonoBehaviour { void Start() => Debug.Log("started"); }';

async function runOf(files, edit = (_folder) => {}) {
  const folder = project({ 'cs/Speaker.cs': speaker, ...files });
  await folder.playerloop('migrate cs --out game');
  edit(folder);
  return folder.playerloop('run game --frames 1 --attach Speaker');
}

test.concurrent('a load hook that throws is logged, and the next one and the game go on', async () => {
  const hook = '[UnityEngine.RuntimeInitializeOnLoadMethod] static';
  const run = await runOf({
    'cs/Boot.cs': `class Boot {
      ${hook} void Fails() => throw new System.Exception("broken");
      ${hook} void Untranslated() => Gone.Call();
      ${hook} void NeverCalled(int count) => UnityEngine.Debug.Log("called");
      ${hook} void Next() => UnityEngine.Debug.Log("next");
    }`,
  });
  expect(run).toMatchObject({ status: 1, stdout: 'next\nstarted\n' });
  expect(run.stderr).toMatch(/Exception: broken[\s\S]*Boot\.cs:3 was not translated/);
});

test.concurrent('a resetStatics that throws is logged, and the game goes on', async () => {
  const run = await runOf({ 'cs/Tally.cs': 'class Tally { static int count = 1; }' }, (folder) =>
    folder.write('game/Tally.ts', 'export class Tally { static resetStatics() { throw new Error("edited"); } }'),
  );
  expect(run).toMatchObject({ status: 1, stdout: 'started\n', stderr: expect.stringContaining('edited') });
});

test.concurrent('a stray Main that throws does not stop the scripts', async () => {
  const run = await runOf({ 'cs/Tool.cs': 'class Tool { static void Main() => Gone.Call(); }' });
  expect(run).toMatchObject({ status: 1, stdout: 'started\n' });
});

test.concurrent('a folder whose name is not a plain URL loads', async () => {
  const run = await runOf({ 'cs/C# 100%/Tally.cs': 'class Tally { static int count = 1; }' });
  expect(run).toMatchObject({ status: 0, stdout: 'started\n' });
});
