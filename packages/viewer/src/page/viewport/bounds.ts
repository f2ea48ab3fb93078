import * as THREE from 'three';
import { Camera, Light, RectTransform, Renderer } from '#components';
import type { Engine, GameObject } from '#facade';
import type { World } from '#world';

const maxMeasured = 2000;
const point = new THREE.Vector3();

/** The box around an object and its descendants, or around it alone if it has more than `limit` of them. */
export function boundsOfObject({ hierarchy }: Engine, object: GameObject, limit = Infinity): THREE.Box3 {
  let count = 0;
  for (let node = object.entity; node !== 0 && count <= limit; node = hierarchy.after(node, object.entity)) count++;
  const box = new THREE.Box3();
  include(box, count > limit ? object.GetComponents(Renderer) : object.GetComponentsInChildren(Renderer));
  return box.isEmpty() ? box.expandByPoint(point.copy(object.transform.position)).expandByScalar(0.5) : box;
}

/** The box around a sample of the world's objects, without cameras, lights and UI. */
export function boundsOfWorld(world: World): THREE.Box3 {
  const { entities, registry } = world.$engine;
  const box = new THREE.Box3();
  const matrices = world.matrices();
  for (let entity = 1; entity < entities.end; entity += Math.ceil(entities.end / maxMeasured)) {
    if (!entities.active.has(entity) || !registry.members.has(entity)) continue;
    const handle = registry.existingHandle(entity);
    if (handle?.transform instanceof RectTransform || handle?.GetComponent(Camera) || handle?.GetComponent(Light))
      continue;
    box.expandByPoint(point.fromArray(matrices, 16 * entity + 12));
    include(box, handle?.GetComponents(Renderer) ?? []);
  }
  return box;
}

function include(box: THREE.Box3, renderers: readonly Renderer[]): void {
  for (const { bounds } of renderers.slice(0, maxMeasured))
    box.expandByPoint(point.copy(bounds.min)).expandByPoint(point.copy(bounds.max));
}
