import { deadlineTicks, reachedTicks } from '#ecs-core';
import type { Engine, GameObject } from '#facade';
import {
  type AnyVector,
  Color,
  type ReadonlyColor,
  type ReadonlyMatrix4x4,
  type ReadonlyVector3,
  Vector3,
} from '#math';

/** A line in world space, or a solid. A solid is a unit cube, or a sphere of radius 1, around 0 and placed by `matrix`. */
export type DrawnShape =
  | {
      /** Tells the shapes apart. */
      readonly kind: 'line';
      /** Where it starts. */
      readonly from: ReadonlyVector3;
      /** Where it ends. */
      readonly to: ReadonlyVector3;
      /** Its colour. */
      readonly color: ReadonlyColor;
      /** Whether nearer objects hide it. */
      readonly depthTest: boolean;
    }
  | {
      /** Tells the shapes apart. */
      readonly kind: 'cube' | 'sphere';
      /** Its position, rotation and size in world space. */
      readonly matrix: ReadonlyMatrix4x4;
      /** Its colour. */
      readonly color: ReadonlyColor;
      /** Whether only its outline is drawn. */
      readonly wire: boolean;
    };

/** What scripts draw, for a host that shows it. */
export interface WorldDrawing {
  /** Off at first. While it is on, shapes are recorded and scripts get OnRenderObject, OnDrawGizmos and OnGUI. */
  enabled: boolean;
  /** On at first. While it is off, scripts get no OnDrawGizmos or OnDrawGizmosSelected. */
  gizmos: boolean;
  /** The object whose scripts, and its descendants', get OnDrawGizmosSelected. */
  selection: GameObject | null;
  /** The shapes of the latest frame, with the lines whose duration has not ended. */
  readonly shapes: DrawnShape[];
}

export class Drawing implements WorldDrawing {
  enabled = false;
  gizmos = true;
  selection: GameObject | null = null;
  /** What scripts have set on `Gizmos` in the running callback. */
  pen: { color?: ReadonlyColor; matrix?: ReadonlyMatrix4x4 } = {};
  readonly #engine: Engine;
  #drawn: { readonly shape: DrawnShape; readonly frame: number; readonly deadline: number }[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.core.clock.onAdvance.push(() => this.#dropExpired());
  }

  get shapes(): DrawnShape[] {
    return this.#drawn.map(({ shape }) => shape);
  }

  add(shape: DrawnShape, seconds = 0): void {
    const { clock, stepper } = this.#engine.core;
    // What is drawn between two steps would otherwise be gone before any frame had shown it.
    const frame = clock.frameCount + (stepper.stepping ? 0 : 1);
    this.#drawn.push({ shape, frame, deadline: seconds > 0 ? deadlineTicks(clock.unscaledTime, seconds) : 0 });
  }

  #dropExpired(): void {
    if (this.#drawn.length === 0) return;
    const { frameCount, unscaledTime } = this.#engine.core.clock;
    const now = reachedTicks(unscaledTime);
    this.#drawn = this.#drawn.filter(({ frame, deadline }) => frame >= frameCount || deadline > now);
  }
}

export function lineBetween(
  from: AnyVector,
  to: AnyVector,
  color: ReadonlyColor = Color.white,
  depthTest = true,
): DrawnShape {
  return { kind: 'line', from: Vector3.from(from), to: Vector3.from(to), color: color.clone(), depthTest };
}
