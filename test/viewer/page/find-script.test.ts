import { MonoBehaviour } from 'playerloop';
import { expect, test } from 'vitest';
import { findScript as inCommand } from '../../../packages/cli/src/simulation/find-script.js';
import { findScript as inPage } from '../../../packages/viewer/src/page/find-script.js';

class Bee extends MonoBehaviour {}
class Wasp extends MonoBehaviour {}
class Ant extends MonoBehaviour {
  static typeName = 'Nest.Worker';
}
class Queen extends Ant {}
const exports = { Hive: { Worker: Bee, Drone: Wasp }, Ant, Drone: Bee, default: Queen };

test.each([
  ['Hive.Worker', Bee],
  ['Nest.Worker', Ant],
  ['Drone', Bee],
  ['Hive.Drone', Wasp],
  ['Wasp', Wasp],
  ['Queen', Queen],
])('the page and the command take --attach %s for the same class', (name, script) => {
  expect([inPage(exports, name), inCommand(exports, name, 'main.ts')]).toEqual([script, script]);
});

test.each([
  ['Worker', '--attach Worker fits Hive.Worker, Nest.Worker. Give the full name of one.'],
  ['default', 'exports no script of that name'],
  ['ueen', 'exports no script of that name'],
])('both refuse --attach %s', (name, message) => {
  expect(() => inPage(exports, name)).toThrow(message);
  expect(() => inCommand(exports, name, 'main.ts')).toThrow(message);
});
