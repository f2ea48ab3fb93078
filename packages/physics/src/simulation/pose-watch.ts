/*
 * Finds out which bodies and colliders a script has moved, at no cost for those that stand still.
 *
 * Each entity with a follower, and each of its ancestors, is marked as watched. A write to a watched transform ends the
 * watch and lists the entity in `poses.changed`. A flush tells the followers in those subtrees, which watch again.
 */
import { Mark } from '#ecs-core';
import type { Engine } from '#facade';
import type { Pose } from './dimension.js';

/** What follows a transform. */
export interface PoseFollower {
  readonly entity: number;
  /** Its transform, or one above it, may have changed. */
  markStale(): void;
  /** A body above it, or on its object, has moved that transform. */
  carry(by: PoseFollower): void;
}

export class PoseWatch {
  readonly #engine: Engine;
  readonly #followers = new Map<number, PoseFollower[]>();
  #rawWritesSeen = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  add(follower: PoseFollower): void {
    this.#followers.set(follower.entity, [...this.followersOf(follower.entity), follower]);
  }

  remove(follower: PoseFollower): void {
    const others = this.followersOf(follower.entity).filter((other) => other !== follower);
    if (others.length > 0) this.#followers.set(follower.entity, others);
    else this.#followers.delete(follower.entity);
  }

  followersOf(entity: number): readonly PoseFollower[] {
    return this.#followers.get(entity) ?? none;
  }

  watch(entity: number): void {
    const { marks } = this.#engine.poses;
    const { parent } = this.#engine.hierarchy;
    for (let node = entity; node > 0 && (marks[node] & Mark.watched) === 0; node = parent[node])
      marks[node] |= Mark.watched;
  }

  flush(): void {
    const { poses, core } = this.#engine;
    // A system writes to the columns and leaves no mark, so after one has begun or ended, anything may have moved.
    const rawWrites = 2 * core.poseChanges.rawWritesEnded + Math.sign(poses.rawWriters);
    if (rawWrites !== this.#rawWritesSeen)
      for (const followers of this.#followers.values()) for (const follower of followers) follower.markStale();
    this.#rawWritesSeen = rawWrites;
    if (poses.changed.length === 0) return;
    for (const top of poses.changed.splice(0)) {
      this.#visit(top, (node) => {
        poses.marks[node] &= ~Mark.watched;
        for (const follower of this.followersOf(node)) follower.markStale();
      });
    }
  }

  /** Tells the followers on an entity and below it. */
  markSubtreeStale(top: number): void {
    this.#visit(top, (node) => {
      for (const follower of this.followersOf(node)) follower.markStale();
    });
  }

  /** Sets a transform from a body, unseen by the watch. */
  write(entity: number, pose: Pose): void {
    const { poses, hierarchy, parenting } = this.#engine;
    const { position, rotation } = pose;
    const watched = poses.marks[entity] & Mark.watched;
    poses.marks[entity] &= ~Mark.watched;
    if (hierarchy.parent[entity] > 0) parenting.setWorldPose(entity, pose);
    else {
      poses.setPosition(entity, position.x, position.y, position.z);
      poses.setRotation(entity, rotation.x, rotation.y, rotation.z, rotation.w);
    }
    poses.marks[entity] |= watched;
  }

  /** Tells the followers below a body that it has moved, parents first. */
  carryChildren(body: PoseFollower): void {
    if (this.#engine.hierarchy.firstChild[body.entity] === 0) return;
    this.#visit(body.entity, (node) => {
      if (node !== body.entity) for (const follower of this.followersOf(node)) follower.carry(body);
    });
  }

  /** Visits `top` and the watched nodes below it. One whose watch has ended is in a list already. */
  #visit(top: number, visit: (node: number) => void): void {
    const { hierarchy, poses } = this.#engine;
    for (let node = top; node !== 0; ) {
      const isWatched = node === top || (poses.marks[node] & Mark.watched) !== 0;
      if (isWatched) visit(node);
      node = hierarchy.after(node, top, isWatched);
    }
  }
}

const none: readonly PoseFollower[] = [];
