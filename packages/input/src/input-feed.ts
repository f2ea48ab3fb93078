import { describeValue, type Plugin, type PluginHooks } from '#ecs-core';
import type { Engine } from '#facade';
import { type InputAction, problemOfAction } from './action.js';
import { Axis, type AxisDefinition } from './axis.js';
import { InputState } from './input-state.js';
import type { Key } from './key-names.js';
import { Recorder } from './recorder.js';
import { checkRecording, type InputRecording } from './recording.js';
import { Replay } from './replay.js';

/** How a test or a host gives a world its input. Scripts see each change from the next frame on. */
export interface WorldInput {
  /** Holds a key or a button down until `release`. */
  press(key: Key): void;
  /** Lets go of a key or a button. */
  release(key: Key): void;
  /** Lets go of every key and button, as a host should when it loses the focus. */
  releaseAll(): void;
  /** Puts the pointer at a pixel, counted from the bottom left. */
  moveMouse(x: number, y: number): void;
  /** Moves the mouse by some pixels. While the cursor is locked, the pointer stays where it is. */
  moveMouseBy(x: number, y: number): void;
  /** Turns the wheel by some notches; `y` is positive upwards. */
  scroll(x: number, y: number): void;
  /** Adds characters to `Input.inputString`. It presses no keys. */
  type(text: string): void;
  /** Holds an axis at a value, as a stick does, until it is set again. */
  setAxis(name: string, value: number): void;
  /** Changes `Screen.width` and `Screen.height`. */
  resizeScreen(width: number, height: number): void;
  /** Adds an axis or a button at once, or replaces the one of that name. */
  defineAxis(name: string, definition: AxisDefinition): void;
  /** Starts to record the input, and the length of each frame. */
  startRecording(): void;
  /** Ends the recording and returns it. */
  stopRecording(): InputRecording;
  /** Plays a recording, in place of any that is playing. Its frames must be still to come. */
  replay(recording: InputRecording): void;
  /** Whether a replay has events left. */
  readonly isReplaying: boolean;
}

/** Collects one world's input, live and replayed, and hands it over once a frame. */
export class InputFeed implements WorldInput, Plugin {
  static readonly $stateName = 'pendingInput';
  readonly #engine: Engine;
  readonly #state: InputState;
  readonly #replay: Replay;
  private pending: InputAction[] = [];
  #recorder: Recorder | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#state = engine.service(InputState);
    this.#replay = new Replay(engine.core);
  }

  install({ fill }: PluginHooks): void {
    fill('RecordedStep', () => this.#replay.setStep());
    fill('Input', () => this.#deliver());
  }

  get isReplaying(): boolean {
    return this.#replay.hasEventsLeft;
  }

  press(key: Key): void {
    this.#add({ press: key });
  }

  release(key: Key): void {
    this.#add({ release: key });
  }

  releaseAll(): void {
    const aboutToBeHeld = this.pending.flatMap((action) => ('press' in action ? action.press : []));
    for (const key of [...this.#state.devices.held, ...aboutToBeHeld]) this.release(key);
  }

  moveMouse(x: number, y: number): void {
    this.#add({ mouse: [x, y] });
  }

  moveMouseBy(x: number, y: number): void {
    this.#add({ mouseBy: [x, y] });
  }

  scroll(x: number, y: number): void {
    this.#add({ scroll: [x, y] });
  }

  type(text: string): void {
    this.#add({ text });
  }

  setAxis(name: string, value: number): void {
    this.#state.axis(name);
    this.#add({ axis: [name, value] });
  }

  resizeScreen(width: number, height: number): void {
    this.#add({ screen: [width, height] });
  }

  defineAxis(name: string, definition: AxisDefinition): void {
    this.#engine.core.checkNotDisposed();
    if (typeof name !== 'string') throw new TypeError(`An axis needs a name, not ${describeValue(name)}.`);
    this.#state.axes.set(name, new Axis(name, definition));
  }

  startRecording(): void {
    if (this.#recorder) throw new Error('Input is being recorded already. Call stopRecording first.');
    this.#recorder = new Recorder(() => this.#state.snapshot());
  }

  stopRecording(): InputRecording {
    const recording = this.#recorder?.finish();
    if (!recording) throw new Error('No input is being recorded. Call startRecording first.');
    this.#recorder = undefined;
    return recording;
  }

  replay(recording: InputRecording): void {
    this.#engine.core.checkNotDisposed();
    this.#replay.play(checkRecording(recording, 'The input recording').events);
  }

  #deliver(): void {
    const { frameCount, unscaledDeltaTime } = this.#engine.core.clock;
    const actions = this.#replay.actionsOf(frameCount).concat(this.pending);
    this.pending = [];
    this.#recorder?.add(frameCount, unscaledDeltaTime, actions);
    this.#state.advance(actions);
  }

  #add(action: InputAction): void {
    this.#engine.core.checkNotDisposed();
    const problem = problemOfAction(action);
    if (problem) throw new TypeError(`world.input: ${problem}`);
    this.pending.push(action);
  }
}
