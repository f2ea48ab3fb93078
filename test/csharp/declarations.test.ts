import { Component, GameObject, World } from 'playerloop';
import { loadPhysics } from 'playerloop/physics';
import { expect, test } from 'vitest';
import { mappingOf, typeMappingOf } from '../../packages/csharp/src/emit/index.js';
import { bind, isKindOf, withNestedTypes } from '../../packages/csharp/src/semantics/index.js';
import { modules } from '../importer/support.js';

const compilation = bind([]);
const types = withNestedTypes(compilation.apiTypes).filter(
  (type) =>
    type.kind !== 'delegate' && !isKindOf(type, 'System.Attribute') && typeMappingOf(type).form !== 'unsupported',
);
const membersOf = (type) =>
  type.members.filter((member) => !member.isImplicit && mappingOf(member).form !== 'unsupported');
const exported = (module, path) =>
  path.split('.').reduce((value, key) => value?.[key], module ? modules[module] : globalThis);

/** The compiler itself knows these, or some of their members. */
const isOfLanguage = (type) =>
  type.keyword || /^System\.(Nullable|ValueTuple|Enum|Array|Index|Range)$/.test(type.fullName);

function hasInstanceMember(type, name) {
  if (name in type.prototype) return true;
  try {
    if (name in (type.prototype instanceof Component ? new GameObject().AddComponent(type) : new type())) return true;
  } catch {
    // It needs arguments, or only the engine makes it.
  }
  const declaresField = (each) => new RegExp(`^\\s*(this\\.)?${name}( =|;)`, 'm').test(String(each));
  for (let each = type; each?.prototype; each = Object.getPrototypeOf(each)) if (declaresField(each)) return true;
  return false;
}

function exists(member) {
  const [mapping, owner] = [mappingOf(member), typeMappingOf(member.container)];
  const accessor = (path) => (member.name === 'this[]' ? path.replace(/\w+$/, 'get$&') : path);
  if (mapping.form === 'function') return exported(mapping.module, accessor(mapping.path)) !== undefined;
  if (mapping.form === 'chain') return mapping.name in exported(mapping.module, mapping.start)([]).OrderBy(String);
  if (!/member|constructor/.test(mapping.form) || owner.form !== 'export' || member.isAbstract) return true;
  if (/^UnityEngine\.Object\.op_/.test(`${member.container.fullName}.${member.name}`)) return true;
  if (isOfLanguage(member.container) || member.container.kind === 'interface') return true;
  const type = exported(owner.module, owner.path);
  if (!type || mapping.form === 'constructor') return typeof type === 'function';
  if (member.container.kind === 'enum') return [member.constant, member.name].includes(type[mapping.name]);
  if (
    member.methodKind === 'conversion' ||
    member.name === '.ctor' ||
    (member.isStatic && member.methodKind !== 'operator')
  )
    return mapping.name in type;
  // An abstract member shows in the classes that extend it.
  const family = Object.values(modules[owner.module]).filter((each) => each === type || each.prototype instanceof type);
  const isSetByEngine = member.container.name === 'ControllerColliderHit';
  return isSetByEngine || [type, ...family].some((each) => hasInstanceMember(each, accessor(mapping.name)));
}

test('every declared member exists at run time, and every enum has its values', async () => {
  await loadPhysics();
  const world = new World({ onLog() {} });
  const members = types.flatMap(membersOf);
  expect(
    members.filter((member) => !exists(member)).map(({ container, name }) => `${container.fullName}.${name}`),
  ).toEqual([]);
  expect(members.length).toBeGreaterThan(4000);
  world.dispose();
});
