/* Small builders of Unity's files, in the spelling that Unity writes. */
import { createHash } from 'node:crypto';

export const guidOf = (path) => createHash('md5').update(path).digest('hex');
export const meta = (path, settings = '') => `fileFormatVersion: 2\nguid: ${guidOf(path)}\n${settings}`;

/** A reference to an object of this file, or of another. */
export const ref = (id, path?) => (path ? `{fileID: ${id}, guid: ${guidOf(path)}, type: 3}` : `{fileID: ${id}}`);
export const builtIn = (id) => `{fileID: ${id}, guid: 0000000000000000e000000000000000, type: 0}`;

export const file = (...blocks) => `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${blocks.join('')}`;

export function block(classId, id, className, ...lines) {
  const body = lines.flatMap((line) => line.split('\n')).filter(Boolean);
  return `--- !u!${classId} &${id}\n${className}:\n${body.map((line) => `  ${line}\n`).join('')}`;
}

export const component = (classId, className, ...lines) => ({ classId, className, lines });
export const script = (path, ...lines) => component(114, 'MonoBehaviour', `m_Script: ${ref(11500000, path)}`, ...lines);
export const packageScript = (guid, ...lines) =>
  component(114, 'MonoBehaviour', `m_Script: {fileID: 11500000, guid: ${guid}, type: 3}`, ...lines);
export const attached = (id, owner, { classId, className, lines }) =>
  block(classId, id, className, `m_GameObject: ${ref(owner)}`, ...lines);

/** Its Transform has the next id, and its components the ones after that. `parent` and `children` are Transforms' ids. */
export function object(
  id,
  name,
  { parent = 0, children = [], at = [0, 0, 0], lines = [], rect = '', parts = [] } = {},
) {
  const transform = [
    `m_LocalPosition: {x: ${at[0]}, y: ${at[1]}, z: ${at[2]}}`,
    `m_Father: ${ref(parent)}`,
    `m_Children:${children.map((child) => `\n- ${ref(child)}`).join('') || ' []'}`,
    rect,
  ];
  const all = [component(rect ? 224 : 4, rect ? 'RectTransform' : 'Transform', ...transform), ...parts];
  const list = all.map((_, i) => `- component: ${ref(id + 1 + i)}`);
  return (
    block(1, id, 'GameObject', 'm_Component:', ...list, `m_Name: ${name}`, ...lines) +
    all.map((part, i) => attached(id + 1 + i, id, part)).join('')
  );
}

/** Each change is [the id in the prefab, a property path, a value or a reference]. */
export function instance(
  id,
  prefab,
  { parent = 0, changes = [], removed = [], removedObjects = [], old = false } = {},
) {
  const list = (key, items) => `  ${key}:${items.map((item) => `\n  - ${item}`).join('') || ' []'}`;
  const change = ([target, path, value]) => {
    const [text, reference] = String(value).startsWith('{') ? ['', value] : [value, ref(0)];
    return `target: ${ref(target, prefab)}\n    propertyPath: ${path}\n    value: ${text}\n    objectReference: ${reference}`;
  };
  return block(
    1001,
    id,
    old ? 'Prefab' : 'PrefabInstance',
    'm_Modification:',
    `  m_TransformParent: ${ref(parent)}`,
    list('m_Modifications', changes.map(change)),
    list(
      'm_RemovedComponents',
      removed.map((target) => ref(target, prefab)),
    ),
    list(
      'm_RemovedGameObjects',
      removedObjects.map((target) => ref(target, prefab)),
    ),
    `${old ? 'm_ParentPrefab' : 'm_SourcePrefab'}: ${ref(100100000, prefab)}`,
  );
}

export function stripped(classId, id, instanceId, prefab, sourceId, old = false) {
  const [source, owner] = old
    ? ['m_PrefabParentObject', 'm_PrefabInternal']
    : ['m_CorrespondingSourceObject', 'm_PrefabInstance'];
  return block(
    classId,
    `${id} stripped`,
    'Stripped',
    `${source}: ${ref(sourceId, prefab)}`,
    `${owner}: ${ref(instanceId)}`,
  );
}

export const asset = (scriptPath, name, ...lines) =>
  file(block(114, 11400000, 'MonoBehaviour', `m_Script: ${ref(11500000, scriptPath)}`, `m_Name: ${name}`, ...lines));

/** The lines of a UnityEvent. Each call is [target, method, mode, the line of its argument, call state]. */
export function event(key, ...calls) {
  const lines = calls.map(
    ([target, method, mode = 1, argument = 'm_IntArgument: 0', state = 2]) =>
      `    - m_Target: ${target}\n      m_MethodName: ${method}\n      m_Mode: ${mode}\n      m_Arguments:\n        ${argument}\n      m_CallState: ${state}`,
  );
  return [`${key}:`, '  m_PersistentCalls:', '    m_Calls:', ...lines].join('\n');
}

/** The start of a PNG, which is all that the importer reads. */
export function png(width, height) {
  const bytes = Buffer.concat([Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), Buffer.alloc(17)]);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}
