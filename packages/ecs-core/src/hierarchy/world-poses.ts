/*
 * World poses, computed when they are read, so that they are always current and a write costs nothing extra.
 *
 * A *frame* here is a coordinate frame: one world pose. The frames of the last path from a root that was asked for stay
 * cached on a stack. So siblings share their parent's frame, and a walk down a chain of any depth takes linear time.
 */
import type { Hierarchy } from './hierarchy.js';
import { Mark, type Poses } from './poses.js';

/** Where things are in a frame: the matrix's three axes and origin, the rotation, and the signs of the scale. */
export const Frame = { right: 0, up: 3, forward: 6, position: 9, rotation: 12, signs: 16, size: 19 } as const;

const identity = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/** A path that is longer than this is worth keeping when another root is asked for. That goes in the spare frame. */
const longPath = 4;
const spareFrame = Frame.size;
/** Holds a child's own matrix until it is multiplied by its parent's. */
const localFrame = 2 * Frame.size;

/** The offset of the frame at a depth of the path; depth 0 is the identity. */
const offsetAt = (depth: number) => (depth === 0 ? 0 : (depth + 2) * Frame.size);

export class WorldPoses {
  /** The identity, the spare and local frames, and the resolved path. Read it after `resolve`, which may replace it. */
  frames = new Float64Array(16 * Frame.size);
  readonly #hierarchy: Hierarchy;
  readonly #poses: Poses;
  readonly #climbed: number[] = [];

  constructor(hierarchy: Hierarchy, poses: Poses) {
    this.#hierarchy = hierarchy;
    this.#poses = poses;
    this.frames.set(identity);
  }

  /** The offset in `frames` of the entity's world pose, valid until the next call. A group gives the identity. */
  resolve(entity: number): number {
    if (entity <= 0) return 0;
    const poses = this.#poses;
    const { marks, resolved } = poses;
    const { parent } = this.#hierarchy;
    const climbed = this.#climbed;
    if (poses.rawWriters > 0) poses.unresolve(0);
    if (resolved.length > 0 && resolved[0] === entity) return offsetAt(1);
    if (parent[entity] < 0 && resolved.length > longPath) return this.#compose(0, entity, spareFrame);
    let node = entity;
    for (; node > 0 && (marks[node] & Mark.resolved) === 0; node = parent[node]) climbed.push(node);
    while (resolved.length > 0 && resolved[resolved.length - 1] !== node)
      marks[resolved.pop() as number] &= ~Mark.resolved;
    while (climbed.length > 0) this.#push(climbed.pop() as number);
    return offsetAt(resolved.length);
  }

  #push(entity: number): void {
    const poses = this.#poses;
    const from = offsetAt(poses.resolved.length);
    const to = offsetAt(poses.resolved.push(entity));
    if (to === this.frames.length) this.#grow();
    poses.marks[entity] |= Mark.resolved;
    this.#compose(from, entity, to);
  }

  /** Writes the frame `from` times the entity's local pose at `to`, and returns that. */
  #compose(from: number, entity: number, to: number): number {
    const { frames } = this;
    const { px, py, pz, qx, qy, qz, qw, sx, sy, sz } = this.#poses.lanesOf(entity);
    const x = qx[entity];
    const y = qy[entity];
    const z = qz[entity];
    const w = qw[entity];
    const scaleX = sx[entity];
    const scaleY = sy[entity];
    const scaleZ = sz[entity];
    const local = from === 0 ? to : localFrame;
    frames[local + Frame.right] = (1 - 2 * (y * y + z * z)) * scaleX;
    frames[local + Frame.right + 1] = 2 * (x * y + z * w) * scaleX;
    frames[local + Frame.right + 2] = 2 * (x * z - y * w) * scaleX;
    frames[local + Frame.up] = 2 * (x * y - z * w) * scaleY;
    frames[local + Frame.up + 1] = (1 - 2 * (x * x + z * z)) * scaleY;
    frames[local + Frame.up + 2] = 2 * (y * z + x * w) * scaleY;
    frames[local + Frame.forward] = 2 * (x * z + y * w) * scaleZ;
    frames[local + Frame.forward + 1] = 2 * (y * z - x * w) * scaleZ;
    frames[local + Frame.forward + 2] = (1 - 2 * (x * x + y * y)) * scaleZ;
    frames[local + Frame.position] = px[entity];
    frames[local + Frame.position + 1] = py[entity];
    frames[local + Frame.position + 2] = pz[entity];
    if (from !== 0) multiply(frames, from, to);

    // Under a mirror, the local rotation is seen mirrored.
    const signX = frames[from + Frame.signs];
    const signY = frames[from + Frame.signs + 1];
    const signZ = frames[from + Frame.signs + 2];
    frames[to + Frame.signs] = scaleX < 0 ? -signX : signX;
    frames[to + Frame.signs + 1] = scaleY < 0 ? -signY : signY;
    frames[to + Frame.signs + 2] = scaleZ < 0 ? -signZ : signZ;
    const bx = x * signY * signZ;
    const by = y * signX * signZ;
    const bz = z * signX * signY;
    const ax = frames[from + Frame.rotation];
    const ay = frames[from + Frame.rotation + 1];
    const az = frames[from + Frame.rotation + 2];
    const aw = frames[from + Frame.rotation + 3];
    frames[to + Frame.rotation] = aw * bx + ax * w + ay * bz - az * by;
    frames[to + Frame.rotation + 1] = aw * by + ay * w + az * bx - ax * bz;
    frames[to + Frame.rotation + 2] = aw * bz + az * w + ax * by - ay * bx;
    frames[to + Frame.rotation + 3] = aw * w - ax * bx - ay * by - az * bz;
    return to;
  }

  #grow(): void {
    const frames = new Float64Array(this.frames.length * 2);
    frames.set(this.frames);
    this.frames = frames;
  }
}

/** Writes the matrix at `from` times the local one at `to`. */
function multiply(frames: Float64Array, from: number, to: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const right = frames[from + Frame.right + axis];
    const up = frames[from + Frame.up + axis];
    const forward = frames[from + Frame.forward + axis];
    const origin = frames[from + Frame.position + axis];
    const at = to + axis;
    frames[at] = right * frames[localFrame] + up * frames[localFrame + 1] + forward * frames[localFrame + 2];
    frames[at + 3] = right * frames[localFrame + 3] + up * frames[localFrame + 4] + forward * frames[localFrame + 5];
    frames[at + 6] = right * frames[localFrame + 6] + up * frames[localFrame + 7] + forward * frames[localFrame + 8];
    frames[at + 9] =
      right * frames[localFrame + 9] + up * frames[localFrame + 10] + forward * frames[localFrame + 11] + origin;
  }
}
