import type { InputAction } from './action.js';
import { nameOf } from './key-names.js';
import type { InputRecording, RecordedInput } from './recording.js';

/** Writes down each frame's actions, and its length whenever that changes. */
export class Recorder {
  readonly #events: RecordedInput[] = [];
  #lastFrame = 0;
  #step: number | undefined;

  /** `snapshot` gives the state that the first recorded frame starts from. */
  constructor(private readonly snapshot: () => InputAction[]) {}

  add(frame: number, step: number, actions: readonly InputAction[]): void {
    if (step !== this.#step) this.#events.push({ frame, step });
    for (const action of this.#lastFrame === 0 ? [...this.snapshot(), ...actions] : actions) {
      this.#events.push({ frame, ...spelledOut(action) });
    }
    this.#step = step;
    this.#lastFrame = frame;
  }

  finish(): InputRecording {
    if (this.#lastFrame > 0) this.#events.push({ frame: this.#lastFrame + 1, step: null });
    return { version: 1, events: this.#events };
  }
}

function spelledOut(action: InputAction): InputAction {
  if ('press' in action) return { press: nameOf(action.press) };
  return 'release' in action ? { release: nameOf(action.release) } : structuredClone(action);
}
