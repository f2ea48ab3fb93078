/* A wrong argument gets an error that names it, and changes nothing. */
import {
  Behaviour,
  Component,
  Destroy,
  DestroyImmediate,
  DontDestroyOnLoad,
  defineInterface,
  definePrefab,
  EngineObject,
  FindAnyObjectByType,
  FindFirstObjectByType,
  FindObjectOfType,
  FindObjectsByType,
  FindObjectsOfType,
  GameObject,
  Instantiate,
  MissingReferenceException,
  MonoBehaviour,
  Quaternion,
  ScriptableObject,
  Transform,
  Vector3,
} from 'playerloop';
import { beforeEach, describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Script extends MonoBehaviour {
  calls = 0;
  Ping() {
    this.calls++;
  }
}
class Plain {}

const { one, up } = Vector3;
const turn = Quaternion.Euler(0, 45, 0);

let worlds;
let world;
let object;
let script;
let transform;
let dead;
let foreign;
beforeEach(() => {
  const elsewhere = createWorld();
  foreign = new GameObject('foreign').transform;
  foreign.SetPositionAndRotation(new Vector3(5, 0, 0), turn);
  world = createWorld();
  worlds = [world, elsewhere];
  dead = new GameObject('dead').transform;
  object = new GameObject('subject', Script);
  script = object.GetComponent(Script);
  transform = object.transform;
  transform.SetParent(new GameObject('parent').transform);
  script.Invoke('Ping', 100);
  DestroyImmediate(dead.gameObject);
  // It takes the destroyed object's row.
  new GameObject('heir', Script);
});

/** What was thrown or logged, provided that neither world has changed. */
function complaintOf(call) {
  const snapshot = () => [worlds.map((each) => each.dump().objects), script.IsInvoking('Ping')];
  const before = snapshot();
  const complaints = [];
  try {
    call();
  } catch (error) {
    complaints.push(error.message);
  }
  const after = snapshot();
  complaints.push(...world.takeMessages());
  expect(after).toEqual(before);
  return complaints.join('\n');
}

/** A test for each call, named by its source. */
function refuses(pattern, ...calls) {
  for (const call of calls) {
    const source = String(call)
      .replace(/\(0,\s*__vi\w+\.(\w+)\)/g, '$1')
      .replace(/^\(\) =>\s*|__vi\w+\./g, '');
    test(source.replace(/\s+/g, ' '), () => expect(complaintOf(call)).toMatch(pattern));
  }
}

const set = (target, key, value) => {
  target[key] = value;
};

describe('a class that is no component', () => {
  const lookups = ['GetComponent', 'TryGetComponent', 'GetComponents'].concat(
    ['InChildren', 'InParent'].flatMap((where) => [`GetComponent${where}`, `GetComponents${where}`]),
  );
  const wrong = [
    [Plain, /Plain/],
    [Vector3, /Vector3/],
    [undefined, /undefined/],
    [() => Script, /function/],
    [7, /7/],
  ];

  test.each(lookups)('%s', (method) => {
    for (const [type, named] of [...wrong, [GameObject, /for GameObject/]]) {
      for (const asker of [object, script, transform]) expect(complaintOf(() => asker[method](type))).toMatch(named);
    }
  });

  test.each(
    Object.entries({
      AddComponent: (type) => object.AddComponent(type),
      'new GameObject': (type) => new GameObject('new', Script, type),
      CreateInstance: ScriptableObject.CreateInstance,
      FindObjectsByType,
      FindFirstObjectByType,
      FindAnyObjectByType,
      FindObjectOfType,
      FindObjectsOfType,
    }),
  )('%s', (_, call) => {
    for (const [type, named] of wrong) expect(complaintOf(() => call(type))).toMatch(named);
  });

  refuses(/IThing|Interface/, () => object.AddComponent(defineInterface('IThing')));
  refuses(
    /Script/,
    () => ScriptableObject.CreateInstance(Script),
    () => new GameObject(Script),
    () => object.AddComponent(script),
    () => Instantiate(Script),
    () => Destroy(Script),
    () => DestroyImmediate(Script),
    () => DontDestroyOnLoad(Script),
  );
  refuses(/Plain/, () => object.AddComponent(Object.assign(class extends Script {}, { requireComponent: [Plain] })));
});

/** Every call that takes another Transform. */
const takingTransform = (other) => [
  () => transform.SetParent(other()),
  () => set(transform, 'parent', other()),
  () => transform.IsChildOf(other()),
  () => transform.LookAt(other()),
  () => transform.Translate(one, other()),
  () => transform.Translate(1, 1, 1, other()),
  () => Instantiate(object, other()),
  () => Instantiate(object, other(), true),
  () => Instantiate(object, one, turn, other()),
];

describe('a destroyed object', () => {
  refuses(
    /"dead" was destroyed/,
    ...takingTransform(() => dead),
    () => Instantiate(dead),
    () => DontDestroyOnLoad(dead),
  );

  test('it equals itself and null, which a live object does not', () => {
    expect([dead, null, transform].map((other) => dead.Equals(other))).toEqual([true, true, false]);
    expect([transform, null, object].map((other) => transform.Equals(other))).toEqual([true, false, false]);
  });

  const stillReadable = ['constructor', 'GetInstanceID', 'ToString', 'toString', 'Equals', 'destroyCancellationToken'];

  /** Each getter, setter and method of a class, with an argument that would suit a live object. */
  function usesOf(type, live) {
    const samples = [
      [/Component/, [Script]],
      [/Message|Invok|Coroutine|Find|Tag/, ['Ping', 1, 1]],
      [/PositionAndRotation/, [Vector3.one, turn.clone()]],
      [/Parent|ChildOf/, [transform]],
      [/Child|Index|Active/, [0]],
      [/(Point|Vector|Direction)s$/, [[Vector3.one]]],
      [/RotateAround/, [one, up, 5]],
      [/./, [one]],
    ];
    return Object.entries(Object.getOwnPropertyDescriptors(type.prototype))
      .filter(([name]) => !name.startsWith('$') && !stillReadable.includes(name))
      .flatMap(([name, { get, set: setter, value }]) => {
        const sample = setter && live[name];
        const args = samples.find(([pattern]) => pattern.test(name))[1];
        return [
          get && [name, (target) => target[name]],
          setter && [`${name} =`, (target) => set(target, name, sample)],
          value && [`${name}()`, (target) => target[name](...args)],
        ].filter(Boolean);
      });
  }

  test.each([
    ['GameObject', (victim) => victim, [EngineObject, GameObject]],
    ['Transform', (victim) => victim.transform, [EngineObject, Component, Transform]],
    ['MonoBehaviour', (victim) => victim.GetComponent(Script), [EngineObject, Component, Behaviour, MonoBehaviour]],
  ])('every member of a destroyed %s throws, and leaves the next owner of its row alone', (_, handleOf, types) => {
    const victim = new GameObject('victim', Script);
    const handle = handleOf(victim);
    const uses = types.flatMap((type) => usesOf(type, handle));
    DestroyImmediate(victim);
    new GameObject('heir', Script);
    expect(uses.length).toBeGreaterThan(20);
    const silent = uses.filter(([, use]) => !/"victim" was destroyed/.test(complaintOf(() => use(handle))));
    expect(silent.map(([name]) => name).join()).toBe('');
    expect(() => handle.name).toThrow(MissingReferenceException);
  });
});

describe('an object of another world', () => {
  refuses(/"foreign".*another world/, ...takingTransform(() => foreign), () => world.spawn(foreign.gameObject, 1));
  refuses(/Scene "Untitled"/, () => Instantiate(object, foreign.gameObject.scene));
});

describe('a GameObject for a Transform', () => {
  refuses(/GameObject/, ...takingTransform(() => transform.parent.gameObject));
});

describe('something else for a vector or a rotation', () => {
  const vectors = ['position', 'localPosition', 'localScale', 'eulerAngles', 'localEulerAngles', 'right', 'up'];

  test.each([...vectors, 'forward', 'rotation', 'localRotation'])('%s', (key) => {
    const notFinite = new Quaternion(Number.NaN, 0, 0, 1);
    for (const value of [null, undefined, 2, transform.parent, notFinite]) {
      expect(complaintOf(() => set(transform, key, value))).toMatch(/"subject"/);
    }
  });

  const conversions = ['Point', 'Vector', 'Direction'].flatMap((kind) => [
    `Transform${kind}`,
    `InverseTransform${kind}`,
  ]);

  test.each(['Translate', 'Rotate', ...conversions])('%s', (method) => {
    for (const args of [[null], [], [transform.parent], [1]]) {
      expect(complaintOf(() => transform[method](...args))).toMatch(/"subject"/);
    }
  });

  refuses(
    /"subject"/,
    () => set(transform, 'rotation', one),
    () => transform.SetPositionAndRotation(one, one),
    () => transform.SetLocalPositionAndRotation(one, one),
    () => transform.SetPositionAndRotation(one.div(0), turn),
    () => transform.RotateAround(transform.parent, up, 5),
    () => transform.RotateAround(one, up),
    () => Instantiate(object, one),
    () => Instantiate(object, one, one),
    () => Instantiate(object, one, transform),
    () => Instantiate(object, one.div(0), turn),
  );
});

describe('other wrong values', () => {
  refuses(
    /42/,
    () => set(object, 'name', 42),
    () => set(script, 'tag', 42),
    () => set(object, 'layer', 42),
    () => object.CompareTag(42),
    () => script.CompareTag(42),
    () => GameObject.Find(42),
    () => GameObject.FindWithTag(42),
    () => GameObject.FindGameObjectsWithTag(42),
    () => transform.Find(42),
    () => transform.GetChild(42),
    () => transform.SetSiblingIndex(0.42),
    () => transform.Translate(one, 42),
    () => transform.Rotate(1, 2, 3, 42),
    () => object.SendMessage(42),
    () => script.BroadcastMessage(42),
    () => script.SendMessageUpwards(42),
    () => script.StartCoroutine(42),
    () => script.StopCoroutine(42),
    () => script.Invoke('Ping', '42'),
    () => script.InvokeRepeating('Ping', 1, -42),
    () => Destroy(object, '42'),
    () => definePrefab(42),
    () => definePrefab('prefab', 42),
    () => defineInterface(42),
    () => world.spawn(object, -42),
  );
  refuses(
    /Ping/,
    () => script.Invoke(script.Ping, 1),
    () => script.CancelInvoke(script.Ping),
    () => script.IsInvoking(script.Ping),
    () => object.SendMessage(script.Ping),
  );
  refuses(
    /true/,
    () => FindObjectsByType(Script, true),
    () => FindFirstObjectByType(Script, true),
    () => FindAnyObjectByType(Script, true),
  );
  refuses(
    /Transform/,
    () => Destroy(transform),
    () => DestroyImmediate(transform),
  );
});
