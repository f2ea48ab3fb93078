import type { Core } from '#ecs-core';
import type { InputAction } from './action.js';
import type { RecordedInput } from './recording.js';

/** Hands out a recording's actions frame by frame, and gives each frame its recorded length. */
export class Replay {
  /** These two are in reverse order, so that the next is the last. */
  #actions: RecordedInput[] = [];
  #steps: { readonly frame: number; readonly step: number | null }[] = [];
  #step: number | null = null;

  constructor(private readonly core: Core) {}

  get hasEventsLeft(): boolean {
    // The null that ends a recording belongs to the frame after it.
    return this.#actions.length > 0 || this.#steps.length > 1 || this.#lastStepIsToCome();
  }

  play(events: readonly RecordedInput[]): void {
    const { clock } = this.core;
    if (events[0]?.frame <= clock.frameCount) {
      throw new RangeError(
        `The input recording starts in frame ${events[0].frame}, but this world has run ${clock.frameCount}. Replay it in a new world.`,
      );
    }
    this.#actions = events.filter((event) => !('step' in event)).reverse();
    this.#steps = events.filter((event) => 'step' in event).reverse();
    this.#step = null;
  }

  actionsOf(frame: number): InputAction[] {
    if (this.#actions.length === 0) return [];
    return takeDue(this.#actions, frame).map(({ frame: _, ...action }) => action);
  }

  #lastStepIsToCome(): boolean {
    const [last] = this.#steps;
    return last !== undefined && (last.step !== null || last.frame > this.core.clock.frameCount + 1);
  }

  /** Gives the coming frame its recorded length. */
  setStep(): void {
    const { clock } = this.core;
    if (this.#steps.length > 0) for (const { step } of takeDue(this.#steps, clock.frameCount + 1)) this.#step = step;
    clock.requestedStep = this.#step ?? clock.requestedStep;
  }
}

function takeDue<T extends { readonly frame: number }>(reversed: T[], frame: number): T[] {
  return reversed.splice(reversed.findLastIndex((event) => event.frame > frame) + 1).reverse();
}
