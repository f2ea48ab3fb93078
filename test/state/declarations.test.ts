/* These fail when a new built-in, field or service holds state that the hash cannot see. See facade/src/values/fields.ts. */
import { readdirSync, readFileSync } from 'node:fs';
import { Component, GameObject, Transform } from 'playerloop';
import * as components from 'playerloop/components';
import * as physics from 'playerloop/physics';
import { beforeAll, expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

beforeAll(() => physics.loadPhysics());

const builtIns = Object.entries({ ...components, ...physics }).filter(
  ([, type]) => typeof type === 'function' && type.prototype instanceof Component,
);

function lineageOf(type) {
  return type === Component || type === Transform ? [] : [type, ...lineageOf(Object.getPrototypeOf(type))];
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

test('a built-in keeps nothing in a #private field but what is known not to be state', () => {
  const known = {
    '#log': 'the calls that were made, which only the host reads',
    '#isRunning': 'follows from enabled',
    '#joined': 'follows from enabled and group',
    '#heardBars': 'follows from the scrollbars',
    '#barListeners': 'never changes',
    '#isSettingBars': 'is set only within a call',
  };
  const hidden = builtIns
    .flatMap(([, type]) => lineageOf(type))
    .flatMap((type) => [...String(type).matchAll(/^\s+(#\w+)(?: =|;)/gm)].map(([, field]) => [type.name, field]));
  expect(hidden.filter(([, field]) => !known[field])).toEqual([]);
  expect(hidden).toContainEqual(['Animator', '#log']);
});

test('a service has a $stateName, or is known to hold no state', () => {
  const known = {
    'caches and indexes': 'BuiltInMaterials BuiltInMeshes BuiltInSprites InstanceIndex Matrices PlainTextures Shaders',
    'follow from the objects': 'PoseWatch TileWatch UiPass',
    'only what is drawn': 'Drawing GuiFrame MeshDraws Pen RenderChanges',
    "the program's scenes, resources and listeners": 'ApplicationEvents Catalogue SceneLoader',
    'work outside the world': 'Continuations OpenTransfers',
    'hashed through their components': 'Simulation2D Simulation3D',
    'only run the frame': 'Schedule ScriptPlugin',
  };
  const source = ['assets', 'components', 'dotnet', 'facade', 'input', 'physics', 'services', 'world']
    .flatMap((name) => readdirSync(`packages/${name}/src`, { recursive: true }).map((file) => `${name}/src/${file}`))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`packages/${file}`, 'utf8'))
    .join('\n');
  const services = new Set(Array.from(source.matchAll(/\.service\(([A-Z]\w+)\)/g), ([, name]) => name));
  const bodiesOf = (name) => source.match(new RegExp(`^( *)(export )?class ${name}\\b[^]*?^\\1}`, 'gm')) ?? [''];
  const undeclared = [...services].filter((name) => bodiesOf(name).some((body) => !body.includes('$stateName')));
  expect(undeclared.sort()).toEqual(Object.values(known).join(' ').split(' ').sort());
});
