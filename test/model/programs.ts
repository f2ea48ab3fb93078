/*
 * Random programs, as data.
 *
 * Each kind of callback has a tape of reactions. A reaction lets `skip` calls go by, and has the next one perform its
 * actions. Tapes are finite, so every program ends, however its callbacks set each other off.
 */
import fc from 'fast-check';

export const callbacks = [
  'Awake',
  'OnEnable',
  'Start',
  'FixedUpdate',
  'Update',
  'LateUpdate',
  'OnDisable',
  'OnDestroy',
];
/** Every place where a program's code runs. */
export const occasions = [
  ...callbacks,
  'Coroutine',
  'Condition',
  'Invoked',
  'Message',
  'System',
  'Builder',
  'SceneEvent',
];

/** What a program throws on purpose. */
export class Planned extends Error {}

/** What an index in a program means. It counts from the end, as the latest coroutines are the likeliest to be running. */
export function pick(items, index) {
  return items.at(-1 - (index % items.length));
}

const list = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength, size: 'max' });
const mostly = fc.nat(4).map((n) => n < 4);
const index = fc.nat(11);
/** The script that is running, its object's parent, or one of those that are alive. */
const target = fc.oneof(fc.constantFrom('self', 'self', 'self', 'parent'), index);
/** Binary fractions, around a fixed step of 1/8. */
const seconds = fc.constantFrom(0, 0, 0.0625, 0.125, 0.25, 0.3125, 0.75, -0.125);

/** One of several kinds of records, each given as [weight, fields]. */
function union(kinds) {
  return fc.oneof(
    ...Object.entries(kinds).map(([kind, [weight, fields]]) => ({
      weight,
      arbitrary: fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true }),
    })),
  );
}

function routine(depth) {
  const nested = depth > 0 && {
    child: [5, { yields: routine(depth - 1) }],
    started: [4, { yields: routine(depth - 1) }],
  };
  const yielded = union({
    value: [8, { value: fc.constantFrom(null, undefined, 0, 'text') }],
    seconds: [6, { seconds }],
    nan: [1],
    realtime: [2, { seconds }],
    fixedUpdate: [4],
    endOfFrame: [4],
    until: [3, { asks: fc.nat(3) }],
    handle: [4, { index }],
    operation: [2, { index }],
    promise: [2, { index }],
    ...nested,
  });
  return list(yielded, 2 + 2 * depth);
}

const yields = routine(2);
const create = { parent: fc.option(target, { freq: 3 }), active: mostly, types: list(index, 3, 1) };

const sendMethod = fc.constantFrom('SendMessage', 'BroadcastMessage', 'SendMessageUpwards');

const action = union({
  create: [8, create],
  instantiate: [6, { target, parent: fc.option(target, { freq: 2 }), inWorldSpace: fc.boolean() }],
  add: [4, { target, type: index }],
  enable: [6, { target, on: fc.boolean() }],
  reenable: [3, { target }],
  activate: [6, { target, on: fc.boolean() }],
  reactivate: [3, { target }],
  reparent: [6, { target, parent: fc.option(target, { freq: 3 }), inWorldSpace: mostly }],
  move: [3, { target, x: index }],
  mark: [4, { target, on: mostly }],
  assign: [6, { target, count: index, other: target }],
  search: [4, { target, type: index, name: index }],
  send: [6, { target, method: sendMethod, value: index, required: fc.boolean() }],
  load: [2, { index, additive: fc.boolean() }],
  unload: [1, { index }],
  keep: [2, { target }],
  grow: [1],
  destroy: [4, { target, whole: fc.boolean(), seconds }],
  destroyImmediate: [2, { target, whole: fc.boolean() }],
  invoke: [4, { target, seconds, rate: fc.constantFrom(0, 0, 0.0625, 0.25) }],
  cancelInvoke: [1, { target }],
  start: [10, { target, yields, name: fc.constantFrom(null, null, 'RunA', 'RunB') }],
  restart: [1, { target, index }],
  stopHandle: [2, { target, index, byOwner: mostly }],
  stopIterator: [2, { index }],
  stopName: [2, { target, name: fc.constantFrom('RunA', 'RunB') }],
  stopAll: [1, { target }],
  complete: [2, { index }],
  settle: [3, { index, fulfil: mostly }],
  timeScale: [1, { scale: fc.constantFrom(1, 0, 0.5, 2) }],
  flood: [1, { type: index }],
  throw: [3],
});

const scriptClass = fc.record({
  executionOrder: fc.constantFrom(0, 0, -1, 1),
  hasColumns: fc.boolean(),
  has: fc.record(Object.fromEntries([...callbacks, 'Message'].map((name) => [name, mostly]))),
  /** With these, the method is a generator. */
  startYields: fc.option(yields, { freq: 2 }),
  messageYields: fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: routine(0) }),
});

const system = fc.record({
  phase: fc.constantFrom('PreUpdate', 'EarlyUpdate', 'FixedUpdate', 'Update', 'PreLateUpdate', 'PostLateUpdate'),
  type: index,
  without: fc.option(index, { freq: 2 }),
});
const objects = list(union({ create: [1, create] }), 6, 1);

const tape = list(fc.record({ skip: fc.nat(5), actions: list(action, 3, 1) }), 5);
const frame = fc.record({ before: list(action, 2), deltaTime: fc.constantFrom(0.125, 0, 0.0625, 0.1875, 0.25, 2) });

export const programs = fc.record({
  classes: list(scriptClass, 4, 1),
  systems: list(system, 2, 1),
  scenes: list(objects, 2, 1),
  setup: objects,
  tapes: fc.record(Object.fromEntries(occasions.map((name) => [name, tape]))),
  frames: list(frame, 12, 2),
});
