/* These fail when a new built-in, field or service holds state that the hash cannot see. See facade/src/values/fields.ts. */
import { readdirSync, readFileSync } from 'node:fs';
import * as playerloop from 'playerloop';
import { Component, GameObject, Transform } from 'playerloop';
import * as components from 'playerloop/components';
import * as dotnet from 'playerloop/dotnet';
import { EcsWorld } from 'playerloop/ecs';
import * as physics from 'playerloop/physics';
import { beforeAll, expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

beforeAll(() => physics.loadPhysics());

const builtIns = Object.entries({ ...components, ...physics }).filter(
  ([, type]) => typeof type === 'function' && type.prototype instanceof Component,
);

function lineageOf(type) {
  return type === Component || type === Transform || typeof type !== 'function' || !type.prototype
    ? []
    : [type, ...lineageOf(Object.getPrototypeOf(type))];
}

/** Another value of the same type, for a number, a boolean, a text or a struct of numbers. */
function otherThan(value) {
  if (typeof value === 'number') return value === 1 ? 0.5 : 1;
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return `${value}x`;
  const [key] = value?.clone ? Object.keys(value) : [];
  return typeof value?.[key] === 'number' ? Object.assign(value.clone(), { [key]: otherThan(value[key]) }) : undefined;
}

/** Undefined if it throws, as for an abstract class or a value that is refused. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

test("reading a built-in's property leaves the hash alone, and a write that shows changes it", () => {
  // As in Unity, reading one of these makes the object's own copy, or adds a component.
  const copiesWhenRead = ['material', 'materials', 'mesh', 'canvasRenderer'];
  const faults = [];
  let writes = 0;
  for (const [typeName, type] of builtIns) {
    const world = createWorld();
    const component = attempt(() => new GameObject().AddComponent(type));
    const members = component
      ? lineageOf(type).map(({ prototype }) => Object.getOwnPropertyDescriptors(prototype))
      : [];
    for (const [name, { get, set }] of members.flatMap(Object.entries)) {
      if (!get || name[0] === '$') continue;
      const unread = world.stateHash();
      const value = attempt(() => component[name]);
      const before = world.stateHash();
      if (before !== unread && !copiesWhenRead.includes(name)) faults.push(`reading ${typeName}.${name} changes it`);
      if (!set || otherThan(value) === undefined) continue;
      attempt(() => Object.assign(component, { [name]: otherThan(value) }));
      if (String(component[name]) === String(value)) continue;
      writes++;
      if (world.stateHash() === before) faults.push(`it misses ${typeName}.${name}`);
    }
    world.takeLogs();
  }
  expect(faults).toEqual([]);
  expect(writes).toBeGreaterThan(500);
}, 60_000);

test('a class that scripts can hold has only the #private fields that are known to be left out', () => {
  const known = {
    'the calls that were made, which only the host reads':
      'Animator#log AudioMixer#log AudioSource#log ParticleSystem#log',
    'follow from other state, or never change': `
      ScrollRect#heardBars ScrollRect#isSettingBars ScrollRect#barListeners Toggle#isRunning Toggle#joined
      ObjectPool#checked Regex#translation StringComparer#comparison MethodInfo#name MethodInfo#method MethodInfo#type
      SpatialIndex#cellSize SpatialIndex#axes SpatialIndex#fitter SpatialIndex#cellsOfPoints CancellationToken#hasSource`,
    'hashed through a getter': 'Decimal#value Lazy#value Lazy#make',
    'closures, and what only they use': `
      WaitUntil#predicate WaitWhile#predicate ObjectPool#create ObjectPool#onGet ObjectPool#onRelease ObjectPool#onDestroy
      AsyncOperation#completed Awaitable#continuations Awaitable#waiters Awaitable#token Awaitable#registration
      CancellationToken#callbacks CancellationTokenSource#links CancellationTokenSource#timer Enumerable#source`,
    'results that scripts seldom keep': `
      Match#translation Match#input GroupCollection#translation GroupCollection#found CollisionBase#data`,
    'kept by type, and types have no order': 'GenericStatics#fields GenericStatics#type GenericStatics#hasFailed',
    'the wall clock and the network': `
      Stopwatch#stopped Stopwatch#startedAt UnityWebRequest#headers UnityWebRequest#sent WWW#request WWWForm#parts
      WWWForm#boundary`,
  };
  const hidden = [playerloop, components, physics, dotnet]
    .flatMap(Object.values)
    .filter((type) => !(type.prototype instanceof EcsWorld))
    .flatMap(lineageOf)
    .flatMap((type) => [...String(type).matchAll(/^\s+(#\w+)(?: =|;)/gm)].map(([, field]) => type.name + field));
  const listed = Object.values(known).join(' ').split(/\s+/);
  expect(hidden.filter((field) => !listed.includes(field))).toEqual([]);
  expect(hidden).toContain('Animator#log');
});

test('a service has a $stateName, or is known to hold no state', () => {
  const known = {
    'caches and indexes': 'BuiltInMaterials BuiltInMeshes BuiltInSprites InstanceIndex Matrices PlainTextures Shaders',
    'follow from the objects': 'PoseWatch TileWatch UiPass',
    'only what is drawn': 'Drawing GuiFrame MeshDraws Pen RenderChanges',
    "the program's scenes, resources and listeners": 'ApplicationEvents Catalogue SceneLoader',
    'work outside the world': 'Continuations OpenTransfers',
    'hashed through their components': 'Simulation2D Simulation3D',
    'only run the frame': 'Schedule',
  };
  const source = ['assets', 'components', 'dotnet', 'facade', 'input', 'physics', 'schema', 'services', 'world']
    .flatMap((name) => readdirSync(`packages/${name}/src`, { recursive: true }).map((file) => `${name}/src/${file}`))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`packages/${file}`, 'utf8'))
    .join('\n');
  const services = new Set(Array.from(source.matchAll(/\.service\(([A-Z]\w+)\)/g), ([, name]) => name));
  const bodiesOf = (name) => source.match(new RegExp(`^( *)(export )?class ${name}\\b[^]*?^\\1}`, 'gm')) ?? [''];
  const undeclared = [...services].filter((name) => bodiesOf(name).some((body) => !body.includes('$stateName')));
  const listed = Object.values(known).join(' ').split(' ');
  expect(undeclared.filter((name) => !listed.includes(name))).toEqual([]);
  expect([undeclared.includes('Matrices'), services.has('Display')]).toEqual([true, true]);
});
