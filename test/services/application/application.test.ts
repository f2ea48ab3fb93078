import { Application, Debug, GameObject, LogType, MonoBehaviour, Time } from 'playerloop';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeWorld } from '../support.js';

function useFakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('Quit lets the frame finish, and the first code stands', () => {
  const { world, step } = makeWorld();
  const calls = [];
  class Quitter extends MonoBehaviour {
    Update() {
      Application.Quit(3);
      Application.Quit();
    }
    LateUpdate() {
      calls.push('LateUpdate');
    }
    OnApplicationQuit() {
      calls.push('OnApplicationQuit');
    }
  }
  new GameObject('quitter', Quitter);
  Application.quitting.add(() => calls.push('quitting'));
  expect(world.quitCode).toBeUndefined();
  step();
  world.dispose();
  expect([world.quitCode, calls]).toEqual([3, ['LateUpdate', 'quitting', 'OnApplicationQuit']]);
});

test('Quit ends real time for good', async () => {
  useFakeTime();
  const { world } = makeWorld();
  world.addSystem({ name: 'quit', run: () => void (Time.frameCount === 3 && Application.Quit()) });
  world.start();
  await vi.advanceTimersByTimeAsync(500);
  world.start();
  await vi.advanceTimersByTimeAsync(500);
  expect([world.frameCount, world.quitCode]).toEqual([3, 0]);
});

test('Debug.Break pauses real time until it is started again', async () => {
  useFakeTime();
  const { world } = makeWorld();
  world.addSystem({ name: 'break', run: () => void (Time.frameCount % 2 === 0 && Debug.Break()) });
  for (const frames of [2, 4]) {
    world.start();
    await vi.advanceTimersByTimeAsync(500);
    expect(world.frameCount).toBe(frames);
  }
});

test('targetFrameRate paces real time', async () => {
  useFakeTime();
  const { world } = makeWorld();
  Application.targetFrameRate = 10;
  world.start();
  await vi.advanceTimersByTimeAsync(1000);
  expect(Math.abs(world.frameCount - 10)).toBeLessThanOrEqual(1);
});

test('wantsToQuit can cancel, and a code must be whole', () => {
  const { world } = makeWorld();
  const refuse = () => false;
  Application.wantsToQuit.add(refuse);
  Application.Quit();
  Application.wantsToQuit.remove(refuse);
  expect(() => Application.Quit('1')).toThrow('Application.Quit got "1"');
  expect(world.quitCode).toBeUndefined();
  Application.Quit();
  expect(world.quitCode).toBe(0);
});

test('logMessageReceived hears every message but its own', () => {
  const { world } = makeWorld();
  const heard = [];
  Application.logMessageReceived.add((message, stack, type) => {
    heard.push([message, stack.includes('application.test'), type]);
    Debug.Log('echo');
  });
  Debug.LogWarning('careful');
  Debug.LogException(new Error('broken'));
  expect(heard).toEqual([
    ['careful', false, LogType.Warning],
    ['Error: broken', true, LogType.Exception],
  ]);
  world.expectLogs(/careful/, /echo/, /broken/, /echo/);
});

test('names and paths come from the options, and settings belong to one world', () => {
  makeWorld({ application: { version: '2.1', dataPath: 'data' } });
  Application.targetFrameRate = 30;
  expect([Application.version, Application.streamingAssetsPath]).toEqual(['2.1', 'data/StreamingAssets']);
  makeWorld();
  expect([Application.version, Application.targetFrameRate]).toEqual(['1.0', -1]);
});

test('OpenURL says that it is not supported', () => {
  const { world } = makeWorld();
  Application.OpenURL('manual.html');
  world.expectLogs(/^warning: .*not supported, so "manual.html"/);
});
