import {
  Application,
  Awaitable,
  CancellationTokenSource,
  Color,
  Destroy,
  DestroyImmediate,
  DontDestroyOnLoad,
  GameObject,
  Input,
  LoadSceneMode,
  MonoBehaviour,
  ObjectPool,
  PlayerPrefs,
  SceneManager,
  Screen,
  ScriptableObject,
  Time,
  UnityEvent,
  Vector2,
  Vector3,
  Vector3Int,
  WaitForEndOfFrame,
  WaitForFixedUpdate,
  WaitForSeconds,
  WaitForSecondsRealtime,
} from 'playerloop';
import {
  Animator,
  AudioClip,
  AudioSource,
  Camera,
  EventSystem,
  Mesh,
  MeshFilter,
  MeshRenderer,
  ParticleSystem,
  RenderSettings,
  Shader,
  SortingLayer,
  Tile,
  Tilemap,
} from 'playerloop/components';
import {
  bind,
  Delegates,
  Dictionary,
  HashSet,
  Lazy,
  List,
  Queue,
  StringBuilder,
  SystemRandom,
} from 'playerloop/dotnet';
import {
  BoxCollider,
  loadPhysics,
  Physics,
  Physics2D,
  Rigidbody,
  Rigidbody2D,
  SphereCollider,
} from 'playerloop/physics';
import { beforeAll, expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

beforeAll(() => loadPhysics());

function build() {
  class Actor extends MonoBehaviour {
    static serializedFields = [];
    static score = 0;
    value = null;
    list = new List([1]);
    table = new Dictionary();
    set = new HashSet([1, 2]);
    queue = new Queue([1, 2]);
    text = new StringBuilder('abc');
    dice = new SystemRandom(1);
    lazy = new Lazy(() => 1);
    bytes = new ArrayBuffer(4);
    event = new UnityEvent();
    pool = new ObjectPool(() => ({}));
    source = new CancellationTokenSource();
    Update() {}
    Idle() {}
    Chase() {}
    *Wait(instruction) {
      yield instruction;
    }
    *Other() {
      yield null;
    }
  }
  const world = createWorld();
  const add = (...types) => new GameObject('o', ...types).GetComponent(types[0]);
  for (const name of ['A', 'B']) SceneManager.register(name, () => {});
  const parts = {
    world,
    Actor,
    a: add(Actor),
    b: add(Actor),
    body: Object.assign(add(Rigidbody, SphereCollider), { useGravity: false }),
    flat: Object.assign(add(Rigidbody2D), { gravityScale: 0 }),
    wall: add(BoxCollider),
    animator: add(Animator),
    audio: Object.assign(add(AudioSource), { clip: AudioClip.Create('clip', 44_100, 1, 44_100, false) }),
    particles: add(ParticleSystem),
    renderer: add(MeshRenderer),
    mesh: Object.assign(add(MeshFilter), { sharedMesh: new Mesh() }).sharedMesh,
    tilemap: add(Tilemap),
    events: add(EventSystem),
  };
  parts.wall.transform.position = new Vector3(9, 0, 0);
  parts.audio.Stop();
  world.run(2);
  return parts;
}

function hashAfter(edit) {
  const parts = build();
  edit(parts);
  return parts.world.stateHash();
}

const hold = (value) => (parts) => Object.assign(parts.a, { value: value(parts) });
const waitFor = (instruction) => (parts) => parts.a.StartCoroutine(parts.a.Wait(instruction()));

const changes = {
  nothing: () => {},
  'a List': ({ a }) => a.list.Add(1),
  'a Dictionary': ({ a }) => a.table.Add(1, 1),
  'a HashSet': ({ a }) => a.set.Add(3),
  'the place of the next item of a HashSet': ({ a }) => {
    a.set = new HashSet([0, 1, 2]);
    a.set.Remove(0);
  },
  'a Queue': ({ a }) => a.queue.Dequeue(),
  'a StringBuilder': ({ a }) => a.text.Append('d'),
  'a System.Random': ({ a }) => a.dice.Next(),
  'the seed of the next System.Random': () => new SystemRandom(),
  'a Lazy': ({ a }) => a.lazy.Value,
  'an ArrayBuffer': ({ a }) => new Uint8Array(a.bytes).fill(1),
  'an Int32Array': hold(() => new Int32Array(1)),
  'a Float32Array': hold(() => new Float32Array(1)),
  'an array': hold(() => [0]),
  'a Set': hold(() => new Set([0])),
  'two arrays': hold(() => [[], []]),
  'one array twice': hold(() => Array(2).fill([])),
  'a kept wait': hold(() => new WaitForSeconds(1)),
  'a longer kept wait': hold(() => new WaitForSeconds(2)),
  'a method': hold(({ a }) => a.Idle),
  'another method': hold(({ a }) => a.Chase),
  'a generator method': hold(({ a }) => a.Wait),
  'another generator method': hold(({ a }) => a.Other),
  'a field of a Set': hold(() => Object.assign(new Set([0]), { limit: 1 })),
  'two delegates': hold(({ a }) => Delegates.Combine(bind(a, a.Idle), bind(a, a.Chase))),
  'the same in another order': hold(({ a }) => Delegates.Combine(bind(a, a.Chase), bind(a, a.Idle))),
  'a listener': ({ a }) => a.event.AddListener(a.Idle, a),
  'a listener on another object': ({ a, b }) => a.event.AddListener(a.Idle, b),
  'a pool': ({ a }) => a.pool.Get(),
  'a cancelled token': ({ a }) => a.source.Cancel(),
  'a static': ({ Actor }) => Actor.score++,
  'no instance': ({ a, b }) => [a, b].map((each) => DestroyImmediate(each)),
  'a static of a class with no instance': ({ a, b, Actor }) => {
    for (const each of [a, b]) DestroyImmediate(each);
    Actor.score++;
  },
  'a ScriptableObject that no field holds': () => ScriptableObject.CreateInstance(class extends ScriptableObject {}),
  timeScale: () => Object.assign(Time, { timeScale: 2 }),
  fixedDeltaTime: () => Object.assign(Time, { fixedDeltaTime: 0.01 }),
  'the order of ticks': ({ a }) => Object.assign(Object.assign(a, { enabled: false }), { enabled: true }),
  'a wait for a frame': waitFor(() => null),
  'another routine': ({ a }) => a.StartCoroutine(a.Other()),
  "another script's routine": ({ b }) => b.StartCoroutine(b.Other()),
  'a wait for a second': waitFor(() => new WaitForSeconds(1)),
  'a wait for two': waitFor(() => new WaitForSeconds(2)),
  'a wait for a real second': waitFor(() => new WaitForSecondsRealtime(1)),
  'a wait for a fixed step': waitFor(() => new WaitForFixedUpdate()),
  'a wait for the end of the frame': waitFor(() => new WaitForEndOfFrame()),
  'a wait for a promise': waitFor(() => new Promise(() => {})),
  'an Awaitable': () => Awaitable.WaitForSecondsAsync(1),
  'an invoke': ({ a }) => a.Invoke('Idle', 1),
  'an invoke of another method': ({ a }) => a.Invoke('Chase', 1),
  'a repeating invoke': ({ a }) => a.InvokeRepeating('Idle', 1, 1),
  'a Destroy': ({ wall }) => Destroy(wall.gameObject),
  'a delayed Destroy': ({ wall }) => Destroy(wall.gameObject, 1),
  'a later one': ({ wall }) => Destroy(wall.gameObject, 2),
  'input on its way': ({ world }) => world.input.press('a'),
  'a frame': ({ world }) => world.run(),
  'a held key': ({ world }) => [world.input.press('a'), world.run()],
  'an axis': ({ world }) => world.input.defineAxis('Zoom', { positive: ['z'] }),
  'the screen': () => Screen.SetResolution(640, 480, false),
  'a scene load': () => SceneManager.LoadScene('A'),
  'the load of another scene': () => SceneManager.LoadScene('B'),
  'an additive load': () => SceneManager.LoadScene('A', LoadSceneMode.Additive),
  DontDestroyOnLoad: ({ events }) => DontDestroyOnLoad(events.gameObject),
  PlayerPrefs: () => PlayerPrefs.SetInt('best', 1),
  Quit: () => Application.Quit(),
  'a velocity': ({ body }) => Object.assign(body, { velocity: Vector3.up }),
  'a spin': ({ body }) => Object.assign(body, { angularVelocity: Vector3.up }),
  'a force': ({ body }) => body.AddForce(Vector3.up),
  'a torque': ({ body }) => body.AddTorque(Vector3.up),
  "a body's own position": ({ body }) => Object.assign(body, { position: Vector3.up }),
  sleep: ({ body }) => body.Sleep(),
  'a velocity in 2D': ({ flat }) => Object.assign(flat, { velocity: Vector2.up }),
  'a move in 2D': ({ flat }) => flat.MovePosition(Vector2.up),
  gravity: () => Object.assign(Physics, { gravity: Vector3.up }),
  'gravity in 2D': () => Object.assign(Physics2D, { gravity: Vector2.up }),
  'ignored layers': () => Physics.IgnoreLayerCollision(1, 2),
  'ignored colliders': ({ body, wall }) => Physics.IgnoreCollision(wall, body.GetComponent(SphereCollider)),
  'an Animator parameter': ({ animator }) => animator.SetFloat('speed', 1),
  'an Animator state': ({ animator }) => animator.Play('run'),
  'a sound': ({ audio }) => audio.Play(),
  particles: ({ particles }) => particles.Pause(),
  'a material': ({ renderer }) => renderer.material,
  "a material's colour": ({ renderer }) => Object.assign(renderer.material, { color: Color.red }),
  'a mesh': ({ mesh }) => Object.assign(mesh, { vertices: [Vector3.up] }),
  'a tile': ({ tilemap }) => tilemap.SetTile(Vector3Int.zero, ScriptableObject.CreateInstance(Tile)),
  'a global of shaders': () => Shader.SetGlobalFloat('wind', 1),
  RenderSettings: () => Object.assign(RenderSettings, { fog: true }),
  'the selection of the UI': ({ events, a }) => events.SetSelectedGameObject(a.gameObject),
};

test('a change to any subsystem gives a hash of its own', () => {
  const byHash = new Map();
  for (const [name, change] of Object.entries(changes)) {
    const hash = hashAfter(change);
    byHash.set(hash, [...(byHash.get(hash) ?? []), name]);
  }
  expect([...byHash.values()].filter((names) => names.length > 1)).toEqual([]);
}, 60_000);

test.each(
  Object.entries({
    'services that are only made': () => [
      PlayerPrefs.GetInt('best'),
      Camera.main,
      RenderSettings.fog,
      SortingLayer.layers,
      Shader.GetGlobalFloat('wind'),
      Input.GetAxis('Horizontal'),
    ],
    'reading collections': ({ a }) => [a.list.Capacity, a.text.ToString(), a.event.Invoke()],
    'a query': () => Physics.Raycast(Vector3.zero, Vector3.right),
    'a coroutine that was stopped': ({ a }) => a.StopCoroutine(a.StartCoroutine(a.Other())),
    'an invoke that was cancelled': ({ a }) => [a.Invoke('Idle', 1), a.CancelInvoke()],
    'the profiler and the gizmos': ({ world }) => [world.profiler.start(), world.drawing],
  }),
)('the hash does not change with %s', (_, edit) => {
  expect(hashAfter(edit)).toBe(hashAfter(() => {}));
});

test('the hash of a sleeping body that a script has moved is the same once physics has been told', () => {
  const { world, body } = build();
  body.Sleep();
  world.run(2);
  body.transform.position = Vector3.up;
  const before = world.stateHash();
  expect([body.IsSleeping(), world.stateHash()]).toEqual([false, before]);
});

test('a world goes on in the same way whether or not it is hashed and dumped, and whatever its ids are', () => {
  const [unseen, seen] = [false, true].map((isSeen) => {
    const { world, ...parts } = build();
    if (isSeen) for (const object of Array.from({ length: 9 }, () => new GameObject())) DestroyImmediate(object);
    const ball = new GameObject('ball', Rigidbody, SphereCollider, MeshRenderer);
    ball.transform.position = new Vector3(9, 1.2, 0);
    ball.GetComponent(MeshRenderer).material.color = Color.red;
    for (const name of ['a force', 'a repeating invoke', 'a wait for a second', 'a sound']) changes[name](parts);
    for (let frame = 0; frame < 60; frame++) {
      world.run();
      if (isSeen) JSON.stringify([world.stateHash(), world.dump()]);
    }
    return world.stateHash();
  });
  expect(seen).toBe(unseen);
});
