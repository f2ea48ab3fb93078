import { KeyCode } from './key-code.js';

/** The keyboard, the mouse and the joysticks as one frame sees them. */
export class Devices {
  readonly held = new Set<KeyCode>();
  readonly pressed = new Set<KeyCode>();
  readonly released = new Set<KeyCode>();
  /** After ResetInputAxes, held keys read as up for the rest of the frame. */
  muted = false;
  /** Null until the host has placed the pointer, so that the first position does not count as movement. */
  pointer: readonly [number, number] | null = null;
  movedX = 0;
  movedY = 0;
  scrolledX = 0;
  scrolledY = 0;
  text = '';

  /** Forgets what lasts for one frame. */
  clearChanges(): void {
    // Clearing allocates, even when there is nothing to clear.
    if (this.pressed.size > 0) this.pressed.clear();
    if (this.released.size > 0) this.released.clear();
    this.movedX = this.movedY = this.scrolledX = this.scrolledY = 0;
    this.text = '';
    this.muted = false;
  }

  isHeld(code: KeyCode): boolean {
    return this.held.has(code) && !this.muted;
  }

  setKey(code: KeyCode, down: boolean): void {
    if (code === KeyCode.None || this.held.has(code) === down) return;
    if (down) this.held.add(code);
    else this.held.delete(code);
    (down ? this.pressed : this.released).add(code);
    if (code >= KeyCode.Joystick1Button0) this.#updateAnyJoystick((code - KeyCode.JoystickButton0) % 20);
  }

  moveTo(x: number, y: number): void {
    const [fromX, fromY] = this.pointer ?? [x, y];
    this.movedX += x - fromX;
    this.movedY += y - fromY;
    this.pointer = [x, y];
  }

  #updateAnyJoystick(button: number): void {
    const held = [...this.held].some(
      (code) => code >= KeyCode.Joystick1Button0 && (code - KeyCode.Joystick1Button0) % 20 === button,
    );
    this.setKey(KeyCode.JoystickButton0 + button, held);
  }
}
