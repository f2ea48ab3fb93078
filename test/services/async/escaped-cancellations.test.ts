import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

/** In a process of its own, because the test runner listens for unhandled rejections itself. */
function runProgram(cleanUp: string) {
  const contents = `
    import { Awaitable, Debug, Destroy, GameObject, MonoBehaviour, World } from 'playerloop';
    class Guard extends MonoBehaviour {
      Start() { this.Patrol(); }
      async Patrol() {
        try { await Awaitable.WaitForSecondsAsync(10, this.destroyCancellationToken); } finally { ${cleanUp} }
      }
    }
    const world = new World();
    for (const delay of [0.02, 0.02, 0.06]) Destroy(new GameObject('guard', Guard), delay);
    for (let i = 0; i < 6; i++) await world.stepAsync(0.02);
    process.on('exit', () => console.log('listeners', process.listenerCount('unhandledRejection')));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: ['playerloop-source'],
  });
  return spawnSync(process.execPath, ['--input-type=module'], { input: outputFiles[0].text, encoding: 'utf8' });
}

test('a cancellation that escapes a method which nobody awaits is silent, and leaves no listener', () => {
  expect(runProgram("console.log('left');")).toMatchObject({
    status: 0,
    stderr: '',
    stdout: 'left\nleft\nleft\nlisteners 0\n',
  });
});

test('a real failure at the same moment still ends the process', () => {
  expect(runProgram("Promise.reject(new Error('real' + ' failure'));")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Error: real failure'),
  });
});

test('an exception in a method that nobody awaits ends the process, unless it is handed to the log', () => {
  const fire = "(async () => { await Awaitable.NextFrameAsync(); throw new Error('bo' + 'om'); })()";
  const logged = { stderr: expect.stringContaining('Error: boom') };
  expect(runProgram(`${fire};`)).toMatchObject({ ...logged, status: 1 });
  expect(runProgram(`${fire}.catch(Debug.LogException);`)).toMatchObject({ ...logged, status: 0 });
});
