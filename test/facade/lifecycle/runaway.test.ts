import {
  Destroy,
  DestroyImmediate,
  definePrefab,
  GameObject,
  Instantiate,
  MonoBehaviour,
  SceneManager,
  Transform,
} from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

/** Scripts still wake, tick and wait, and every object can be hashed and destroyed, with nothing logged. */
function expectUsable(world) {
  const calls: string[] = [];
  class Witness extends MonoBehaviour {
    Awake() {
      calls.push('Awake');
    }
    *Start() {
      yield;
      calls.push('resumed');
    }
  }
  new GameObject('witness', Witness);
  world.run(2);
  world.stateHash();
  for (const root of SceneManager.GetActiveScene().GetRootGameObjects()) {
    root.SetActive(!root.activeSelf);
    Destroy(root);
  }
  world.run();
  expect([calls, world.objectCount, world.takeMessages()]).toEqual([['Awake', 'resumed'], 0, []]);
}

// Each causes itself twice, so ending only the innermost call would take for ever.
test.each([
  ['Awake', (script) => Instantiate(script.gameObject)],
  ['Awake', (script) => new GameObject('next', script.constructor)],
  ['Start', (script) => script.SendMessage('Start')],
  ['OnEnable', (script) => Object.assign(Object.assign(script, { enabled: false }), { enabled: true })],
  ['OnEnable', ({ gameObject }) => [false, true].map((active) => gameObject.SetActive(active))],
  ['OnDisable', (script) => DestroyImmediate(new GameObject('next', script.constructor))],
])('an %s that causes itself without end is logged once, and the world goes on', (callback, cause) => {
  const world = createWorld();
  let isOn = true;
  class Endless extends MonoBehaviour {}
  Endless.prototype[callback] = function () {
    for (let i = 0; i < 2 && isOn; i++) cause(this);
  };
  const object = new GameObject('first', Endless);
  world.run();
  if (callback === 'OnDisable') object.SetActive(false);
  isOn = false;
  world.expectLogs(/^exception: RangeError: Maximum call stack size exceeded/);
  expectUsable(world);
});

test('a coroutine that starts itself without end is logged once, with the remedy', () => {
  const world = createWorld();
  class Endless extends MonoBehaviour {
    *Start() {
      this.StartCoroutine(this.Start());
      yield this.StartCoroutine(this.Start());
    }
  }
  new GameObject('first', Endless);
  world.run();
  world.expectLogs(/^exception: RangeError: Coroutines have started.*starts itself before its first yield/);
  expectUsable(world);
});

test('callbacks may nest two hundred deep', () => {
  const world = createWorld();
  class Link extends MonoBehaviour {
    left = 200;
    Awake() {
      if (--this.left > 0) Instantiate(this.gameObject);
    }
  }
  new GameObject('link', Link);
  expect(world.objectCount).toBe(200);
});

test.each([
  ['does nothing else', () => {}],
  ['makes objects', (_, Part) => new GameObject('more', Part)],
  ['copies and destroys a tree', (tree) => DestroyImmediate(Instantiate(tree))],
  ['switches a tree', (tree) => tree.SetActive(!tree.activeSelf)],
])('a method that calls itself without end, and %s, is logged, and the world goes on', (_, work) => {
  const world = createWorld();
  class Part extends MonoBehaviour {
    OnEnable() {}
    OnDisable() {}
  }
  const tree = new GameObject('tree', Part);
  new GameObject('branch', Part).transform.parent = tree.transform;
  class Endless extends MonoBehaviour {
    Start() {
      work(tree, Part);
      this.Start();
    }
  }
  new GameObject('first', Endless);
  world.run();
  const messages = world.takeMessages();
  expect([...new Set(messages.map((message) => message.slice(0, 46)))]).toEqual([
    'exception: RangeError: Maximum call stack size',
  ]);
  expectUsable(world);
});

test('more entities than a world has room for are refused at once', () => {
  const world = createWorld();
  const prefab = definePrefab('dot', () => {});
  expect(() => world.spawn(prefab, 1e9)).toThrow(/room for 16000000 entities.*Destroy some/);
  expect(world.spawn(prefab, 3)).toHaveLength(3);
  expectUsable(world);
});

test('a world that was disposed of neither steps nor takes anything', async () => {
  const world = createWorld();
  const prefab = definePrefab('dot', () => {});
  world.dispose();
  const uses = [
    () => world.step(0.02),
    () => world.use(() => {}),
    () => world.start(),
    () => world.stateHash(),
    () => world.dump(),
    () => world.matrices(),
    () => world.bitecs,
    () => world.sync(),
    () => world.columns(Transform),
    () => world.createEntity(),
    () => world.destroyEntity(1),
    () => world.spawn(prefab, 1),
    () => world.record('late', 1),
    () => world.input.press('w'),
    () => world.input.defineAxis('Late', {}),
    () => world.removeSystem('ScriptUpdate'),
    () => world.addSystem({ name: 'late', run() {} }),
  ];
  for (const use of uses) expect(use).toThrow('This world was disposed of');
  await expect(world.stepAsync(0.02)).rejects.toThrow('This world was disposed of');
});

test('a runaway is logged once, also if its innermost callback goes on working on the full stack', () => {
  const world = createWorld();
  let calls = 0;
  function spawnBelow(depth) {
    if (depth > 0) spawnBelow(depth - 1);
    else for (let i = 0; i < 200; i++) DestroyImmediate(new GameObject('more'));
  }
  class Endless extends MonoBehaviour {
    Awake() {
      const own = ++calls;
      new GameObject('next', Endless);
      if (calls === own) spawnBelow(300);
    }
  }
  new GameObject('first', Endless);
  world.expectLogs(/^exception: RangeError: Maximum call stack size exceeded/);
  expectUsable(world);
});
