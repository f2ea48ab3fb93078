import type { RenamedKeys } from '../objects/modifications.js';
import type { FieldType, ImportableClass, ScriptClass } from '../script-types.js';

/** Unity saves objects inside one another ten deep, and a generic class can hold ever new types. */
const maxDepth = 10;
const known = new WeakMap<ImportableClass, RenamedKeys>();

/** The old and new keys of each `[FormerlySerializedAs]` field, in a script and in the classes of its fields. */
export function renamedKeysOf(type: ImportableClass): RenamedKeys {
  const found = known.get(type);
  if (found) return found;
  const renamed = new Map<string, readonly string[]>();
  const depths = new Map('fields' in type ? [[type as ScriptClass, 0]] : []);
  for (const [owner, depth] of depths) {
    for (const field of owner.fields()) {
      if (field.keys.length > 1) for (const key of field.keys) renamed.set(key, field.keys);
      const inner = classIn(field.type);
      if (inner && depth < maxDepth && !depths.has(inner)) depths.set(inner, depth + 1);
    }
  }
  known.set(type, renamed);
  return renamed;
}

function classIn(type: FieldType): ScriptClass | undefined {
  if ('element' in type) return classIn(type.element);
  return type.kind === 'object' ? type.class : undefined;
}
