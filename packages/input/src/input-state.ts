import { describeValue } from '#ecs-core';
import type { Engine } from '#facade';
import type { InputAction } from './action.js';
import { Axis, defaultAxes } from './axis.js';
import { Devices } from './devices.js';
import { CursorLockMode, Display } from './display.js';
import { codeOf } from './key-names.js';

/** What scripts read of one world's input. */
export class InputState {
  static readonly $stateName = 'input';
  readonly devices = new Devices();
  readonly axes = new Map(Object.entries(defaultAxes).map(([name, axis]) => [name, new Axis(name, axis)]));
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  axis(name: string): Axis {
    const axis = this.axes.get(name);
    if (axis) return axis;
    throw new RangeError(
      `There is no input axis or button ${describeValue(name)}. Add it with world.input.defineAxis, or use one of: ${[...this.axes.keys()].join(', ')}.`,
    );
  }

  /** Moves on to a frame in which `actions` happen. */
  advance(actions: readonly InputAction[]): void {
    const { devices } = this;
    const { clock, log } = this.#engine.core;
    devices.clearChanges();
    for (const action of actions) {
      try {
        this.#apply(action);
      } catch (error) {
        // A replay may name an axis that was never defined. The frame's other input still counts.
        log.exception(error, undefined, `the input of frame ${clock.frameCount}`);
      }
    }
    for (const axis of this.axes.values()) axis.update(devices, clock.frameDeltaTime);
  }

  /** The actions that bring a fresh world's input to where this is. */
  snapshot(): InputAction[] {
    const { held, pointer } = this.devices;
    const { width, height } = this.#engine.service(Display);
    const actions: InputAction[] = [{ screen: [width, height] }, ...[...held].map((press) => ({ press }))];
    if (pointer) actions.push({ mouse: pointer });
    for (const [name, { analog }] of this.axes) if (analog !== 0) actions.push({ axis: [name, analog] });
    return actions;
  }

  #apply(action: InputAction): void {
    const { devices } = this;
    const display = this.#engine.service(Display);
    if ('press' in action) devices.setKey(codeOf(action.press), true);
    else if ('release' in action) devices.setKey(codeOf(action.release), false);
    else if ('mouse' in action) devices.moveTo(...action.mouse);
    else if ('mouseBy' in action) this.#moveBy(...action.mouseBy, display.lockState === CursorLockMode.Locked);
    else if ('text' in action) devices.text += action.text;
    else if ('axis' in action) this.axis(action.axis[0]).analog = action.axis[1];
    else if ('screen' in action) [display.width, display.height] = action.screen;
    else if ('scroll' in action) {
      devices.scrolledX += action.scroll[0];
      devices.scrolledY += action.scroll[1];
    }
  }

  #moveBy(x: number, y: number, locked: boolean): void {
    const { devices } = this;
    const [fromX, fromY] = devices.pointer ?? [0, 0];
    devices.movedX += x;
    devices.movedY += y;
    if (!locked) devices.pointer = [fromX + x, fromY + y];
  }
}
