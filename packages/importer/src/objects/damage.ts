import type { Problem } from '#source';
import { truncated } from '../unreadable-file.js';
import type { Document } from '../yaml/documents.js';
import { fileIdOf, guidOf, isEmpty, listOf, mappingOf, type Value } from '../yaml/values.js';
import { ClassId, isTransform } from './class-ids.js';

/** The fileIDs of a GameObject's components, from `- component: {fileID: 1}` or the older `- 4: {fileID: 1}`. */
export function componentIdsOf({ fields }: Document): string[] {
  return listOf(fields.m_Component).map((entry) => fileIdOf(Object.values(mappingOf(entry))[0] as Value));
}

/**
 * A file that was cut short can still be valid YAML. Its signs are a last line with no line break, and blocks that
 * others need and that are not there. With both it throws `UnreadableFile`; with one, the rest can be loaded.
 */
export function findDamage(text: string, documents: readonly Document[]): (Problem & { line?: number }) | undefined {
  const gap = findGap(documents);
  const endsInLine = !text.endsWith('\n') && !text.endsWith('\r');
  if (gap && endsInLine) throw truncated(`it ends within a line, and ${gap.sign}`, gap.line);
  // A last value that a bracket or a quote closes is whole.
  if (!gap && !(endsInLine && /[^}\]'"\s]/.test(text.slice(-1)))) return undefined;
  const problem = { code: 'truncated-file', remedy: 'Compare it with version control.' };
  if (!gap)
    return { ...problem, severity: 'warning', message: 'The last line has no end, so the file may be truncated.' };
  return { ...problem, severity: 'error', message: `The file is truncated or damaged: ${gap.sign}.`, line: gap.line };
}

function findGap(documents: readonly Document[]): { sign: string; line: number } | undefined {
  const byId = new Map(documents.map((document) => [document.id, document]));
  // Without a stripped block, an id may still name something inside a prefab instance.
  const hasInstances = documents.some(({ classId }) => classId === ClassId.prefabInstance);
  for (const document of documents) {
    const { classId, className, fields, id, line } = document;
    if (isEmpty(fields)) return { sign: `${className} &${id} is empty`, line };
    if (document.isStripped) continue;
    const needed = classId === ClassId.gameObject ? componentIdsOf(document) : [];
    if (!hasInstances && isTransform(classId))
      for (const other of [fields.m_GameObject, fields.m_Father, ...listOf(fields.m_Children)]) {
        if (guidOf(other) === '') needed.push(fileIdOf(other));
      }
    if (
      classId === ClassId.prefabInstance &&
      !(fields.m_SourcePrefab ?? fields.m_ParentPrefab ?? fields.m_RootGameObject)
    )
      return { sign: `${className} &${id} names no prefab`, line };
    const missing = needed.find((other) => other !== '0' && !byId.has(other));
    if (missing) return { sign: `${className} &${id} needs &${missing}, which is not there`, line };
    const isStray = (other: Document | undefined) =>
      other && !other.isStripped && fileIdOf(other.fields.m_GameObject) === '0';
    const stray = classId === ClassId.gameObject ? needed.map((other) => byId.get(other)).find(isStray) : undefined;
    if (stray) return { sign: `${stray.className} &${stray.id} names no GameObject`, line: stray.line };
  }
  return undefined;
}
