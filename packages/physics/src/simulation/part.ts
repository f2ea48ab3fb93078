import type { Vector3 } from '#math';
import type { RawCollider } from '../rapier.js';
import type { Pose } from './dimension.js';
import type { Fixture } from './fixture.js';
import { Box, compose, type Geometry } from './geometry.js';

/**
 * A shape that the solver sees: usually a whole collider. A static or kinematic outline has one part for each convex
 * piece, so that the seams inside it are handled like those between colliders.
 */
export class Part {
  #corners: Vector3[] | undefined;
  #box: Box | undefined;
  #version = -1;

  /** `piece` is placed in the collider's shape. */
  constructor(
    readonly fixture: Fixture,
    readonly raw: RawCollider,
    readonly piece?: Geometry,
  ) {}

  get geometry(): Geometry {
    return this.piece ?? (this.fixture.geometry as Geometry);
  }

  get pose(): Pose {
    return this.piece ? compose(this.fixture.worldPose, this.piece) : this.fixture.worldPose;
  }

  /** Its geometry's corners, in the world. */
  get corners(): readonly Vector3[] {
    const { fixture } = this;
    if (this.#corners && this.#version === fixture.version) return this.#corners;
    const { position, rotation } = this.pose;
    this.#version = fixture.version;
    this.#box = undefined;
    this.#corners = this.geometry.corners.map((corner) => position.add(rotation.mul(corner)));
    return this.#corners;
  }

  get box(): Box {
    const { corners } = this;
    this.#box ??= corners.reduce((box, corner) => box.include(corner, this.geometry.margin), new Box());
    return this.#box;
  }

  /** Whether it is still in Rapier. */
  get isCurrent(): boolean {
    return this.fixture.simulation.parts.get(this.raw.handle) === this;
  }

  /** Its Rapier collider, with the pose up to date. */
  get placed(): RawCollider {
    if (this.fixture.simulation.unindexed.has(this.fixture)) this.fixture.place();
    return this.raw;
  }
}
