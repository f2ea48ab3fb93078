import type { Document } from '../yaml/documents.js';
import { fileIdOf, listOf, mappingOf, mappingsOf, numberOf } from '../yaml/values.js';
import { ClassId, isTransform } from './class-ids.js';
import { componentIdsOf } from './damage.js';
import type { Instance, ObjectFile } from './object-file.js';
import { parentIdOf } from './object-files.js';

/** One of a file's own GameObjects, or one of its prefab instances. */
export interface OutlineNode {
  readonly document: Document;
  readonly instance?: Instance;
  transform?: Document;
  /** For an instance, those that it adds. */
  readonly components: Document[];
  /** The address of the GameObject above. */
  parent?: string;
  /** Where it goes among the children that its parent has from a prefab. */
  siblingIndex?: number;
  /** Its parent was lost, or is below it. */
  isOrphan?: boolean;
  order: number;
}

/** A file's objects and instances in the order of Unity's hierarchy window, so parents come before their children. */
export function outlineOf(file: ObjectFile): OutlineNode[] {
  const nodes = new Map<string, OutlineNode>();
  const nodeAt = (address: string | undefined) => (address ? nodes.get(address.split('/', 1)[0]) : undefined);
  for (const [id, document] of file.documents) {
    const instance = file.instances.get(id);
    if (instance || document.classId === ClassId.gameObject)
      nodes.set(id, { document, instance, components: [], order: instance ? rootOrderOf(instance) : last });
  }
  for (const document of file.documents.values()) {
    const node = document.classId === ClassId.gameObject ? undefined : nodeAt(file.ownerOf(document.id));
    if (!node) continue;
    if (!isTransform(document.classId)) node.components.push(document);
    else if (!node.instance) {
      node.transform = document;
      node.order = numberOf(document.fields.m_RootOrder, last);
    }
  }
  for (const { classId, fields } of file.documents.values()) {
    const siblings = classId === ClassId.sceneRoots ? fields.m_Roots : isTransform(classId) ? fields.m_Children : [];
    for (const [index, sibling] of listOf(siblings).entries()) {
      const id = fileIdOf(sibling);
      const node = nodes.get(id) ?? nodeAt(file.ownerOf(file.locate(id)));
      if (node) node.order = index;
    }
  }
  for (const node of nodes.values()) {
    const parentId = node.instance ? parentIdOf(node.document) : fileIdOf(node.transform?.fields.m_Father);
    node.parent = file.ownerOf(file.locate(parentId));
    node.isOrphan = node.parent === undefined && parentId !== '0';
    sortComponents(node);
    const added = mappingsOf(mappingOf(node.document.fields.m_Modification).m_AddedGameObjects);
    for (const [index, { addedObject, insertIndex }] of added.entries()) {
      const child = nodeAt(file.ownerOf(file.locate(fileIdOf(addedObject))));
      if (child) child.order = index;
      if (child && numberOf(insertIndex, -1) >= 0) child.siblingIndex = Math.trunc(numberOf(insertIndex));
    }
  }
  return depthFirst([...nodes.values()], nodeAt, file.root);
}

const last = Number.MAX_SAFE_INTEGER;

function rootOrderOf({ modifications, source }: Instance): number {
  for (const [address, list] of modifications) {
    const order = list.find(({ path }) => path === 'm_RootOrder');
    if (order && source.ownerOf(address) === source.root) return numberOf(order.value, last);
  }
  return last;
}

function sortComponents({ components, document, instance }: OutlineNode): void {
  if (components.length < 2) return;
  const added = mappingsOf(mappingOf(document.fields.m_Modification).m_AddedComponents);
  const ids = instance ? added.map(({ addedObject }) => fileIdOf(addedObject)) : componentIdsOf(document);
  const places = new Map(ids.map((id, index) => [id, index]));
  components.sort((a, b) => (places.get(a.id) ?? last) - (places.get(b.id) ?? last));
}

function depthFirst(
  nodes: OutlineNode[],
  nodeAt: (address: string | undefined) => OutlineNode | undefined,
  prefabRoot: string | undefined,
): OutlineNode[] {
  const children = new Map<OutlineNode | undefined, OutlineNode[]>();
  for (const node of nodes.sort((a, b) => a.order - b.order)) {
    const parent = nodeAt(node.parent);
    if (!children.get(parent)?.push(node)) children.set(parent, [node]);
  }
  const ordered = new Set<OutlineNode>();
  const root = nodeAt(prefabRoot);
  // What the roots do not reach is in a cycle of parents.
  for (const top of [root ?? [], children.get(undefined) ?? [], nodes].flat()) {
    if (ordered.has(top)) continue;
    top.isOrphan ||= top.parent !== undefined;
    top.parent = top === root ? undefined : prefabRoot;
    for (const open = [top]; open.length > 0; ) {
      const node = open.pop() as OutlineNode;
      ordered.add(node);
      for (const child of children.get(node)?.toReversed() ?? []) if (!ordered.has(child)) open.push(child);
    }
  }
  return [...ordered];
}
