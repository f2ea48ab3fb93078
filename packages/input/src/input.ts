import { describeValue } from '#ecs-core';
import { currentEngine } from '#facade';
import { type ReadonlyVector2, type ReadonlyVector3, Vector2, Vector3 } from '#math';
import type { Devices } from './devices.js';
import { InputState } from './input-state.js';
import { KeyCode } from './key-code.js';
import { codeOf, type Key } from './key-names.js';
import type { Touch } from './touch.js';

/** The current world's keys, mouse and axes, as of the start of this frame. `world.input` feeds them. */
export class Input {
  private constructor() {}

  /** Whether a key is held. */
  static GetKey(key: Key): boolean {
    return devices().isHeld(codeOf(key));
  }

  /** Whether a key went down in this frame. */
  static GetKeyDown(key: Key): boolean {
    return devices().pressed.has(codeOf(key));
  }

  /** Whether a key came up in this frame. */
  static GetKeyUp(key: Key): boolean {
    return devices().released.has(codeOf(key));
  }

  /** Whether any key of a virtual button is held. */
  static GetButton(name: string): boolean {
    return state().axis(name).keys.some(Input.GetKey);
  }

  /** Whether any key of a virtual button went down in this frame. */
  static GetButtonDown(name: string): boolean {
    return state().axis(name).keys.some(Input.GetKeyDown);
  }

  /** Whether any key of a virtual button came up in this frame. */
  static GetButtonUp(name: string): boolean {
    return state().axis(name).keys.some(Input.GetKeyUp);
  }

  /** The value of an axis. Keys move it smoothly between -1 and 1, in scaled time. */
  static GetAxis(name: string): number {
    return state().axis(name).value;
  }

  /** The value of an axis without smoothing. Keys give -1, 0 or 1. */
  static GetAxisRaw(name: string): number {
    return state().axis(name).raw;
  }

  /** Whether a mouse button is held: 0 is left, 1 right and 2 middle. */
  static GetMouseButton(button: number): boolean {
    return Input.GetKey(mouseKey(button));
  }

  /** Whether a mouse button went down in this frame. */
  static GetMouseButtonDown(button: number): boolean {
    return Input.GetKeyDown(mouseKey(button));
  }

  /** Whether a mouse button came up in this frame. */
  static GetMouseButtonUp(button: number): boolean {
    return Input.GetKeyUp(mouseKey(button));
  }

  /** The pointer in pixels, from the bottom left. */
  static get mousePosition(): ReadonlyVector3 {
    const [x, y] = devices().pointer ?? [0, 0];
    return new Vector3(x, y, 0);
  }

  /** How many pixels the mouse moved in this frame. */
  static get mousePositionDelta(): ReadonlyVector3 {
    return new Vector3(devices().movedX, devices().movedY, 0);
  }

  /** How many notches the wheel turned in this frame. */
  static get mouseScrollDelta(): ReadonlyVector2 {
    return new Vector2(devices().scrolledX, devices().scrolledY);
  }

  /** Always true. */
  static get mousePresent(): boolean {
    return true;
  }

  /** Whether any key or button is held. */
  static get anyKey(): boolean {
    return devices().held.size > 0 && !devices().muted;
  }

  /** Whether any key or button went down in this frame. */
  static get anyKeyDown(): boolean {
    return devices().pressed.size > 0;
  }

  /** The characters that were typed in this frame. */
  static get inputString(): string {
    return devices().text;
  }

  /** Always false: a host passes touches on as the mouse. */
  static get touchSupported(): boolean {
    return false;
  }

  /** Always 0, as there is no touch input. */
  static get touchCount(): number {
    return 0;
  }

  /** Always empty. */
  static get touches(): Touch[] {
    return [];
  }

  /** Always throws, as in Unity for an index that is not below `touchCount`. */
  static GetTouch(index: number): Touch {
    throw new RangeError(`There is no touch ${describeValue(index)}. Check Input.touchCount first.`);
  }

  /** Always zero, as on a device without an accelerometer. */
  static get acceleration(): ReadonlyVector3 {
    return Vector3.zero;
  }

  /** Makes every axis 0 and every key up for the rest of this frame. Smoothing then starts again from 0. */
  static ResetInputAxes(): void {
    const { devices, axes } = state();
    devices.clearChanges();
    devices.muted = true;
    for (const axis of axes.values()) axis.reset();
  }
}

function state(): InputState {
  return currentEngine().service(InputState);
}

function devices(): Devices {
  return state().devices;
}

function mouseKey(button: number): KeyCode {
  if (Number.isInteger(button) && button >= 0 && button <= 6) return KeyCode.Mouse0 + button;
  throw new RangeError(
    `There is no mouse button ${describeValue(button)}. Use 0 (left), 1 (right), 2 (middle) or up to 6.`,
  );
}
