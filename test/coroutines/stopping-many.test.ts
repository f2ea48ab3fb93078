import { GameObject, MonoBehaviour } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

class Host extends MonoBehaviour {
  ticks = [];
  *Tick(label) {
    for (;;) {
      yield null;
      this.ticks.push(label);
    }
  }
  *Then(first, second) {
    yield first;
    yield second;
  }
  *Pause() {
    yield null;
  }
}

test('among hundreds on one object, a stop by routine, name or script stops just those', () => {
  const world = createWorld();
  const object = new GameObject('manager');
  const [host, neighbour] = [object.AddComponent(Host), object.AddComponent(Host)];
  const routines = Array.from({ length: 200 }, (_, label) => host.Tick(label));
  for (const routine of routines) host.StartCoroutine(routine);
  for (const routine of routines.slice(1)) host.StopCoroutine(routine);

  const [pause, left, entered] = [host.Pause(), host.Tick('left'), host.Tick('entered')];
  host.StartCoroutine(host.Then(pause, left));
  host.StartCoroutine(host.Then(host.Pause(), host.Then(entered)));
  for (const script of [host, host, neighbour]) script.StartCoroutine('Tick', 'named');
  world.run(3);
  for (const what of [pause, entered, 'Tick']) host.StopCoroutine(what);
  neighbour.StopCoroutine(routines[0]);
  host.ticks.length = neighbour.ticks.length = 0;
  world.run();
  expect([host.ticks, neighbour.ticks]).toEqual([[0, 'left'], ['named']]);

  host.StopAllCoroutines();
  world.run();
  expect([host.ticks.length, neighbour.ticks.length]).toEqual([2, 2]);
});
