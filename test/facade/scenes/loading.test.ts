import {
  DontDestroyOnLoad,
  definePrefab,
  FindObjectsByType,
  f32,
  GameObject,
  isAlive,
  LoadSceneMode,
  MonoBehaviour,
  SceneManager,
  Time,
  World,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { rootNames, setUp } from './support.js';

const sceneNames = () => Array.from({ length: SceneManager.sceneCount }, (_, i) => SceneManager.GetSceneAt(i).name);

function traceEvents(calls) {
  SceneManager.sceneLoaded.add((scene, mode) => calls.push(`loaded ${scene.name} ${mode}`));
  SceneManager.sceneUnloaded.add((scene) => calls.push(`unloaded ${scene.name}`));
  SceneManager.activeSceneChanged.add((previous, next) => calls.push(`active ${previous.name}>${next.name}`));
}

describe('LoadScene', () => {
  test('A8 the old scene goes first, then Awake and OnEnable by execution order, sceneLoaded and Start', () => {
    const { calls, traced, Traced, step } = setUp();
    class Early extends Traced {
      static executionOrder = -1;
    }
    SceneManager.register('Main', () => {
      calls.push('build');
      traced('a');
      traced('b');
      new GameObject('early', Early);
    });
    traced('old');
    step();
    traceEvents(calls);
    calls.length = 0;
    SceneManager.LoadScene('Main');
    step();
    expect(calls).toEqual([
      ...['old.OnDisable', 'old.OnDestroy', 'unloaded Untitled', 'build'],
      ...['early.Awake', 'early.OnEnable', 'a.Awake', 'a.OnEnable', 'b.Awake', 'b.OnEnable'],
      ...['active Untitled>Main', 'loaded Main Single', 'early.Start@2', 'a.Start@2', 'b.Start@2'],
    ]);
  });

  test('A8 all objects exist, with their fields set, before the first Awake', () => {
    const { step } = setUp();
    let seen;
    class Seeker extends MonoBehaviour {
      wanted = '';
      Awake() {
        seen = [GameObject.Find(this.wanted)?.name, SceneManager.GetActiveScene().name, this.gameObject.scene.isLoaded];
      }
    }
    SceneManager.register('Main', () => {
      new GameObject().AddComponent(Seeker).wanted = 'last';
      new GameObject('last');
    });
    SceneManager.LoadScene(0);
    step();
    expect(seen).toEqual(['last', 'Main', false]);
  });

  test.each(['FixedUpdate', 'Update', 'LateUpdate'])('A9 asked for in %s of N, the swap is early in N+1', (tick) => {
    const { calls, step, traced } = setUp();
    class Loader extends MonoBehaviour {
      [tick]() {
        calls.push(`tick@${Time.frameCount}`);
        SceneManager.LoadScene('Main');
      }
    }
    SceneManager.register('Main', () => traced('new'));
    const old = new GameObject('old', Loader);
    step();
    expect([isAlive(old), SceneManager.GetActiveScene().name]).toEqual([true, 'Untitled']);
    step();
    expect(calls).toEqual(['tick@1', 'new.Awake', 'new.OnEnable', 'new.Start@2']);
    expect(isAlive(old)).toBe(false);
  });

  test.each(['Awake', 'OnDestroy', 'sceneLoaded', 'builder'])('A9 asked for in %s, it waits a frame too', (where) => {
    const { step } = setUp();
    const ask = (here) => here === where && SceneManager.LoadScene('Second');
    class Old extends MonoBehaviour {
      OnDestroy() {
        ask('OnDestroy');
      }
    }
    class New extends MonoBehaviour {
      Awake() {
        ask('Awake');
      }
    }
    SceneManager.register('First', () => {
      new GameObject('new', New);
      ask('builder');
    });
    SceneManager.register('Second', () => {});
    SceneManager.sceneLoaded.add((scene) => scene.name === 'First' && ask('sceneLoaded'));
    new GameObject('old', Old);
    SceneManager.LoadScene('First');
    step();
    expect(SceneManager.GetActiveScene().name).toBe('First');
    step();
    expect(sceneNames()).toEqual(['Second']);
  });

  test('two loads in one frame run in order', () => {
    const { calls, traced, step } = setUp();
    for (const name of ['A', 'B', 'C']) SceneManager.register(name, () => traced(name));
    SceneManager.LoadScene('A');
    SceneManager.LoadScene('B');
    SceneManager.LoadScene('C', LoadSceneMode.Additive);
    step();
    expect(calls.filter((call) => !call.includes('able'))).toEqual([
      ...['A.Awake', 'A.OnDestroy', 'B.Awake', 'C.Awake', 'B.Start@1', 'C.Start@1'],
    ]);
    expect(sceneNames()).toEqual(['B', 'C']);
  });

  test('an additive scene is listed at once, joins the others and does not become active', () => {
    const { traced, step } = setUp();
    SceneManager.register('Extra', () => traced('extra'));
    const old = traced('old');
    SceneManager.LoadScene('Extra', LoadSceneMode.Additive);
    const extra = SceneManager.GetSceneByName('Extra');
    expect([extra.IsValid(), extra.isLoaded]).toEqual([true, false]);
    expect([SceneManager.sceneCount, SceneManager.loadedSceneCount]).toEqual([2, 1]);
    step();
    expect([extra.isLoaded, rootNames(extra), extra.rootCount]).toEqual([true, ['extra'], 1]);
    expect(SceneManager.GetActiveScene()).toBe(old.scene);
  });

  test('only a single load restarts Time.timeSinceLevelLoad', () => {
    const { step } = setUp();
    SceneManager.register('Main', () => {});
    step(4);
    SceneManager.LoadScene('Main');
    step();
    expect(Time.timeSinceLevelLoad).toBe(0);
    SceneManager.LoadScene('Main', LoadSceneMode.Additive);
    step(2);
    expect(Time.timeSinceLevelLoad).toBe(0.25);
  });

  test('reloading gives the same objects again', () => {
    const { world, traced, step } = setUp();
    SceneManager.register('Main', () => traced('child', traced('parent')));
    SceneManager.LoadScene('Main');
    step();
    const objects = () =>
      world.dump().objects.map(({ name, position, components }) => [name, position, components.length]);
    const [first, before] = [SceneManager.GetActiveScene(), objects()];
    traced('stray');
    SceneManager.LoadScene(first.buildIndex);
    step();
    expect([objects(), first.IsValid(), first.rootCount]).toEqual([before, false, 0]);
  });

  test.each(['Cave', 'cave', 'Levels/Cave', 'Assets/Levels/Cave.unity', 1])('finds a scene by %s', (key) => {
    const { step } = setUp();
    SceneManager.register('Assets/Levels/IceCave.unity', () => {});
    SceneManager.register('Assets/Levels/Cave.unity', () => {});
    SceneManager.LoadScene(key);
    step();
    expect(SceneManager.GetActiveScene()).toMatchObject({ name: 'Cave', path: 'Assets/Levels/Cave.unity' });
  });

  test('bad arguments throw and queue nothing', () => {
    setUp();
    SceneManager.register('Menu', () => {});
    SceneManager.register('Game', () => {});
    for (const key of ['Gmae', '', 2, -1, 0.5, undefined]) {
      expect(() => SceneManager.LoadScene(key)).toThrow(/There is no scene .* has: 0 "Menu", 1 "Game"/);
    }
    expect(() => SceneManager.LoadScene('Menu', 'Both')).toThrow(/"Menu".*"Both".*LoadSceneMode/);
    expect(() => SceneManager.register('Menu', () => {})).toThrow(/"Menu" is already registered/);
    expect(() => SceneManager.register('Other')).toThrow(/"Other" needs a name and a builder/);
    expect([SceneManager.sceneCount, SceneManager.sceneCountInBuildSettings]).toEqual([1, 2]);
  });

  test('worlds share no scenes', () => {
    setUp();
    SceneManager.register('Main', () => {});
    const other = new World();
    expect(() => SceneManager.LoadScene('Main')).toThrow(/has: none/);
    other.dispose();
  });

  test('it works with the AsyncOperations system removed', () => {
    const { world, calls, traced, step } = setUp();
    world.removeSystem('AsyncOperations');
    SceneManager.register('Main', () => traced('a'));
    SceneManager.LoadScene('Main');
    step();
    expect(calls).toContain('a.Start@1');
  });

  test('stateHash sees a scene that is being built', () => {
    const { world, step } = setUp();
    const hashes = new Set();
    SceneManager.register('Main', () => {
      hashes.add(world.stateHash());
      new GameObject();
      hashes.add(world.stateHash());
    });
    SceneManager.LoadScene('Main');
    step();
    expect(hashes.size).toBe(2);
  });

  test('spawned rows come and go with their scene, without being given handles', () => {
    const { world, step } = setUp();
    let constructed = 0;
    class Mote extends MonoBehaviour.with({ speed: f32(1) }) {
      constructor() {
        super();
        constructed++;
      }
    }
    const prefab = definePrefab('mote', (object) => object.AddComponent(Mote));
    let seen = 0;
    world.addSystem({
      name: 'count',
      query: { mote: Mote },
      run: ({ entities }) => {
        seen = entities.length;
      },
    });
    SceneManager.register('Swarm', () => world.spawn(prefab, 50_000));
    SceneManager.register('Empty', () => {});
    SceneManager.LoadScene('Swarm');
    step();
    expect(seen).toBe(50_000);
    seen = 0;
    SceneManager.LoadScene('Empty');
    step();
    expect([seen, world.objectCount, constructed]).toEqual([0, 0, 1]);
  });
});

describe('a builder that fails', () => {
  test.each([
    ['Single', ['Untitled'], false],
    ['Additive', ['Untitled'], true],
  ])('in %s mode is logged, and nothing of its scene wakes or stays', (mode, names, oldSurvives) => {
    const { world, logs, calls, traced, step } = setUp();
    SceneManager.register('Broken', () => {
      DontDestroyOnLoad(traced('half'));
      throw new Error('no floor');
    });
    SceneManager.sceneLoaded.add(() => calls.push('loaded'));
    const old = new GameObject('old');
    const operation = SceneManager.LoadSceneAsync('Broken', mode);
    step();
    expect(logs.splice(0)).toEqual([expect.stringMatching(/^exception: Error: no floor.*scene "Broken"/)]);
    expect([calls, sceneNames(), isAlive(old), operation.isDone]).toEqual([[], names, oldSurvives, true]);
    expect(world.objectCount).toBe(oldSurvives ? 1 : 0);
    expect(traced('later').activeInHierarchy).toBe(true);
  });

  test('by being async is told so', () => {
    const { logs, step } = setUp();
    SceneManager.register('Late', async () => {});
    SceneManager.LoadScene('Late');
    step();
    expect(logs.splice(0)).toEqual([expect.stringMatching(/cannot be async.*"Late"/)]);
  });
});

describe('LoadSceneAsync', () => {
  test('a coroutine resumes after sceneLoaded, and so does an await', async () => {
    const { world, calls } = setUp();
    SceneManager.register('Extra', () => {});
    traceEvents(calls);
    class Loader extends MonoBehaviour {
      *Start() {
        const operation = SceneManager.LoadSceneAsync('Extra', LoadSceneMode.Additive);
        operation.then(() => calls.push(`awaited@${Time.frameCount}`));
        calls.push(operation.progress);
        yield operation;
        calls.push(`${operation.progress}@${Time.frameCount}`);
      }
    }
    new GameObject('loader', Loader);
    for (let i = 0; i < 3; i++) await world.stepAsync(0.125);
    expect(calls).toEqual([0, 'loaded Extra Additive', '1@2', 'awaited@2']);
  });

  test('allowSceneActivation holds it at 0.9, with all that is behind it', () => {
    const { step } = setUp();
    for (const name of ['A', 'B']) SceneManager.register(name, () => {});
    const held = SceneManager.LoadSceneAsync('A');
    const behind = SceneManager.LoadSceneAsync('B', LoadSceneMode.Additive);
    held.allowSceneActivation = false;
    step(3);
    expect([held.progress, held.isDone, behind.isDone]).toEqual([0.9, false, false]);
    held.allowSceneActivation = true;
    step();
    expect([held.progress, held.isDone, behind.isDone, sceneNames()]).toEqual([1, true, true, ['A', 'B']]);
  });

  test('LoadScene forces held loads through', () => {
    const { step } = setUp();
    for (const name of ['A', 'B']) SceneManager.register(name, () => {});
    const held = SceneManager.LoadSceneAsync('A');
    held.allowSceneActivation = false;
    SceneManager.LoadScene('B');
    step();
    expect([held.isDone, sceneNames()]).toEqual([true, ['B']]);
  });
});

describe('unloading', () => {
  test('D6 unloading a scene is DestroyImmediate on each root', () => {
    const { calls, traced, step } = setUp();
    SceneManager.register('Extra', () => {
      const parent = traced('P');
      traced('g0', traced('c0', parent));
      traced('g1', traced('c1', parent));
      traced('Q');
    });
    SceneManager.LoadScene('Extra', LoadSceneMode.Additive);
    step();
    traceEvents(calls);
    calls.length = 0;
    const operation = SceneManager.UnloadSceneAsync('Extra');
    expect(calls).toEqual([]);
    step();
    expect(calls).toEqual([
      ...['g0', 'c0', 'g1', 'c1', 'P'].map((name) => `${name}.OnDisable`),
      ...['P', 'c0', 'g0', 'c1', 'g1'].map((name) => `${name}.OnDestroy`),
      ...['Q.OnDisable', 'Q.OnDestroy', 'unloaded Extra'],
    ]);
    expect(operation.isDone).toBe(true);
  });

  test('the first other scene takes over from an active one', () => {
    const { calls, step } = setUp();
    const extra = SceneManager.CreateScene('Extra');
    SceneManager.SetActiveScene(extra);
    traceEvents(calls);
    SceneManager.UnloadSceneAsync(extra);
    SceneManager.UnloadSceneAsync(extra);
    step();
    expect(calls).toEqual(['active Extra>Untitled', 'unloaded Extra']);
    expect(() => SceneManager.UnloadSceneAsync(extra)).toThrow(/"Extra" cannot be unloaded.*"Untitled"/);
  });

  test('the last scene stays, with a warning', () => {
    const { logs, step } = setUp();
    expect(SceneManager.UnloadSceneAsync('Untitled')).toBeNull();
    SceneManager.CreateScene('Extra');
    SceneManager.UnloadSceneAsync('Untitled');
    SceneManager.UnloadSceneAsync('Extra');
    step();
    expect(logs.splice(0)).toEqual([expect.stringMatching(/"Untitled" stays/), expect.stringMatching(/"Extra" stays/)]);
    expect(sceneNames()).toEqual(['Extra']);
  });

  test('objects made in OnDestroy go with the old scene, even if they breed without end', () => {
    const { world, step } = setUp();
    let [woken, destroyed] = [0, 0];
    class Hydra extends MonoBehaviour {
      Awake() {
        woken++;
      }
      OnDestroy() {
        destroyed++;
        new GameObject('head', Hydra);
      }
    }
    SceneManager.register('Main', () => {});
    new GameObject('head', Hydra);
    SceneManager.LoadScene('Main');
    step();
    expect([world.objectCount, destroyed]).toEqual([0, woken]);
    expect(woken).toBeGreaterThan(1);
  });

  test('what a sceneUnloaded listener makes joins the new scene', () => {
    const { calls, traced, step } = setUp();
    SceneManager.register('Main', () => {});
    SceneManager.sceneUnloaded.add(() => traced('note'));
    SceneManager.LoadScene('Main');
    step();
    expect(calls).toEqual(['note.Awake', 'note.OnEnable', 'note.Start@1']);
    expect(rootNames(SceneManager.GetActiveScene())).toEqual(['note']);
  });
});

describe('DontDestroyOnLoad', () => {
  test('D16 keeps a whole subtree through a load, and warns on a child', () => {
    const { logs, calls, traced, step } = setUp();
    SceneManager.register('Main', () => {});
    const kept = traced('kept');
    const keptChild = traced('keptChild', kept);
    const lostChild = traced('lostChild', traced('lost'));
    step();
    calls.length = 0;
    DontDestroyOnLoad(kept.transform);
    DontDestroyOnLoad(lostChild);
    expect(logs.splice(0)).toEqual([expect.stringMatching(/^warning: .*root objects.*"lostChild"/)]);
    SceneManager.LoadScene('Main');
    step();
    expect([kept, keptChild, lostChild].map(isAlive)).toEqual([true, true, false]);
    expect(calls.filter((call) => call.startsWith('kept'))).toEqual([]);
    expect([keptChild.scene.name, SceneManager.sceneCount]).toEqual(['DontDestroyOnLoad', 1]);
  });

  test('D16 from a builder, the object still wakes with its scene', () => {
    const { calls, traced, step } = setUp();
    SceneManager.register('Main', () => {
      DontDestroyOnLoad(traced('kept'));
      calls.push('built');
    });
    SceneManager.LoadScene('Main');
    step();
    expect(calls).toEqual(['built', 'kept.Awake', 'kept.OnEnable', 'kept.Start@1']);
    expect(GameObject.Find('kept').scene.name).toBe('DontDestroyOnLoad');
  });

  test('D16 from Awake, one more survives each load', () => {
    const { step } = setUp();
    class Music extends MonoBehaviour {
      Awake() {
        DontDestroyOnLoad(this.gameObject);
      }
    }
    SceneManager.register('Main', () => new GameObject('music', Music));
    for (let i = 0; i < 3; i++) {
      SceneManager.LoadScene('Main');
      step();
    }
    expect(FindObjectsByType(Music)).toHaveLength(3);
  });
});
