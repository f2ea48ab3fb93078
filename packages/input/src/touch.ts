import { type ReadonlyVector2, Vector2 } from '#math';

/** What a finger did in this frame. */
export enum TouchPhase {
  /** It came down. */
  Began,
  /** It moved. */
  Moved,
  /** It stayed in place. */
  Stationary,
  /** It lifted. */
  Ended,
  /** The system stopped following it. */
  Canceled,
}

/** A finger on the screen. `Input` never has one: the type exists so that scripts with a branch for touch compile. */
export class Touch {
  /** The same for as long as the finger is down. */
  readonly fingerId: number = 0;
  /** How many quick taps this one ends. */
  readonly tapCount: number = 0;
  /** What it did in this frame. */
  readonly phase: TouchPhase = TouchPhase.Began;
  /** In pixels, from the bottom left. */
  readonly position: ReadonlyVector2 = Vector2.zero;
  /** How far it has moved since its last change. */
  readonly deltaPosition: ReadonlyVector2 = Vector2.zero;
  /** The seconds since its last change. */
  readonly deltaTime: number = 0;
  /** How hard it presses; 1 is usual. */
  readonly pressure: number = 0;
}
