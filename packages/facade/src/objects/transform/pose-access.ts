/*
 * The slow paths of the Transform's accessors. A `stage` function writes its result to row 0, which is never an entity,
 * and returns that row. The accessor then builds its vector in one place, on the fast path and the slow one alike.
 */
import { Frame } from '#ecs-core';
import { Quaternion, Vector3 } from '#math';
import type { Component } from '../component.js';
import { engineOf } from '../engine-object.js';
import { localRotationUnder, toLocal, toWorld } from './world-space.js';

export function stageLocalPose(transform: Component): 0 {
  const { table } = engineOf(transform).poses.store;
  const source = table.lanesOf(transform.$entity);
  for (const [i, lane] of table.lanes.entries()) lane[0] = source[i][transform.$entity];
  return 0;
}

export function stageWorldPosition(transform: Component): 0 {
  const engine = engineOf(transform);
  const entity = transform.$entity;
  const { px, py, pz } = engine.poses.lanesOf(entity);
  const local = new Vector3(px[entity], py[entity], pz[entity]);
  // Siblings then share their parent's frame, and none needs its own.
  const { x, y, z } = toWorld(engine, engine.hierarchy.parent[entity], local, 1);
  const page = engine.posePage;
  page.px[0] = x;
  page.py[0] = y;
  page.pz[0] = z;
  return 0;
}

export function stageWorldRotation(transform: Component): 0 {
  const { posePage: page, core } = engineOf(transform);
  const at = core.worldPoses.resolve(transform.$entity) + Frame.rotation;
  const { frames } = core.worldPoses;
  page.qx[0] = frames[at];
  page.qy[0] = frames[at + 1];
  page.qz[0] = frames[at + 2];
  page.qw[0] = frames[at + 3];
  return 0;
}

/** A Vector2 has no z, which then is 0, as in Unity's conversion. */
export function writePosition(transform: Component, x: number, y: number, z = 0, inWorld = false): void {
  const engine = engineOf(transform);
  const entity = transform.$entity;
  const parent = engine.hierarchy.parent[entity];
  if (!Number.isFinite(x + y + z)) refuseValue(transform, 'position', x, y, z);
  else if (parent < 0 || !inWorld) engine.poses.setPosition(entity, x, y, z);
  else {
    const local = toLocal(engine, parent, new Vector3(x, y, z), 1);
    engine.poses.setPosition(entity, local.x, local.y, local.z);
  }
}

export function writeRotation(
  transform: Component,
  x: number,
  y: number,
  z: number,
  w: number,
  inWorld: boolean,
): void {
  const engine = engineOf(transform);
  const entity = transform.$entity;
  const parent = engine.hierarchy.parent[entity];
  if (!Number.isFinite(x + y + z + w)) refuseValue(transform, 'rotation', x, y, z, w);
  else if (parent < 0 || !inWorld) engine.poses.setRotation(entity, x, y, z, w);
  else {
    const local = localRotationUnder(engine, parent, new Quaternion(x, y, z, w));
    engine.poses.setRotation(entity, local.x, local.y, local.z, local.w);
  }
}

export function writeScale(transform: Component, x: number, y: number, z = 0): void {
  if (Number.isFinite(x + y + z)) engineOf(transform).poses.setScale(transform.$entity, x, y, z);
  else refuseValue(transform, 'scale', x, y, z);
}

export function refuseValue(transform: Component, what: string, ...values: number[]): void {
  engineOf(transform).log.error(
    `${transform} keeps its ${what}: (${values.map(String).join(', ')}) is not finite. Look for a division by zero, or a missing value.`,
    transform,
  );
}
